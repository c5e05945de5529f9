"""Replay an erasure in a ledger that predates it or has branched from it."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from mnemo.admin.backups.reapply import Warden
from mnemo.core.erased.marks import Marks
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import RULES_SUBJECT, Entry
from mnemo.model.entries.custody import Erasure, Sought
from mnemo.model.entries.decisions import Revocation
from mnemo.model.entries.memory import Version
from mnemo.model.entries.rules import RuleSet
from mnemo.store.acts import Act
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body
from mnemo.store.writer import LogWriter
from mnemo.warden import holds
from mnemo.warden.clues import find_marked
from mnemo.warden.copies import Derivatives, derivatives_of
from mnemo.warden.deleting import clean_up, delete_bodies
from mnemo.warden.prose import ERASED
from mnemo.warden.scanner import Remainder, Verdict, without_comment
from mnemo.warden.shredding import shred_again
from mnemo.warden.spelling import replaced
from mnemo.warden.successors import append_successors, require_still_valid, successors_for
from mnemo.warden.survey import add_consequences, everyone_in, scan_log
from mnemo.warden.traces import Traces


def erase_again(log: LogWriter, act: Act, secrets: Sequence[bytes]) -> list[str]:
    """Replay one erasure, and return remarks for the operator.

    It is recorded even if nothing is erased, so that the person is still recognised.
    """
    erasure = Erasure.model_validate_json(act.body) if act.body else Erasure(reason=ERASED)
    if erasure.whole_tenant:
        return shred_again(log, act, erasure)
    sought = erasure.sought or Sought(subject="", pseudonym="erased", scope="")
    marks, keep = Marks.of(sought, secrets), frozenset(sought.kept)
    verdicts, remarks = _verdicts(log, act, sought, marks, keep)
    # What the erasure itself took was not held then. Anything else may be.
    held = {subject for _, subject in holds.covering(log, list(map(log.entry, verdicts)))}
    if held := held - {target.subject for target in act.targets}:
        verdicts, remarks = _verdicts(log, act, sought, marks, keep | held)
        remarks += [f"{subject} is under a hold, so {act.id} left it." for subject in sorted(held)]
    append_successors(log, successors_for(log, verdicts))
    deps = [log.entry(seq).cited_as("erases") for seq in sorted(verdicts)]
    entry = log.append("erasure", act.id, 1, erasure, deps)
    if deps:
        delete_bodies(log, entry)
    return remarks


WARDEN = Warden(erase_again, clean_up)


def _verdicts(
    log: Log, act: Act, sought: Sought, marks: Marks | None, keep: frozenset[str]
) -> tuple[dict[int, Verdict], list[str]]:
    latest, found = log.latest(sought.subject), Derivatives()
    if latest and not sought.is_person:
        versions = list(log.versions(sought.subject, 1, latest.header.version))
        found = derivatives_of(log, versions, keep)
    everyone = everyone_in(log) if sought.is_person else []
    own, phrases = find_marked(log, marks, sought.subject, everyone) if marks else ([], [])
    traces = Traces(own, everyone, (*found.quotable, *phrases))
    verdicts = scan_log(log, traces, sought.pseudonym, keep, found.verdicts)
    add_consequences(log, verdicts, traces, keep)

    unexplained = [e for e in map(log.entry, act.targets_in(log)) if e.header.seq not in verdicts]
    unexplained = [entry for entry in unexplained if not entry.erased]
    lost = [e for e in (*unexplained, *_left_invalid(log, verdicts)) if e.header.kind == "memory"]
    verdicts |= {
        entry.header.seq: Verdict("", _minimal_remainder(entry)) for entry in (*unexplained, *lost)
    }
    add_consequences(log, verdicts, traces, keep)

    why = "" if marks else " The signing key of its time would have spared the rest."
    remarks = [
        f"{act.id} took all of {entry.header.subject}.{why if sought.key else ''}"
        for entry in lost
        if graph.is_latest(log, entry.header)
    ]
    if (rules := log.latest(RULES_SUBJECT)) and rules.header.seq in verdicts:
        left = _rules_without(rules, traces, sought.pseudonym)
        verdicts[rules.header.seq] = Verdict("", RuleSet() if rules in unexplained else left)
        remarks.append("The rules had erased text: record them again with `mnemo store rules`.")
    return verdicts, remarks


def _left_invalid(log: Log, verdicts: dict[int, Verdict]) -> list[Entry]:
    """Find the entries that would be invalid without the erased text.

    The original erasure would have been refused for these, but a replay cannot be.
    """
    found = []
    for seq, verdict in verdicts.items():
        try:
            if isinstance(verdict.remainder, Version):
                require_still_valid(log.entry(seq), verdict.remainder)
        except InvalidInput:
            found.append(log.entry(seq))
    return found


def _minimal_remainder(entry: Entry) -> Remainder | None:
    """Return the least that must remain of an entry, when the words to erase are not known."""
    match entry.header.kind:
        case "revocation":
            return Revocation(source=ERASED, reason=ERASED)
        case "review":
            return without_comment(entry)
        case "erasure":
            return read_body(entry, Erasure).model_copy(update={"reason": ERASED})
    return None


def _rules_without(entry: Entry, traces: Traces, pseudonym: str) -> RuleSet:
    """Return the rules with the erased text replaced, or no rules if that makes them invalid.

    A store accepts no write while its rules are erased, so they always need a successor.
    """

    def cleaned(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: cleaned(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(cleaned, value))
        return replaced(value, traces.spans(value), pseudonym) if isinstance(value, str) else value

    try:
        return RuleSet.model_validate_json(json.dumps(cleaned(json.loads(entry.body))))
    except ValidationError:
        return RuleSet()
