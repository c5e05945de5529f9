"""The requests and results of `check_memories` and `report`."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.validation import Between, Input, Record
from mnemo.core.arguments import ReplyLanguage, Sentence
from mnemo.model.entries.memory import Trust
from mnemo.review.compare.verdict import Differs

Certainty = Literal["none", "disputed", "stale", "unverified", "backed"]


class Excerpt(Record):
    memory_id: str
    version: int
    title: str
    quote: str = Field(description="Word for word from that version; get_memory has the whole.")
    source_refs: list[str] = Field(description="The first five.")
    updated_at: str


class Duplicate(Record):
    first: Excerpt = Field(description="The older one.")
    second: Excerpt


class Contradiction(Record):
    first: Excerpt = Field(description="The older one.")
    second: Excerpt
    differs: Differs
    first_says: str = Field(description="The part of its quote that differs.")
    second_says: str


class Stale(Excerpt):
    reason: Literal["basis_changed", "old"]
    age_days: int = Field(description="Since it was written or last confirmed.")


class Lookalike(Excerpt):
    """A stored memory that a new one seems to repeat or to contradict."""

    relation: Literal["duplicate", "contradiction"]


class CheckMemories(Input):
    limit: Annotated[int, Between(1, 50)] = Field(
        default=10, description="The most items in each of the three lists."
    )
    offset: Annotated[int, Between(0, 1_000_000)] = Field(
        default=0, description="How many items of each list to pass over."
    )


class MemoriesChecked(Record):
    duplicates: list[Duplicate]
    contradictions: list[Contradiction]
    stale: list[Stale]
    total_duplicates: int
    total_contradictions: int
    total_stale: int
    total_put_aside: int = Field(description="Pairs left out by `confirm` with distinct_from.")
    checked: int = Field(description="How many memories were read.")
    has_more: bool
    note: str


class GetReport(Input):
    query: Sentence = Field(description="A subject or a question, as for recall.")
    language: ReplyLanguage = "en"
    limit: Annotated[int, Between(1, 10)] = Field(
        default=5, description="The most memories to quote."
    )


class Finding(Excerpt):
    trust: Trust
    confidence: float
    age_days: int = Field(description="Since it was written or last confirmed.")
    stale: Literal["basis_changed", "old"] | None


class Change(Record):
    before: Excerpt = Field(description="Its quote is empty if text was only added.")
    after: Excerpt = Field(description="Its quote is empty if text was only removed.")


class Gap(Record):
    kind: Literal["everything", "words", "number", "when", "place", "detail"]
    words: list[str] = Field(description="The query's words that no memory found has.")
    text: str


class Report(Record):
    query: str
    text: str = Field(description="The whole account, to pass on as it is.")
    findings: list[Finding] = Field(description="Best memory first; one may give several.")
    changes: list[Change] = Field(description="The latest first.")
    conflicts: list[Contradiction]
    gaps: list[Gap]
    certainty: Certainty = Field(
        description="That of the weakest finding. `backed` is corroborated or trusted."
    )
    certainty_text: str
    note: str
