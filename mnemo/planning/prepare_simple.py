"""Previewing a simple brief."""

from datetime import datetime

from mnemo.common.times import instant, instant_on, minutes_of
from mnemo.core.caller import Caller
from mnemo.core.queries.releases import Released
from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries.release import BasisItem, Plan, Release
from mnemo.model.event.simple_brief import Brief
from mnemo.model.event.years import require_full_years
from mnemo.planner.simple import plan_brief
from mnemo.planning.preview import Preview, simple_preview
from mnemo.planning.solve import simple_strategy
from mnemo.store.log import Log


class SimplePlanning:
    """Reads from a snapshot when it is made, and plans later. `FullPlanning` is its counterpart."""

    linked_entries: tuple[Entry, ...] = ()
    lists_changes = False

    def __init__(self, log: Log, brief: Brief, last: Released | None, say: Phrasebook) -> None:
        self.brief, self._last, self._say = brief, last, say
        self._as_released = last.simple_brief(log) if last and not last.full_plan else None

    def plan(
        self,
        _caller: Caller,
        basis: tuple[BasisItem, ...],
        strategy: str | None,
        now: int,
        as_of: str | None,
        audience: str | None,
    ) -> tuple[Preview, Release | None]:
        """The preview, and the release that an export would record if the plan is ready."""
        if audience is not None:
            raise InvalidInput("audience needs a full brief: a simple one names no one.")
        brief, last = self.brief, self._last
        require_full_years(brief)
        released = last.release.plan if last and not last.is_a_record else None
        previous = released if isinstance(released, Plan) else None
        planned_at = now
        if as_of and previous is None:
            planned_at = instant(datetime.fromisoformat(as_of), brief.timezone)
        outcome = plan_brief(brief, simple_strategy(strategy), previous, planned_at)
        preview = simple_preview(self._say, brief, outcome)
        ends = instant_on(brief.event_date, minutes_of(brief.end), brief.timezone)
        if ends <= planned_at and not (previous and previous.date == brief.event_date):
            preview = preview.model_copy(update={"warnings": [self._say("in_the_past")]})
        if outcome.plan is None:
            return preview, None
        draft = Release(
            brief=basis[0].memory_id,
            release=0,
            basis=basis,
            plan=outcome.plan,
            options=outcome.options,
        )
        if last and self._as_released and last.is_final(draft, now):
            preview = preview.model_copy(update={"inputs": self._as_released})
        return preview, draft
