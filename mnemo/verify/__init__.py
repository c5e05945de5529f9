"""Read-only checks of a store. Each raises `ChainBroken` at the first thing that is wrong."""
