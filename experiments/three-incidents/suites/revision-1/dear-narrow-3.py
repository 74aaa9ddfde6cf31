"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"salt": 200}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("salt", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 600


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 3600


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 370


def test_express_costs_extra():
    assert cart_with(1).price(express=True) == 700
