"""The goal that keeps pushed sessions out of `open` breaks."""

from mnemo.planner.open_breaks import open_breaks
from mnemo.planner.solver.variables import Sum, Timetable


def talked_over(timetable: Timetable) -> Sum:
    """Count the sessions that overlap an `open` break for which the release had them stop."""
    model, situation = timetable.model, timetable.problem.situation
    placed = {each.task.id: each for each in timetable.placed}
    begun = {slot.id: slot for slot in timetable.problem.unfinished}
    total: Sum = 0
    for was, stopping in open_breaks(situation):
        if (pause := placed.get(was.id)) is None:
            continue
        for slot in stopping:
            if each := placed.get(slot.id):
                apart = [each.end <= pause.start, pause.end <= each.start]
                held = [each.present, pause.present]
            elif slot.id in begun:
                apart = [pause.start >= begun[slot.id].ends - timetable.origin]
                held = [pause.present]
            else:
                continue
            overlaps, *orders = (model.new_bool_var("") for _ in range(len(apart) + 1))
            for order, holds in zip(orders, apart, strict=True):
                model.add(holds).only_enforce_if(order)
            model.add_bool_or([overlaps, *orders]).only_enforce_if(held)
            total += overlaps
    return total
