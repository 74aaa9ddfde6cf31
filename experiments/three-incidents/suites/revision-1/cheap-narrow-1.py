"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"tea": 100}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("tea", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 300


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 1800


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 170
