"""`mnemo store review`."""

import json
from collections.abc import Iterator
from difflib import unified_diff
from typing import Annotated

import typer

from mnemo.admin.operator import as_operator
from mnemo.cli.common import (
    AsJson,
    Db,
    OneTenant,
    errors_as_json,
    open_tenant,
    show,
    tell,
)
from mnemo.common.text import one_line
from mnemo.errors import InvalidInput
from mnemo.model.entries.memory import TRAITS
from mnemo.planning.standings import PlanStanding
from mnemo.store.tenant import DEFAULT_TENANT
from mnemo.teams import list_proposals, review_proposal
from mnemo.teams.proposal_models import (
    Diff,
    ListProposals,
    ProposalPage,
    ProposalShown,
    Reviewed,
    ReviewProposal,
)

_LISTED = 100


def review(
    proposal_id: Annotated[
        str | None, typer.Argument(help="The proposal to show or answer. Default: list them.")
    ] = None,
    approve: Annotated[bool, typer.Option("--approve", help="Apply it.")] = False,
    reject: Annotated[bool, typer.Option("--reject", help="Turn it down.")] = False,
    request_changes: Annotated[
        bool, typer.Option("--request-changes", help="Send it back, with --comment.")
    ] = False,
    comment: Annotated[str | None, typer.Option(help="For the proposer.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Also list those answered.")] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    as_json: AsJson = False,
) -> None:
    """List the proposals that wait, show one, or answer it."""
    given = {"approve": approve, "reject": reject, "request_changes": request_changes}
    verdicts = [name for name, is_given in given.items() if is_given]
    with errors_as_json(as_json):
        if (verdicts or comment) and (len(verdicts) != 1 or proposal_id is None):
            raise InvalidInput(
                "to answer, give a proposal's id and one of --approve, --reject and "
                "--request-changes."
            )
        with open_tenant(db, tenant, "write") as owner:
            caller = as_operator(owner)
            done: Reviewed | ProposalPage
            if verdicts:
                answer = {"proposal_id": proposal_id, "verdict": verdicts[0], "comment": comment}
                done = review_proposal.review_proposal(caller, ReviewProposal.parse(answer))
            else:
                status = "all" if everything else "pending"
                wanted = {"proposal_id": proposal_id, "status": status, "limit": _LISTED}
                done = list_proposals.list_proposals(caller, ListProposals.parse(wanted))
    if as_json:
        print(done.model_dump_json(indent=2))
        return
    if isinstance(done, Reviewed):
        lines = _answered(done)
        for warning in done.warnings:
            tell(warning)
    else:
        lines = _whole(done.proposals[0]) if proposal_id else _listed(done)
    show(lines)


def _listed(page: ProposalPage) -> Iterator[str]:
    for each in page.proposals:
        broken = sum(plan.standing in ("broken", "revoked") for plan in each.affected_plans)
        notes = [f"plans broken: {broken}"] if broken else []
        if each.obstacle:
            notes.append("stale")
        state = ", ".join([each.status, *notes])
        yield f"{each.proposal_id}  {each.proposed_at[:10]}  {each.proposed_by}  ({state})"
        yield f"    {each.tool or 'erased'}: {one_line(each.title)}"
    if page.has_more:
        yield f"and {page.total - page.count:,} more."
    yield "`mnemo store review ID` shows one." if page.proposals else "No proposal waits."


def _whole(shown: ProposalShown) -> Iterator[str]:
    target = f" ({shown.memory_id}, version {shown.expected_version})"
    yield f"{shown.proposal_id}: {shown.status}"
    yield f"{shown.tool or 'erased'}: {shown.title}{target if shown.expected_version else ''}"
    yield f"Proposed by {shown.proposed_by} at {shown.proposed_at}. {' '.join(shown.reasons)}"
    if shown.source_refs:
        yield f"Sources: {'; '.join(shown.source_refs)}"
    if shown.reason:
        yield f"Reason: {shown.reason}"
    if shown.diff:
        yield from ("", *(f"  {line}" for line in _difference(shown.diff)), "")
    yield from _plans(shown.affected_plans, "would be")
    if shown.obstacle:
        yield f"It cannot be approved: {shown.obstacle}"
    if shown.reviewed_by:
        yield f"Answered by {shown.reviewed_by} at {shown.reviewed_at}. {shown.comment or ''}"


def _difference(diff: Diff) -> Iterator[str]:
    before, after = diff.before, diff.after
    if before is None or after is None:
        side, mark = (before, " ") if before else (after, "+")
        yield from (f"{mark} {line}" for line in (side.content if side else "").splitlines())
        yield from (f"Rests on: {r.title} ({r.memory_id})" for r in (side.based_on if side else ()))
        for link in side.links if side else ():
            yield f"Link, {link.relation}: {link.title} ({link.memory_id})"
        if other := diff.distinct_from:
            yield f"It only says that this and {other.title} are two different things:"
            yield from (f"  {line}" for line in other.content.splitlines())
        return
    old, new = before.model_dump(), after.model_dump()
    for name in ("title", *TRAITS, "based_on"):
        if (was := old.get(name, [])) != (now := new.get(name, [])):
            yield f"{name}: {_value(was)} -> {_value(now)}"
    yield from (f"{e.path}: {_value(e.before)} -> {_value(e.after)}" for e in diff.changes)
    if diff.more_changes:
        yield "More fields differ; --json gives both texts whole."
    if not diff.changes:
        lines = unified_diff(before.content.splitlines(), after.content.splitlines(), lineterm="")
        yield from list(lines)[2:]


def _value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _answered(done: Reviewed) -> Iterator[str]:
    yield f"{done.proposal_id}: {done.status}."
    if done.memory_id:
        yield f"{done.memory_id} is at version {done.version}."
    yield from _plans(done.affected_plans, "is")
    yield from filter(None, [done.note])


def _plans(plans: list[PlanStanding], verb: str) -> Iterator[str]:
    for plan in plans:
        yield f"Release {plan.release} of {plan.title} {verb} {plan.standing}."
        yield from (f"  {reason}" for reason in plan.reasons)
