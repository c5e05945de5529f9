"""Members of a team, as Python callers on one store."""

from copy import copy
from dataclasses import replace

from mnemo.core.receipts.local import Receipts


def member(mnemo, name, role):
    """What a token of that role gives the server, without the server."""
    other = copy(mnemo)
    other._caller = replace(mnemo._caller, actor=name, role=role, receipts=Receipts())
    return other
