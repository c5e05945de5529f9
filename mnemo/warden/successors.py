"""Build successors: new entries that repeat erased ones, without the erased text.

Each keeps the state of the entry that it replaces. What was forgotten, revoked or stale stays so,
and what was confirmed keeps its trust and its date.

A repeated decision is the only one that does not pass the gate, because it decides nothing: it has
the same id, number, basis and timetable, and its standing is judged like any other's.
"""

import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from mnemo.common.content import as_object, schema_of
from mnemo.core.queries.basis import read_revocation, standing_revocations
from mnemo.core.queries.links import parsed_if_valid
from mnemo.core.queries.views import recorded_at
from mnemo.core.writes.proposals import Review
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.ledger.entry import MEMORY_KINDS, Entry
from mnemo.model.entries.custody import Erasure
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.memory import Confirmation, Origin, Version
from mnemo.model.entries.release import Release
from mnemo.model.entries.rules import RuleSet
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.model.event.roster import Roster
from mnemo.model.event.schemas import parse_structured
from mnemo.store.derived import backing, catalog, graph
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.writer import LogWriter
from mnemo.warden.scanner import Remainder, Verdict
from mnemo.warden.structures import without_lost_sessions

Verdicts = Mapping[int, Verdict]
_RECORDED_AGAIN = (Decision, Review, Erasure, RuleSet)


class Successor(NamedTuple):
    """A new entry's body, and the `model` entry whose kind, subject and links it repeats."""

    model: Entry
    body: Remainder


def successors_for(log: Log, verdicts: Verdicts) -> list[Successor]:
    """Build the successors of the entries to erase, in the order in which to append them."""
    subjects = dict.fromkeys(log.entry(seq).header.subject for seq in sorted(verdicts))
    found: dict[str, list[Successor]] = {}
    for latest in filter(None, map(log.latest, subjects)):
        if latest.header.kind in MEMORY_KINDS:
            found[latest.header.subject] = list(_of_memory(log, latest, verdicts))
        elif latest.header.kind == "release":
            found[latest.header.subject] = list(_of_release(log, latest, verdicts))
        elif isinstance(left := _remainder_of(latest, verdicts), _RECORDED_AGAIN):
            found[latest.header.subject] = [Successor(latest, left)]
    _drop_lost_sessions(log, found, verdicts)
    successors = [_dated(each) for own in found.values() for each in own]
    successors += [each for own in successors for each in _of_confirmations(log, own, verdicts)]
    return [*successors, *_of_revocations(log, successors, verdicts)]


def append_successors(log: LogWriter, successors: list[Successor]) -> None:
    repeated: dict[int, Entry] = {}
    for model, body in successors:
        header = model.header
        deps = [dep for dep in header.deps if dep[0] in ("basis", "revokes", "distinct")]
        deps += [repeated[s].cited_as("revokes") for s in header.cites("revokes") if s in repeated]
        deps += [repeated[seq].cited_as("confirms") for seq in header.cites("confirms")]
        # A release names the release before it first, and then its own earlier record.
        before = map(log.entry, header.cites("supersedes") if header.kind == "release" else ())
        subjects = dict.fromkeys([*(each.header.subject for each in before), header.subject])
        deps += [each.cited_as("supersedes") for each in map(log.latest, subjects) if each]
        deps.append(model.cited_as("repeats"))
        version = (log.latest(header.subject) or model).header.version + 1
        repeated[header.seq] = log.append(header.kind, header.subject, version, body, deps)


def _of_memory(log: Log, latest: Entry, verdicts: Verdicts) -> Iterator[Successor]:
    """Yield a memory's successors.

    A forgotten memory is patched from its last text, so that version gets a successor too.
    """
    models = [latest]
    if latest.header.kind == "retirement":
        models.insert(0, log.version(latest.header.subject, latest.header.version - 1))
    if verdicts.keys().isdisjoint(model.header.seq for model in models):
        return
    for model in (model for model in models if not model.erased):
        unchanged = Verdict("", read_version(model))
        remainder = verdicts.get(model.header.seq, unchanged).remainder
        if not isinstance(remainder, Version):
            return
        require_still_valid(model, remainder)
        yield Successor(model, remainder)


def _dated(successor: Successor) -> Successor:
    """Give a version's successor the original date, without any Mnemo 1.x hash of the old text."""
    model, body = successor
    if not isinstance(body, Version):
        return successor
    origin = Origin(recorded_at=recorded_at(model, read_version(model)), receipts=())
    return Successor(model, body.model_copy(update={"origin": origin}))


def _of_confirmations(log: Log, confirmed: Successor, verdicts: Verdicts) -> Iterator[Successor]:
    for entry in map(log.entry, backing.confirmations_of(log, confirmed.model.header.seq)):
        verdict = verdicts.get(entry.header.seq)
        if not entry.erased and (verdict is None or verdict.remainder):
            yield Successor(entry, read_body(entry, Confirmation))


def _of_release(log: Log, entry: Entry, verdicts: Verdicts) -> Iterator[Successor]:
    """Yield a release's successor, unless it would overtake a later release that stays."""
    release = _remainder_of(entry, verdicts)
    last = catalog.latest_release(log, release.brief) if isinstance(release, Release) else None
    if isinstance(release, Release) and last and last.header.seq in verdicts:
        yield Successor(entry, release)


def _of_revocations(
    log: Log, successors: list[Successor], verdicts: Verdicts
) -> Iterator[Successor]:
    """Repeat the revocations that are erased, or that reach an entry that has a successor.

    A revocation reaches only earlier entries, so it must come after the successors.
    """
    reaching = {
        seq for each in successors for seq in graph.revocations_reaching(log, each.model.header.seq)
    }
    for entry in standing_revocations(log):
        if entry.header.seq in verdicts or entry.header.seq in reaching:
            yield Successor(entry, _remainder_of(entry, verdicts) or read_revocation(entry))


def _remainder_of(entry: Entry, verdicts: Verdicts) -> Remainder | None:
    verdict = verdicts.get(entry.header.seq)
    return verdict.remainder if verdict else None


def _drop_lost_sessions(log: Log, found: dict[str, list[Successor]], verdicts: Verdicts) -> None:
    for head in catalog.with_schema(log, FULL_BRIEF_SCHEMA, log.tip.size):
        entry, own = log.entry(head.seq), found.get(head.subject)
        if not own and head.seq in verdicts:
            continue
        version = _text_of(own) or read_version(entry)
        fields = as_object(version.content) or {}
        if not (own or str(fields.get("roster")) in found):
            continue
        brief = parsed_if_valid(version.content)
        roster: object = brief.roster if isinstance(brief, FullBrief) else None
        if isinstance(roster, str):
            linked = _text_of(found.get(roster))
            roster = linked and parsed_if_valid(linked.content)
        if isinstance(roster, Roster) and (left := without_lost_sessions(fields, roster)) != fields:
            content = json.dumps(left, ensure_ascii=False)
            found[head.subject] = [
                Successor(entry, version.model_copy(update={"content": content}))
            ]


def _text_of(successors: list[Successor] | None) -> Version | None:
    return successors[0].body if successors and isinstance(successors[0].body, Version) else None


def require_still_valid(model: Entry, remainder: Version) -> None:
    """Raise if erasing would make valid structured content invalid."""
    before = read_version(model).content
    if remainder.content != before and parsed_if_valid(before):
        try:
            parse_structured(remainder.content, schema_of(before))
        except (InvalidInput, LimitExceeded) as error:
            raise InvalidInput(
                f"{model.header.subject} would not be valid without the erased text, so correct it "
                f"first: {error.message}"
            ) from None
