"""The project under test, and the interpreter that its tests run in. It is never modified."""
