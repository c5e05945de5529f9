"""Live links: an address for each audience, whose page and feed follow the releases."""
