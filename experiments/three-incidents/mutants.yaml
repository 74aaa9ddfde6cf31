# Constructed: eight faults that one might make in Cart.price.
mutants:
  - {id: quantity, file: src/shop/cart.py, find: "] * qty", replace: "] + qty"}
  - {id: bulk-rate, file: src/shop/cart.py, find: "* 90", replace: "* 80"}
  - {id: coupon-sign, file: src/shop/cart.py, find: "- coupon", replace: "+ coupon"}
  - {id: below-zero, file: src/shop/cart.py, find: "coupon, 0)", replace: "coupon, -1)"}
  - {id: express-fee, file: src/shop/cart.py, find: "+ 500", replace: "+ 50"}
  - {id: boundary, file: src/shop/cart.py, find: "qty >= 10", replace: "qty > 10"}
  - {id: rounding, file: src/shop/cart.py, find: "cost * 90 // 100", replace: "round(cost * 0.9)"}
  - {id: lookups, file: src/shop/cart.py, find: "product not in known", replace: "True"}
