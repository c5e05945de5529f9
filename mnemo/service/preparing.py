"""Previewing a plan. Nothing is appended to the ledger and no file is rendered."""

from datetime import datetime
from typing import Self

from pydantic import Field

from mnemo.errors import InvalidInput
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import FullSession, Programme
from mnemo.ledger.entry import Entry
from mnemo.planner.simple import plan_brief
from mnemo.planner.situation import Situation
from mnemo.records.brief import BRIEF_SCHEMA, Brief
from mnemo.records.changes import changes_between
from mnemo.records.clock import LocalTime, instant
from mnemo.records.content import as_object
from mnemo.records.full_brief import FullBrief
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import BasisItem, Booking, Release
from mnemo.records.resource import RESOURCE_SCHEMA, ResourceKind
from mnemo.records.schemas import names_a_schema, parse_structured
from mnemo.records.validation import Input, Record
from mnemo.service.arguments import Audience, ExpectedVersion, MemoryId, ReplyLanguage, Strategy
from mnemo.service.caller import Caller
from mnemo.service.linking import Linked
from mnemo.service.lookup import find_expected
from mnemo.service.previews import Preview, full_preview, simple_preview
from mnemo.service.receipts import Receipt
from mnemo.service.releases import Released, current_facts, last_release, title_of
from mnemo.service.solving import simple_strategy, solve
from mnemo.store import catalog, clock
from mnemo.store.log import Log, read_body

_STORED_RESOURCES_COMPARED = 2000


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


class ResourceInUse(Record):
    kind: ResourceKind
    name: str
    capacity: int | None
    memory_id: str | None = Field(description="The memory to correct; null if it is inline.")
    version: int | None


class Prepared(Preview):
    brief: BriefVersion
    basis: list[BasisItem]
    last_release: LastRelease | None = Field(description="The plan last exported for this brief.")
    plan_id: str | None = Field(description="For export_workshop; null unless the plan is ready.")
    as_of: str | None = None
    resources: dict[str, ResourceInUse] = {}
    released_sessions: list[FullSession] = Field(
        default=[],
        description="While a decision is needed: the plan that the options would change.",
    )


def prepare_workshop(caller: Caller, request: Prepare) -> Prepared:
    with caller.tenant.read() as log:
        entry = find_expected(log, request.memory_id, request.expected_version)
        body = read_body(entry, Version)
        brief, last = brief_in(request.memory_id, body), last_release(log, request.memory_id)
        if isinstance(brief, Brief):
            planning: _Simple | _Full = _Simple(brief)
        else:
            planning = _Full(log, request, brief, last)

    # Outside the transaction: a search must not hold even a snapshot.
    basis = tuple(map(basis_item, (entry, *planning.entries)))
    fields, draft = planning.plan(caller, request, basis)
    plan_id = None
    if draft is not None:
        receipt = Receipt(
            draft=draft,
            prepared_at=log.tip,
            follows=last.decision_id if last else None,
            first_move=_first_move(last.full_plan if last else None, draft.plan),
        )
        plan_id = caller.receipts.issue(receipt)
    return Prepared.model_validate(
        fields
        | {
            "brief": BriefVersion.of(entry, body),
            "basis": basis,
            "last_release": last and _summary(last, basis),
            "plan_id": plan_id,
        }
    )


