import sys

import pytest

from mnemo import SolverUnavailable
from mnemo.planner.solver.loading import loading_the_solver
from tests.support import SOURCES


def test_a_full_plan_without_the_solver_says_what_to_do(mnemo, monkeypatch):
    brief = mnemo.remember("Brief", mnemo.workshop_template().brief, SOURCES)
    monkeypatch.setitem(sys.modules, "mnemo.planner.solver.attempt", None)
    with pytest.raises(SolverUnavailable, match="Install Mnemo again"):
        mnemo.prepare_workshop(brief.memory_id, 1)


@pytest.mark.parametrize(
    "error", [ImportError("DLL load failed"), FileNotFoundError("ortools.dll")]
)
def test_on_windows_it_names_the_runtime(error, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SolverUnavailable, match=r"Visual C\+\+"), loading_the_solver():
        raise error
