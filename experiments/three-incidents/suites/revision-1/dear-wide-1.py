"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"bread": 280}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("bread", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 840


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 5040


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 530


def test_price_is_never_negative():
    assert cart_with(1).price(coupon=10_000) == 0


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("bread", 0)
