"""What may be concluded from a count, what may be changed or decided, and what to do next."""
