"""A team's actors, tokens and settings."""
