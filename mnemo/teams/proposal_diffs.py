"""What a change would do, laid out for the person who must approve it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from mnemo.common.secrets.redaction import without_secrets
from mnemo.core.arguments import VersionRef
from mnemo.core.queries.basis import direct_basis
from mnemo.core.queries.named_links import links_of
from mnemo.core.queries.versions import last_text
from mnemo.core.writes.changes import (
    Change,
    NewConfirmation,
    NewDecision,
    NewRelease,
    NewRevocation,
    NewVersion,
)
from mnemo.errors import NotFound
from mnemo.exports.formats.registry import render
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import TRAITS, Version
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.patch import MAX_EDITS, edits
from mnemo.planning.documents import document_of
from mnemo.store.log import Log, read_version
from mnemo.teams.proposal_models import Diff, RestsOn, Side


class Described(NamedTuple):
    title: str
    diff: Diff | None = None
    target: VersionRef | BasisItem | None = None
    source_refs: tuple[str, ...] = ()
    reason: str | None = None


def describe(log: Log, change: Change, say: Phrasebook) -> Described:
    """Describe a change from itself and the versions that it names, so that it never varies."""
    match change:
        case NewVersion(relies_on=VersionRef() as ref):
            described, relied_on = _version(log, change), _stored(log, _entry(log, ref))
            quoted = say("relies_on", title=relied_on.title, text=relied_on.content, **dict(ref))
            return described._replace(reason=f"{described.reason or ''} {quoted}".strip())
        case NewVersion():
            return _version(log, change)
        case NewConfirmation(confirms=target, distinct_from=other):
            shown = _stored(log, _entry(log, target))
            beside = _stored(log, _entry(log, other)) if other else None
            diff = Diff(before=shown, after=None, distinct_from=beside)
            return Described(shown.title, diff, target, change.confirmation.source_refs)
        case NewDecision():
            basis = _rests_on(_entry(log, ref) for ref in change.based_on)
            shown = Side(title=change.action[:200], content=change.action, based_on=basis)
            return Described(shown.title, Diff(before=None, after=shown))
        case NewRelease():
            return _release(log, change.receipt.draft, say)
    said = change.revocation if isinstance(change, NewRevocation) else change.reinstatement
    diff = Diff(before=None, after=Side(title=said.source, content=said.reason))
    return Described(said.source, diff, reason=said.reason)


def shortened(diff: Diff, longest: int) -> Diff:
    sides = {
        name: side.model_copy(update={"content": side.content[:longest], "truncated": True})
        for name, side in diff
        if isinstance(side, Side) and len(side.content) > longest
    }
    return diff.model_copy(update=sides)


def _version(log: Log, change: NewVersion) -> Described:
    new = change.version
    old = last_text(log, _entry(log, change.replaces)) if change.replaces else None
    before = _stored(log, old) if old else None
    if new.reason is not None:
        return Described(
            new.title, Diff(before=before, after=None), change.replaces, (), new.reason
        )
    kept = before.based_on if before else []
    declared = change.based_on
    basis = kept if declared is None else _rests_on(_entry(log, ref) for ref in declared)
    after = _side(log, new, basis)
    found = edits(before.content, new.content, MAX_EDITS + 1) if before else []
    diff = Diff(
        before=before,
        after=after,
        changes=found[:MAX_EDITS],
        more_changes=len(found) > MAX_EDITS,
    )
    return Described(new.title, diff, change.replaces, new.source_refs)


def _release(log: Log, draft: Release, say: Phrasebook) -> Described:
    basis = _rests_on(_entry(log, item) for item in draft.basis)
    try:
        text = render(replace(document_of(log, draft, say), stamp=None), "text").data.decode()
    except NotFound as erased:
        text = erased.message
    shown = Side(title=basis[0].title, content=text, based_on=basis)
    return Described(shown.title, Diff(before=None, after=shown), draft.basis[0])


def _entry(log: Log, ref: VersionRef | BasisItem) -> Entry:
    return log.version(ref.memory_id, ref.version)


def _stored(log: Log, entry: Entry) -> Side:
    """A stored version's side, redacted: one upgraded or imported with its ledger never was."""
    version = read_version(entry)
    cleaned = version.model_copy(update={"content": without_secrets(version.content)})
    return _side(log, cleaned, _rests_on(direct_basis(log, entry)))


def _side(log: Log, version: Version, basis: list[RestsOn]) -> Side:
    fields = version.model_dump(include={"title", "content", "source_refs", *TRAITS})
    return Side(**fields | {"links": links_of(log, version)}, based_on=basis)


def _rests_on(entries: Iterable[Entry]) -> list[RestsOn]:
    return [
        RestsOn(memory_id=e.header.subject, version=e.header.version, title=read_version(e).title)
        for e in entries
    ]
