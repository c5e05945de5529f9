"""Imported once by the process that the others are forked from, so that each starts at once."""

import gc
import tempfile
from pathlib import Path

import anyio
import uvicorn.lifespan.on
import uvicorn.loops.auto
import uvicorn.protocols.http.auto  # noqa: F401

import mnemo.cli
import mnemo.server.http
import mnemo.server.stdio
import tests.e2e.crashes.disks
import tests.e2e.crashes.mutants
import tests.e2e.crashes.processes  # noqa: F401
from mnemo import Mnemo
from tests.e2e.crashes.stores import roster
from tests.support import SOURCES, ready_plan

anyio.run(anyio.sleep, 0)
with tempfile.TemporaryDirectory() as folder, Mnemo(Path(folder, "warm.db")) as mnemo:
    mnemo.export_workshop(ready_plan(mnemo)[1])
    mnemo.import_file("people.csv", text=roster(2), source_refs=SOURCES)
gc.freeze()
