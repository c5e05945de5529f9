"""Mnemo over MCP: the tools, the two transports, connections and demo visitors."""
