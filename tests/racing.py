"""Real processes that act in step."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from tests.support import PATIENCE_SECONDS

_barrier = None


def _share(barrier):
    global _barrier
    _barrier = barrier


def wait_for_the_others():
    _barrier.wait(PATIENCE_SECONDS)


def race(take_part, roles, *arguments):
    """Run `take_part(role, *arguments)` in one process for each role, and return the results."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(len(roles), context, _share, (context.Barrier(len(roles)),)) as pool:
        return list(pool.map(take_part, roles, *map(repeat, arguments)))
