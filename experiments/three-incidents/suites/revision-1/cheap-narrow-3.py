"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"oats": 140}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("oats", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 420


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 2520


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 250


def test_price_is_never_negative():
    assert cart_with(1).price(coupon=10_000) == 0
