"""The reference suite. It is constructed and model-written, and stands in for a human one."""

from shop.cart import Cart


def cart_of(qty, unit_price=200):
    cart = Cart(lambda product: unit_price)
    cart.add("tea", qty)
    return cart


def test_a_line_costs_its_unit_price_times_its_quantity():
    assert cart_of(3).price() == 600


def test_the_discount_starts_at_exactly_ten():
    assert cart_of(9).price() == 1800
    assert cart_of(10).price() == 1800


def test_a_discount_rounds_down():
    assert cart_of(11, unit_price=101).price() == 999


def test_a_coupon_comes_off_the_total():
    assert cart_of(3).price(coupon=50) == 550


def test_each_product_is_looked_up_once():
    asked = []
    cart = Cart(lambda product: asked.append(product) or 200)
    cart.add("tea")
    cart.add("tea")
    cart.price()
    assert asked == ["tea"]
