"""What is known of the event that a roster is read for."""

from collections.abc import Sequence
from typing import NamedTuple

from mnemo.imports.readers.roster.titles import Offer


class Event(NamedTuple):
    """Without a brief, only the titles that were given are known."""

    offer: Offer
    tags: Sequence[str] = ()
    """Those that its activities ask for."""
    names: Sequence[str] = ()
    """Of the people already on its list."""
    has_groups: bool = False
    may_have_choices: bool = True
    groups: Sequence[str] = ()
    """Those of the people already on its list."""
