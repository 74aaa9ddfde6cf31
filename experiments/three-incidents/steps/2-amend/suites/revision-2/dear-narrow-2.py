"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"honey": 420}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("honey", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1260


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 7560


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 810


def test_ten_items_are_enough_for_the_discount():
    assert cart_with(10).price() == 3780


def test_odd_prices_round_down():
    cart = Cart(lambda product: 101)
    cart.add("honey", 11)
    assert cart.price() == 999
