"""Running a long computation in another process.

Python runs one thread at a time, so within a server it would slow every other call. A process
pool cannot stop a job or pass on its progress, and its processes outlive a parent that is killed.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from mnemo.common.progress import Control
from mnemo.errors import Busy

Result = TypeVar("Result")

_IDLE_WORKERS = 2


def run_in_worker(job: Callable[[Control], Result], control: Control) -> Result:
    """Run `job` in a worker process.

    `job` and its result must pickle. The caller bounds how many run at once.
    """
    worker = None
    try:
        worker = _idle_worker() or _Worker()
        kind, outcome = worker.run(job, control)
    except BaseException as error:
        if worker is not None:
            worker.close()
        if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
            raise Busy(
                "the process for this work stopped or could not start, perhaps for lack of "
                "memory; nothing was changed, so try again."
            ) from error
        raise
    _keep(worker)
    if kind == "raised":
        raise cast(Exception, outcome)
    return cast(Result, outcome)


class _Worker:
    """A handle on a `worker.py` process. Only it and its parent ever see what is pickled."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "mnemo.core.jobs.worker"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # a traceback could quote someone's text
            # Ctrl-C is for the server, which lets its calls finish. Not a new session, to which
            # Linux would give an equal share of the cores however nice the worker is.
            process_group=0,
        )
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self._orders, self._answers = self.process.stdin, self.process.stdout

    def run(self, job: Callable[[Control], object], control: Control) -> tuple[str, object]:
        # Pickled twice, so that the worker can go on listening while it unpacks the job.
        self._send(pickle.dumps(job))
        with control.interruptible(self._stop):
            if control.stopped:
                control.stop()  # again, now that it reaches the worker
            while (answer := pickle.load(self._answers))[0] == "progress":
                control.report(*answer[1])
        return cast(tuple[str, object], answer)

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # closes the pipes, and waits
            pass

    def _stop(self) -> None:
        with suppress(OSError):
            self._send(None)

    def _send(self, order: bytes | None) -> None:
        pickle.dump(order, self._orders)
        self._orders.flush()


_idle: list[_Worker] = []
_lock = threading.Lock()


def _idle_worker() -> _Worker | None:
    with _lock:
        while _idle:
            worker = _idle.pop()
            if worker.process.poll() is None:
                return worker
            worker.close()
    return None


def _keep(worker: _Worker) -> None:
    with _lock:
        if len(_idle) < _IDLE_WORKERS:
            _idle.append(worker)
            return
    worker.close()


@atexit.register
def close_idle_workers() -> None:
    while worker := _idle_worker():
        worker.close()
