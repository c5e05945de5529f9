"""Whether a condition holds of a value. Nothing here backtracks or evaluates anything."""

import json
import math
import operator
import re
from collections.abc import Callable
from typing import Any

from mnemo.common.text import without_accents, without_latin_accents
from mnemo.core.rules.fields import Field
from mnemo.model.entries.rules import Condition, Scalar
from mnemo.model.entries.sources import source_key

ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    "greater_than": operator.gt,
    "at_least": operator.ge,
    "less_than": operator.lt,
    "at_most": operator.le,
}
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}(\.[0-9]{0,18})?|\.[0-9]{1,18})")

Fold = Callable[[str, bool], str]


def comparable_text(text: str, is_label: bool) -> str:
    """Fold a label as tags are folded, and other text, which may be long, the faster way."""
    return without_accents(text) if is_label else without_latin_accents(text)


def holds(condition: Condition, field: Field, found: object, fold: Fold = comparable_text) -> bool:
    """Whether a condition holds of a value.

    Of a list, one item is enough; a `not_` operator holds exactly when its opposite does not.
    """
    test = condition.operator.removeprefix("not_")
    items = [i for i in (found if isinstance(found, list | tuple) else [found]) if i is not None]
    if test == "exists":
        is_met = any(item != "" for item in items)
    else:
        is_met = any(_meets(test, field, item, condition.values, fold) for item in items)
    return is_met == (test == condition.operator)


def as_number(value: object) -> int | float | None:
    """Read a number, also from text, so that writing "40" for 40 gets round no rule."""
    if isinstance(value, str) and _NUMBER.fullmatch(text := value.strip()):
        return float(text) if "." in text else int(text)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return None if isinstance(value, float) and math.isnan(value) else value


def _meets(test: str, field: Field, found: object, wanted: tuple[Scalar, ...], fold: Fold) -> bool:
    if test in ORDERINGS:
        pairs = (_comparable(field, found, each) for each in wanted)
        return any(pair is not None and ORDERINGS[test](*pair) for pair in pairs)
    if isinstance(found, dict | list):
        if test != "contains":
            return False
        found = json.dumps(found, ensure_ascii=False)
    text, *patterns = (fold(str(each), field.type == "label") for each in (found, *wanted))
    if field.ignores_spacing:
        text, *patterns = map(source_key, (text, *patterns))
    if test == "starts_with":
        return text.startswith(tuple(patterns))
    if test == "ends_with":
        return text.endswith(tuple(patterns))
    if test == "matches":
        return any(_fits(text, pattern) for pattern in patterns)
    if test == "contains" and field.type != "label":
        return any(pattern in text for pattern in patterns)
    numbers = [each for each in wanted if not isinstance(each, str | bool)]
    return text in patterns or as_number(found) in numbers


def _comparable(field: Field, found: object, wanted: Scalar) -> tuple[object, object] | None:
    if field.is_ranked:
        return field.choices.index(str(found)), field.choices.index(str(wanted))
    if isinstance(wanted, str):  # a date or a time of day
        return (found, wanted) if isinstance(found, str) else None
    return None if (number := as_number(found)) is None else (number, wanted)


def _fits(text: str, pattern: str) -> bool:
    """Match a pattern where `*` stands for any characters. Each piece takes its first fit."""
    if "*" not in pattern:
        return text == pattern
    first, *middle, last = pattern.split("*")
    position = len(first)
    for piece in middle:
        if (found := text.find(piece, position)) < 0:
            return False
        position = found + len(piece)
    return text.startswith(first) and text.endswith(last, position)
