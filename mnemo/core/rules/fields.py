"""What a rule can ask about: each field's type, and the tools whose calls have it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from mnemo.model.entries.memory import MemoryKind, Trust
from mnemo.model.entries.release import STRATEGIES, ChosenIn
from mnemo.model.entries.roles import ROLES
from mnemo.model.entries.rules import RuleSet
from mnemo.model.event.resource import ResourceKind

_WRITING = ("remember", "correct", "import_file")
_DECIDING = ("export_workshop", "record_decision")


@dataclass(frozen=True)
class Field:
    """A `label` is text that is compared whole. `json` is whatever a writer put there."""

    type: Literal["text", "label", "count", "measure", "flag", "json"]
    is_list: bool = False
    choices: tuple[str, ...] = ()
    is_ranked: bool = False
    """Its choices go from the lowest to the highest."""
    ignores_spacing: bool = False
    low: float = -math.inf
    high: float = math.inf
    tools: tuple[str, ...] = ()
    """Those whose calls have it. If none is named, every call has it."""

    @property
    def is_number(self) -> bool:
        return self.type in ("count", "measure")


TEXT, JSON, FLAG = Field("text"), Field("json"), Field("flag")
COUNT, SHARE = Field("count", low=0), Field("measure", low=0, high=1)
LABELS = Field("label", is_list=True)
SOURCES = Field("text", is_list=True, ignores_spacing=True)
_DAYS = Field("measure", low=0)

_OF_A_TEXT = {
    "id": TEXT,
    "version": Field("count", low=1),
    "title": TEXT,
    "content": TEXT,
    "content.*": JSON,
    "schema": TEXT,
    "resource_kind": replace(LABELS, choices=get_args(ResourceKind)),
    "kind": Field("label", choices=get_args(MemoryKind)),
    "tags": LABELS,
    "source_refs": SOURCES,
    "source_categories": LABELS,
    "confidence": SHARE,
    "importance": SHARE,
}
_OF_A_STORED_TEXT = _OF_A_TEXT | {
    "trust": Field("label", choices=get_args(Trust), is_ranked=True),
    "confirmations": COUNT,
    "age_days": _DAYS,
    "days_since_written": _DAYS,
}
_OF_A_CHANGE = {"field": Field("label"), "path": TEXT, "before": JSON, "after": JSON}
_OF_A_PLAN = {
    "strategy": replace(LABELS, choices=("single", *STRATEGIES)),
    "release": Field("count", low=1),
    "sessions": COUNT,
    "scheduled_participants": COUNT,
    "waitlisted_participants": COUNT,
    "days_until": Field("count"),
    "cancelled": FLAG,
    "chosen_in": Field("label", choices=("none", *get_args(ChosenIn))),
}
_OF_AN_ACTOR = {
    "name": TEXT,
    # Whoever needs no token may do everything, and so ranks above a curator.
    "role": Field("label", choices=(*ROLES, "local", "operator"), is_ranked=True),
}


def _under(subject: str, fields: dict[str, Field], tools: Iterable[str] = ()) -> dict[str, Field]:
    return {f"{subject}.{name}": replace(f, tools=tuple(tools)) for name, f in fields.items()}


# `teams.rules.vocabulary` adds the choices of `tool`, and each tool's `arguments`.
FIELDS: dict[str, Field] = {
    "tool": Field("label"),
    **_under("actor", _OF_AN_ACTOR),
    **_under("memory", _OF_A_TEXT, (*_WRITING, "forget", "confirm", "export_workshop")),
    **_under("previous", _OF_A_STORED_TEXT, ("correct", "import_file", "forget", "confirm")),
    **_under("change", _OF_A_CHANGE, ("correct", "import_file")),
    **_under("plan", _OF_A_PLAN, ("export_workshop",)),
    **_under("basis", _OF_A_STORED_TEXT | {"direct": FLAG}, (*_WRITING, *_DECIDING)),
}


def listed_as(name: str, fields: dict[str, Field] = FIELDS) -> str | None:
    """A field's name in a table, where a path into JSON is one name that ends in `.*`."""
    within = ".".join([*name.split(".")[:2], "*"])
    if name.count(".") > 1 and within in fields:
        return within
    return name if name in fields else None


def can_be_judged(stored: RuleSet) -> bool:
    """Rules in a ledger may come from another program, or from a later version of this one."""
    for condition in (each for rule in stored.rules for each in rule.conditions):
        if condition.field.startswith("arguments."):
            continue
        if (listed := listed_as(condition.field)) is None:
            return False
        if FIELDS[listed].is_ranked and not set(condition.values) <= set(FIELDS[listed].choices):
            return False
    return True
