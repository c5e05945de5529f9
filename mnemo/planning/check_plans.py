"""The check_plans tool, and the same list for the plans that a write has reached."""

from pydantic import Field

from mnemo import clock
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.tool import tool
from mnemo.describe.spoken import Sentence, Speaker
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.planning.standings import PlanStanding, plans_on, standings
from mnemo.store.derived import catalog

_MAX_PLANS = 200


class CheckPlans(Input):
    include_finished: bool = Field(
        default=False, description="Also list events that are over or cancelled."
    )
    language: ReplyLanguage = "en"


class PlansChecked(Record):
    plans: list[PlanStanding]
    note: str
    spoken: Sentence = ""


@tool(
    "Check released plans",
    role="reader",
    judges_plans=True,
    description="List each workshop's latest released plan with its `standing`: `revoked`, "
    "`broken` (with `reasons`; prepare it to see the repairs), `outdated` (a fact changed but it "
    "holds; prepare and export to renew it) or `current`.",
)
def check_plans(caller: Caller, request: CheckPlans) -> PlansChecked:
    with caller.tenant.read() as log:
        during = catalog.from_now_on(clock.this_minute())
        releases = catalog.latest_releases(
            log, catalog.ALWAYS if request.include_finished else during
        )
        plans = standings(log, releases, request.language, request.include_finished)
    fallen = [plan.title for plan in plans if plan.standing in ("revoked", "broken")]
    outdated = [plan.title for plan in plans if plan.standing == "outdated"]
    to_come = sum(plan.standing != "finished" for plan in plans)
    spoken = Speaker(request.language).standings(to_come, fallen, outdated)
    return first_of(plans, request.language).model_copy(update={"spoken": spoken})


def affected_by(caller: Caller, memory_id: str, language: Language = "en") -> PlansChecked:
    """The unfinished plans that rest on a memory, or that an absence in it breaks."""
    with caller.tenant.read() as log:
        head = catalog.head(log, memory_id)
        plans = plans_on(log, memory_id, head.version if head else 0, language)
    return first_of(plans, language)


def first_of(plans: list[PlanStanding], language: Language) -> PlansChecked:
    more = len(plans) - _MAX_PLANS
    note = Phrasebook(language)("plans_not_shown", count=more) if more > 0 else ""
    return PlansChecked(plans=plans[:_MAX_PLANS], note=note)
