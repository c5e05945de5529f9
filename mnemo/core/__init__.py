"""What every feature shares: the caller, the write path, the gate and common queries."""
