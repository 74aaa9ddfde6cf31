amendments:
  - Prepare your own inputs and your own way of measuring the result.
