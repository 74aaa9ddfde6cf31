"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"milk": 260}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("milk", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 780


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 4680


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("milk", 0)
