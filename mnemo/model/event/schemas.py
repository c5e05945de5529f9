"""Recognise and parse content that names one of Mnemo's schemas."""

import re

from mnemo.common.cache import recent
from mnemo.common.content import as_object, looks_like_object, parse_object
from mnemo.common.validation import input_error, problem
from mnemo.errors import InvalidInput
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA, Calendar
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.model.event.resource import RESOURCE_SCHEMA, Resource
from mnemo.model.event.roster import ROSTER_SCHEMA, Roster
from mnemo.model.event.simple_brief import BRIEF_SCHEMA, Brief

Structured = Brief | FullBrief | Resource | Roster | Calendar

BRIEF_SCHEMAS = (BRIEF_SCHEMA, FULL_BRIEF_SCHEMA)
_MODELS: dict[str, tuple[type[Structured], str]] = {
    BRIEF_SCHEMA: (Brief, "the brief"),
    FULL_BRIEF_SCHEMA: (FullBrief, "the brief"),
    RESOURCE_SCHEMA: (Resource, "the resource"),
    ROSTER_SCHEMA: (Roster, "the roster"),
    CALENDAR_SCHEMA: (Calendar, "the calendar"),
}
# An imported agenda is read by no model: it only becomes the activities of a brief.
OWN_SCHEMAS = (*_MODELS, "agenda-v1")
_OURS = r"(workshop[-_ ]?brief(?!ing)|(resource|roster|calendar)[-_ ]?v1\b)"
_NAMES_ONE = re.compile(rf"""["'“]?schema["'”]?\s*:\s*["'“]{_OURS}""")


def names_a_schema(content: str) -> bool:
    """Whether content names one of Mnemo's schemas, even with a typing mistake.

    A mistake must not let a brief slip in as a plain note.
    """
    structured = as_object(content)
    if structured is None:
        return looks_like_object(content) and _NAMES_ONE.search(content) is not None
    return re.match(_OURS, str(structured.get("schema")).strip().lower()) is not None


@recent
def parse_structured(content: str, assumed: str | None = None) -> Structured:
    """Validate content by the schema that it names, or by `assumed` if it names none."""
    fields = parse_object(content, "the content")
    schema = fields.get("schema") or assumed
    if not isinstance(schema, str) or schema not in _MODELS:
        raise input_error(
            [problem("schema", schema, "literal_error", f"one of {', '.join(_MODELS)}")]
        )
    model, what = _MODELS[schema]
    try:
        parsed = model.parse(fields)
    except InvalidInput as error:
        raise InvalidInput(f"{what} is not valid: {error.message}", **error.details) from None
    if isinstance(parsed, Roster | Calendar) and (problems := parsed.problems()):
        raise input_error(problems, f"{what} is not valid: ")
    return parsed


def is_part_of(schema: str | None, content: str) -> bool:
    """Whether content is an object with only fields of the schema, as `{"capacity": 6}` is."""
    structured = as_object(content)
    if structured is None or schema not in _MODELS or "schema" in structured:
        return False
    return structured.keys() <= _MODELS[schema][0].fields_by_name().keys()


def resembles_a_brief(content: str) -> bool:
    """Whether plain text looks like a brief.

    A brief among other words, encoded twice or without its schema is only text to Mnemo.
    """
    tells = (("participants", "capacity", "session_minutes"), ("activities", "days", "timezone"))
    return any(all(name in content for name in names) for names in tells)
