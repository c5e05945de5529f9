"""Watching a process from inside, to tell how far its work has got and to kill it at one step.

A step is a moment just before or after something is written: a file operation, a commit, a copy, a
checkpoint, a close. What is done at each is left as it is.
"""

import os
import signal
import sqlite3
import sys
import time
from functools import partial
from itertools import count
from typing import NamedTuple

FILE_OPERATIONS = {"os.link", "os.mkdir", "os.remove", "os.rename", "os.rmdir"}
STATEMENTS = ("BEGIN IMMEDIATE", "PRAGMA journal_mode", "PRAGMA wal_checkpoint", "VACUUM")


class Step(NamedTuple):
    name: str
    at: float


def watch(folder, tell, fatal_step):
    numbers = count(1)

    def step(name):
        tell(Step(name, time.monotonic()))
        if next(numbers) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_audit(event, arguments):
        creates = event == "open" and arguments[2] & os.O_CREAT
        if (creates or event in FILE_OPERATIONS) and str(arguments[0]).startswith(str(folder)):
            step(event)
            if creates:
                sys.setprofile(once_it_is_open)

    def once_it_is_open(_frame, event, function):
        if event == "c_return" and function.__name__ == "open":
            sys.setprofile(None)
            step("created")

    class Watched(sqlite3.Connection):
        is_writer = False

        def execute(self, statement, *values):
            if statement.startswith(STATEMENTS):
                self.is_writer = True
                step(statement)
            return super().execute(statement, *values)

        def commit(self):
            self._between("committing", super().commit, "committed")

        def close(self):
            self._between("closing", super().close, "closed")

        def backup(self, *arguments, **options):
            step("copying")
            super().backup(*arguments, **options)
            step("copied")

        def _between(self, before, action, after):
            if self.is_writer:
                step(before)
            action()
            if self.is_writer:
                step(after)

    sys.addaudithook(on_audit)
    sqlite3.connect = partial(sqlite3.connect, factory=Watched)
