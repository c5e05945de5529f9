"""The bodies of the entries that decide, revoke and reinstate."""

from mnemo.common.validation import Record
from mnemo.model.entries.release import BasisItem
from mnemo.model.entries.rules import RulesPassed


class Decision(Record):
    """Any action of any agent that passed the gate. An exported plan is a `Release` instead."""

    action: str
    basis: tuple[BasisItem, ...]
    passed_over: tuple[str, ...] = ()
    rules: RulesPassed | None = None


class Revocation(Record):
    """The body of a revocation, and of the `reinstatement` that is its next version.

    The versions that cited the source are in the header, where erasing their text leaves them.
    """

    source: str
    reason: str
