"""Jobs for a worker process, which imports this module by its name."""

import os
import threading
from pathlib import Path

from mnemo import InvalidInput


def own_pid(_control):
    print("a library may print")
    return os.getpid()


def standard_input_is_null(_control):
    return os.path.samestat(os.fstat(0), Path(os.devnull).stat())


def refuse(_control):
    raise InvalidInput("no such column.", column="B")


def break_down(_control):
    raise ValueError(threading.Lock())


def die(_control):
    os._exit(1)


def wait_until_stopped(control):
    stopped = threading.Event()
    with control.interruptible(stopped.set):
        control.report(1, 2, str(os.getpid()))
        return control.stopped or stopped.wait(120)
