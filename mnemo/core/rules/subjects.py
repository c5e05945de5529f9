"""The things that conditions ask about. Each value is worked out only if a rule asks for it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Protocol

from mnemo import clock
from mnemo.common.times import local_time
from mnemo.common.validation import quote
from mnemo.core.pending import PendingEntry
from mnemo.core.queries.basis import whole_basis
from mnemo.core.queries.releases import full_plan_of
from mnemo.core.queries.trust import last_checked
from mnemo.core.queries.versions import last_text
from mnemo.core.rules import values
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import TRAITS, Version
from mnemo.model.entries.release import ChosenIn, Release
from mnemo.model.entries.sources import category_of
from mnemo.store.derived import backing
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.members import actors

_DAY = timedelta(days=1)
_DESCRIBING = {"title", "source_refs", *TRAITS}


@dataclass(frozen=True)
class Call:
    """A tool call as rules see it.

    `role` is a token's. `unknown` says which arguments cannot be told, now or any more.
    """

    tool: str
    actor: str
    role: str | None
    arguments: Callable[[], Mapping[str, Any]]
    unknown: Callable[[str], bool] = lambda _name: False
    chosen_in: ChosenIn | None = None


class Subject(Protocol):
    def value(self, path: list[str]) -> object: ...

    def named(self, asked: list[list[str]]) -> str:
        """For a message: which one it is, and what was found. Empty if that goes without saying."""


@dataclass(frozen=True)
class Plain:
    fields: Mapping[str, Any]

    def value(self, path: list[str]) -> object:
        return values.values_at(dict(self.fields), path)

    def named(self, asked: list[list[str]]) -> str:
        return ""


@dataclass(frozen=True)
class ChangedValue:
    change: values.Changed

    def value(self, path: list[str]) -> object:
        return getattr(self.change, path[0])

    def named(self, asked: list[list[str]]) -> str:
        path, _, before, after = self.change
        return f"{quote(path)} goes from {quote(before)} to {quote(after)}"


@dataclass(frozen=True)
class Text:
    """A memory's version, stored or about to be. A new memory has no id yet."""

    body: Version
    id: str | None
    version: int

    @cached_property
    def fields(self) -> dict[str, Any]:
        return values.fields_of(self.body.content) or {}

    @cached_property
    def as_declared(self) -> "Text":
        """This text without the sources that it only carries."""
        if not self.body.carried:
            return self
        own = {"source_refs": self.body.declared_sources, "carried": 0}
        return replace(self, body=self.body.model_copy(update=own))

    def value(self, path: list[str]) -> object:
        match path:
            case ["content", *inside] if inside:
                return values.values_at(self.fields, inside)
            case ["id" | "version" as name]:
                return getattr(self, name)
            case ["schema"]:
                return self.fields.get("schema")
            case ["resource_kind"]:
                return values.resource_kinds(self.fields)
            case ["source_categories"]:
                return list(map(category_of, self.body.source_refs))
        return getattr(self.body, path[0])

    def named(self, asked: list[list[str]]) -> str:
        return ""


@dataclass(frozen=True)
class StoredText(Text):
    log: Log
    entry: Entry
    direct: bool = False

    @classmethod
    def of(cls, log: Log, entry: Entry, *, direct: bool = False) -> "StoredText":
        header = entry.header
        return cls(read_version(entry), header.subject, header.version, log, entry, direct)

    @cached_property
    def backed(self) -> backing.Backing:
        return backing.backing_of(self.log, self.entry.header.seq, self.log.tip.size)

    def value(self, path: list[str]) -> object:
        match path:
            case ["trust" | "confirmations" as name]:
                return getattr(self.backed, name)
            case ["age_days"]:
                return _days_since(last_checked(self.entry, self.body, self.backed.confirmed_at))
            case ["days_since_written"]:
                return _days_since(last_checked(self.entry, self.body, None))
            case ["direct"]:
                return self.direct
        return super().value(path)

    def named(self, asked: list[list[str]]) -> str:
        said = [f"{quote(self.body.title)} ({self.id}, version {self.version})"]
        if ["age_days"] in asked:
            since = last_checked(self.entry, self.body, self.backed.confirmed_at)
            said.append(f"last written or confirmed on {since.date()}")
        if ["trust"] in asked:
            said.append(self.backed.trust)
        return ", ".join(said)


class Subjects:
    """The subjects of one call.

    `basis` and `change` have any number of items, and the others one or none.
    """

    def __init__(self, log: Log, call: Call, pending: PendingEntry) -> None:
        self._log, self._call, self._pending = log, call, pending
        self._found: dict[str, list[Subject]] = {}

    def of(self, subject: str) -> list[Subject]:
        if subject not in self._found:
            self._found[subject] = list(self._find(subject))
        return self._found[subject]

    def _find(self, subject: str) -> Iterator[Subject]:
        log, call, pending = self._log, self._call, self._pending
        written = (
            pending.body if pending.kind == "memory" and isinstance(pending.body, Version) else None
        )
        match subject:
            case "tool":
                yield Plain({"tool": call.tool})
            case "actor":
                name = actors.name_of(log, call.actor)
                yield Plain({"name": name, "role": call.role or call.actor})
            case "arguments":
                # What a call leaves out is taken from the version before, or from a file's name.
                taken = written.model_dump(mode="json", include=_DESCRIBING) if written else {}
                yield Plain(taken | dict(call.arguments()))
            case "memory" if written:
                yield Text(written, pending.subject if pending.target else None, pending.version)
            case "memory" if isinstance(pending.body, Release):
                yield StoredText.of(log, pending.basis[0])
            case "memory" | "previous" if pending.target:
                yield StoredText.of(log, last_text(log, pending.target))
            case "change" if written and pending.target:
                old = read_version(last_text(log, pending.target))
                yield from map(ChangedValue, values.changes(old, written))
            case "plan" if isinstance(pending.body, Release):
                figures = _figures(pending.body, is_again=pending.recorded is not None)
                yield Plain(
                    figures | {"chosen_in": _chosen_in(call, pending.body, pending.recorded)}
                )
            case "basis":
                for place, entry in enumerate(whole_basis(log, pending.basis)):
                    yield StoredText.of(log, entry, direct=place < len(pending.basis))


def _days_since(moment: datetime) -> float:
    return max(0.0, (clock.now() - moment) / _DAY)


def _chosen_in(call: Call, release: Release, recorded: Entry | None) -> str:
    """A release that a person chose stays theirs, whoever asks for its files."""
    earlier = read_body(recorded, Release).chosen_in if recorded else None
    return earlier or release.chosen_in or call.chosen_in or "none"


def _figures(release: Release, *, is_again: bool) -> dict[str, object]:
    plan = full_plan_of(release)
    today = date.fromisoformat(local_time(clock.this_minute(), plan.timezone)[:10])
    first_day = min((slot.day for slot in plan.sessions), default=None)
    return {
        "strategy": release.chosen_strategy.split("+"),
        "release": release.release - is_again,
        "sessions": len(plan.sessions),
        "scheduled_participants": len(plan.placed),
        "waitlisted_participants": len(plan.waiting_list),
        "days_until": (date.fromisoformat(first_day) - today).days if first_day else None,
        "cancelled": plan.cancelled,
    }
