"""Prices a shopping cart, in cents."""


class Cart:
    def __init__(self, look_up):
        """`look_up` gives a product's unit price. It may be slow."""
        self._look_up = look_up
        self._lines = []

    def add(self, product, qty=1):
        if qty < 1:
            raise ValueError("qty must be at least 1")
        self._lines.append((product, qty))

    def price(self, coupon=0, express=False):
        """Ten or more on one line earn a tenth off, rounded in the customer's favour."""
        known = {}
        total = 0
        for product, qty in self._lines:
            if product not in known:
                known[product] = self._look_up(product)
            cost = known[product] * qty
            if qty >= 10:
                cost = cost * 90 // 100
            total += cost
        total = max(total - coupon, 0)
        return total + 500 if express else total
