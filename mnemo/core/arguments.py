"""Arguments that several requests share, read as leniently as is safe."""

import json
import re
from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, WithJsonSchema
from pydantic_core import from_json

from mnemo.common.content import as_object
from mnemo.common.validation import Between, Input, Text, field_error
from mnemo.i18n.phrases import Language
from mnemo.model.entries.release import STRATEGIES
from mnemo.model.event.schemas import names_a_schema

MAX_CONTENT = 2_000_000
# 5,000 people who each rank twenty long titles; twice a 5 MB calendar of distinct repeating events.
MAX_STRUCTURED = 8_000_000
MAX_SOURCES = 50
MAX_REPEATED_SOURCES = 10_000
MAX_BASIS = 1000
MAX_NUMBER = 1_000_000_000

_WRAPPINGS = ("```", "~~~", "//", "/*", "#", "<!--")
_COMMENTS = re.compile(r"(?:(?:(?://|#)[^\n]*+|/\*.*?\*/|<!--.*?-->)\s*+)++", re.DOTALL)
_FENCED = re.compile(r"(```|~~~)\w{0,10}+(.*)\1", re.DOTALL)
# "[draft] notes" is one item. These were meant as lists: ["a", [a, b] and "a", "b"].
_MEANT_AS_A_LIST = re.compile(r"""\[\s*["'“‘]|\[[^\]]*+$|\[[^\],]*+,[^\]]*+\]$|"[^"]*+", ?\"""")


def _object_as_text(value: object) -> object:
    if not isinstance(value, dict):
        return value
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        raise field_error("not_json", "text, or an object made of plain JSON values") from None


def _unwrapped(value: object) -> object:
    """Take a brief out of the code fence that a chat put around it. It would be a mere note."""
    if not isinstance(value, str) or not value.lstrip().startswith(_WRAPPINGS):
        return value
    comment = _COMMENTS.match(text := value.strip())
    fenced = _FENCED.fullmatch(text := text[comment.end() :] if comment else text)
    inside = fenced[2].strip() if fenced else text
    if not (inside.endswith("}") and names_a_schema(inside)):
        return value
    if comment:
        raise field_error("commented", "the JSON object alone, without the comment above it")
    return inside


def _short_unless_structured(value: object) -> object:
    is_long = isinstance(value, str) and MAX_CONTENT < len(value) <= MAX_STRUCTURED
    if is_long and not names_a_schema(str(value)):
        raise _too_long_error(str(value), MAX_CONTENT)
    return value


def _too_long_error(text: str, most: int) -> Exception:
    return field_error("too_large", f"at most {most:,} characters, not {len(text):,}", max=most)


def as_list(value: object) -> object:
    """Accept a list, its JSON text or its one item alone, as clients variously send it."""
    if isinstance(value, str):
        return _json_list(value)
    return list(value) if isinstance(value, tuple) else value


def _as_sources(value: object, most: int = MAX_SOURCES) -> object:
    value = as_list(value)
    if not isinstance(value, list) or not value:
        raise field_error(
            "blank", 'a list of at least one source, such as ["email:venue-2027-03-02"]'
        )
    if len(value) > most:
        raise field_error("too_large", f"at most {most} sources", max=most)
    return list(value)


def _json_list(text: str) -> object:
    try:
        if text.lstrip().startswith("["):
            return from_json(text)
    except TypeError:  # a lone surrogate, which the item's own check names
        return [text]
    except ValueError:
        pass
    if _MEANT_AS_A_LIST.match(text.strip()):
        raise field_error("list_type", 'a whole JSON list, such as ["a", "b"], or one item')
    return [text]


def as_objects(value: object) -> list[object]:
    """Accept a list of objects or its one item, as they are or as JSON text."""
    if isinstance(value, str):
        value = as_object(value) or _json_list(value)
    return list(value) if isinstance(value, list | tuple) else [value]


def _as_basis(value: object) -> object:
    """Accept objects that name a version; from Python, also results that do."""
    items = as_objects(value)
    if len(items) > MAX_BASIS:
        raise field_error("too_large", f"at most {MAX_BASIS} versions", max=MAX_BASIS)
    if not all(isinstance(item, dict | BaseModel) for item in items):
        raise field_error(
            "basis", 'a list such as [{"memory_id": "mem_1a2b3c4d5e6f7081", "version": 2}]'
        )
    named = set(VersionRef.model_fields)
    return [i.model_dump(include=named) if isinstance(i, BaseModel) else i for i in items]


