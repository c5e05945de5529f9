"""`review_proposal`: a curator answers a proposal, or its author withdraws it, once."""

from mnemo.core.caller import Caller
from mnemo.core.rules.book import in_force
from mnemo.core.rules.evaluate import Judgement, judge
from mnemo.core.rules.subjects import Call
from mnemo.core.tool import tool
from mnemo.core.writes.changes import NewVersion, PendingEntry
from mnemo.core.writes.edits.restore import check_replacement
from mnemo.core.writes.idempotency import once
from mnemo.core.writes.proposals import Proposal, Review, find_proposal, review_of, status_of
from mnemo.core.writes.redact import Redactor, note_of
from mnemo.core.writes.submit import NOT_PROPOSED
from mnemo.core.writes.transaction import Transaction, under_the_rules
from mnemo.errors import Forbidden, InvalidInput, RuleDenied, VersionConflict
from mnemo.ledger.entry import DECISION_KINDS, MEMORY_KINDS, Entry, Header
from mnemo.planning.check_plans import PlansChecked, affected_by
from mnemo.store.log import Log, read_body
from mnemo.teams.proposal_models import Reviewed, ReviewProposal

_STALE = " The proposal was not applied, and still waits: reject it, or ask for changes."
_EXPORT_AGAIN = "The plan is released. Whoever proposed it can now export it for the file."


@tool(
    "Review a proposal",
    role="contributor",
    for_teams=True,
    description="Give the user's verdict on someone else's proposal, after showing them its "
    "difference and the plans that it would break. `approve` applies it, unless what it changes "
    "has moved on since (VersionConflict). After `reject` or `request_changes`, its author may "
    "send a new one. Those three need a curator, and nobody approves their own. `withdraw` takes "
    "back the user's own.",
)
def review_proposal(caller: Caller, request: ReviewProposal) -> Reviewed:
    if request.verdict != "withdraw":
        caller.require("curator", f"review_proposal with the verdict {request.verdict}")
    if request.verdict == "request_changes" and request.comment is None:
        raise InvalidInput("comment is missing; say what the proposer should change.")
    redactor = Redactor()
    request = redactor.fields(request)

    def work(held: Transaction) -> tuple[Entry, Entry, Header | None, list[str]]:
        log = held.log
        proposal = find_proposal(log, request.proposal_id, visible_author(caller))
        warnings: list[str] = []
        review = once(log, request, lambda: _answer(held, proposal, request, warnings))
        made = next((log.entry(seq).header for seq in review.header.cites("approves")), None)
        return proposal, review, made, warnings

    (proposal, review, made, warnings), late = under_the_rules(caller, work)
    version = made if made and made.kind in MEMORY_KINDS else None
    affected = affected_by(caller, version.subject) if version else PlansChecked(plans=[], note="")
    result = Reviewed(
        proposal_id=request.proposal_id,
        status=status_of(proposal, review),
        reviewed_at=review.header.at,
        memory_id=version.subject if version else None,
        version=version.version if version else None,
        decision_id=made.subject if made and made.kind in DECISION_KINDS else None,
        affected_plans=affected.plans,
        note=note_of(_EXPORT_AGAIN if made and made.kind == "release" else None, affected.note),
        warnings=warnings + late,
    )
    return redactor.reported_in(result)


def visible_author(caller: Caller) -> str | None:
    """Return the one actor whose proposals a caller may see, or None if they may see them all."""
    return None if caller.role in (None, "curator") else caller.actor


def admit_again(log: Log, proposal: Entry) -> tuple[PendingEntry, Judgement]:
    """Check a proposal again: what it links may be gone, and the rules may have changed.

    The rules judge it as its author's call. The review that they may ask for is this one.
    """
    asked = read_body(proposal, Proposal)
    change = asked.change
    pending = change.draft(log)
    if isinstance(change, NewVersion) and pending.kind == "memory":
        version = change.version
        check_replacement(log, pending.target, version.content, is_undo=bool(version.restores))
    author = proposal.header.actor
    call = Call(asked.tool, author, asked.role, asked.arguments.copy, lambda n: n == NOT_PROPOSED)
    judgement = judge(log, in_force(log), call, pending)
    judgement.require_allowed()
    return pending, judgement


def _answer(
    held: Transaction, proposal: Entry, request: ReviewProposal, warnings: list[str]
) -> Entry:
    log, subject = held.log, proposal.header.subject
    if (status := status_of(proposal, review_of(log, proposal))) != "pending":
        raise VersionConflict(
            f"{subject} no longer waits: its status is {status}. See list_proposals.",
            conflicts=[],
            proposal_status=status,
        )
    if request.verdict == "withdraw" and proposal.header.actor != log.actor:
        raise Forbidden(f"{subject} is not yours, and only its author withdraws it. Reject it.")
    deps = [proposal.cited_as("supersedes")]
    if request.verdict == "approve":
        deps.append(_apply(held, proposal, warnings).cited_as("approves"))
    review = Review(verdict=request.verdict, comment=request.comment)
    return log.append("review", subject, 2, review, deps)


def _apply(held: Transaction, proposal: Entry, warnings: list[str]) -> Entry:
    log = held.log
    reviewer, author = log.actor, proposal.header.actor
    if reviewer == author:
        raise Forbidden(
            f"{proposal.header.subject} is your own, and nobody approves their own. Ask another "
            "curator, or the operator with `mnemo store review`.",
            own_proposal=True,
        )
    try:
        pending, judgement = admit_again(log, proposal)
    except (VersionConflict, RuleDenied) as error:
        raise type(error)(error.message + _STALE, **error.details) from None
    warnings += judgement.said("warn")
    log.actor = author  # the entry is its author's; the review that follows names the reviewer
    try:
        return held.apply(pending, judgement)
    finally:
        log.actor = reviewer
