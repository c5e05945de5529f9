"""Reading a condition. One that could never hold is refused: its rule would fail in silence."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, cast, get_args

from mnemo.common.validation import quote, suggest
from mnemo.core.rules.fields import FLAG, Field, listed_as
from mnemo.core.rules.operators import ORDERINGS, as_number, holds
from mnemo.model.entries.rules import Condition, Operator, Scalar
from mnemo.teams.rules.parser.nodes import Node, as_a_word
from mnemo.teams.rules.parser.spellings import OPERATORS, usual_field

_MAX_VALUES = 200
_ON_TEXT = ("equals", "contains", "starts_with", "ends_with", "matches")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_REGULAR_EXPRESSION = re.compile(r"^\^|\$$|\.[*+]|[\\|\[]|\(\?")
_DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d)?|\d\d:\d\d")
_NO_EXPRESSIONS = (
    "a regular expression could hold the store's lock for ever, so rules take none. Use contains "
    "with a list of texts, or matches, where * stands for any characters."
)


class Read(NamedTuple):
    condition: Condition
    field: Field
    node: Node


def read_condition(node: Node, fields: dict[str, Field]) -> Read:
    keys = node.keys(("field", "operator"), ("value",))
    name, field = _field(keys["field"], fields)
    is_an_object = field.type == "json" and f"{name}.*" in fields
    tests = ("contains",) if is_an_object else _tests_for(field)
    operator, value = _operator(keys["operator"], name, tests), keys.get("value")
    values: tuple[Scalar, ...] = ()
    if operator.endswith("exists"):
        if value and not _scalar(value, "exists", FLAG):
            operator = "not_exists" if operator == "exists" else "exists"
    elif value is None:
        raise node.error("the condition has no value. To ask for none, use not_exists.")
    else:
        if not value.is_list and as_a_word(keys["operator"].text()).endswith(("in", "_of")):
            raise value.error(f"{keys['operator'].text()} takes a list, such as [a, b].")
        items = value.items("the value", 1 if operator in ORDERINGS else _MAX_VALUES)
        values = tuple(_value(item, name, field, operator) for item in items)
    return Read(Condition(field=name, operator=operator, values=values), field, node)


def require_possible(conditions: Sequence[Read]) -> None:
    """Refuse conditions on a field that no value of it can meet together."""
    for place, (condition, field, node) in enumerate(conditions, start=1):
        same = [c for c, _, _ in conditions[:place] if c.field == condition.field]
        together = [condition] if field.is_list else same
        tried = _worth_trying(field, together)
        if tried and not any(all(holds(c, field, each) for c in together) for each in tried):
            others = " together with those before it" if len(together) > 1 else ""
            raise node.error(
                f"no {condition.field} can meet this condition{others}. All of a rule's conditions "
                "must hold; for one value or another, give a list."
            )


def _worth_trying(field: Field, conditions: Sequence[Condition]) -> Sequence[object]:
    """Values to test: if none meets the conditions, nothing does. Empty if there is no telling."""
    if field.choices or field.type == "flag":
        return [*(field.choices or (True, False)), None]
    if field.is_number:
        named = {cast(float, value) for each in conditions for value in each.values}
        marks = sorted({*named, *filter(math.isfinite, (field.low, field.high)), 0})
        near: list[float] = [math.floor(mark) + step for mark in marks for step in (-1, 0, 1)]
        if field.type == "measure":
            near += [*marks, *((a + b) / 2 for a, b in pairwise(marks))]
        return [*(each for each in near if field.low <= each <= field.high), None]
    exact = (each.values for each in conditions if each.operator == "equals")
    return () if field.type == "json" else next(exact, ())


def _field(node: Node, fields: dict[str, Field]) -> tuple[str, Field]:
    name = usual_field(node.text(), fields)
    if (listed := listed_as(name, fields)) and "" not in name.split("."):
        if "[" in name:
            raise node.error("a path has only dots, such as resources.*.capacity.")
        return name, fields[listed]
    subject, _, rest = name.partition(".")
    beside = [each.partition(".")[2] for each in fields if each.startswith(f"{subject}.")]
    if beside:
        known = f"{suggest(rest, beside)}; {subject} has {', '.join(beside)}"
    else:
        subjects = ", ".join(dict.fromkeys(each.partition(".")[0] for each in fields))
        ending = [each for each in fields if each.endswith(f".{name}")]
        near = f" (did you mean {' or '.join(ending)}?)" if ending else ""
        near = near or (suggest(name, fields) if rest else "")
        known = f"{near}; a field starts with one of {subjects}"
    raise node.error(f"{quote(node.text())} is not a known field{known}.")


def _operator(node: Node, name: str, tests: Sequence[str]) -> Operator:
    if "regex" in node.text().lower():
        raise node.error(_NO_EXPRESSIONS)
    operator = node.one_of(get_args(Operator), "operator", OPERATORS)
    fitting = [*tests, "exists"]
    if operator.removeprefix("not_") not in fitting:
        raise node.error(f"{operator} cannot be asked of {name}; use {', '.join(fitting)}.")
    return cast(Operator, operator)


def _tests_for(field: Field) -> tuple[str, ...]:
    if field.type == "json":
        return (*_ON_TEXT, *ORDERINGS)
    if field.type == "measure" and field.high == math.inf:
        return tuple(ORDERINGS)  # an age is never exactly anything
    if field.is_number or field.is_ranked:
        return ("equals", *ORDERINGS)
    if field.choices or field.type == "flag":
        return ("equals", "contains") if field.is_list else ("equals",)
    return _ON_TEXT


def _value(node: Node, name: str, field: Field, operator: str) -> Scalar:
    value = _scalar(node, name, field)
    if isinstance(value, str):
        if value[0] in "“‘«" and not node.is_quoted:
            raise node.error('the value is in typographic quotes; use "straight" ones, or none.')
        if operator.endswith("matches") and _REGULAR_EXPRESSION.search(value):
            raise node.error(_NO_EXPRESSIONS)
    if operator in ORDERINGS and field.type == "json" and not _DATE_OR_TIME.fullmatch(str(value)):
        return _number(node, f"{operator} takes a number, a date as YYYY-MM-DD or a time as HH:MM")
    return value


def _scalar(node: Node, name: str, field: Field) -> Scalar:
    """Read a value by its field's type. Quotes matter only in JSON."""
    text = node.text()
    if field.choices:
        return node.one_of(field.choices, f"value of {name}")
    if field.is_number:
        return _number(node, f"{name} takes a number, such as 30 or 0.5")
    if field.type == "flag":
        return _FLAGS[node.one_of(("true", "false"), f"value of {name}", {f: f for f in _FLAGS})]
    if field.type != "json" or node.is_quoted:
        return text
    if text.lower() in ("true", "false"):
        return _FLAGS[text.lower()]
    number = None if re.match(r"\+|0\d", text) else as_number(text)  # not a code or a phone number
    return text if number is None else number


def _number(node: Node, expected: str) -> int | float:
    if (number := as_number(node.text())) is None:
        raise node.error(f"the value is {quote(node.text())}; {expected}.")
    return number
