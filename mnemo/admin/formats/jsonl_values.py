"""Check that an imported entry holds values that Mnemo could have written.

Anyone can compute hashes, and an entry can never be taken out again: one with an impossible date
would break every later reading of it.
"""

from collections.abc import Iterator
from datetime import datetime

from pydantic import ValidationError

from mnemo.common.times import Clock, Day, Zone, instant_on
from mnemo.common.validation import Record
from mnemo.core.rules.fields import can_be_judged
from mnemo.ledger.entry import DECISION_KINDS, MEMORY_KINDS, RULES_SUBJECT, Entry
from mnemo.model.entries.attachment import attachment_in
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import STRATEGIES, Release
from mnemo.model.entries.remote_read import RemoteRead
from mnemo.model.entries.rules import RuleSet
from mnemo.model.event.plan import FullPlan

_MINUTES = range(instant_on("1000-01-01", 0, "UTC"), instant_on("9000-01-01", 0, "UTC"))


class _Times(Record):
    """Made only to be validated."""

    zone: Zone
    days: list[Day]
    clocks: list[Clock] = []


def check_values(entry: Entry) -> None:
    if not _is_a_moment(entry.header.at):
        raise entry.broken_error("has a time that is not one")
    try:
        is_possible = entry.erased or all(_conditions(entry))
    except ValidationError:
        is_possible = False
    if not is_possible:
        raise entry.broken_error(f"has a body that is not that of a {entry.header.kind}")


def _is_a_moment(text: str) -> bool:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return False
    return moment.tzinfo is not None and int(moment.timestamp() // 60) in _MINUTES


def _conditions(entry: Entry) -> Iterator[bool]:
    kind = entry.header.kind
    yield (kind == "rules") == (entry.header.subject == RULES_SUBJECT)
    if kind == "rules":
        yield can_be_judged(RuleSet.model_validate_json(entry.body))
    elif kind == "remote_read":
        RemoteRead.model_validate_json(entry.body)
    elif kind in MEMORY_KINDS:
        version = Version.model_validate_json(entry.body)
        yield 0 <= version.confidence <= 1 and 0 <= version.importance <= 1
        if version.file_base64 is not None:
            attachment = attachment_in(version.content)
            yield attachment is not None and attachment.describes(version.file_base64)
    elif kind in DECISION_KINDS:
        decision = (Release if kind == "release" else Decision).model_validate_json(entry.body)
        cited = {hash_ for relation, _, hash_ in entry.header.deps if relation == "basis"}
        yield bool(decision.basis) and {item.entry_hash for item in decision.basis} == cited
        if isinstance(decision, Release):
            yield decision.brief == decision.basis[0].memory_id
            yield from _of_a_plan(decision)


def _of_a_plan(release: Release) -> Iterator[bool]:
    plan, is_full = release.plan, isinstance(release.plan, FullPlan)
    known = {"single", *(STRATEGIES if is_full else ("split", "limit"))}
    for strategy in (release.chosen_strategy, *(option.strategy for option in release.options)):
        yield known.issuperset(strategy.split("+") if is_full else [strategy])
    if isinstance(plan, FullPlan):
        _Times(zone=plan.timezone, days=[slot.day for slot in plan.sessions])
        yield from (slot.starts in _MINUTES and slot.ends in _MINUTES for slot in plan.sessions)
    else:
        clocks = [clock for session in plan.sessions for clock in (session.start, session.end)]
        _Times(zone=plan.timezone, days=[plan.date], clocks=clocks)
        yield bool(plan.sessions)
