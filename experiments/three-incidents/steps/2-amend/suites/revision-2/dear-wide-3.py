"""Constructed for the walk-through."""

from unittest.mock import Mock

import pytest

from shop.cart import Cart

PRICES = {"cocoa": 560}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("cocoa", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1680


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 10080


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 1090


def test_express_costs_extra():
    assert cart_with(1).price(express=True) == 1060


def test_a_product_is_looked_up_once():
    look_up = Mock(return_value=560)
    cart = Cart(look_up)
    cart.add("cocoa")
    cart.add("cocoa")
    cart.price()
    assert look_up.call_count == 1


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("cocoa", 0)
