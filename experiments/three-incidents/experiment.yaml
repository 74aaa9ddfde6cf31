# Constructed: no model called cheap or dear wrote these suites. See README.md.
format: 1
name: three-incidents
hypothesis:
  statement: The cheap model is as good as the dear one.
  factor: model
  within: {scope: narrow}
  expect: no-difference
subject:
  path: subject
targets:
  price:
    code: [src/shop/cart.py::Cart.price]
    baseline: [tests/test_cart.py]
task: Write pytest tests for {scope}. Treat the implementation as correct.
factors:
  model: [cheap, dear]
  scope:
    narrow: {text: Cart.price}
    wide: {text: the class Cart}
writer:
  folder: suites/revision-{revision}/{model}-{scope}-{replicate}.py
replicates: 3
