"""The run folder: a hash-chained ledger, and the evidence that it refers to."""
