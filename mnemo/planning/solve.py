"""Running the solver: a few at a time, for a bounded time, and outside every lock."""

from functools import partial

from mnemo.common.limits import SOLVER_SECONDS
from mnemo.common.progress import Control
from mnemo.common.validation import quote
from mnemo.core.jobs.concurrency import ConcurrencyLimit
from mnemo.core.jobs.cpu_time import within_cpu_time
from mnemo.core.jobs.pool import run_in_worker
from mnemo.errors import InvalidInput
from mnemo.model.entries.release import Adaptation
from mnemo.planner.full import FullOutcome, plan_full
from mnemo.planner.situation import Situation

SEARCHES = ConcurrencyLimit("other plans are being searched for", at_once=3, waiting=24)
# Below this many people and activities, a search is nearly all in the solver's own code, which
# lets other threads run.
_LARGE_EVENT = 500


def solve(
    situation: Situation,
    strategy: str | None,
    control: Control,
    seconds: float = SOLVER_SECONDS,
    *,
    shares_process: bool = False,
) -> FullOutcome:
    """Search for a plan, within the concurrency limit and `seconds` of CPU time.

    The solver's own limits count work, and nearly always end a search first.
    """
    search = partial(within_cpu_time, seconds, partial(plan_full, situation, strategy))
    is_large = len(situation.facts.people) + len(situation.facts.activities) >= _LARGE_EVENT
    with SEARCHES.taken():
        return run_in_worker(search, control) if shares_process and is_large else search(control)


def simple_strategy(strategy: str | None) -> Adaptation | None:
    match strategy:
        case "split" | "limit" | None:
            return strategy
    raise InvalidInput(f"strategy is {quote(strategy)}; a simple brief takes 'split' or 'limit'.")
