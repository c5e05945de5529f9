"""Stopping a job by the CPU time that it has used, so that a busy machine only makes it slower."""

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from mnemo.common.progress import Control

Result = TypeVar("Result")

_SHORTEST_WAIT = 0.05


def within_cpu_time(seconds: float, job: Callable[[Control], Result], control: Control) -> Result:
    """Run `job` in this thread, and stop it once it has used `seconds` of CPU time."""
    used, done = _clock_of_this_thread(), threading.Event()
    limit = used() + seconds

    def watch() -> None:
        while (left := limit - used()) > 0:
            if done.wait(max(left, _SHORTEST_WAIT)):
                return
        control.stop()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return job(control)
    finally:
        done.set()
        watcher.join()


def _clock_of_this_thread() -> Callable[[], float]:
    """Return a CPU clock that other threads can read. On macOS and Windows it is the process's."""
    if not hasattr(time, "pthread_getcpuclockid"):
        return time.process_time
    return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))
