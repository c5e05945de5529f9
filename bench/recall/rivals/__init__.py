"""Other memory servers, each run from its own environment: see docs/recall-benchmark.md."""
