"""A plan in people's words: names, times, changes and notices. Pure."""
