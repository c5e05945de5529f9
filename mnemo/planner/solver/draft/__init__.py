"""A first timetable, found quickly: the search's starting point, or the answer for a large event.

`first_fit` needs no search. `blocks` and `slots` narrow its choices with models of their own.
"""

from mnemo.planner.solver.draft.drafting import draft_timetable

__all__ = ["draft_timetable"]
