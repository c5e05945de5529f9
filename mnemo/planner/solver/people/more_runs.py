"""Running an activity in more rounds than the ranks need, so that its sessions are smaller."""

from mnemo.common.progress import Control
from mnemo.planner.solver.people.line_up import LineUp, Stage
from mnemo.planner.solver.people.network import Numbers
from mnemo.planner.solver.people.polishing import improve
from mnemo.planner.solver.people.seating import Seater

_TRIES = 2


def improve_with_more_runs(
    stage: Stage, seater: Seater, line_up: LineUp, seats: Numbers, control: Control
) -> tuple[LineUp, Numbers]:
    """Improve the seats with the further runs that disturb no other, and keep those that fill."""
    fuller, sizes = dict(line_up), seater.wishes.sizes(seats)
    for run, own in enumerate(stage.siblings):
        needed = sum(max(1, stage.fewest(each)) for each in own if each in fuller or each == run)
        could_fill = run not in fuller and sizes[own].sum() >= needed
        if could_fill and (setting := stage.free_setting(fuller, run)):
            fuller[run] = setting
    for _ in range(_TRIES):
        # With no minimum, nobody is sent to a further run against their wishes.
        added, limits = sorted(fuller.keys() - line_up.keys()), stage.limits(fuller)
        limits.fewest[added] = 0
        sizes = seater.wishes.sizes(tried := improve(seater, limits, seats, control))
        is_valid = not any(0 < sizes[run] < stage.fewest(run) for run in added)
        for run in (run for run in added if sizes[run] < stage.fewest(run)):
            del fuller[run]
        if is_valid:
            return fuller, tried
    return line_up, improve(seater, stage.limits(line_up), seats, control)
