"""Read the JSON object, and its schema, that a memory's text may hold."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic_core import from_json

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

_OBJECT_START = re.compile(r"[\s\ufeff]*(?=\{)")
_SCHEMA_NAME = re.compile(r"[\w.-]{1,64}")


def looks_like_object(content: str) -> bool:
    return _OBJECT_START.match(content) is not None


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def as_object(content: str) -> dict[str, Any] | None:
    """The JSON object that `content` holds, or None for any other text."""
    start = _OBJECT_START.match(content)
    if start is None:
        return None
    try:
        # This parser stops at a fixed depth, so the answer never depends on the caller's stack.
        parsed: dict[str, Any] = from_json(content[start.end() :])
    except (ValueError, TypeError):  # the second is for a lone surrogate
        return None
    return parsed


def schema_of(content: str) -> str | None:
    schema = (as_object(content) or {}).get("schema")
    return schema if isinstance(schema, str) and _SCHEMA_NAME.fullmatch(schema) else None


def readable_text(content: str) -> str:
    """The words of `content`, with any JSON escapes decoded."""
    structured = as_object(content)
    return content if structured is None else "\n".join(_words(structured))


def _words(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield key
            yield from _words(item)
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif value is not None:
        yield str(value)


def parse_object(text: str, what: str) -> dict[str, Any]:
    """Read a JSON object strictly: a syntax error or a repeated field is `InvalidInput`."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) == len(pairs):
            return fields
        [(name, count)] = Counter(name for name, _ in pairs).most_common(1)
        message = f"{what} gives {quote(name)} {count} times; give each field once."
        problem = {"field": quote(name).strip('"'), "rule": "repeated", "message": message}
        raise InvalidInput(message, problems=[problem])

    try:
        parsed = json.loads(text.lstrip("\ufeff"), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        near = quote(error.doc[error.pos :].partition("\n")[0])
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise InvalidInput(
            f"{what} is not valid JSON at {line}column {error.colno}, near {near}: {error.msg}."
        ) from None
    except (ValueError, RecursionError):
        raise InvalidInput(f"{what} has a number too long or a nesting too deep to read.") from None
    if not isinstance(parsed, dict):
        raise InvalidInput(f"{what} is {quote(parsed)}; expected a JSON object.")
    return parsed
