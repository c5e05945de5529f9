"""How importing a roster or a calendar grows with its size, in CPU time, stored and indexed."""

import tempfile
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from icalendar import Calendar

from bench.calendars import diary
from bench.results import applied
from bench.rosters import TITLES, answers, as_csv, as_xlsx
from bench.speed.figure import Figure, duration
from mnemo import Mnemo

_PEOPLE = (1250, 5000)
_MEGABYTES = (1.25, 5)
_SECONDS = 3


def _first_import(mnemo: Mnemo, data: bytes) -> Callable[[], object]:
    return partial(mnemo.import_file, base64=b64encode(data).decode(), activities=TITLES)


def _correction(mnemo: Mnemo, people: int) -> Callable[[], object]:
    """Return a job that imports a roster again, with a tenth of its people replaced."""
    header, *rows = answers(people)
    older, newer = rows[: people * 9 // 10], rows[people // 10 :]
    first = applied(mnemo.import_file(text=as_csv([header, *older]).decode(), activities=TITLES))
    versions = iter(range(1, 100))
    texts = [as_csv([header, *each]).decode() for each in (older, newer)]

    def correct() -> object:
        version = next(versions)
        return mnemo.import_file(
            text=texts[version % 2], memory_id=first.memory_id, expected_version=version
        )

    return correct


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, Mnemo(Path(folder) / "mnemo.db") as mnemo:
        for warm_up in (as_xlsx(answers(10)), diary(0.01).encode()):
            _first_import(mnemo, warm_up)()
        imports = {
            "5,000 people, CSV": [_first_import(mnemo, as_csv(answers(n))) for n in _PEOPLE],
            "5,000 people, XLSX": [_first_import(mnemo, as_xlsx(answers(n))) for n in _PEOPLE],
            "5,000 people, corrected": [_correction(mnemo, n) for n in _PEOPLE],
            "5 MB calendar": [_first_import(mnemo, diary(n).encode()) for n in _MEGABYTES],
        }
        for name, sizes in imports.items():
            quarter, whole = map(_cpu_seconds, sizes)
            beside = f"{whole / quarter:.1f}× a quarter of it"
            if "calendar" in name:
                peer = _cpu_seconds(partial(Calendar.from_ical, diary(max(_MEGABYTES))))
                beside += f"; icalendar takes {duration(peer)} to parse it"
            yield Figure(name, duration(whole), beside, f"{_SECONDS} s", whole / _SECONDS)


def _cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started
