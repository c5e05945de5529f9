"""The soft constraints: costs to minimise, one after another. `Goals.in_order` lists them."""

from mnemo.planner.solver.goals.order import Goals
from mnemo.planner.solver.search import Goal

__all__ = ["Goal", "Goals"]
