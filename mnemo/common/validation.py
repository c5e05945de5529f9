"""Field rules for everything that people and assistants send, and the wording of a refusal."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, reduce
from itertools import islice
from typing import Any, Self, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails, PydanticCustomError, core_schema

from mnemo.common.secrets.redaction import without_secrets
from mnemo.errors import InvalidInput, LimitExceeded

_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")
PROBLEMS_SHOWN = 12
_QUOTED_CHARACTERS = 60
# Enough to recognise a secret that starts among the quoted characters.
_SEARCHED_CHARACTERS = 4000
_MAX_SUGGESTION = 255
_PLAIN_FORMS = {"model_type": "an object", "dict_type": "an object", "list_type": "a list"}

Problem = dict[str, Any]

# For a list inside a list, or a few megabytes could hold millions of faults to describe.
FAIL_FAST = Field(fail_fast=True)


def field_error(rule: str, expected: str, **figures: Any) -> PydanticCustomError:
    """Make the error that a field's validator raises.

    `rule` lets a client word the refusal in its own language; `expected` words it in English.
    """
    return PydanticCustomError(rule, "{expected}", {"expected": expected, **figures})


@dataclass(frozen=True)
class Between:
    """A whole number in a range. `true` and `"12"` are not numbers; `12.0` is."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        number = core_schema.int_schema(ge=self.low, le=self.high)
        return core_schema.no_info_before_validator_function(self._check, number)

    def _check(self, value: object) -> int:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not self.low <= value <= self.high:
            expected = f"a whole number from {self.low} to {self.high}"
            raise field_error("whole_number", expected, min=self.low, max=self.high)
        return value


@dataclass(frozen=True)
class Text:
    """Text that is not blank. Past `longest` characters it breaks the rule named `oversize`."""

    longest: int
    trim: bool = True
    oversize: str = "too_long"

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(self._check, core_schema.str_schema())

    def _check(self, value: object) -> str:
        if not isinstance(value, str) or not value.strip():
            raise field_error("blank", "text that is not blank")
        text = value.strip() if self.trim else value
        if len(text) > self.longest:
            expected = f"at most {self.longest:,} characters, not {len(text):,}"
            raise field_error(self.oversize, expected, max=self.longest)
        if _NOT_TEXT.search(text):
            raise field_error("not_text", "text without NUL characters or lone surrogates")
        return text


class Record(BaseModel):
    """A value that never changes."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Input(Record):
    """Base of models for outside input: unknown fields are refused, and `null` means absent."""

    model_config = ConfigDict(strict=True, extra="forbid", serialize_by_alias=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: object) -> object:
        if not isinstance(fields, Mapping):
            return fields
        known = cls.fields_by_name()
        given = {k: value for k, value in fields.items() if k in known and value is not None}
        if fields.keys() <= known.keys():
            return given
        unknown = islice((name for name in fields if name not in known), PROBLEMS_SHOWN)
        return given | {quote(name).strip('"'): fields[name] for name in unknown}

    @classmethod
    def parse(cls, fields: Mapping[str, object]) -> Self:
        """Validate, or raise an error that names each field, its value and the form expected."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            first = error.errors(include_url=False)[:PROBLEMS_SHOWN]
            raise input_error([cls._problem(found) for found in first]) from None

    @classmethod
    def fields_by_name(cls) -> dict[str, FieldInfo]:
        """The model's fields, under the names that callers use."""
        return _fields_by_name(cls)

    @classmethod
    def _problem(cls, error: ErrorDetails) -> Problem:
        *path, name = error["loc"]
        known = reduce(_model_under, path, cls).fields_by_name()
        field = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in error["loc"])[1:200]
        figures = dict(error.get("ctx", {}))
        expected = figures.pop("expected", _PLAIN_FORMS.get(error["type"], error["msg"]))
        if error["type"] == "missing":
            message = f"{field} is missing. {known[str(name)].description or ''}".strip()
            return {"field": field, "rule": "missing", "message": message}
        if error["type"] == "extra_forbidden":
            hint, fields = suggest(str(name), known), ", ".join(known) or "none"
            message = f"{field} is not a known field{hint}; the fields are {fields}."
            return {"field": field, "rule": "unknown", "message": message}
        expected = expected.removeprefix("Input should be ")
        return problem(field, error["input"], error["type"], expected) | figures


@cache
def _fields_by_name(model: type[BaseModel]) -> dict[str, FieldInfo]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _model_under(model: type[Input], step: str | int) -> type[Input]:
    """The model one step down a path. An index or a key stays with the model that it leads to."""
    field = model.fields_by_name().get(str(step))
    waiting = [field.annotation] if field else []
    while waiting:
        annotation = waiting.pop()
        if isinstance(annotation, type) and issubclass(annotation, Input):
            return annotation
        waiting += get_args(annotation)
    return model


def problem(field: str, value: object, rule: str, expected: str) -> Problem:
    field = _printable(field)  # it may end in a caller's key
    message = f"{field} is {quote(value)}; expected {expected}."
    return {"field": field, "rule": rule, "message": message}


def input_error(problems: list[Problem], lead: str = "") -> InvalidInput | LimitExceeded:
    shown = problems[:PROBLEMS_SHOWN]
    too_large = all(each["rule"] == "too_large" for each in shown)
    message = lead + " ".join(each["message"] for each in shown)
    return (LimitExceeded if too_large else InvalidInput)(message, problems=shown)


def sized(fewest: int, most: int) -> BeforeValidator:
    """Bounds on a list or a mapping, checked before any of its items is."""

    def check(items: object) -> object:
        if isinstance(items, list | dict) and len(items) < fewest:
            raise field_error("blank", f"at least {fewest}")
        if isinstance(items, list | dict) and len(items) > most:
            raise field_error("too_large", f"at most {most:,} items, not {len(items):,}", max=most)
        return items

    return BeforeValidator(check)


def text_or(text: Any, other: Any) -> WrapValidator:
    """Validate a string as the type `text`, and anything else as the type `other`.

    Trying only one keeps its errors free of "or it should be a string".
    """
    adapter = cache(lambda is_text: TypeAdapter(text if is_text else other))
    return WrapValidator(lambda value, _: adapter(isinstance(value, str)).validate_python(value))


def quote(value: object) -> str:
    """A caller's value, short, printable and without its secrets, for a message."""
    if isinstance(value, str):
        value = without_secrets(value[:_SEARCHED_CHARACTERS])[: _QUOTED_CHARACTERS + 1]
    try:
        text = without_secrets(json.dumps(value, ensure_ascii=False)[:_SEARCHED_CHARACTERS])
    except (TypeError, ValueError, RecursionError):
        text = f"a value of type {type(value).__name__}"
    text = _printable(text)
    return text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "…"


def _printable(text: str) -> str:
    return text.encode("utf-8", "backslashreplace").decode()


def suggest(word: str, known: Iterable[str]) -> str:
    """A parenthesis that offers the nearest known word, or nothing."""
    by_lower_case = {name.lower(): name for name in known if len(name) <= _MAX_SUGGESTION}
    nearest = get_close_matches(word[:_MAX_SUGGESTION].lower(), by_lower_case, n=1)
    return f" (did you mean {by_lower_case[nearest[0]]}?)" if nearest else ""
