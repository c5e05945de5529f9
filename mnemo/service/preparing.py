"""Previewing a plan. Nothing is appended to the ledger and no file is rendered."""

from typing import Self

from pydantic import Field

from mnemo.errors import InvalidInput
from mnemo.formats import advice
from mnemo.formats.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.planner.simple import plan_brief
from mnemo.records.brief import BRIEF_SCHEMA, Brief, is_meant_as_brief, parse_brief
from mnemo.records.memory import Version
from mnemo.records.plan import (
    Adaptation,
    BasisItem,
    Option,
    Outcome,
    PlanStatus,
    Release,
    Session,
    Strategy,
)
from mnemo.records.validation import Input, Record
from mnemo.service.arguments import ExpectedVersion, MemoryId, ReplyLanguage
from mnemo.service.caller import Caller
from mnemo.service.lookup import find_expected
from mnemo.service.receipts import Receipt
from mnemo.store import catalog
from mnemo.store.log import Log, read_body


class Prepare(Input):
    memory_id: MemoryId
    expected_version: ExpectedVersion
    strategy: Adaptation | None = Field(
        default=None,
        description="Only once the organiser has chosen: `split` runs one session for each group, "
        "`limit` runs one session and keeps a waiting list.",
    )
    language: ReplyLanguage = "en"


class BriefVersion(BasisItem):
    title: str
    source_refs: list[str]

    @classmethod
    def of(cls, entry: Entry, body: Version) -> Self:
        return cls(
            memory_id=entry.header.subject,
            version=entry.header.version,
            entry_hash=entry.hash,
            title=body.title,
            source_refs=list(body.source_refs),
        )


class Choice(Option):
    label: str
    reasons: list[str]


class Preview(Record):
    status: PlanStatus
    inputs: Brief
    strategy: Strategy | None
    sessions: list[Session]
    scheduled_participants: int
    waitlisted_participants: int
    options: list[Choice]
    reasons: list[str]
    checklist: list[str]
    limits: list[str]


class LastRelease(Record):
    release: int
    decision_id: str
    released_at: str
    strategy: Strategy
    brief_version: int
    current: bool = Field(description="If false, whoever holds that plan needs a new one.")


class Prepared(Preview):
    brief: BriefVersion
    basis: list[BasisItem]
    last_release: LastRelease | None = Field(description="The plan last exported for this brief.")
    plan_id: str | None = Field(description="For export_workshop; null unless the plan is ready.")


def prepare_workshop(caller: Caller, request: Prepare) -> Prepared:
    with caller.tenant.read() as log:
        entry = find_expected(log, request.memory_id, request.expected_version)
        last_release = _last_release(log, entry)
    body = read_body(entry, Version)
    brief = _brief_in(request.memory_id, body)
    outcome = plan_brief(brief, request.strategy)
    item = BasisItem(
        memory_id=request.memory_id, version=request.expected_version, entry_hash=entry.hash
    )
    plan_id = None
    if outcome.plan is not None:
        receipt = Receipt(
            brief=item,
            basis=(item,),
            plan=outcome.plan,
            options=outcome.options,
            prepared_at=log.tip,
        )
        plan_id = caller.receipts.issue(receipt)
    return Prepared(
        **dict(preview(Phrasebook(request.language), brief, outcome)),
        brief=BriefVersion.of(entry, body),
        basis=[item],
        last_release=last_release,
        plan_id=plan_id,
    )


def preview(say: Phrasebook, brief: Brief, outcome: Outcome) -> Preview:
    plan = outcome.plan
    choices = [
        Choice(
            **dict(option),
            label=say(option.strategy),
            reasons=advice.option_reasons(say, brief, option),
        )
        for option in outcome.options
    ]
    return Preview(
        status=outcome.status,
        inputs=brief,
        strategy=outcome.strategy,
        sessions=list(plan.sessions) if plan else [],
        scheduled_participants=plan.scheduled_participants if plan else 0,
        waitlisted_participants=plan.waitlisted_participants if plan else 0,
        options=choices,
        reasons=advice.outcome_reasons(say, brief, outcome),
        checklist=advice.checklist(say, brief, plan) if plan else [],
        limits=advice.limits(say),
    )


def _last_release(log: Log, brief: Entry) -> LastRelease | None:
    decision = catalog.latest_release(log, brief.header.subject)
    if decision is None:
        return None
    released = read_body(decision, Release)
    [version] = (item.version for item in released.basis if item.memory_id == released.brief)
    return LastRelease(
        release=released.release,
        decision_id=decision.header.subject,
        released_at=decision.header.at,
        strategy=released.plan.strategy,
        brief_version=version,
        current=version == brief.header.version,
    )


def _brief_in(memory_id: str, body: Version) -> Brief:
    if body.reason is not None:
        raise InvalidInput(f"{memory_id} was forgotten; `correct` it to plan it again.")
    if not is_meant_as_brief(body.content):
        fields = ", ".join(Brief.fields_by_name())
        raise InvalidInput(
            f"{memory_id} is not a workshop brief; expected its content to be a JSON object with "
            f'"schema": "{BRIEF_SCHEMA}". The fields are {fields}.'
        )
    return parse_brief(body.content)
