"""Pure functions of a stored count: nothing here runs a test or touches the record."""
