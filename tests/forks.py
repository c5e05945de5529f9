"""Processes forked from one that has imported Mnemo already, which saves a second on each."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from mnemo.cli import main

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.warm"])


def run_forked(arguments, *, cwd, stdin, timeout):
    """What `subprocess.run` gives for `mnemo ARGUMENTS`."""
    with tempfile.TemporaryDirectory() as folder:
        given, *said = streams = [Path(folder, name) for name in ("in", "out", "err")]
        given.write_text(stdin or "", "utf-8")
        process = FORKS.Process(target=_run, args=(arguments, cwd, dict(os.environ), streams))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        out, err = (file.read_text("utf-8") for file in said)
    return subprocess.CompletedProcess(arguments, process.exitcode, out, err)


class Forked:
    """As much of `subprocess.Popen` as a test needs of `mnemo ARGUMENTS`, when it serves."""

    def __init__(self, arguments, *, cwd):
        self._said, says = FORKS.Pipe(duplex=False)
        streams = [os.devnull, os.devnull, says]
        self._process = FORKS.Process(target=_run, args=(arguments, cwd, dict(os.environ), streams))
        self._process.start()
        says.close()
        self.stderr = os.fdopen(self._said.fileno(), encoding="utf-8", closefd=False)
        self.terminate = self._process.terminate

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self._process.pid, number)

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.returncode is not None, "the process does not end"
        return self.returncode


def become_mnemo(arguments, stdin, stdout, stderr):
    """In a fork. The streams are file descriptors."""
    for number, descriptor in enumerate((stdin, stdout, stderr)):
        os.dup2(descriptor, number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    sys.argv = ["mnemo", *arguments]


def _run(arguments, cwd, environment, streams):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    become_mnemo(arguments, *map(_descriptor, streams))
    main()


def _descriptor(stream):
    return stream.fileno() if hasattr(stream, "fileno") else os.open(stream, os.O_RDWR | os.O_CREAT)
