"""What ten times the input costs, in CPU time: about 10 is linear, and about 100 is quadratic.

Words given as arguments keep only the rows that have one of them.
"""

import gc
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bench.shapes import SHAPES
from mnemo import Mnemo, MnemoError

_SUSPECT_RATIO = 25
_MIN_SECONDS = 0.1


def measure(job: Callable[[], object]) -> tuple[float, str]:
    """The least CPU time of a few runs, and how the job ended."""
    seconds, outcome = list[float](), "read"
    gc.collect()
    while sum(seconds) < _MIN_SECONDS and len(seconds) < 20:
        started = time.process_time()
        try:
            job()
        except MnemoError as error:
            outcome = error.code
        seconds.append(time.process_time() - started)
    return min(seconds), outcome


def main(words: list[str]) -> int:
    suspects = 0
    print("| Input | 1× | Time at 1× | At 10× | Ratio | Outcome at 10× |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, (usual, job_of) in SHAPES.items():
        if words and not any(word in name for word in words):
            continue
        with tempfile.TemporaryDirectory() as folder, Mnemo(Path(folder) / "mnemo.db") as mnemo:
            with suppress(MnemoError):
                job_of(mnemo, 2)()  # loads the libraries
            small, _ = measure(job_of(mnemo, usual))
            large, outcome = measure(job_of(mnemo, 10 * usual))
        is_suspect = large > max(_SUSPECT_RATIO * small, _MIN_SECONDS)
        suspects += is_suspect
        times = f"{small * 1000:,.1f} ms | {large * 1000:,.1f} ms | {large / small:.0f}"
        mark = " (!)" if is_suspect else ""
        print(f"| {name} | {usual:,} | {times}{mark} | {outcome} |", flush=True)
    return bool(suspects)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
