"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"kale": 460}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("kale", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1380


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 8280


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 890


def test_express_costs_extra():
    assert cart_with(1).price(express=True) == 960


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("kale", 0)
