"""A constructed shop, small enough to read in a minute."""
