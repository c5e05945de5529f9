"""A calendar of any size."""

import random
from datetime import UTC, datetime, timedelta


def diary(megabytes: float, seed: int = 1) -> str:
    """Fictional meetings over eight years, one in ten of them weekly."""
    chance, events, size = random.Random(seed), [], 0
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
