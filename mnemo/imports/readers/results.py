"""What an import understood of a file, as its reply tells it."""

from typing import Any, Literal, Self

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.model.event.columns import Role
from mnemo.model.event.roster import Status

MAX_LISTED = 200

FileKind = Literal["roster", "agenda", "calendar"]
Mode = Literal["replace", "add"]
AnswerArgument = Literal["columns", "answers", "sheet", "kind", "mode", "include_erased"]


class Layout(Record):
    format: Literal["text", "workbook", "schedule"]
    encoding: str | None = Field(default=None, description="The one that bytes were read in.")
    delimiter: str | None = None
    sheet: str | None = None
    sheets: list[str] = []
    header_row: int | None = Field(default=None, description="From 1. Null if there is none.")


class ColumnRead(Record):
    column: str = Field(description="Its letter, as in a spreadsheet.")
    header: str
    sample: str = Field(
        description="Its first value. Of a column that is not kept, only in a preview."
    )
    role: Role = Field(description="`ignore`: nothing of it is kept.")
    activity: str | None = Field(default=None, description="For a column about one activity.")


class Option(Record):
    label: str
    arguments: dict[str, Any] = Field(
        description="Add them to the same call. `columns` and `answers` keep their earlier keys."
    )


class Question(Record):
    message: str
    argument: AnswerArgument = Field(description="The argument that answers it.")
    candidates: list[str] = Field(
        description="The letters of the columns in doubt, or the values that the argument can take."
    )
    roles: list[Role] = Field(default=[], description="What those columns could be.")
    options: list[Option] = Field(default=[], description="The answers to offer the organiser.")


class RowLeftOut(Record):
    row: int
    reason: str


class Merge(Record):
    name: str
    rows: list[int]
    kept_row: int = Field(description="The later answer, which counts.")


class Named(Record):
    id: str
    name: str = Field(description="A person's name, or an activity's title.")


class Changed(Named):
    fields: list[str]


class Differences(Record):
    """What changed since the version that the file corrects. Lists are cut; counts are whole."""

    came: list[Named]
    left: list[Named]
    changed: list[Changed]
    came_count: int
    left_count: int
    changed_count: int

    @classmethod
    def of(cls, came: list[Named], left: list[Named], changed: list[Changed]) -> Self:
        return cls(
            came=came[:MAX_LISTED],
            left=left[:MAX_LISTED],
            changed=changed[:MAX_LISTED],
            came_count=len(came),
            left_count=len(left),
            changed_count=len(changed),
        )


class PersonRead(Named):
    row: int
    email: str | None
    group: str | None
    tags: list[str] = []
    choices: list[str | list[str]] = Field(description="Best first. A list is of equal rank.")
    never: list[str] = []
    together: list[str] = Field(default=[], description="The names of those to be put with them.")
    remote: bool = False
    timezone: str | None = None
    status: Status


class RosterRead(Record):
    attending: int
    waiting: int = Field(default=0, description="On the file's waiting list.")
    remote: int = Field(default=0, description="Of those attending, how many join online.")
    together: int = Field(default=0, description="How many wishes to be together there are.")
    groups: dict[str, int] = Field(default={}, description="How many attend in each group.")
    ranked: bool = Field(description="False for ticked boxes: every choice counts the same.")
    choices: dict[str, int] = Field(description="How many of those attending chose each title.")
    unknown_choices: list[str] = Field(description="Chosen, but not among `activities`.")
    people: list[PersonRead] = Field(description="The first in the queue; get_memory has all.")
    cancelled: list[Named]
    merged: list[Merge]
    added_by_hand: list[Named] = Field(description="Not in the file, and kept.")


class AgendaRead(Record):
    """`activities`, `resources`, `pins` and `days` go in a full brief as they are."""

    minutes: int
    activities: list[dict[str, Any]]
    resources: dict[str, Any]
    pins: list[dict[str, Any]]
    days: list[dict[str, Any]] = []
    first_day: str | None = Field(
        default=None, description='`answers.first_day`, if "Day 2" or "Tuesday" count from it.'
    )
