"""The documents that can be exported one at a time: in which formats, and for whom.

A new one is a module in `printing/documents/`, a row in `KINDS`, and a line in the page's
`handouts/documents.js`. The same sheets are drawn as PDF, HTML, Markdown and text.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from mnemo.describe.audiences import PUBLIC, split_audience
from mnemo.describe.document import Paper, PlanDocument
from mnemo.errors import InvalidInput

DocumentKind = Literal[
    "programme",
    "run_sheet",
    "class_list",
    "invitation",
    "attendance",
    "certificate",
    "door_signs",
    "schedules",
    "changes",
]


class Kind(NamedTuple):
    """One document. `readers` are the audiences that it has, besides none."""

    formats: tuple[str, ...]
    readers: tuple[str, ...]


PRINTED = ("pdf", "html")
READ = (*PRINTED, "markdown", "text")
_READERS = {
    "participant": "a participant",
    "staff": "a leader",
    "group": "a group",
    "room": "a room",
    "session": "a session",
    "waiting_list": "the waiting list",
    "former": "someone who was replaced",
}

KINDS: dict[str, Kind] = {
    "programme": Kind(READ, ("participant", "staff", "group", "room")),
    "run_sheet": Kind(READ, ("staff",)),
    "class_list": Kind(READ, ("staff", "group", "session")),
    "invitation": Kind(READ, ("participant", "group")),
    "attendance": Kind(PRINTED, ("staff", "group", "session")),
    "certificate": Kind(PRINTED, ("participant", "group")),
    "door_signs": Kind(PRINTED, ("room",)),
    "schedules": Kind(READ, ("participant", "staff", "group")),
    "changes": Kind(READ, tuple(_READERS)),
}


def as_asked(
    document: PlanDocument, kind: DocumentKind | None, timezone: str | None, paper: Paper
) -> PlanDocument:
    """Narrow a plan to one document. A programme with no audience is the public's."""
    audience = document.audience or (PUBLIC if kind == "programme" else None)
    return replace(document, kind=kind, audience=audience, reader_zone=timezone, paper=paper)


def check_kind(document: PlanDocument, format: str) -> None:
    """Refuse a document in a format, or for an audience, that it does not have."""
    if document.kind is None or document.is_public:
        return
    formats, readers = KINDS[document.kind]
    if format not in formats:
        whose = " for an audience" if document.kind == "programme" else ""
        raise InvalidInput(
            f"document {document.kind}{whose} has no {format} format; expected {_either(formats)}, "
            "or no document."
        )
    reader = split_audience(document.audience).kind
    if reader == "person":
        reader = "participant" if document.participant else "staff"
    if reader and reader not in readers:
        expected = _either(("no audience", *(_READERS[each] for each in readers)))
        raise InvalidInput(
            f"document {document.kind} is not for {_READERS[reader]}; expected {expected}."
        )


def _either(names: tuple[str, ...]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}"
