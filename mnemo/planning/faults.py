"""Why a released plan does not hold today."""

from typing import NamedTuple

from mnemo.common.cache import Bounded
from mnemo.core.queries.links import brief_in, current_links
from mnemo.core.queries.other_events import NO_REACH, OtherEvents, Reach
from mnemo.core.queries.releases import Released, facts_of, programme_for
from mnemo.core.queries.versions import find_latest
from mnemo.describe import advice
from mnemo.errors import InvalidInput, LimitExceeded, NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import Plan
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts, Span
from mnemo.model.event.plan import Finding, FullPlan
from mnemo.model.event.simple_brief import Brief
from mnemo.planner.checker import check_bookings
from mnemo.planner.full import standing_plan
from mnemo.planner.simple import faults_of_release
from mnemo.planner.situation import Situation
from mnemo.store.log import Log, read_body

# By hash, the releases that passed the whole check on their own facts. Those facts never change,
# so from then on only another event can break them.
_checked = Bounded[str, Reach](size=20_000)


class Faults(NamedTuple):
    """`facts` are today's facts of a full brief, if its whole plan had to be checked.

    `reach` is where other memories were searched. It is None if the facts could not be read.
    """

    reasons: list[str]
    findings: list[Finding] = []
    facts: Facts | None = None
    reach: Reach | None = NO_REACH

    @property
    def caused_by(self) -> set[str]:
        """The other events, resources and calendars that the findings name."""
        return {str(dict(each.figures).get("by")) for each in self.findings}


class Judge:
    """Puts released plans through the checker, as one snapshot has their facts."""

    def __init__(self, log: Log, say: Phrasebook, now: int) -> None:
        self.log, self.say, self.now = log, say, now
        self.others = OtherEvents(log)
        self._last: tuple[str, Faults] | None = None

    def faults(self, released: Released, *, unchanged: bool = False) -> Faults:
        """Check a released plan against today's facts.

        `unchanged` says that every fact under the plan is still at the same version.
        """
        if self._last is None or self._last[0] != released.entry.hash:
            self._last = released.entry.hash, self._faults(released, unchanged)
        return self._last[1]

    def _faults(self, released: Released, unchanged: bool) -> Faults:
        try:
            if unchanged and (reach := _checked.get(released.entry.hash)):
                return self._of_bookings(released, reach)
            faults = self._of_everything(released)
        except (InvalidInput, LimitExceeded, NotFound) as error:
            return Faults([error.message], reach=None)
        if unchanged and not faults.reasons:
            _checked[released.entry.hash] = _reach_of(released, faults.facts)
        return faults

    def _of_bookings(self, released: Released, reach: Reach) -> Faults:
        plan = released.full_plan
        if plan is None or not self.others.come_near(reach):
            return Faults([], reach=reach)
        facts = self.others.added_to(facts_of(self.log, released.release), released.release.brief)
        findings = check_bookings(facts, plan, self.now)
        reasons = (
            programme_for(self.log, facts, None, self.say).reasons(findings) if findings else []
        )
        return Faults(reasons, findings, reach=reach)

    def _of_everything(self, released: Released) -> Faults:
        memory_id, plan = released.release.brief, released.release.plan
        brief = brief_in(memory_id, read_body(find_latest(self.log, memory_id), Version))
        if isinstance(brief, Brief) and isinstance(plan, Plan):
            findings = faults_of_release(brief, plan, self.now)
            return Faults(advice.faults(self.say, brief, findings), findings)
        if not (isinstance(brief, FullBrief) and isinstance(plan, FullPlan)):
            return Faults([self.say("differs")])
        facts = self.others.added_to(current_links(self.log, brief).facts, memory_id)
        _, findings = standing_plan(Situation(facts, plan, self.now))
        reasons = (
            programme_for(self.log, facts, released, self.say).reasons(findings) if findings else []
        )
        return Faults(reasons, findings, facts, Reach.of_days(memory_id, facts))


def _reach_of(released: Released, facts: Facts | None) -> Reach:
    span = released.release.booked
    return Reach.of(released.release.brief, facts, Span(*span)) if facts and span else NO_REACH
