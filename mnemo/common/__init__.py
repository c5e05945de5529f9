"""Small tools that know nothing of ledgers or events. Pure."""
