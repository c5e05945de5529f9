"""Previewing a full brief: read everything from one snapshot, then search with nothing held."""

from dataclasses import replace
from datetime import datetime

from pydantic import Field

from mnemo.common.times import instant
from mnemo.common.validation import Record
from mnemo.core.caller import Caller
from mnemo.core.queries.links import current_links
from mnemo.core.queries.other_events import OtherEvents
from mnemo.core.queries.releases import Released, programme_for
from mnemo.describe.programme import WordedSession
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import finding
from mnemo.model.event.ranks import with_new_wishes
from mnemo.model.event.resource import ResourceKind
from mnemo.planner.situation import Situation
from mnemo.planning.preview import MAX_ITEMS, Preview, full_preview
from mnemo.planning.solve import solve
from mnemo.store.log import Log


class CalendarInUse(Record):
    memory_id: str
    version: int
    title: str


class ResourceInUse(Record):
    kind: ResourceKind
    name: str
    site: str | None = None
    capacity: int | None
    memory_id: str | None = Field(description="The memory to correct; null if it is inline.")
    version: int | None
    calendars: list[CalendarInUse] = []


class StoredPreview(Preview):
    """What only a store can add to a preview. A simple brief has none of it."""

    as_of: str | None = None
    resources: dict[str, ResourceInUse] = {}
    released_sessions: list[WordedSession] = Field(
        default=[],
        description="While a decision is needed: the plan that the options would change.",
    )


class FullPlanning:
    """Reads from a snapshot when it is made, and plans later."""

    def __init__(
        self, log: Log, memory_id: str, brief: FullBrief, last: Released | None, say: Phrasebook
    ) -> None:
        self.brief, self._linked = brief, current_links(log, brief)
        self.linked_entries = tuple(self._linked.entries.values())
        # A repair starts from the last full plan, so its preview has compared the two already.
        self.lists_changes = bool(last and last.full_plan)
        self._read_at, self._last = log.tip, last
        facts = OtherEvents(log).added_to(self._linked.facts, memory_id)
        self._programme = programme_for(log, facts, last, say)

    def plan(
        self,
        caller: Caller,
        basis: tuple[BasisItem, ...],
        strategy: str | None,
        now: int,
        as_of: str | None,
        audience: str | None,
    ) -> tuple[StoredPreview, Release | None]:
        """The preview, and the release that an export would record if the plan is ready."""
        programme, last = self._programme, self._last
        facts, previous = programme.facts, last.full_plan if last else None
        asked = instant(datetime.fromisoformat(as_of), facts.brief.timezone) if as_of else None
        situation = Situation.at(facts, previous, now, asked)
        if programme.earlier:
            situation = replace(situation, new_wishes=with_new_wishes(programme.earlier, facts))
        outcome = solve(
            situation,
            strategy,
            caller.control,
            caller.solver_seconds,
            shares_process=caller.shares_process,
        )
        offered = caller.receipts.offer(
            (basis, last.decision_id if last else None),
            (option.cost for option in outcome.options),
            self._read_at,
        )
        draft = None
        if outcome.chosen and outcome.chosen.plan:
            draft = Release(
                brief=basis[0].memory_id,
                release=0,
                basis=basis,
                plan=outcome.chosen.plan,
                options=offered,
                strategy=outcome.chosen.cost.strategy,
                as_of=facts.local(outcome.as_of),
            )
        if last and draft and programme.earlier and last.is_final(draft, now):
            programme = replace(programme, facts=programme.earlier)
        preview = full_preview(programme, outcome, previous, audience)
        released = previous.sessions[:MAX_ITEMS] if previous and not draft else ()
        warnings = [*preview.warnings, *self._warnings(situation, asked, outcome.as_of)]
        return StoredPreview(
            **dict(preview) | {"warnings": warnings},
            as_of=facts.local(outcome.as_of),
            resources=self._resources(programme.facts),
            released_sessions=[programme.then.worded_session(slot) for slot in released],
        ), draft

    def _warnings(self, situation: Situation, asked: int | None, used: int) -> list[str]:
        programme, say = self._programme, self._programme.say
        found = programme.reasons(
            finding(FindingCode.UNREAD, by=id_, count=calendar.unread)
            for id_, calendar in self._linked.calendars.items()
            if calendar.unread
        )
        if asked is not None and asked != used:
            found.append(say("as_of_not_used", as_of=programme.facts.local(asked)))
        if situation.previous is None and situation.days_are_over:
            found.append(say("in_the_past"))
        return found

    def _resources(self, facts: Facts) -> dict[str, ResourceInUse]:
        in_use = {}
        for key, resource in facts.resources.items():
            entry = self._linked.entries.get(f"resources.{key}")
            in_use[key] = ResourceInUse(
                kind=resource.kind,
                name=resource.name,
                capacity=resource.capacity,
                memory_id=entry.header.subject if entry else None,
                version=entry.header.version if entry else None,
                site=resource.site,
                calendars=[
                    self._calendar(id_)
                    for id_ in dict.fromkeys(resource.calendars)
                    if id_ in self._linked.calendars
                ],
            )
        return in_use

    def _calendar(self, id_: str) -> CalendarInUse:
        version = self._linked.entries[f"calendars.{id_}"].header.version
        return CalendarInUse(
            memory_id=id_, version=version, title=self._programme.brief_titles[id_]
        )
