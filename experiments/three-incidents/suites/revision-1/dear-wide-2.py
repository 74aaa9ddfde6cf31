"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"eggs": 300}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("eggs", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 900


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 5400


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 570


def test_express_costs_extra():
    assert cart_with(1).price(express=True) == 800


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("eggs", 0)
