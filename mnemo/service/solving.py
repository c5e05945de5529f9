"""Running the solver: a few at a time, for a bounded time, and outside every lock."""

import threading

from mnemo.errors import Busy, InvalidInput
from mnemo.planner.control import Control
from mnemo.planner.full import FullOutcome, plan_full
from mnemo.planner.situation import Situation
from mnemo.records.plan import Adaptation
from mnemo.records.validation import quote

SOLVER_SECONDS = 50
_WAIT_SECONDS = 10
_solvers = threading.BoundedSemaphore(3)


def solve(
    situation: Situation, strategy: str | None, control: Control, seconds: float = SOLVER_SECONDS
) -> FullOutcome:
    """The solver's own limits count work. The clock only stops a search on a very slow machine."""
    if not _solvers.acquire(timeout=_WAIT_SECONDS):
        raise Busy("other plans are being searched for; try again in a moment.")
    timer = threading.Timer(seconds, control.stop)
    timer.daemon = True
    timer.start()
    try:
        return plan_full(situation, strategy, control)
    finally:
        timer.cancel()
        _solvers.release()


def simple_strategy(strategy: str | None) -> Adaptation | None:
    match strategy:
        case "split" | "limit" | None:
            return strategy
    raise InvalidInput(f"strategy is {quote(strategy)}; a simple brief takes 'split' or 'limit'.")
