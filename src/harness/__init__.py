"""An experiment integrity harness for test-mutation evaluations."""