def _as_patch(value: object) -> object:
    """Parse a patch, always from its JSON text, so that it holds plain JSON values alone."""
    text = _object_as_text(value)
    if isinstance(text, str) and len(text) > MAX_STRUCTURED:
        raise _too_long_error(text, MAX_STRUCTURED)
    if not isinstance(text, str) or (parsed := as_object(text)) is None:
        raise field_error("patch", 'a JSON object of the fields to change, such as {"capacity": 6}')
    return parsed


def _as_strategy(value: object) -> str:
    names = [name.strip() for name in value.split("+")] if isinstance(value, str) else [""]
    if not set(names) <= set(STRATEGIES):
        raise field_error(
            "strategy", f"one of {', '.join(map(repr, STRATEGIES))}, or several joined by +"
        )
    return "+".join(name for name in STRATEGIES if name in names)


Title = Annotated[str, Text(500, oversize="too_large")]
Sentence = Annotated[str, Text(1000, oversize="too_large")]
Content = Annotated[
    str,
    Text(MAX_STRUCTURED, trim=False, oversize="too_large"),
    BeforeValidator(_short_unless_structured),
    BeforeValidator(_unwrapped),
    BeforeValidator(_object_as_text),
]
_SOURCES = Field(
    description="At least one `category:detail`, such as "
    '["user:conversation"] or ["email:venue manager"]. Never invent one.',
    json_schema_extra={"minItems": 1},
)
SourceRefs = Annotated[list[Sentence], BeforeValidator(_as_sources), _SOURCES]
# A memory may carry many more than one call can add, and a writer may send back what it read.
RepeatedSourceRefs = Annotated[
    list[Sentence], BeforeValidator(partial(_as_sources, most=MAX_REPEATED_SOURCES)), _SOURCES
]
Handle = Annotated[str, Text(200)]
MemoryId = Annotated[Handle, Field(description="Its id, mem_…")]
VersionNumber = Annotated[int, Between(1, MAX_NUMBER)]
ExpectedVersion = Annotated[
    VersionNumber,
    Field(description="The version that you last read."),
]
PageSize = Annotated[int, Between(1, 100), Field(description="How many to return at most.")]
Offset = Annotated[int, Between(0, MAX_NUMBER), Field(description="The last `next_offset`.")]
ReplyLanguage = Annotated[Language, Field(description="The user's.")]
Strategy = Annotated[str, BeforeValidator(_as_strategy)]
Patch = Annotated[dict[str, Any], BeforeValidator(_as_patch)]
Audience = Annotated[
    Handle | None,
    Field(
        description="For a full brief: the name of a participant, leader, group or room; or "
        "`person:ID` (a roster id or a trainer's key), `group:NAME`, `room:KEY`, `session:ID` or "
        "`waiting_list`. Keeps only their sessions, and shows names."
    ),
]


class VersionRef(Input):
    memory_id: Handle
    version: VersionNumber
    entry_hash: Handle | None = None


# Written out, since some hosts reject a schema that has a `$ref`.
_VERSION_REF = {
    "type": "object",
    "properties": {
        "memory_id": {"type": "string"},
        "version": {"type": "integer", "minimum": 1},
        "entry_hash": {"type": "string"},
    },
    "required": ["memory_id", "version"],
    "additionalProperties": False,
}
Basis = Annotated[
    list[VersionRef],
    BeforeValidator(_as_basis),
    WithJsonSchema({"type": "array", "items": _VERSION_REF}),
]


class Write(Input):
    idempotency_key: Handle | None = Field(
        default=None,
        description="Any unique text, so that a retry writes nothing twice.",
    )


def base_name(filename: str) -> str:
    """Strip a file's path, which says where it was on someone's disk."""
    return re.split(r"[/\\]", filename)[-1]


def source_of(filename: str | None) -> str:
    return f"file:{base_name(filename)}" if filename else "user:pasted text"
