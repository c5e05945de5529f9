"""The process that `pool.py` starts. It ends as soon as its parent does."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue

from mnemo.common.progress import Control
from mnemo.core.jobs.standard_input import take_standard_input
from mnemo.errors import MnemoError

# Short calls come first when the cores are all busy.
_NICENESS = 10

Jobs = SimpleQueue[tuple[bytes, Control]]


def main() -> None:
    # Whatever a library prints must not get among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    if hasattr(os, "nice"):
        os.nice(_NICENESS)

    def answer(kind: str, value: object) -> None:
        answers.write(pickle.dumps((kind, value)))
        answers.flush()

    jobs = Jobs()
    threading.Thread(
        target=_listen, args=(take_standard_input(), jobs, answer), daemon=True
    ).start()
    while True:
        answer(*_outcome_of(*jobs.get()))


def _outcome_of(job: bytes, control: Control) -> tuple[str, object]:
    try:
        return "returned", pickle.loads(job)(control)
    except MnemoError as error:
        return "raised", error
    except Exception:
        return "raised", RuntimeError(traceback.format_exc())  # not every exception pickles


def _listen(pipe: int, jobs: Jobs, answer: Callable[[str, object], None]) -> None:
    """Read the parent's orders. Each is a job, or None to stop the latest one."""
    control = Control()
    try:
        with os.fdopen(pipe, "rb") as orders:
            while True:
                if (job := pickle.load(orders)) is None:
                    control.stop()
                else:
                    control = Control(lambda *progress: answer("progress", progress))
                    jobs.put((job, control))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
