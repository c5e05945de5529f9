"""OR-Tools is imported on first use, since that takes a second. So it can fail in a call."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mnemo.errors import SolverUnavailable

_ON_WINDOWS = (
    "It needs the Microsoft Visual C++ Redistributable: install the latest from "
    "https://aka.ms/vs/17/release/vc_redist.x64.exe, then restart Mnemo."
)
_ELSEWHERE = "Install Mnemo again, with Python 3.11 to 3.14, then restart it."


@contextmanager
def loading_the_solver() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:  # OR-Tools loads its DLLs itself, hence the second
        remedy = _ON_WINDOWS if sys.platform == "win32" else _ELSEWHERE
        raise SolverUnavailable(f"the solver, OR-Tools, cannot be loaded. {remedy}") from error
