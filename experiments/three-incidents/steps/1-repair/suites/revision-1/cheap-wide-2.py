"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"beans": 240}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("beans", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 720


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 450


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("beans", 0)
