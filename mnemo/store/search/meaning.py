"""What a structured fact says, in words that someone might search for."""

from collections.abc import Iterator, Sequence
from typing import Any

from mnemo.common.content import as_object, readable_text

ENGLISH, FRENCH = 0, 1

_WHAT_IT_IS = {
    "workshop-brief-v1": ("workshop brief", "fiche"),
    "workshop-brief-v2": ("workshop brief", "fiche"),
    "resource-v1": ("", ""),
    "roster-v1": ("roster of participants", "liste des inscrits"),
    "calendar-v1": ("calendar of busy times", "agenda des indisponibilités"),
}
_KINDS = {
    "room": ("room", "salle"),
    "person": ("trainer", "formateur"),
    "equipment": ("equipment", "matériel"),
}
# A figure, a time or a flag that is not listed here means nothing without its plan.
_PHRASES = {
    "capacity": ("capacity {} seats", "capacité {} places"),
    "participants": ("{} participants", "{} participants"),
    "session_minutes": ("lasts {} min", "dure {} min"),
    "minutes": ("{} min", "{} min"),
    "start": ("starts {}", "commence {}"),
    "end": ("ends {}", "finit {}"),
    "group": ("group {}", "groupe {}"),
}
_HEADINGS = {"busy": ("away, busy", "absent, indisponible"), "open": ("open", "ouvert")}
_UNSAID = frozenset(
    ("schema", "id", "timezone", "zone", "zones", "events", "audience", "apart", "pins", "after")
)


def meaning_of(content: str, languages: Sequence[int] = (ENGLISH, FRENCH)) -> str:
    """In anyone else's JSON the keys are the writer's own words, and so they are kept."""
    fields = as_object(content)
    schema = fields and fields.get("schema")
    if not isinstance(schema, str) or schema not in _WHAT_IT_IS:
        return readable_text(content)
    what = (_WHAT_IT_IS[schema][language] for language in languages)
    return ", ".join(filter(None, (*what, *_said("", fields, languages))))


def _said(key: str, value: Any, languages: Sequence[int]) -> Iterator[str]:
    if key in _UNSAID or not value:
        return
    if key in _HEADINGS:
        yield from (_HEADINGS[key][language] for language in languages)
    if isinstance(value, dict):
        for name, item in value.items():
            # The keys of `resources` are the organiser's, and may be spelt like any field.
            yield from _said("" if key == "resources" else name, item, languages)
    elif isinstance(value, list):
        for item in value:
            yield from _said("", item, languages)
    elif key in _PHRASES:
        yield from dict.fromkeys(_PHRASES[key][language].format(value) for language in languages)
    elif key == "kind" and value in _KINDS:
        yield from (_KINDS[value][language] for language in languages)
    elif isinstance(value, str) and (key, value) != ("status", "attending"):
        yield value
