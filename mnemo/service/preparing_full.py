"""Previewing a full brief: read everything from one snapshot, then search with nothing held."""

from datetime import datetime

from pydantic import Field

from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import FullSession
from mnemo.planner.situation import Situation
from mnemo.records.changes import changes_between
from mnemo.records.clock import instant
from mnemo.records.content import as_object
from mnemo.records.full_brief import FullBrief
from mnemo.records.full_plan import FullPlan, finding
from mnemo.records.memory import Version
from mnemo.records.plan import BasisItem, Booking, Release
from mnemo.records.resource import RESOURCE_SCHEMA, ResourceKind
from mnemo.records.validation import Record
from mnemo.service.caller import Caller
from mnemo.service.linking import Linked
from mnemo.service.previews import MOST_ITEMS, Preview, full_preview
from mnemo.service.releases import Released, current_facts, programme_for
from mnemo.service.solving import solve
from mnemo.store import catalog, clock
from mnemo.store.log import Log, read_body

_STORED_RESOURCES_COMPARED = 2000
_NAMESAKES_SHOWN = 20


class CalendarInUse(Record):
    memory_id: str
    version: int
    title: str


class ResourceInUse(Record):
    kind: ResourceKind
    name: str
    capacity: int | None
    memory_id: str | None = Field(description="The memory to correct; null if it is inline.")
    version: int | None
    calendars: list[CalendarInUse] = []


class StoredPreview(Preview):
    """What only a store can add to a preview. A simple brief has none of it."""

    as_of: str | None = None
    resources: dict[str, ResourceInUse] = {}
    released_sessions: list[FullSession] = Field(
        default=[],
        description="While a decision is needed: the plan that the options would change.",
    )


class FullPlanning:
    def __init__(
        self, log: Log, memory_id: str, brief: FullBrief, last: Released | None, say: Phrasebook
    ) -> None:
        self.linked = current_facts(log, memory_id, brief)
        self._now = clock.this_minute()
        self._read_at = log.tip
        self._previous = last.full_plan if last else None
        self._follows = last.decision_id if last else None
        self._programme = programme_for(log, self.linked, last, say)
        self._warnings = [
            say("same_name", name=n, memory_id=i) for n, i in _namesakes(log, self.linked)
        ]
        self._warnings += self._programme.reasons(
            finding("unread", by=id_, count=calendar.unread)
            for id_, calendar in self.linked.calendars.items()
            if calendar.unread
        )

    def plan(
        self,
        caller: Caller,
        basis: tuple[BasisItem, ...],
        strategy: str | None,
        as_of: str | None,
        audience: str | None,
    ) -> tuple[StoredPreview, Release | None]:
        facts, programme, previous = self.linked.facts, self._programme, self._previous
        minute = (
            instant(datetime.fromisoformat(as_of), facts.brief.timezone) if as_of else self._now
        )
        outcome = solve(
            Situation(facts, previous, minute),
            strategy,
            caller.control,
            caller.solver_seconds,
            shares_process=caller.shares_process,
        )
        preview = StoredPreview(
            **dict(full_preview(programme, outcome, previous, audience)),
            as_of=facts.local(minute),
            resources=self._resources(),
        )
        offered = caller.receipts.offer(
            (basis, self._follows), (o.cost for o in outcome.options), self._read_at
        )
        if outcome.chosen is None or (plan := outcome.chosen.plan) is None:
            released = map(programme.session, previous.sessions[:MOST_ITEMS] if previous else ())
            return preview.model_copy(update={"released_sessions": list(released)}), None

        memory_of = self.linked.resource_ids
        draft = Release(
            brief=basis[0].memory_id,
            release=0,
            basis=basis,
            plan=plan,
            options=offered,
            strategy=outcome.chosen.cost.strategy,
            as_of=preview.as_of,
            bookings=tuple(
                Booking(memory_of[key], slot.starts, slot.ends)
                for slot in plan.sessions
                for key in slot.resources
                if key in memory_of
            ),
        )
        return preview.model_copy(update={"warnings": preview.warnings + self._warnings}), draft

    def first_move(self, draft: Release) -> tuple[str, int] | None:
        """The next moment at which a session that the draft changes begins, in either plan."""
        changes = (
            changes_between(self._previous, draft.plan) if isinstance(draft.plan, FullPlan) else []
        )
        slots = (slot for change in changes for slot in (change.before, change.after) if slot)
        to_come = ((slot.id, slot.starts) for slot in slots if slot.starts >= self._now)
        return min(to_come, key=lambda start: start[1], default=None)

    def _resources(self) -> dict[str, ResourceInUse]:
        in_use = {}
        for key, resource in self.linked.facts.resources.items():
            entry = self.linked.entries.get(f"resources.{key}")
            in_use[key] = ResourceInUse(
                kind=resource.kind,
                name=resource.name,
                capacity=resource.capacity,
                memory_id=entry.header.subject if entry else None,
                version=entry.header.version if entry else None,
                calendars=[self._calendar(id_) for id_ in dict.fromkeys(resource.calendars)],
            )
        return in_use

    def _calendar(self, id_: str) -> CalendarInUse:
        version = self.linked.entries[f"calendars.{id_}"].header.version
        return CalendarInUse(
            memory_id=id_, version=version, title=self._programme.brief_titles[id_]
        )


def _namesakes(log: Log, linked: Linked) -> list[tuple[str, str]]:
    """Stored resources that have the name of an inline one, which books nothing."""
    stored_keys = linked.resource_ids
    inline = {
        (r.kind, r.name.casefold()): r.name
        for key, r in linked.facts.resources.items()
        if key not in stored_keys
    }
    found = []
    for head in catalog.with_schema(
        log, RESOURCE_SCHEMA, _STORED_RESOURCES_COMPARED if inline else 0
    ):
        stored = as_object(read_body(log.entry(head.seq), Version).content) or {}
        if name := inline.get((stored.get("kind", ""), str(stored.get("name")).strip().casefold())):
            found.append((name, head.subject))
    return found[:_NAMESAKES_SHOWN]
