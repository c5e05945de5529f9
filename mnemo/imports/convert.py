"""A memory's next content as a file gives it, and a calendar's conversion into one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mnemo.common.content import schema_of
from mnemo.common.secrets.redaction import redact
from mnemo.common.secrets.shapes import SecretKind
from mnemo.core.arguments import MAX_STRUCTURED
from mnemo.errors import LimitExceeded
from mnemo.imports.readers.ics import CalendarSummary, ReadCalendar, added_to
from mnemo.imports.readers.results import AgendaRead, Differences, FileKind, Mode, RosterRead
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.target import Target
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.model.event.schemas import parse_structured
from mnemo.store.search.content_terms import Indexed, indexed


class Arrival(NamedTuple):
    """Someone in the file whose name or address the memory does not have yet."""

    row: int
    name: str | None
    email: str | None = None


@dataclass(frozen=True)
class ImportedContent:
    content: str
    is_different: bool
    keeps_old_facts: bool = False
    taken_from: Target | None = None
    """The linked roster whose people it puts in a brief."""
    arrivals: Sequence[Arrival] = ()
    changes: Differences | None = None
    roster: RosterRead | None = None
    agenda: AgendaRead | None = None
    calendar: CalendarSummary | None = None
    secrets: frozenset[SecretKind] = frozenset()
    is_known_valid: bool = False
    indexed: Indexed | None = None


def vetted(imported: ImportedContent, kind: FileKind, *, to_be_stored: bool) -> ImportedContent:
    """Redact secrets, run the checks that need no store, and compute the search terms.

    This takes as long as the reading does, so it is done in the same process.
    """
    if len(imported.content) > MAX_STRUCTURED:
        advice = (
            "export a shorter period" if imported.calendar else "leave out some rows or columns"
        )
        raise LimitExceeded(
            f"the {kind} takes {len(imported.content):,} characters to store, and at most "
            f"{MAX_STRUCTURED:,} fit; {advice}."
        )
    content, secrets = redact(imported.content)
    if is_roster := schema_of(content) == ROSTER_SCHEMA:
        parse_structured(content)
    is_known_valid = is_roster or kind == "calendar"
    return replace(
        imported,
        content=content,
        secrets=frozenset(secrets),
        is_known_valid=is_known_valid,
        indexed=indexed(content) if to_be_stored else None,
    )


def convert_calendar(
    read: ReadCalendar, target: Target, mode: Mode | None, remarks: Remarks
) -> ImportedContent:
    remarks.warnings += read.warnings
    is_partial = mode == "add" and target.kind == "calendar"
    content = added_to(target.fields, read.content) if is_partial else read.content
    return ImportedContent(
        content, content != target.text.content, is_partial, calendar=read.summary
    )
