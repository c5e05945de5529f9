"""One agenda, written in random shapes and spellings, is always read back the same."""

import random
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

import pytest

from tests.imports.agendas import DAYS, brief, sessions
from tests.imports.files import as_csv, as_ods, as_xlsx, send


class Session(NamedTuple):
    start: datetime
    minutes: int
    title: str
    room: str | None = None
    speakers: list[str] | None = None

    @property
    def end(self):
        return self.start + timedelta(minutes=self.minutes)


def at(day, hour, minute=0):
    return datetime.combine(date(2999, 4, day), time(hour, minute))


AGENDA = [
    Session(at(1, 9), 90, "Soil, sand and clay", "Main hall", ["Inès Martel"]),
    Session(at(1, 9), 90, "Keeping bees", "Room 2", ["Paul Okoro", "Ida Berg"]),
    Session(at(1, 11, 15), 45, "Pruning 101", "Main hall", ["Jon Falk"]),
    Session(at(1, 12), 75, "Lunch"),
    Session(at(1, 13, 15), 60, "L’été au potager", "Room 2", ["Léa Roux"]),
    Session(at(2, 9, 30), 30, "What went wrong in May", "Main hall", ["Ida Berg"]),
    Session(at(2, 10), 120, "Grafting: a first try", "Room 2", ["Tom Blanc"]),
    Session(at(2, 14), 45, "Seeds & swaps", "Main hall", ["Zoé van Dam"]),
]
FIELDS = ("day", "start", "end", "length", "title", "room", "speakers")
HEADERS = [
    ("Day", "Start", "End", "Duration", "Title", "Room", "Speakers"),
    ("DATE", "start_time", "end_time", "length", "session_name", "location", "presenter"),
    ("Jour", "Début", "Fin", "Durée", "Intitulé", "Salle", "Intervenant(s)"),
    ("Tag", "Von", "Bis", "Dauer", "Thema", "Wo", "Wer"),
    ("Dzień", "Od", "Do", "Czas", "Temat", "Miejsce", "Prowadzi"),
]
DAY_SPELLINGS = [
    date.isoformat,
    lambda day: f"{day:%d/%m/%Y}",
    lambda day: f"{day:%m/%d/%Y}",
    lambda day: f"{day:%d.%m.%Y}",
    lambda day: f"Day {day.day}",
    lambda day: ("Monday", "Tuesday")[day.day - 1],
    lambda day: ("lundi 1er avril", "mardi 2 avril")[day.day - 1],
    lambda day: f"April {day.day}, 2999",
]
CLOCK_SPELLINGS = [
    lambda t: f"{t:%H:%M}",
    lambda t: f"{t:%H:%M:%S}",
    lambda t: f"{t.hour}h{t.minute or ''}",
    lambda t: f"{t.hour}.{t:%M} Uhr",
    lambda t: f"{t.hour % 12 or 12}:{t:%M} {'pm' if t.hour > 11 else 'am'}",
    lambda t: f"{t.hour % 12 or 12}:{t:%M}",
]
LENGTH_SPELLINGS = [
    str,
    "{} min".format,
    "{}'".format,
    lambda n: f"{n // 60}:{n % 60:02}",
    lambda n: f"{n // 60}h{n % 60:02}" if n >= 60 else f"{n} mn",
]


class Writer:
    """Someone with habits of their own."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.headers = dict(zip(FIELDS, self.pick(HEADERS), strict=True))
        self.day, self.clock = self.pick(DAY_SPELLINGS), self.pick(CLOCK_SPELLINGS)
        self.length, self.dash = self.pick(LENGTH_SPELLINGS), self.pick(["-", " - ", " – "])
        self.joiner = self.pick([", ", " / ", " & ", "; ", " and ", "\n"])

    def span(self, session):
        return f"{self.clock(session.start)}{self.dash}{self.clock(session.end)}"

    def cells(self, session, timing):
        stamp = f"{session.start - timedelta(hours=2):%Y-%m-%dT%H:%M:%SZ}"
        starts = {"span": self.span(session), "stamp": stamp}
        return {
            "day": self.day(session.start.date()),
            "start": starts.get(timing, self.clock(session.start)),
            "end": self.clock(session.end),
            "length": self.length(session.minutes),
            "title": session.title,
            "room": session.room or "",
            "speakers": self.joiner.join(session.speakers or [self.pick(["", "-", "TBA"])]),
        }

    def as_a_list(self):
        timing = self.pick(["span", "end", "length", "stamp"])
        days = (
            "in the times" if timing == "stamp" else self.pick(["each", "once", "rows", "sheets"])
        )
        times = {"span": ["start"], "end": ["start", "end"]}.get(timing, ["start", "length"])
        groups = [times, ["title"], ["room"], ["speakers"]] + [["day"]] * (days in ("each", "once"))
        self.random.shuffle(groups)
        fields = [name for group in groups for name in group]
        header = [self.headers[name] for name in fields]
        sheets, last = {}, None
        for session in AGENDA:
            cells = self.cells(session, timing)
            is_new, last = cells["day"] != last, cells["day"]
            name = cells["day"].replace("/", "-") if days == "sheets" else "Programme"
            rows = sheets.setdefault(name, [header])
            if is_new and days == "rows":
                rows.append([cells["day"]])
            cells["day"] *= is_new or days != "once"
            rows.append([cells[name] for name in fields])
        return sheets

    def as_a_grid(self):
        rooms, rows = ["Main hall", "Room 2"], {}
        for session in AGENDA:
            rows.setdefault(session.start.date(), [self.day(session.start.date())])
            row = rows.setdefault(session.start, [self.span(session), "", ""])
            for room in [session.room] if session.room else rooms:
                row[1 + rooms.index(room)] = "\n".join([session.title, *(session.speakers or [])])
        return {"Programme": [[self.pick(["", self.headers["start"]]), *rooms], *rows.values()]}

    def file(self):
        sheets = self.as_a_grid() if self.random.random() < 0.2 else self.as_a_list()
        if len(sheets) > 1:
            return as_xlsx(**sheets)
        rows = self.pick([[], [["Garden days"], []]]) + sheets["Programme"]
        save = self.pick(
            [
                lambda: as_xlsx(Programme=rows),
                lambda: as_ods(rows),
                lambda: as_csv(rows, "\t", "\n"),
                lambda: as_csv(rows, ";").encode("utf-8-sig"),
                lambda: as_csv(rows).encode("utf-16"),
            ]
        )
        return save()


@pytest.mark.parametrize("first_seed", range(0, 150, 50))
def test_an_agenda_in_any_shape_is_read_back(mnemo, first_seed):
    event = brief(mnemo, days=DAYS)
    for seed in range(first_seed, first_seed + 50):
        reply = send(mnemo, Writer(seed).file(), over=event, dry_run=True)
        assert (reply.kind, reply.questions, reply.left_out) == ("agenda", [], []), seed
        read = [
            Session(
                datetime.fromisoformat(f"{each['date']} {each['start']}"),
                *(each[name] for name in Session._fields[1:]),
            )
            for each in sessions(reply.agenda)
        ]
        assert read == AGENDA, seed
