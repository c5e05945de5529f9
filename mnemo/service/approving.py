"""`review_proposal`: someone other than its author answers a proposal, once."""

from mnemo.errors import Forbidden, InvalidInput, VersionConflict
from mnemo.ledger.entry import DECISION_KINDS, MEMORY_KINDS, Entry
from mnemo.service.caller import Caller
from mnemo.service.changes import Change, Draft, NewVersion
from mnemo.service.editing import check_content
from mnemo.service.idempotency import once
from mnemo.service.proposal_forms import Reviewed, ReviewProposal
from mnemo.service.proposals import Proposal, Review, find_proposal, review_of, status_of
from mnemo.service.redacting import Redactor
from mnemo.service.standing import affected_plans
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.writer import LogWriter

_STALE = " The proposal was not applied, and still waits: reject it, or ask for changes."
_EXPORT_AGAIN = "The plan is released. Whoever proposed it can now export it for the file."


def review_proposal(caller: Caller, request: ReviewProposal) -> Reviewed:
    caller.require("curator", "review_proposal")
    if request.verdict == "request_changes" and request.comment is None:
        raise InvalidInput("comment is missing; say what the proposer should change.")
    redactor = Redactor()
    request = redactor.fields(request)
    with caller.tenant.write(caller.actor) as log:
        proposal = find_proposal(log, request.proposal_id)
        review = once(log, request, lambda: _answer(log, proposal, request))
        made = next((log.entry(seq).header for seq in review.header.cites("approves")), None)
    version = made if made and made.kind in MEMORY_KINDS else None
    return Reviewed(
        proposal_id=request.proposal_id,
        status=status_of(proposal, review),
        reviewed_at=review.header.at,
        memory_id=version.subject if version else None,
        version=version.version if version else None,
        decision_id=made.subject if made and made.kind in DECISION_KINDS else None,
        affected_plans=affected_plans(caller, version.subject) if version else [],
        note=redactor.note(_EXPORT_AGAIN if made and made.kind == "release" else None),
        redacted=redactor.found,
    )


def draft_again(log: Log, change: Change) -> Draft:
    """Days may have passed since its content was checked, and what it links may be gone."""
    draft = change.draft(log)
    if isinstance(change, NewVersion) and draft.kind == "memory":
        old = read_version(draft.target).content if draft.target else None
        check_content(log, change.version.content, replacing=old)
    return draft


def _answer(log: LogWriter, proposal: Entry, request: ReviewProposal) -> Entry:
    subject = proposal.header.subject
    if (status := status_of(proposal, review_of(log, proposal))) != "pending":
        raise VersionConflict(
            f"{subject} no longer waits: its status is {status}. See list_proposals.",
            conflicts=[],
            proposal_status=status,
        )
    deps = [proposal.cited_as("supersedes")]
    if request.verdict == "approve":
        deps.append(_apply(log, proposal).cited_as("approves"))
    review = Review(verdict=request.verdict, comment=request.comment)
    return log.append("review", subject, 2, review, deps)


def _apply(log: LogWriter, proposal: Entry) -> Entry:
    reviewer, author = log.actor, proposal.header.actor
    if reviewer == author:
        raise Forbidden(
            f"{proposal.header.subject} is your own, and nobody approves their own. Ask another "
            "curator, or the operator with `mnemo store review`.",
            own_proposal=True,
        )
    try:
        draft = draft_again(log, read_body(proposal, Proposal).change)
    except VersionConflict as error:
        raise VersionConflict(error.message + _STALE, **error.details) from None
    log.actor = author  # the entry is its author's; the review that follows names the reviewer
    try:
        return draft.append_to(log)
    finally:
        log.actor = reviewer
