"""What a structured fact says, in words that someone might search for."""

from collections.abc import Iterator, Sequence
from typing import Any

from mnemo.common.content import as_object, readable_text
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.keys import KeyOf, key_fields
from mnemo.model.event.roster import Roster

ENGLISH, FRENCH = 0, 1

_WHAT_IT_IS = {
    "workshop-brief-v1": ("workshop brief", "fiche"),
    "workshop-brief-v2": ("workshop brief", "fiche"),
    "resource-v1": ("", ""),
    "roster-v1": ("roster of participants", "liste des inscrits"),
    "calendar-v1": ("calendar of busy times", "agenda des indisponibilités"),
    "attachment-v1": ("attached file", "fichier joint"),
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
_NOT_INDEXED = {"schema", "id", "timezone", "zone", "zones", "events", "audience", "pins"}
_NOT_INDEXED |= {"handouts", "sha256"}
# The key of a room or a person is often their name. These ids only tie the parts together.
_NOT_INDEXED |= key_fields(FullBrief, KeyOf.ACTIVITY) | key_fields(Roster, KeyOf.PARTICIPANT)


def meaning_of(content: str, languages: Sequence[int] = (ENGLISH, FRENCH)) -> str:
    """Return the text to index for a memory's content.

    In JSON of no known schema the keys are the writer's own words, and so they are kept.
    """
    fields = as_object(content)
    schema = fields and fields.get("schema")
    if not isinstance(schema, str) or schema not in _WHAT_IT_IS:
        return readable_text(content)
    what = (_WHAT_IT_IS[schema][language] for language in languages)
    return ", ".join(filter(None, (*what, *_words("", fields, languages))))


def _words(key: str, value: Any, languages: Sequence[int]) -> Iterator[str]:
    if key in _NOT_INDEXED or not value:
        return
    if key in _HEADINGS:
        yield from (_HEADINGS[key][language] for language in languages)
    if isinstance(value, dict):
        for name, item in value.items():
            # The keys of `resources` are the organiser's, and may be spelt like any field.
            yield from _words("" if key == "resources" else name, item, languages)
    elif isinstance(value, list):
        for item in value:
            yield from _words("", item, languages)
    elif key in _PHRASES:
        yield from dict.fromkeys(_PHRASES[key][language].format(value) for language in languages)
    elif key == "kind" and value in _KINDS:
        yield from (_KINDS[value][language] for language in languages)
    elif isinstance(value, str) and (key, value) != ("status", "attending"):
        yield value
