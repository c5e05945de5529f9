"""The two changes that go through the gate: the release of a plan, and any other decision."""

from typing import ClassVar

from mnemo import clock
from mnemo.common.validation import Record
from mnemo.core.arguments import VersionRef
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.basis import basis_item, direct_basis
from mnemo.core.queries.releases import Released, last_release
from mnemo.core.receipts.local import Receipt
from mnemo.core.writes import gate
from mnemo.ledger.entry import DECISION_PREFIX
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.roles import Role
from mnemo.store.log import Log
from mnemo.store.writer import new_id


class NewDecision(Record):
    needs: ClassVar[Role] = "editor"

    action: str
    based_on: tuple[VersionRef, ...]
    passed_over: tuple[str, ...] = ()

    def draft(self, log: Log) -> PendingEntry:
        basis = gate.admit(log, self.based_on)
        decision = Decision(
            action=self.action, basis=tuple(map(basis_item, basis)), passed_over=self.passed_over
        )
        deps = [entry.cited_as("basis") for entry in basis]
        return PendingEntry("decision", new_id(DECISION_PREFIX), 1, decision, deps, basis)


class NewRelease(Record):
    needs: ClassVar[Role] = "editor"

    receipt: Receipt

    def draft(self, log: Log) -> PendingEntry:
        """The brief's latest release if the plan repeats it; otherwise the next one."""
        prepared = self.receipt.draft
        latest = last_release(log, prepared.brief)
        basis = gate.admit(log, self.receipt, latest)
        deps = [entry.cited_as("basis") for entry in basis]
        deps += [latest.entry.cited_as("supersedes")] if latest else []
        number = latest.release.release + 1 if latest else 1
        release = prepared.model_copy(update={"release": number})
        is_repeat = latest and latest.is_repeated_by(prepared, clock.this_minute())
        recorded = latest.entry if latest and is_repeat else None
        return PendingEntry(
            "release", new_id(DECISION_PREFIX), 1, release, deps, basis, recorded=recorded
        )


def handed_out_again(log: Log, released: Released) -> PendingEntry:
    """What the rules are asked about when a recorded release is handed out.

    As when a plan is exported twice: the next release, which is recorded already.
    """
    entry, release = released.entry, released.release
    again = release.model_copy(update={"release": release.release + 1})
    basis = direct_basis(log, entry)
    return PendingEntry("release", released.decision_id, 1, again, basis=basis, recorded=entry)
