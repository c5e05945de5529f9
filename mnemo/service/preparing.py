"""Previewing a plan. Nothing is appended to the ledger and no file is rendered."""

from typing import Self

from pydantic import Field

from mnemo.errors import InvalidInput
from mnemo.formats.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.planner.simple import plan_brief
from mnemo.records.brief import BRIEF_SCHEMA, Brief
from mnemo.records.clock import LocalTime
from mnemo.records.full_brief import FullBrief
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import BasisItem, Release
from mnemo.records.schemas import names_a_schema, parse_structured
from mnemo.records.validation import Input, Record
from mnemo.service.arguments import Audience, ExpectedVersion, MemoryId, ReplyLanguage, Strategy
from mnemo.service.basis import basis_item, require_unrevoked
from mnemo.service.caller import Caller
from mnemo.service.due_checks import due_a_check
from mnemo.service.lookup import find_expected
from mnemo.service.preparing_full import FullPlanning, StoredPreview
from mnemo.service.previews import Preview, simple_preview
from mnemo.service.receipts import Receipt
from mnemo.service.releases import Released, last_release
from mnemo.service.rules.book import in_force
from mnemo.service.rules.forecast import export_warnings
from mnemo.service.solving import simple_strategy
from mnemo.store.log import read_body


class Prepare(Input):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    strategy: Strategy | None = Field(
        default=None,
        description="Only once the organiser has chosen: the `strategy` of one of the `options`. "
        "`split` and `limit` for any brief; for a full one also `repair`, `shift`, `replan`, "
        "`extend`, `shorten`, `drop`, or several joined by +.",
    )
    language: ReplyLanguage = "en"
    as_of: LocalTime | None = Field(
        default=None,
        description="A local time as YYYY-MM-DDTHH:MM; now if absent. Released sessions that "
        "began before it never move.",
    )
    audience: Audience = None


class BriefVersion(BasisItem):
    title: str
    source_refs: list[str]

    @classmethod
    def of(cls, entry: Entry, body: Version) -> Self:
        return cls(**dict(basis_item(entry)), title=body.title, source_refs=list(body.source_refs))


class LastRelease(Record):
    release: int
    decision_id: str
    released_at: str
    strategy: str
    brief_version: int
    current: bool = Field(description="False if a fact has changed under it.")


class Prepared(StoredPreview):
    brief: BriefVersion
    basis: list[BasisItem]
    last_release: LastRelease | None = Field(description="The plan last exported for this brief.")
    plan_id: str | None = Field(description="For export_workshop; null unless the plan is ready.")


def prepare_workshop(caller: Caller, request: Prepare) -> Prepared:
    with caller.tenant.read() as log:
        entry = find_expected(log, request.memory_id, request.expected_version)
        require_unrevoked(log, [entry])
        body = read_body(entry, Version)
        brief, last = brief_in(request.memory_id, body), last_release(log, request.memory_id)
        linked: list[Entry] = []
        if isinstance(brief, FullBrief):
            full = FullPlanning(log, request.memory_id, brief, last, Phrasebook(request.language))
            linked = list(full.linked.entries.values())
            require_unrevoked(log, linked)
        released_at = log.first_record(last.entry).at if last else ""
        due = due_a_check(log, [entry, *linked], Phrasebook(request.language))
        has_rules = bool(in_force(log).rules)

    basis: tuple[BasisItem, ...] = (basis_item(entry),)
    first_move = plan_id = None
    if isinstance(brief, Brief):
        preview, draft = _plan_simple(brief, request, basis)
    else:
        basis += tuple(map(basis_item, linked))
        preview, draft = full.plan(caller, basis, request.strategy, request.as_of, request.audience)
        first_move = full.first_move(draft) if draft else None
    if draft is not None:
        follows = last.decision_id if last else None
        receipt = Receipt(draft=draft, prepared_at=log.tip, follows=follows, first_move=first_move)
        plan_id = caller.receipts.issue(receipt)
        if ahead := export_warnings(caller, receipt, request.language) if has_rules else []:
            preview = preview.model_copy(update={"warnings": ahead + preview.warnings})
        if not (isinstance(draft.plan, FullPlan) and draft.plan.cancelled):
            preview = preview.model_copy(update={"checklist": [*due, *preview.checklist]})
    return Prepared(
        **dict(preview),
        brief=BriefVersion.of(entry, body),
        basis=list(basis),
        last_release=_summary(last, released_at, basis) if last else None,
        plan_id=plan_id,
    )


def brief_in(memory_id: str, body: Version) -> Brief | FullBrief:
    if body.reason is not None:
        raise InvalidInput(f"{memory_id} was forgotten; `correct` it to plan it again.")
    parsed = parse_structured(body.content) if names_a_schema(body.content) else None
    if not isinstance(parsed, Brief | FullBrief):
        raise InvalidInput(
            f"{memory_id} is not a workshop brief; expected its content to be a JSON object with "
            f'"schema": "{BRIEF_SCHEMA}" and {", ".join(list(Brief.model_fields)[1:])}, or a full '
            "brief from workshop_template."
        )
    return parsed


def _plan_simple(
    brief: Brief, request: Prepare, basis: tuple[BasisItem, ...]
) -> tuple[Preview, Release | None]:
    refuse_audience(request.audience)
    outcome = plan_brief(brief, simple_strategy(request.strategy))
    preview = simple_preview(Phrasebook(request.language), brief, outcome)
    if outcome.plan is None:
        return preview, None
    plan, options = outcome.plan, outcome.options
    return preview, Release(
        brief=request.memory_id, release=0, basis=basis, plan=plan, options=options
    )


def refuse_audience(audience: str | None) -> None:
    if audience is not None:
        raise InvalidInput("audience needs a full brief: a simple one names no one.")


def _summary(last: Released, released_at: str, basis: tuple[BasisItem, ...]) -> LastRelease:
    return LastRelease(
        release=last.release.release,
        decision_id=last.decision_id,
        released_at=released_at,
        strategy=last.release.chosen_strategy,
        brief_version=last.release.basis[0].version,
        current=last.release.basis == basis,
    )
