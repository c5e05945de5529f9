"""The use cases. Each takes a `Caller` and a validated request, and returns a result."""
