"""Running the solver: a few at a time, for a bounded time, and outside every lock."""

import threading
from functools import partial

from mnemo.common.limits import SOLVER_SECONDS
from mnemo.common.progress import Control
from mnemo.common.validation import quote
from mnemo.core.jobs.concurrency import ConcurrencyLimit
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
    """Search for a plan, within the concurrency limit and `seconds`.

    The solver's own limits count work. The clock only stops a search on a very slow machine.
    """
    search, facts = partial(plan_full, situation, strategy), situation.facts
    is_large = len(facts.people) + len(facts.activities) >= _LARGE_EVENT
    with SEARCHES.taken():
        timer = threading.Timer(seconds, control.stop)
        timer.daemon = True
        timer.start()
        try:
            return (
                run_in_worker(search, control) if shares_process and is_large else search(control)
            )
        finally:
            timer.cancel()


def simple_strategy(strategy: str | None) -> Adaptation | None:
    match strategy:
        case "split" | "limit" | None:
            return strategy
    raise InvalidInput(f"strategy is {quote(strategy)}; a simple brief takes 'split' or 'limit'.")
