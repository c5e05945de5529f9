"""Input past each limit. Run as a program, it prints each refusal, under caps that it sets."""

import io
import json
import math
import re
import resource
import sys
import time
from base64 import b64encode
from pathlib import Path

from mnemo import Mnemo, MnemoError
from mnemo.admin.import_jsonl import read_import
from mnemo.exports.from_file import draft_workshop
from mnemo.verify.checkpoint_files import read_checkpoints
from tests.calendars import ics, meeting
from tests.events import small_brief
from tests.fuzz.mutations import nested
from tests.imports.files import as_ods, ods_row, zipped
from tests.support import SOURCES, brief

MEGABYTES, CPU_SECONDS = 400, 5
MILLION = 1_000_000


class Endless(io.RawIOBase):
    """A file that repeats itself for ever, as a pipe may."""

    def __init__(self, unit):
        self.block = unit * (65536 // len(unit) + 1)

    def read(self, _size):
        return self.block


def cases(mnemo):
    """Each by its name: the start of the refusal expected, and the call."""

    def remember(content, **more):
        return mnemo.remember(**{"title": "Big", "content": content, "source_refs": SOURCES} | more)

    def patch(edit):
        return remember(None, copy_of=stored.memory_id, patch=edit)

    def upload(data):
        return mnemo.import_file(base64=b64encode(data).decode())

    def structured(schema, field, items):
        return remember(f'{{"schema": "{schema}", "{field}": {items}}}')

    def repeated(item, count):
        return f"[{','.join([item] * count)}]"

    stored = remember({"list": [1]})
    large, invalid = "LimitExceeded: ", "InvalidInput: "
    frab = b'{"schedule": {"conference": {"days": [{"rooms": {"Hall": %b}}]}}}'
    daily = [{"id": f"a{n}", "audience": "each_group"} for n in range(1000)]
    bad_person = f'{{"choices": {repeated("1", 200)}, "tags": {repeated("1", 50)}}}'
    return {
        "title": (large + "title", lambda: remember("x", title="x" * 16 * MILLION)),
        "note": (large + "content", lambda: remember("a " * MILLION + "a")),
        "JSON": (
            large + "content",
            lambda: structured("roster-v1", "people", repeated("{}", 5 * MILLION)),
        ),
        "sources": (large + "source_refs", lambda: remember("x", source_refs=["a"] * MILLION)),
        "tags": (large + "tags", lambda: remember("x", tags=["a"] * MILLION)),
        "basis": (large + "based_on", lambda: remember("x", based_on=[{}] * MILLION)),
        "query": (large + "query", lambda: mnemo.recall("a " * 8 * MILLION)),
        "number": (
            invalid + "the content has a number",
            lambda: structured("roster-v1", "name", "9" * MILLION),
        ),
        "nesting": (
            invalid + "the content has a",
            lambda: structured("roster-v1", "name", "[" * MILLION),
        ),
        "patch": (large + "patch", lambda: patch({"a": "x" * 9 * MILLION})),
        "patch's nesting": (invalid + "patch", lambda: patch(nested(100, "a"))),
        "patch's additions": (
            invalid + "patch.list",
            lambda: patch({"list": {"add": [1] * 100_000}}),
        ),
        "people": (
            large + "people",
            lambda: structured("roster-v1", "people", repeated("{}", 200_000)),
        ),
        "sessions": (large, lambda: remember(small_brief(*daily, groups=200, participants=5000))),
        "unknown fields": (
            invalid + "the brief",
            lambda: remember(brief() | dict.fromkeys(map(str, range(100_000)))),
        ),
        "faults in a roster": (
            invalid + "the roster",
            lambda: structured("roster-v1", "people", repeated(bad_person, 5000)),
        ),
        "faults in a calendar": (
            invalid + "the calendar",
            lambda: structured("calendar-v1", "events", repeated("1", 2 * MILLION)),
        ),
        "file": (large, lambda: mnemo.import_file(text="a" * 11 * MILLION)),
        "rows": (large + "the table", lambda: upload(b"Name\n" + b"a\n" * MILLION)),
        "columns": (large, lambda: upload(b"Name,Email\n" + b"a," * 5 * MILLION)),
        "people in a file": (
            large + "the file has 5,001",
            lambda: upload(b"Name\n" + b"Zoe Roy\n" * 5001),
        ),
        "agenda": (large + "the agenda", lambda: upload(b"Title,Duration\n" + b"Talk,5\n" * 1001)),
        "schedule's tags": (
            large + "the schedule",
            lambda: upload(b"<schedule>" + b"<a>" * MILLION),
        ),
        "schedule's sessions": (
            large + "the agenda",
            lambda: upload(frab % repeated("{}", 3 * MILLION).encode()),
        ),
        "zipped calendars": (
            large + "the zip file",
            lambda: upload(zipped({f"{n}.ics": "" for n in range(50_000)})),
        ),
        "unpacked calendar": (
            large + "the calendars",
            lambda: upload(zipped({"a.ics": bytes(49 << 20)})),
        ),
        "unpacked workbook": (
            large + "the workbook",
            lambda: upload(zipped({"xl/workbook.xml": bytes(49 << 20)})),
        ),
        "repeated cells": (
            large,
            lambda: upload(as_ods([["Name"]], ods_row(["a"], MILLION, 16_000))),
        ),
        "repeats": (
            large + "the event",
            lambda: upload(ics(meeting("20270315T090000", "RRULE:FREQ=SECONDLY"))),
        ),
        "endless brief": (large + "a line", lambda: draft_workshop(Endless(b"{"), None, "en")),
        "endless line": (large + "a line", lambda: read_import(Endless(b"{"))),
        "endless checkpoint": (invalid + "a line", lambda: read_checkpoints(Endless(b"mnemo/"))),
    }


def cap(kind, most):
    resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def main(store):
    with Mnemo(store) as mnemo:
        in_use = int(re.search(r"VmSize:\s+(\d+)", Path("/proc/self/status").read_text())[1]) << 10
        cap(resource.RLIMIT_AS, in_use + (MEGABYTES << 20))
        for name, (expected, call) in cases(mnemo).items():
            cap(resource.RLIMIT_CPU, math.ceil(time.process_time()) + CPU_SECONDS)
            try:
                call()
                said = "accepted"
            except MnemoError as error:
                said = error.as_text()
            print(json.dumps([name, expected, said[: len(expected)]]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
