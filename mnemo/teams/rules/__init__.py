"""Loading the operator's rules, and `check_rules`."""
