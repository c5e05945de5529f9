"""A real `mnemo` process, in which a test can hold a function still or make it fail."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager

from tests.support import PATIENCE_SECONDS, ROOT, eventually


class Process:
    """What it prints goes to files, so that none of it is missed."""

    def __init__(self, folder, arguments, faults, piped, **options):
        self.folder, self._ids = folder, 0
        folder.mkdir(exist_ok=True)
        with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
            self.popen = subprocess.Popen(
                [sys.executable, "-m", "tests.e2e.operations.faults", *map(str, arguments)],
                cwd=ROOT,
                env=os.environ | {"FAULTS": " ".join(faults), "FAULTS_FOLDER": str(folder)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE if piped else out,
                stderr=err,
                encoding="utf-8",
                **options,
            )

    @property
    def log(self):
        return (self.folder / "out").read_text() + (self.folder / "err").read_text()

    @property
    def url(self):
        self.wait_for("MCP endpoint")
        return re.search(r"Mnemo is at (\S+)/ ", self.log)[1]

    def wait_for(self, words):
        eventually(lambda: words in self.log or self.popen.poll() is not None)
        assert words in self.log, self.log

    def release(self):
        (self.folder / "released").touch()

    def end(self, ending=None):
        if ending:
            self.popen.send_signal(ending)
        return self.popen.wait(PATIENCE_SECONDS)

    def send(self, method, **params):
        self._ids += 1
        self.write(
            json.dumps({"jsonrpc": "2.0", "id": self._ids, "method": method, "params": params})
        )

    def write(self, line):
        print(line, file=self.popen.stdin, flush=True)

    def receive(self):
        return json.loads(self.popen.stdout.readline())

    def greet(self):
        client = {"name": "test", "version": "1"}
        self.send("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client)
        self.receive()


@contextmanager
def started(folder, *arguments, faults=(), **options):
    process = Process(folder, arguments, faults, "--stdio" in arguments, **options)
    with process.popen:
        try:
            yield process
        finally:
            process.popen.kill()
