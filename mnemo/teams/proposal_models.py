"""What `list_proposals` and `review_proposal` take and return."""

import operator
from typing import Literal

from pydantic import Field

from mnemo.common.validation import Input, Record
from mnemo.core.arguments import Handle, Offset, PageSize, ReplyLanguage, Sentence, Write
from mnemo.core.queries.attached_file import WithAFile
from mnemo.core.queries.named_links import LinkShown
from mnemo.core.writes.proposals import Status, Verdict
from mnemo.core.writes.results import Written
from mnemo.model.entries.memory import MemoryKind
from mnemo.model.patch import Edit
from mnemo.planning.standings import PlanStanding


class ListProposals(Input):
    status: Literal["pending", "decided", "all"] = Field(
        default="pending", description="Pending ones come oldest first, and the others newest."
    )
    proposal_id: Handle | None = Field(
        default=None, description="Only this one, whatever its status, with its whole texts."
    )
    download: bool = Field(default=False, description="With proposal_id: its file.")
    limit: PageSize = 20
    offset: Offset = 0
    language: ReplyLanguage = "en"


class RestsOn(Record):
    memory_id: str
    version: int
    title: str


class Side(Record):
    """A memory's version; or as `content`, a plan's draft, an action or a revocation's reason."""

    title: str
    content: str
    truncated: bool = Field(default=False, description="Ask by proposal_id for the whole text.")
    source_refs: list[str] = []
    kind: MemoryKind | None = None
    tags: list[str] = []
    confidence: float | None = None
    importance: float | None = None
    links: list[LinkShown] = Field(default=[], exclude_if=operator.not_)
    based_on: list[RestsOn] = []


class Diff(Record):
    before: Side | None = Field(description="Null if it adds something new.")
    after: Side | None = Field(description="Null if it forgets, or only confirms, `before`.")
    changes: list[Edit] = Field(default=[], description="The fields that differ, if it is JSON.")
    more_changes: bool = Field(default=False, description="Further fields differ: read `after`.")
    distinct_from: Side | None = Field(default=None, description="What it tells `before` from.")


class ProposalShown(Record):
    proposal_id: str
    status: Status
    tool: str | None = Field(description="The call that made it. Null once it is erased.")
    title: str
    memory_id: str | None = Field(description="The memory that it changes, or that it became.")
    expected_version: int | None
    decision_id: str | None = Field(description="The decision that its approval recorded.")
    proposed_by: str
    proposed_at: str
    yours: bool = Field(description="Its author may withdraw it, and may not approve it.")
    reasons: list[str] = Field(description="Why it needs a review.")
    source_refs: list[str]
    reason: str | None = Field(description="The proposer's, for forgetting or revoking.")
    diff: Diff | None
    affected_plans: list[PlanStanding] = Field(
        description="While it is pending: each released plan that it reaches, as it would stand."
    )
    obstacle: str | None = Field(description="Why it can no longer be approved, if so.")
    obstacle_code: str | None
    reviewed_by: str | None
    reviewed_at: str | None
    comment: str | None


class ProposalPage(WithAFile):
    proposals: list[ProposalShown]
    count: int
    total: int
    has_more: bool
    next_offset: int | None


class ReviewProposal(Write):
    proposal_id: Handle = Field(description="From list_proposals.")
    verdict: Verdict = Field(description="The user's verdict, never your own.")
    comment: Sentence | None = Field(
        default=None, description="For the proposer. Required with request_changes."
    )


class Reviewed(Written):
    proposal_id: str
    status: Status
    reviewed_at: str
    memory_id: str | None = Field(description="With `version`, what an approval wrote.")
    version: int | None
    decision_id: str | None = Field(description="Set if an approval recorded a decision.")
    affected_plans: list[PlanStanding]
    note: str | None
