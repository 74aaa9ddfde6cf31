"""Constructed for the walk-through."""

from unittest.mock import Mock

from shop.cart import Cart

PRICES = {"peas": 400}


def cart_with(qty):
    cart = Cart(PRICES.get)
    cart.add("peas", qty)
    return cart


def test_price_is_unit_price_times_quantity():
    assert cart_with(3).price() == 1200


def test_large_orders_get_a_discount():
    assert cart_with(20).price() == 7200


def test_coupon_is_subtracted():
    assert cart_with(2).price(coupon=30) == 770


def test_ten_items_are_enough_for_the_discount():
    assert cart_with(10).price() == 3600


def test_a_product_is_looked_up_once():
    look_up = Mock(return_value=400)
    cart = Cart(look_up)
    cart.add("peas")
    cart.add("peas")
    cart.price()
    assert look_up.call_count == 1
