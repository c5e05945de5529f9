"""Real `mnemo` processes, forked from one that has already imported everything."""

import os
import re
import signal
from contextlib import contextmanager
from multiprocessing.connection import wait

from mnemo.cli import main
from tests.e2e.crashes import steps
from tests.forks import FORKS, become_mnemo
from tests.support import PATIENCE_SECONDS


class Command:
    """`setup` runs in the new process first. With `watching`, it reports its `steps`."""

    def __init__(self, *arguments, setup=None, watching=None, fatal_step=None):
        (self._out, out), (self._err, err), (self._steps, told) = (FORKS.Pipe(False) for _ in "123")
        self._open = [self._out, self._err, self._steps]
        self._said = {self._out: b"", self._err: b""}
        self.steps = []
        self._process = FORKS.Process(
            target=_run,
            args=([*map(str, arguments)], out, err, told, setup, watching, fatal_step),
            daemon=True,
        )
        self._process.start()
        self.pid = self._process.pid
        for end in (out, err, told):
            end.close()

    @property
    def stdout(self):
        return self._said[self._out].decode()

    @property
    def stderr(self):
        return self._said[self._err].decode()

    @property
    def was_killed(self):
        return self.code == -signal.SIGKILL

    def listen(self, until):
        """False if the process ended first."""
        while self._open and not until():
            ready = wait(self._open, PATIENCE_SECONDS)
            assert ready, f"the process hangs: {self.stderr}"
            for pipe in ready:
                self._read(pipe)
        return bool(until())

    def catch_up(self):
        while self._open and (ready := wait(self._open, 0)):
            self._read(ready[0])

    def url(self):
        def found():
            return re.search(r"Mnemo is at (\S+)/ ", self.stderr)

        assert self.listen(found), f"the server stopped: {self.stderr}"
        return found()[1]

    def kill(self):
        self._process.kill()

    def finish(self):
        self.listen(lambda: False)
        self._process.join()
        self.code = self._process.exitcode
        assert "Traceback" not in self.stderr, self.stderr
        return self

    def _read(self, pipe):
        try:
            if pipe is self._steps:
                self.steps.append(pipe.recv())
            elif data := os.read(pipe.fileno(), 1 << 16):
                self._said[pipe] += data
            else:
                raise EOFError
        except EOFError:
            self._open.remove(pipe)
            pipe.close()


def run(*arguments, setup=None):
    return Command(*arguments, setup=setup).finish()


def succeed(*arguments, setup=None):
    done = run(*arguments, setup=setup)
    assert done.code == 0, done.stdout + done.stderr
    return done


@contextmanager
def serving(*arguments, **options):
    server = Command("serve", "--port", 0, *arguments, **options)
    try:
        yield server
    finally:
        server.kill()
        server.finish()


def _run(arguments, out, err, told, setup, watching, fatal_step):
    os.environ["MNEMO_DAILY_BACKUPS"] = "0"  # its steps would mingle with those of the work
    become_mnemo(arguments, os.open(os.devnull, os.O_RDONLY), out.fileno(), err.fileno())
    os.environ["MNEMO_MODEL"] = "none"
    if setup:
        setup()
    if watching:
        steps.watch(watching, told.send, fatal_step)
    main()
