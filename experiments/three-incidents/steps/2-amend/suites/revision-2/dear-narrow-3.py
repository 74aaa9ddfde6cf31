"""Constructed for the walk-through."""

from unittest.mock import Mock

from shop.cart import Cart

PRICES = {"lime": 440}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("lime", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1320


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 7920


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 850


def test_odd_prices_round_down():
    cart = Cart(lambda product: 101)
    cart.add("lime", 11)
    assert cart.price() == 999


def test_a_product_is_looked_up_once():
    look_up = Mock(return_value=440)
    cart = Cart(look_up)
    cart.add("lime")
    cart.add("lime")
    cart.price()
    assert look_up.call_count == 1
