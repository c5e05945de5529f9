"""What `remember`, `correct` and `forget` take and return."""

import json
from typing import Literal

from pydantic import Field

from mnemo.core.arguments import (
    Basis,
    Content,
    ExpectedVersion,
    Handle,
    MemoryId,
    Patch,
    RepeatedSourceRefs,
    Sentence,
    SourceRefs,
    Title,
    VersionNumber,
    Write,
)
from mnemo.core.trait_arguments import Described
from mnemo.core.writes.results import Written
from mnemo.model.event.simple_brief import BRIEF_SCHEMA
from mnemo.model.patch import Edit
from mnemo.planning.standings import PlanStanding
from mnemo.review.results import Lookalike

EXAMPLE_BRIEF = json.dumps(
    {
        "schema": BRIEF_SCHEMA,
        "title": "Bike repair workshop",
        "participants": 12,
        "capacity": 12,
        "event_date": "2027-05-11",
        "timezone": "Europe/Paris",
        "start": "10:00",
        "end": "12:00",
        "session_minutes": 45,
        "transition_minutes": 15,
    }
)
_PATCH = (
    "In place of content: only the fields that change, as a JSON Merge Patch. Activities and "
    "people go by id, pins by session and days by date (null removes one); other lists take "
    "{add, remove}."
)


class Remember(Described, Write):
    title: Title | None = Field(
        default=None, description="A short name. Required, except for a copy."
    )
    content: Content | None = Field(
        default=None,
        description="The fact as text, or a brief as JSON. Required, except for a copy.",
    )
    source_refs: SourceRefs
    copy_of: Handle | None = Field(
        default=None, description="The id of a memory to start from; patch or content edits it."
    )
    patch: Patch | None = Field(default=None, description=f"With copy_of. {_PATCH}")
    based_on: Basis | None = Field(
        default=None,
        description="If this is derived from other memories: the versions that it rests on.",
    )


class Remembered(Written):
    memory_id: str
    version: int
    status: Literal["recorded"] = "recorded"
    recorded_at: str
    entry_hash: str
    provenance_kept: bool = True
    similar: list[Lookalike] = Field(
        default=[], description="Stored memories that it seems to repeat or to contradict."
    )
    affected_plans: list[PlanStanding] = Field(
        default=[], description="Released plans that an absence in it reaches."
    )
    note: str | None


class Correct(Described, Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    content: Content | None = Field(default=None, description="The whole new text.")
    source_refs: RepeatedSourceRefs
    title: Title | None = Field(
        default=None,
        description="The memory's new title, if any. A plan prints the title in its brief.",
    )
    patch: Patch | None = Field(default=None, description=_PATCH)
    restore_version: VersionNumber | None = Field(
        default=None, description="In place of content: that earlier version's text again (undo)."
    )
    based_on: Basis | None = Field(
        default=None,
        description="The versions that it now rests on; [] for none. If absent, as before.",
    )


class Corrected(Written):
    memory_id: str
    version: int
    superseded_version: int
    status: Literal["corrected"] = "corrected"
    corrected_at: str
    entry_hash: str
    changes: list[Edit] = Field(description="The first 50 fields that differ, if it is JSON.")
    affected_plans: list[PlanStanding] = Field(description="Released plans that rest on it.")
    note: str | None


class Forget(Write):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    reason: Sentence = Field(description="Why it no longer holds. This is kept in its history.")


class Forgotten(Written):
    memory_id: str
    version: int
    superseded_version: int
    status: Literal["retired"] = "retired"
    retired_at: str
    entry_hash: str
    affected_plans: list[PlanStanding] = Field(description="Released plans that rest on it.")
    note: str | None = None
