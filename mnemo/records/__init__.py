"""What entries say: memories, briefs, plans and releases. Pure."""
