"""The run folder: its ledger and store, the types stored there, and each suite's state."""
