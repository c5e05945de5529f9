"""A reference for placing people: one integer programme, solved by HiGHS.

It minimises the unlisted places, then the cubes of the ranks. It knows sizes, `max_runs` and a
number of equal rooms. Unlisted places are only counted into the runs, so it may give someone an
activity twice, which is in its favour.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

from ortools.math_opt.python import mathopt

from bench.events import Fields


class Places(NamedTuple):
    by_rank: dict[int, int]
    unlisted: int
    proven: bool


def seat(brief: Fields) -> Places | None:
    """Return the best that is found at the root of the search, if anything is."""
    model, rounds = mathopt.Model(), range(len(brief["rounds"]))
    people = [_ranks(person) for person in brief["roster"]["people"]]
    runs = list(product((each["id"] for each in brief["activities"]), rounds))
    unlisted = {run: model.add_integer_variable(lb=0) for run in runs}
    inside = {run: [unlisted[run]] for run in runs}
    ranked = []
    for ranks in people:
        takes = {run: model.add_binary_variable() for run in product(ranks, rounds)}
        for run, is_taken in takes.items():
            inside[run].append(is_taken)
            ranked.append((ranks[run[0]], is_taken))
        for n in rounds:
            model.add_linear_constraint(mathopt.fast_sum(takes[id_, n] for id_ in ranks) <= 1)
        for id_ in ranks:
            model.add_linear_constraint(mathopt.fast_sum(takes[id_, n] for n in rounds) <= 1)
    _hold_runs(model, brief, {run: mathopt.fast_sum(own) for run, own in inside.items()})

    price = len(people) * max(rank for rank, _ in ranked) ** 3
    costs = mathopt.fast_sum(rank**3 * is_taken for rank, is_taken in ranked)
    model.minimize(price * mathopt.fast_sum(unlisted.values()) + costs)
    # A limit in nodes, since one in seconds would depend on how busy the machine is.
    limits = mathopt.SolveParameters(node_limit=1, relative_gap_tolerance=0)
    result = mathopt.solve(model, mathopt.SolverType.HIGHS, params=limits)
    if not result.has_primal_feasible_solution():
        return None
    values = result.variable_values()
    by_rank = Counter(rank for rank, is_taken in ranked if round(values[is_taken]))
    is_best = result.termination.reason == mathopt.TerminationReason.OPTIMAL
    return Places(by_rank, sum(round(values[each]) for each in unlisted.values()), is_best)


def _hold_runs(
    model: mathopt.Model, brief: Fields, sizes: dict[tuple[str, int], mathopt.LinearSum]
) -> None:
    everyone, rounds = len(brief["roster"]["people"]), range(len(brief["rounds"]))
    rooms = [each["capacity"] for each in brief.get("resources", {}).values()]
    held = {run: model.add_binary_variable() for run in sizes}
    for activity in brief["activities"]:
        own = [(activity["id"], n) for n in rounds]
        most = min(activity.get("max_size", everyone), max(rooms, default=everyone))
        for run in own:
            model.add_linear_constraint(sizes[run] <= most * held[run])
            model.add_linear_constraint(sizes[run] >= activity.get("min_size", 0) * held[run])
        times = mathopt.fast_sum(held[run] for run in own)
        model.add_linear_constraint(times <= activity.get("max_runs", len(own)))
    for n in rounds:
        own = [run for run in sizes if run[1] == n]
        model.add_linear_constraint(mathopt.fast_sum(sizes[run] for run in own) == everyone)
        if rooms:
            model.add_linear_constraint(mathopt.fast_sum(held[run] for run in own) <= len(rooms))


def _ranks(person: Fields) -> dict[str, int]:
    tiers = ([each] if isinstance(each, str) else each for each in person["choices"])
    return {id_: rank for rank, tier in enumerate(tiers, start=1) for id_ in tier}
