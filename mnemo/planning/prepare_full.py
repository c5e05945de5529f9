"""Previewing a full brief: read everything from one snapshot, then search with nothing held."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Self

from pydantic import Field

from mnemo.common.times import instant
from mnemo.common.validation import Record
from mnemo.core.caller import Caller
from mnemo.core.queries.links import current_links, live_handouts
from mnemo.core.queries.other_events import OtherEvents
from mnemo.core.queries.releases import Released, full_plan_of, programme_for
from mnemo.core.screening import is_screened
from mnemo.describe.replies import WordedSession, worded_session
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.plan import finding
from mnemo.model.event.ranks import with_new_wishes
from mnemo.model.event.resource import ResourceKind
from mnemo.planner.full import FullOutcome, standing_plan
from mnemo.planner.situation import Situation
from mnemo.planning.audience_names import ResolvedAudience, audience_named
from mnemo.planning.placed_people import PlacedPerson, placed_people
from mnemo.planning.preview import MAX_ITEMS, Preview, full_preview
from mnemo.planning.solve import solve
from mnemo.planning.undo import keeps_the_past, release_before_the_mistake
from mnemo.store.log import Log
from mnemo.verify.chain import latest_version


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

    def as_in(self, versions: Mapping[str, Entry]) -> Self:
        """Return a copy that gives these versions of its memory and its calendars."""

        def numbered(memory_id: str | None) -> dict[str, object]:
            entry = versions.get(memory_id or "")
            return {"version": entry.header.version} if entry else {}

        calendars = [each.model_copy(update=numbered(each.memory_id)) for each in self.calendars]
        return self.model_copy(update=numbered(self.memory_id) | {"calendars": calendars})


class StoredPreview(Preview):
    """What only a store can add to a preview. A simple brief has none of it."""

    as_of: str | None = None
    audience: ResolvedAudience = None
    resources: dict[str, ResourceInUse] = {}
    released_sessions: list[WordedSession] = Field(
        default=[],
        description="While a decision is needed: the plan that the options would change.",
    )
    people: list[PlacedPerson] = Field(
        default=[], exclude_if=lambda people: not people, description="If `with_people`."
    )


class FullPlanning:
    """Reads from a snapshot when it is made, and plans later."""

    def __init__(
        self, log: Log, memory_id: str, brief: FullBrief, last: Released | None, say: Phrasebook
    ) -> None:
        self.brief, self._linked = brief, current_links(log, brief)
        self._handouts = live_handouts(brief, partial(latest_version, log))
        self.linked_entries = (*self._linked.entries.values(), *self._handouts.values())
        # A repair starts from the last full plan, so its preview has compared the two already.
        self.lists_changes = bool(last and last.full_plan)
        self._read_at, self._last = log.tip, last
        facts = OtherEvents(log).added_to(self._linked.facts, memory_id)
        self._programme = programme_for(log, facts, last, say)
        undone = release_before_the_mistake(log, last) if last and last.full_plan else None
        self._back_to = (undone.full_plan, undone.facts(log)) if undone else None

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
        programme = replace(self._programme, withholds_details=is_screened(caller))
        last = self._last
        facts, previous = programme.facts, last.full_plan if last else None
        audience = audience_named(audience, [programme])
        asked = instant(datetime.fromisoformat(as_of), facts.brief.timezone) if as_of else None
        situation = _after(Situation.at(facts, previous, now, asked), programme.earlier)
        outcome = self._undo(caller, situation, strategy) or _solve(caller, situation, strategy)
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
            audience=audience,
            resources=self._resources(programme.facts),
            released_sessions=[worded_session(programme.then, slot) for slot in released],
        ), draft

    def people_in(self, draft: Release) -> list[PlacedPerson]:
        return placed_people(self._programme, full_plan_of(draft))

    def _undo(
        self, caller: Caller, situation: Situation, strategy: str | None
    ) -> FullOutcome | None:
        """The timetable from before a mistake that has been undone, if it holds today."""
        last = situation.previous
        if not (self._back_to and last and strategy in (None, "repair")):
            return None
        plan, facts = self._back_to
        earlier = _after(replace(situation, previous=plan), facts)
        if standing_plan(earlier)[1]:
            return None
        outcome = _solve(caller, earlier, None)
        restored = outcome.chosen and outcome.chosen.plan
        return outcome if restored and keeps_the_past(restored, last, situation.as_of) else None

    def _warnings(self, situation: Situation, asked: int | None, used: int) -> list[str]:
        programme, say = self._programme, self._programme.say
        found = programme.reasons(
            finding(FindingCode.UNREAD, by=id_, count=calendar.unread)
            for id_, calendar in self._linked.calendars.items()
            if calendar.unread
        )
        found += [
            say("handout_gone", title=activity.title)
            for activity in self.brief.activities
            if not self._handouts.keys() >= set(activity.handouts)
        ]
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


def _after(situation: Situation, earlier: Facts | None) -> Situation:
    """A situation that knows the facts of the release that it starts from."""
    wishes = with_new_wishes(earlier, situation.facts) if earlier else frozenset()
    return replace(situation, earlier=earlier, new_wishes=wishes)


def _solve(caller: Caller, situation: Situation, strategy: str | None) -> FullOutcome:
    control, seconds = caller.control, caller.solver_seconds
    return solve(situation, strategy, control, seconds, shares_process=caller.shares_process)
