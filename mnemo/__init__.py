"""Mnemo keeps facts in versions, and refuses to release a plan whose facts have changed."""

# The public names are listed once, in `api`.
from mnemo.api import *  # noqa: F403
from mnemo.api import __all__ as __all__

__version__ = "2.0.0"
