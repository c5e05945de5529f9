import subprocess
import sys

from mnemo.common.progress import Control
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.planner.full import plan_full
from tests.events import DAY, case, room, small_brief
from tests.planner.situations import outcome, situation
from tests.support import ROOT


def test_a_search_that_is_stopped_never_says_impossible():
    control, where = Control(), situation(case("rotation"))
    control.stop()
    result = plan_full(where, None, control)
    [reason] = Programme(Phrasebook("en"), where.facts).reasons(result.findings)
    assert (result.status, [option.cost.proven for option in result.options]) == (
        "blocked",
        [False],
    )
    assert "ran out of time" in reason


def test_a_brief_too_large_to_search_gets_a_checked_plan_that_is_not_proven():
    talks = [{"id": f"t{n}", "audience": "open", "minutes": 30} for n in range(160)]
    rooms = {f"r{n}": room(f"Room {n}") for n in range(20)}
    result = outcome(small_brief(*talks, end="18:00", resources=rooms))
    assert (result.status, result.chosen.cost.proven) == ("ready", False)
    assert result.chosen.cost.ends_at.endswith("13:00")


def test_a_simple_brief_loads_no_solver(tmp_path):
    script = (
        "import sys, mnemo, mnemo.server.http, mnemo.cli; from tests.support import ready_plan;"
        "m = mnemo.Mnemo(sys.argv[1]); m.export_workshop(ready_plan(m)[1]); m.check_plans(True);"
        "print([name for name in ('ortools', 'numpy') if name in sys.modules])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path / "x.db"], cwd=ROOT)
    assert loaded.strip() == b"[]"


def test_the_earliest_finish_counts_only_the_time_in_which_rooms_are_free():
    """Three rooms give 18 hours by 15:00, but one is busy for two: 17 talks need a seventh hour."""
    talks = [{"id": f"t{n}", "audience": "open", "minutes": 45} for n in range(17)]
    rooms = {f"r{n}": room(f"Room {n}") for n in range(3)}
    rooms["r0"]["busy"] = [{"start": f"{DAY}T09:00", "end": f"{DAY}T11:00"}]
    grid = {"step_minutes": 60, "transition_minutes": 15}
    cost = outcome(small_brief(*talks, end="18:00", resources=rooms, **grid)).chosen.cost
    assert (cost.ends_at, cost.proven) == (f"{DAY}T15:45", True)
