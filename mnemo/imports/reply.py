"""What `import_file` returns."""

from typing import Literal

from pydantic import Field

from mnemo.core.writes.redact import Redacted
from mnemo.imports.readers.ics import CalendarSummary
from mnemo.imports.readers.results import (
    AgendaRead,
    ColumnRead,
    Differences,
    FileKind,
    Layout,
    Question,
    RosterRead,
    RowLeftOut,
)
from mnemo.planning.standings import PlanStanding

PREVIEW = "Nothing was stored. To store it, send the same call without dry_run."


class FileImported(Redacted):
    memory_id: str | None = Field(description="Null in the preview of a new memory.")
    version: int | None
    status: Literal["recorded", "corrected", "unchanged", "preview"]
    kind: Literal[FileKind, "attachment"]
    title: str
    entry_hash: str | None = None
    would_change: bool = Field(description="False if the memory already says what the file does.")
    layout: Layout | None = None
    columns: list[ColumnRead] = []
    questions: list[Question] = Field(
        default=[], description="In a preview: what must be answered before it can be stored."
    )
    roster: RosterRead | None = None
    agenda: AgendaRead | None = None
    calendar: CalendarSummary | None = None
    changes: Differences | None = None
    left_out: list[RowLeftOut] = []
    warnings: list[str] = []
    affected_plans: list[PlanStanding] = Field(
        default=[], description="Released plans that rest on it."
    )
    note: str | None = None
