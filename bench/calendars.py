"""How importing a calendar grows with its size, against icalendar's parsing of the same file."""

import random
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from icalendar import Calendar

from mnemo import Mnemo

_MEGABYTES = (1.25, 2.5, 5)


def diary(megabytes: float) -> str:
    """Fictional meetings over eight years, one in ten of them weekly."""
    chance, events, size = random.Random(1), [], 0
    while size < megabytes * 1e6:
        start = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=15 * chance.randrange(280_000))
        end = start + timedelta(minutes=30 * chance.randint(1, 4))
        until = start + timedelta(weeks=chance.randint(2, 60))
        lines = [
            "BEGIN:VEVENT",
            f"UID:{chance.getrandbits(128):x}@example.org",
            "DTSTAMP:20270101T000000Z",
            f"DTSTART;TZID=Europe/Paris:{start:%Y%m%dT%H%M%S}",
            f"DTEND;TZID=Europe/Paris:{end:%Y%m%dT%H%M%S}",
            *([f"RRULE:FREQ=WEEKLY;UNTIL={until:%Y%m%dT%H%M%SZ}"] if chance.random() < 0.1 else []),
            "SUMMARY:Team meeting",
            "DESCRIPTION:The agenda is in the shared folder.",
            "END:VEVENT\r\n",
        ]
        events.append("\r\n".join(lines))
        size += len(events[-1])
    return f"BEGIN:VCALENDAR\r\nVERSION:2.0\r\n{''.join(events)}END:VCALENDAR\r\n"


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    print("| File | `import_file` | A megabyte | icalendar, parsing alone | Ratio |")
    print("| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder, Mnemo(Path(folder) / "mnemo.db") as mnemo:
        mnemo.import_file("warm-up.ics", diary(0.01))
        for megabytes in _MEGABYTES:
            text = diary(megabytes)
            ours = cpu_seconds(partial(mnemo.import_file, "diary.ics", text))
            theirs = cpu_seconds(partial(Calendar.from_ical, text))
            print(
                f"| {megabytes} MB | {ours:.2f} s | {ours / megabytes:.2f} s | {theirs:.2f} s "
                f"| {theirs / ours:.1f} |"
            )


if __name__ == "__main__":
    main()
