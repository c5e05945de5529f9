"""Working together: tokens, proposals and the operator's rules."""
