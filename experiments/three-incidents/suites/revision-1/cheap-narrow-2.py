"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"jam": 120}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("jam", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 360


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 2160


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 210
