"""What a write asks for, as a value that can be applied now, or kept in a proposal until later.

Each kind has one method, `draft`, which refuses the change or says which entry it would append.
It only reads, so it also serves previews. `submit` calls it under the write lock.
"""

from mnemo.core.pending import PendingEntry
from mnemo.core.writes.changes.confirmations import NewConfirmation
from mnemo.core.writes.changes.decisions import NewDecision, NewRelease
from mnemo.core.writes.changes.revocations import NewReinstatement, NewRevocation
from mnemo.core.writes.changes.versions import NewVersion

__all__ = [
    "Change",
    "NewConfirmation",
    "NewDecision",
    "NewReinstatement",
    "NewRelease",
    "NewRevocation",
    "NewVersion",
    "PendingEntry",
]

# Each has a required field that no other has, which is how a stored one is told apart.
Change = NewVersion | NewConfirmation | NewRevocation | NewReinstatement | NewDecision | NewRelease
