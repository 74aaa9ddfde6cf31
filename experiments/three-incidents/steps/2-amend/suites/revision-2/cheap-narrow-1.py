"""Constructed for the walk-through."""

from shop.cart import Cart

PRICES = {"nuts": 340}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("nuts", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1020


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 6120


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 650
