"""A reference for placing people in given runs: one integer programme, solved by HiGHS.

It minimises the unlisted places, then the cubes of the ranks. Unlisted places are only counted into
the runs, so it may give someone an activity twice: no plan with these runs can have fewer.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from ortools.math_opt.python import mathopt

from bench.events import Fields


class Places(NamedTuple):
    by_rank: dict[int, int]
    unlisted: int
    proven: bool


def seat(brief: Fields, runs: Collection[tuple[str, int]]) -> Places:
    """Seat everyone in `runs`, each an activity and a round. The brief's rooms must be equal."""
    model, people = mathopt.Model(), brief["roster"]["people"]
    unlisted = {run: model.add_integer_variable(lb=0) for run in runs}
    inside, ranked = {run: [unlisted[run]] for run in runs}, []
    for ranks in map(_ranks, people):
        at_most_one = defaultdict[str | int, list[object]](list)
        for activity, number in (run for run in runs if run[0] in ranks):
            is_taken = model.add_binary_variable()
            ranked.append((ranks[activity], is_taken))
            for own in (inside[activity, number], at_most_one[activity], at_most_one[number]):
                own.append(is_taken)
        for own in at_most_one.values():
            model.add_linear_constraint(mathopt.fast_sum(own) <= 1)
    _keep_sizes(model, brief, {run: mathopt.fast_sum(own) for run, own in inside.items()})

    price = len(people) * max(rank for rank, _ in ranked) ** 3
    costs = mathopt.fast_sum(rank**3 * is_taken for rank, is_taken in ranked)
    model.minimize(price * mathopt.fast_sum(unlisted.values()) + costs)
    exactly = mathopt.SolveParameters(relative_gap_tolerance=0)
    values = mathopt.solve(model, mathopt.SolverType.HIGHS, params=exactly).variable_values()
    by_rank = Counter(rank for rank, is_taken in ranked if round(values[is_taken]))
    return Places(by_rank, sum(round(values[each]) for each in unlisted.values()), proven=True)


def _keep_sizes(
    model: mathopt.Model, brief: Fields, sizes: dict[tuple[str, int], mathopt.LinearSum]
) -> None:
    everyone, activities = len(brief["roster"]["people"]), {a["id"]: a for a in brief["activities"]}
    seats = max(
        (each["capacity"] for each in brief.get("resources", {}).values()), default=everyone
    )
    for (id_, _), size in sizes.items():
        fewest, most = activities[id_].get("min_size", 0), activities[id_].get("max_size", seats)
        model.add_linear_constraint(lb=fewest, ub=min(most, seats), expr=size)
    for number in {number for _, number in sizes}:
        in_the_round = (size for run, size in sizes.items() if run[1] == number)
        model.add_linear_constraint(mathopt.fast_sum(in_the_round) == everyone)


def _ranks(person: Fields) -> dict[str, int]:
    tiers = ([each] if isinstance(each, str) else each for each in person["choices"])
    return {id_: rank for rank, tier in enumerate(tiers, start=1) for id_ in tier}
