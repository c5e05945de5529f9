"""People's details in stored text: finding them, and giving the text without them."""

import re
from collections.abc import Callable
from typing import Any

from mnemo.common.content import as_json, as_object
from mnemo.common.text import without_accents
from mnemo.model.entries.attachment import FILE_FIELD
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA
from mnemo.model.event.resource import CONTACT_FIELDS, RESOURCE_SCHEMA
from mnemo.model.event.roster import ROSTER_SCHEMA

WITHHELD = "[•••]"

Change = Callable[[dict[str, Any]], dict[str, Any]]

_LOCAL = r"[\w\u0300-\u036f.+'-]"
# A message that quotes a long text may have cut the domain short.
_ADDRESS = re.compile(
    rf"(?<!{_LOCAL}){_LOCAL}++(?:[@＠]|%40| ?[\[(]at[\])] ?)"
    r"(?:[\w.-]*…|(?:[\w-]+\.)+[^\W\d_][\w-]*)"
)
_CATEGORY = re.compile(r"[a-z-]{1,20}:")
_GAP = r"[ \u00a0\u202f.-]"
# With a country's code, a trunk prefix or the North American grouping, which no amount has.
_TELEPHONE = re.compile(
    rf"""(?<![\w.+-])(?<!\d{_GAP})(?!\d\d?[.-]\d\d?[.-]\d{{4}}\b|\d\d\.\d\d-)
    (?: \+\d(?:{_GAP}?\(?\d\)?){{7,14}}
      | \(?0(?:{_GAP}?\d\)?){{9,13}}
      | \(?\d{{3}}\)?{_GAP}\d{{3}}[.-]\d{{4}}
    )(?!\w|:\d)""",
    re.VERBOSE,
)
_PRIVATE_LIFE = re.compile(
    r"""\b(?:sick|sickness|ill|illness|unwell|flu|covid|fever|migraine|cancer|chemo\w*|surgery
    |hospital\w*|doctor|dentist|medical|medication|diagnos(?:is|ed)|therap\w+|injur\w+|pregnan\w+
    |[mp]aternity|bereave\w+|funeral|allerg\w+|asthm\w+|diabet\w+|epilep\w+|dyslexi\w+|autis\w+
    |disabilit\w+|wheelchair|depress\w+|burn-?out|divorce\w*|custody|harass\w+|bull(?:ied|ying)
    |malades?|maladie|souffrante?|grippe|fievre|gastro|chimio\w*|operee?|hopital|medecin|dentiste
    |medicale|medicaments?|blessee?|blessure|enceinte|grossesse|[mp]aternite|deuil|deces|obseques
    |enterrement|handicap\w*|fauteuil\ roulant|arret\ de\ travail|harcel\w+)\b""",
    re.VERBOSE,
)
# Whatever is not listed is the organiser's, so that a new field starts as private.
_OF_A_ROSTER = ("schema", "name", "ranked", "people")
_OF_A_PARTICIPANT = ("id", "name", "group", "choices", "status", "remote")


def without_contacts(text: str) -> str:
    """The text with a mark in place of each e-mail address and telephone number."""
    return _TELEPHONE.sub(WITHHELD, _ADDRESS.sub(WITHHELD, text))


def gives_details(text: str) -> bool:
    """Whether a text gives a way to reach someone, or speaks of health or private life."""
    return without_contacts(text) != text or _PRIVATE_LIFE.search(without_accents(text)) is not None


def without_details(value: Any, field: str = "") -> Any:
    """An entry's body or a tool's reply, as JSON values, less what is the organiser's alone."""
    if isinstance(value, dict):
        fields = _less(_shared_fields(value), FILE_FIELD).items()
        return {without_contacts(name): without_details(item, name) for name, item in fields}
    if isinstance(value, list):
        return [without_details(item, field) for item in value]
    if not isinstance(value, str):
        return value
    if field == "content":
        return content_without_details(value)
    # These say who told what, or why someone left: the words around an address tell as much.
    if field == "reason" and gives_details(value):
        return WITHHELD
    if field in ("source_refs", "source", "revoked_source") and gives_details(value):
        category = _CATEGORY.match(value)
        return category[0] + WITHHELD if category and not gives_details(category[0]) else WITHHELD
    return without_contacts(value)


def content_without_details(content: str) -> str:
    """Return a memory's content without personal details.

    JSON stays JSON, and a text that has no details stays exactly as it is.
    """
    masked = without_contacts(content)
    if (fields := as_object(content)) is None:
        return masked
    shared = _masked(_shared_fields(fields))
    return content if (shared, masked) == (fields, content) else as_json(shared)


def _masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {without_contacts(name): _masked(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(_masked, value))
    return without_contacts(value) if isinstance(value, str) else value


def _shared_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Return an object's fields without the private ones.

    Text from an earlier program was never validated, so no shape is taken for granted.
    """
    schema = fields.get("schema")
    if schema == ROSTER_SCHEMA:
        return _roster(fields)
    if schema == RESOURCE_SCHEMA:
        return _resource(fields)
    if schema != FULL_BRIEF_SCHEMA:
        return fields
    brief = _with_each(fields, "activities", lambda each: _less(each, "only_tags", "notes"))
    if isinstance(roster := brief.get("roster"), dict):
        brief["roster"] = _roster(roster)
    return _with_each(brief, "resources", _resource)


def _roster(roster: dict[str, Any]) -> dict[str, Any]:
    shared = _only(roster, _OF_A_ROSTER)
    return _with_each(shared, "people", lambda person: _only(person, _OF_A_PARTICIPANT))


def _resource(resource: dict[str, Any]) -> dict[str, Any]:
    is_a_person = resource.get("kind") == "person"
    shared = _less(resource, "tags", *CONTACT_FIELDS) if is_a_person else resource
    return _with_each(shared, "busy", lambda absence: _less(absence, "reason"))


def _with_each(fields: dict[str, Any], name: str, change: Change) -> dict[str, Any]:
    """A copy in which each object of a list, or of a mapping, has been changed."""

    def changed(item: object) -> object:
        return change(item) if isinstance(item, dict) else item

    match fields.get(name):
        case list(items):
            return fields | {name: list(map(changed, items))}
        case dict(items):
            return fields | {name: {key: changed(item) for key, item in items.items()}}
    return dict(fields)


def _only(fields: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: item for name, item in fields.items() if name in names or not item}


def _less(fields: dict[str, Any], *private: str) -> dict[str, Any]:
    return {name: item for name, item in fields.items() if name not in private or not item}
