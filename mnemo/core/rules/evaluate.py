"""Evaluating the active rules against a pending change. It only reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.pending import PendingEntry
from mnemo.core.rules.book import Rulebook
from mnemo.core.rules.fields import FIELDS, JSON, LABELS, SOURCES, listed_as
from mnemo.core.rules.operators import Fold, comparable_text, holds
from mnemo.core.rules.subjects import Call, Subject, Subjects, Text
from mnemo.errors import RuleDenied
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.release import Release
from mnemo.model.entries.rules import Action, ActionType, Condition, Rule, RulesPassed
from mnemo.store.log import Log
from mnemo.store.members import actors

_MAX_NAMED = 5
_ARGUMENTS = {
    "arguments.tags": LABELS,
    "arguments.source_refs": SOURCES,
    "arguments.source": SOURCES,
}
_WHAT_NEXT = (
    "Nothing was changed. Tell the user, and do not look for a way round: only the operator can "
    "change a rule."
)


class Finding(Record):
    """One action of a rule whose conditions hold."""

    name: str = Field(description="The rule's.")
    action: ActionType
    message: str
    because: list[str] = Field(description="The first facts or changes that met its conditions.")

    @property
    def text(self) -> str:
        said = f'Rule "{self.name}": {self.message}' if self.message else f'Rule "{self.name}"'
        ended = said if said.endswith((".", "!", "?")) else f"{said}."
        return f"{ended} [{'; '.join(self.because)}]" if self.because else ended


@dataclass(frozen=True)
class Judgement:
    findings: tuple[Finding, ...] = ()
    passed: RulesPassed | None = None
    is_settled: bool = False
    """What the call asks for is in the ledger already, and needs no further review."""
    webhooks: tuple[tuple[Rule, Action], ...] = ()

    @property
    def reviews(self) -> list[str]:
        return [] if self.is_settled else self.said("require_review")

    def said(self, action: ActionType) -> list[str]:
        return [each.text for each in self.findings if each.action == action]

    def require_allowed(self) -> None:
        if denials := [each for each in self.findings if each.action == "deny"]:
            rules = [each.model_dump(exclude={"action"}) for each in denials]
            raise RuleDenied(" ".join([*self.said("deny"), _WHAT_NEXT]), rules=rules)

    def noted_in(self, pending: PendingEntry) -> PendingEntry:
        """Add the rules that were passed to a pending decision or release."""
        if self.passed is None or not isinstance(pending.body, Decision | Release):
            return pending
        return replace(pending, body=pending.body.model_copy(update={"rules": self.passed}))


def judge(log: Log, book: Rulebook, call: Call, pending: PendingEntry) -> Judgement:
    if book.entry is None or not book.rules:
        return Judgement()
    rules = [rule for rule in book.rules if _applies(rule, call, pending)]
    subjects = Subjects(log, call, pending)
    fold = cache(comparable_text)  # many rules may ask about one long text, under the lock
    findings = tuple(finding for rule in rules for finding in _findings(rule, subjects, fold))
    fired = {finding.name for finding in findings}
    return Judgement(
        findings,
        RulesPassed(
            version=book.entry.header.version,
            entry_hash=book.entry.hash,
            names=tuple(rule.name for rule in rules),
        ),
        _is_settled(log, pending),
        tuple((rule, a) for rule in rules if rule.name in fired for a in rule.actions if a.to),
    )


def _is_settled(log: Log, pending: PendingEntry) -> bool:
    """Whether the change is recorded already, and needs no review.

    Exporting a release again hands out a file, so someone must have approved that release.
    """
    if pending.recorded is None or pending.kind != "release":
        return pending.recorded is not None
    records = log.records_of(pending.recorded.header)
    return any(actors.approval_of(log, header.seq) for header in records)


def _applies(rule: Rule, call: Call, pending: PendingEntry) -> bool:
    """Whether a rule covers this call.

    An import also counts as the `remember` or the `correct` that it amounts to.
    """
    tools = {call.tool}
    if call.tool == "import_file":
        tools.add("correct" if pending.target else "remember")
    asked = (each.field.split(".")[1] for each in rule.conditions if each.subject == "arguments")
    return not tools.isdisjoint(rule.tools) and not any(map(call.unknown, asked))


def _findings(rule: Rule, subjects: Subjects, fold: Fold) -> Iterator[Finding]:
    """A rule's actions, if its conditions hold. Those on one subject must hold of the same item."""
    because: list[str] = []
    for subject in dict.fromkeys(each.subject for each in rule.conditions):
        conditions = [each for each in rule.conditions if each.subject == subject]
        meeting = [item for item in subjects.of(subject) if _meets(item, conditions, fold)]
        if not meeting:
            return
        asked = list(map(_path, conditions))
        names = list(filter(None, (item.named(asked) for item in meeting[:_MAX_NAMED])))
        others = len(meeting) - _MAX_NAMED
        because += [*names, f"and {others:,} more"] if others > 0 else names
    for action in rule.actions:
        message = action.message or rule.description
        yield Finding(name=rule.name, action=action.type, message=message, because=because)


def _meets(item: Subject, conditions: Sequence[Condition], fold: Fold) -> bool:
    for condition in conditions:
        other = _ARGUMENTS.get(condition.field, JSON)
        field = FIELDS.get(listed_as(condition.field) or "", other)
        # A rule that bans a source finds it carried; one that demands a source wants it declared.
        asked = item.as_declared if isinstance(item, Text) and _is_negative(condition) else item
        if not holds(condition, field, asked.value(_path(condition)), fold):
            return False
    return True


def _is_negative(condition: Condition) -> bool:
    return condition.operator.startswith("not_")


def _path(condition: Condition) -> list[str]:
    return condition.field.split(".")[1:] or [condition.field]
