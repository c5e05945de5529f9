"""Minimum-cost flows with several goals, each of which outweighs all that follow it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

Numbers = NDArray[np.int64]
Marks = NDArray[np.bool_]


class Network:
    """A directed graph whose arcs have a capacity, and a cost for each goal."""

    def __init__(self, supplies: Numbers, goals: int) -> None:
        self._supplies, self._goals = supplies, goals
        self._arcs: list[Numbers] = []
        self.size = 0

    def add(
        self,
        tails: Numbers,
        heads: Numbers | int,
        capacities: Numbers | int,
        costs: Sequence[Numbers | int] = (),
    ) -> slice:
        """Add arcs, and return where they are in the flow. They cost 0 in any goal left out."""
        arcs = np.zeros((3 + self._goals, len(tails)), dtype=np.int64)
        for row, values in enumerate((tails, heads, capacities, *costs)):
            arcs[row] = values
        self._arcs.append(arcs)
        self.size += len(tails)
        return slice(self.size - len(tails), self.size)

    def cheapest_flow(self) -> Numbers:
        """Return each arc's flow. The supplies must be able to flow.

        Weights that rank many goals would overflow. So each goal is solved alone, and leaves to
        the next only the arcs on which its own best flows differ.
        """
        arcs, supplies = np.concatenate(self._arcs, axis=1), self._supplies.copy()
        flow, undecided = np.zeros(self.size, dtype=np.int64), np.arange(self.size)
        goals = [goal for goal in range(self._goals) if arcs[3 + goal].any()] or [0]
        for goal in goals:
            tails, heads, capacities, costs = (arcs[row, undecided] for row in (0, 1, 2, 3 + goal))
            flow[undecided] = found = _solve(supplies, tails, heads, capacities, costs)
            if goal == goals[-1]:
                break
            prices = _prices(len(supplies), tails, heads, costs, found < capacities, found > 0)
            decided = costs + prices[tails] != prices[heads]
            np.subtract.at(supplies, tails[decided], found[decided])
            np.add.at(supplies, heads[decided], found[decided])
            if not len(undecided := undecided[~decided]):
                break
        return flow


def _solve(
    supplies: Numbers, tails: Numbers, heads: Numbers, capacities: Numbers, costs: Numbers
) -> Numbers:
    solver = SimpleMinCostFlow()
    arcs = solver.add_arcs_with_capacity_and_unit_cost(tails, heads, capacities, costs)
    solver.set_nodes_supplies(np.arange(len(supplies)), supplies)
    if (status := solver.solve()) != solver.OPTIMAL:
        raise RuntimeError(f"invalid network: {status}")
    return np.asarray(solver.flows(arcs))


def _prices(
    nodes: int, tails: Numbers, heads: Numbers, costs: Numbers, may_rise: Marks, may_fall: Marks
) -> Numbers:
    """Return the node potentials of a cheapest flow, by Bellman-Ford on its residual graph."""
    starts = np.concatenate([tails[may_rise], heads[may_fall]])
    ends = np.concatenate([heads[may_rise], tails[may_fall]])
    lengths = np.concatenate([costs[may_rise], -costs[may_fall]])
    prices = np.zeros(nodes, dtype=np.int64)
    while (shorter := (through := prices[starts] + lengths) < prices[ends]).any():
        np.minimum.at(prices, ends[shorter], through[shorter])
    return prices
