"""The `webhook` rule action: the operator's addresses, the messages, and their delivery."""
