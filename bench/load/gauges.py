"""What a process holds, read from /proc while it works."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

_EVERY_SECONDS = 0.5


class Reading(NamedTuple):
    at: float
    megabytes: float
    threads: int
    descriptors: int
    files: int
    cpu_seconds: float


def reading(pid: int) -> Reading:
    process = Path(f"/proc/{pid}")
    # The fields after the command's name, which are numbered from 3 in proc(5).
    stat = dict(enumerate((process / "stat").read_text().rpartition(")")[2].split(), start=3))
    targets = []
    for descriptor in (process / "fd").iterdir():
        with suppress(FileNotFoundError):
            targets.append(descriptor.readlink())
    return Reading(
        at=time.monotonic(),
        megabytes=int(stat[24]) * os.sysconf("SC_PAGE_SIZE") / 1e6,
        threads=int(stat[20]),
        descriptors=len(targets),
        files=sum(target.is_absolute() for target in targets),
        cpu_seconds=(int(stat[14]) + int(stat[15])) / os.sysconf("SC_CLK_TCK"),
    )


@contextmanager
def watching(pid: int) -> Iterator[list[Reading]]:
    readings, done = [reading(pid)], threading.Event()

    def keep_reading() -> None:
        while not done.wait(_EVERY_SECONDS):
            readings.append(reading(pid))

    thread = threading.Thread(target=keep_reading)
    thread.start()
    try:
        yield readings
    finally:
        done.set()
        thread.join()
    readings.append(reading(pid))
