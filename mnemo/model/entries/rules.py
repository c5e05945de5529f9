"""The body of a `rules` entry, and what a decision keeps of the rules that it met."""

from typing import Literal

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.i18n.phrases import Language

Operator = Literal[
    "equals",
    "not_equals",
    "contains",
    "not_contains",
    "starts_with",
    "ends_with",
    "matches",
    "not_matches",
    "greater_than",
    "at_least",
    "less_than",
    "at_most",
    "exists",
    "not_exists",
]
ActionType = Literal["deny", "warn", "require_review", "backup", "mirror", "webhook"]
When = Literal["always", "broken"]
Scalar = bool | int | float | str


class Condition(Record):
    field: str
    operator: Operator
    values: tuple[Scalar, ...] = Field(default=(), description="Any one of them will do.")

    @property
    def subject(self) -> str:
        """What it asks about, such as `basis` in `basis.trust`."""
        return self.field.partition(".")[0]


class Action(Record):
    type: ActionType
    message: str = ""
    to: str = Field(default="", exclude_if=lambda name: not name, description="A webhook's name.")
    when: When = Field(default="always", exclude_if=lambda when: when == "always")
    language: Language = Field(default="en", exclude_if=lambda language: language == "en")


class Rule(Record):
    """A team rule: its actions follow a call to one of its tools that meets all its conditions."""

    name: str
    description: str = ""
    priority: int = 0
    tools: tuple[str, ...]
    conditions: tuple[Condition, ...] = ()
    actions: tuple[Action, ...]


class RuleSet(Record):
    """The rules in force, highest priority first. An empty set switches rules off."""

    rules: tuple[Rule, ...] = ()


class RulesPassed(Record):
    """The `rules` entry that was in force, and those of its rules that were checked."""

    version: int
    entry_hash: str
    names: tuple[str, ...]