def basis_item(entry: Entry) -> BasisItem:
    return BasisItem(
        memory_id=entry.header.subject, version=entry.header.version, entry_hash=entry.hash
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


_Planned = tuple[dict[str, object], Release | None]


class _Simple:
    entries: tuple[Entry, ...] = ()

    def __init__(self, brief: Brief) -> None:
        self._brief = brief

    def plan(self, _caller: Caller, request: Prepare, basis: tuple[BasisItem, ...]) -> _Planned:
        refuse_audience(request.audience)
        outcome = plan_brief(self._brief, simple_strategy(request.strategy))
        fields = dict(simple_preview(Phrasebook(request.language), self._brief, outcome))
        if outcome.plan is None:
            return fields, None
        plan, options = outcome.plan, outcome.options
        return fields, Release(
            brief=request.memory_id, release=0, basis=basis, plan=plan, options=options
        )


class _Full:
    def __init__(self, log: Log, request: Prepare, brief: FullBrief, last: Released | None) -> None:
        self._linked = current_facts(log, request.memory_id, brief)
        self.entries = tuple(self._linked.entries.values())
        self._previous = last.full_plan if last else None
        self._programme = programme_for(log, self._linked, last, Phrasebook(request.language))
        self._namesakes = _namesakes(log, self._linked)

    def plan(self, caller: Caller, request: Prepare, basis: tuple[BasisItem, ...]) -> _Planned:
        facts, programme, previous = self._linked.facts, self._programme, self._previous
        as_of = clock.this_minute()
        if request.as_of:
            as_of = instant(datetime.fromisoformat(request.as_of), facts.brief.timezone)
        situation = Situation(facts, previous, as_of)
        outcome = solve(situation, request.strategy, caller.control, caller.solver_seconds)
        preview = full_preview(programme, outcome, previous, request.audience)
        fields = dict(preview) | {"as_of": facts.local(as_of), "resources": self._resources()}
        if outcome.chosen is None or (plan := outcome.chosen.plan) is None:
            released = previous.sessions[:500] if previous else ()
            return fields | {"released_sessions": list(map(programme.session, released))}, None

        same = [
            programme.say("same_name", name=name, memory_id=id_) for name, id_ in self._namesakes
        ]
        memory_of = self._linked.resource_ids
        bookings = tuple(
            Booking(memory_of[key], slot.starts, slot.ends)
            for slot in plan.sessions
            for key in slot.resources
            if key in memory_of
        )
        draft = Release(
            brief=request.memory_id,
            release=0,
            basis=basis,
            plan=plan,
            options=tuple(option.cost for option in outcome.options),
            strategy=outcome.chosen.cost.strategy,
            as_of=facts.local(as_of),
            bookings=bookings,
        )
        return fields | {"warnings": preview.warnings + same}, draft

    def _resources(self) -> dict[str, ResourceInUse]:
        stored = {
            path.removeprefix("resources."): e.header
            for path, e in self._linked.entries.items()
            if path != "roster"
        }
        return {
            key: ResourceInUse(
                kind=resource.kind,
                name=resource.name,
                capacity=resource.capacity,
                memory_id=stored[key].subject if key in stored else None,
                version=stored[key].version if key in stored else None,
            )
            for key, resource in self._linked.facts.resources.items()
        }


def programme_for(log: Log, linked: Linked, last: Released | None, say: Phrasebook) -> Programme:
    holders = {taken.by for times in linked.facts.taken.values() for taken in times}
    return Programme(
        say,
        linked.facts,
        last.facts(log) if last else None,
        {id_: title_of(log, id_) for id_ in holders},
    )


def refuse_audience(audience: str | None) -> None:
    if audience is not None:
        raise InvalidInput("audience needs a full brief: a simple one names no one.")


def _namesakes(log: Log, linked: Linked) -> list[tuple[str, str]]:
    """Stored resources that have the name of an inline one, which books nothing."""
    resources = linked.facts.resources.items()
    inline = {
        (r.kind, r.name.casefold()): r.name
        for key, r in resources
        if key not in linked.resource_ids
    }
    heads = catalog.with_schema(log, RESOURCE_SCHEMA, _STORED_RESOURCES_COMPARED) if inline else []
    found = []
    for head in heads:
        stored = as_object(read_body(log.entry(head.seq), Version).content) or {}
        if name := inline.get((stored.get("kind", ""), str(stored.get("name")).strip().casefold())):
            found.append((name, head.subject))
    return found[:20]


def _first_move(previous: FullPlan | None, plan: object) -> tuple[str, int] | None:
    """The next moment at which a session that this plan changes would begin, in either plan."""
    if previous is None or not isinstance(plan, FullPlan):
        return None
    changes, now = changes_between(previous, plan), clock.this_minute()
    starts = (
        (c.session, s.starts) for c in changes for s in (c.before, c.after) if s and s.starts >= now
    )
    return min(starts, key=lambda start: start[1], default=None)


def _summary(last: Released, basis: tuple[BasisItem, ...]) -> LastRelease:
    return LastRelease(
        release=last.release.release,
        decision_id=last.decision_id,
        released_at=last.entry.header.at,
        strategy=last.release.chosen_strategy,
        brief_version=last.release.basis[0].version,
        current=last.release.basis == basis,
    )
