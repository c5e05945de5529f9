"""Search terms, the full-text index and embeddings."""
