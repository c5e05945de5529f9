"""Acts: erasures, revocations and holds, in a form that can be replayed on an older ledger.

An act keeps its id in every ledger that it is applied to, and never restarts once it has ended. So
any two records of it can be merged, and applying it twice changes nothing.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from mnemo.common.validation import Record
from mnemo.ledger.entry import (
    BASELINE_PREFIX,
    ERASURE_PREFIX,
    HOLD_PREFIX,
    MEMORY_PREFIX,
    REVOCATION_PREFIX,
    Entry,
    Kind,
    Relation,
)
from mnemo.store.log import Log

ActKind = Literal["erasure", "revocation", "hold"]

PREFIXES = (ERASURE_PREFIX, REVOCATION_PREFIX, HOLD_PREFIX)
_RELATIONS: dict[Kind, Relation] = {"erasure": "erases", "revocation": "revokes", "hold": "holds"}
_ENDINGS: tuple[Kind, ...] = ("reinstatement", "hold_release")
KINDS = (*_RELATIONS, *_ENDINGS)


class ActTarget(NamedTuple):
    seq: int
    entry_hash: str
    subject: str


class Act(Record):
    """`body` is that of its latest entry, unless erased. `stamp` changes whenever that does."""

    id: str
    kind: ActKind
    tenant: str
    ledger: str
    at: str
    has_ended: bool
    targets: tuple[ActTarget, ...]
    body: str
    stamp: str

    def targets_in(self, log: Log) -> list[int]:
        """Return the positions of the targets that this log contains."""
        labels = ((target, log.label(target.seq)) for target in self.targets)
        return [target.seq for target, label in labels if label and label[2] == target.entry_hash]

    def is_applied_to(self, log: Log) -> bool:
        """Whether the log already reflects this act, or has nothing that it applies to."""
        latest = log.latest(self.id)
        if self.has_ended:
            return latest is None or latest.header.kind in _ENDINGS
        has_nothing_to_hold = self.kind == "hold" and not log.position(self.targets[0].subject, 1)
        return latest is not None or has_nothing_to_hold

    def updated(self, newer: "Act") -> "Act":
        """Merge in a later record of the same act, taking its text.

        Only a revocation gains targets over time.
        """
        latest = self if self.has_ended and not newer.has_ended else newer
        more = newer.targets if self.kind == "revocation" else ()
        targets = tuple(dict.fromkeys((*self.targets, *more)))
        return latest.model_copy(update={"at": self.at, "targets": targets})


def ledger_of(log: Log) -> str:
    """Return an id for the ledger that is the same in all its copies.

    A Mnemo 1.x file gets a new log id each time it is upgraded, so its first memory's id is used.
    """
    first, second = log.label(1), log.label(2)
    is_upgraded = first and first[0].startswith(f"{BASELINE_PREFIX}_")
    return (
        second[0]
        if is_upgraded and second and second[0].startswith(f"{MEMORY_PREFIX}_")
        else log.id
    )


def unapplied(log: Log, acts: Iterable[Act]) -> list[Act]:
    """Return this ledger's acts that the log has not applied, oldest first."""
    ledger = ledger_of(log)
    missed = (act for act in acts if act.ledger == ledger and not act.is_applied_to(log))
    return sorted(missed, key=lambda act: act.at)


def stamps_in(log: Log) -> dict[str, int]:
    """Map each act's stamp to the position of its latest entry, without reading any entry."""
    latest = (each for prefix in PREFIXES for each in log.latest_hashes(prefix))
    return {(f"{hash_}-" if log.erasure_of(seq) else hash_): seq for seq, hash_ in latest}


def act_of(log: Log, latest: Entry, stamp: str) -> Act | None:
    """Build an act from its latest entry, or return None if only the id looks like an act's."""
    subject = latest.header.subject
    headers = [entry.header for entry in log.versions(subject, 1, latest.header.version)]
    if (relation := _RELATIONS.get(headers[0].kind)) is None:
        return None
    labels = {seq: log.label(seq) for header in headers for seq in header.cites(relation)}
    return Act.model_validate(
        {
            "id": subject,
            "kind": headers[0].kind,
            "tenant": log.tenant,
            "ledger": ledger_of(log),
            "at": headers[0].at,
            "has_ended": latest.header.kind in _ENDINGS,
            "targets": [(seq, label[2], label[0]) for seq, label in labels.items() if label],
            "body": latest.body.decode(),
            "stamp": stamp,
        }
    )
