"""Constructed for the walk-through."""

import pytest

from shop.cart import Cart

PRICES = {"mint": 540}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("mint", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1620


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 9720


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 1050


def test_ten_items_are_enough_for_the_discount():
    assert cart_with(10).price() == 4860


def test_add_refuses_nothing_at_all():
    with pytest.raises(ValueError):
        Cart(PRICES.get).add("mint", 0)
