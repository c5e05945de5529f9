"""One fictional roster, written in the many shapes and spellings that organisers use."""

import random
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tests.imports.files import as_csv, as_ods, as_xlsx

OFFER = ["Salt, Fat and Heat", "Échecs", "Street art", "Judo", "Robots & Lego"]
ZONES = {"Europe/Paris": ["Europe/Paris", "Paris"], "America/Toronto": ["America/Toronto"]}
_OPENING = datetime(2027, 1, 13, 8, 2, tzinfo=UTC)
_GIVEN = ["Léa", "Tom", "Zoé", "Omar", "Anne-Marie", "Jürgen", "Mei", "Noé", "Ada", "Ivo", "Sara"]
_FAMILY = ["Roux", "O'Neil", "Da Silva", "Müller", "Ng", "Blanc", "Diallo", "Kovač", "Le Gall"]


class Pupil(NamedTuple):
    name: str
    email: str
    group: str
    year: int
    status: str
    remote: bool
    timezone: str
    choices: list
    friend: str


def pupils(draw: random.Random, count=12):
    names = draw.sample([f"{given} {family}" for given in _GIVEN for family in _FAMILY], count)
    statuses = ["waiting", "cancelled", *["attending"] * (count - 2)]
    draw.shuffle(statuses)
    return [
        Pupil(
            name,
            f"pupil{n}@example.org",
            f"{5 + n % 2}{'ab'[n % 4 // 2]}",
            5 + n % 2,
            statuses[n],
            n % 3 == 0,
            list(ZONES)[n % 3 == 0],
            draw.sample(OFFER, 3),
            names[n + 1] if n % 5 == 0 and statuses[n] != "cancelled" else "",
        )
        for n, name in enumerate(names)
    ]


def _names(draw, people):
    if draw.random() < 0.5:
        header = draw.choice(["Name", "Nom complet", "Student", "Élève", "Deelnemer", "Uczeń"])
        return {header: [p.name for p in people]}
    headers = draw.choice(
        [("First name", "Last name"), ("Prénom", "Nom"), ("Vorname", "Nachname"), ("first", "last")]
    )
    return dict(
        zip(headers, zip(*(p.name.split(" ", 1) for p in people), strict=True), strict=True)
    )


def _email(draw, people):
    return {draw.choice(["Email", "Courriel", "Kontakt", "E-post"]): [p.email for p in people]}


def _group(draw, people):
    return {draw.choice(["Class", "Classe", "Klasse", "Oddział"]): [p.group for p in people]}


def _year(draw, people):
    header, form = draw.choice(
        [("Year", "{}"), ("Year group", "Year {}"), ("Niveau", "Year {}"), ("Årskurs", "Year {}")]
    )
    return {header: [form.format(p.year) for p in people]}


def _status(draw, people):
    header, *said = draw.choice(
        [
            ("Status", "Confirmed", "Waitlisted", "Cancelled"),
            ("RSVP", "Yes", "Waiting list", "No"),
            ("Statut", "Inscrit", "Liste d'attente", "Annulé"),
            ("approval_status", "approved", "waitlist", "declined"),
            ("Anmeldung", "angemeldet", "Warteliste", "abgesagt"),
        ]
    )
    word = dict(zip(("attending", "waiting", "cancelled"), said, strict=True))
    return {header: [word[p.status] for p in people]}


def _remote(draw, people):
    header, *said = draw.choice(
        [
            ("Online?", "no", "yes"),
            ("How will you attend?", "In person", "Online"),
            ("Modalité", "Présentiel", "Distanciel"),
            ("Teilnahme", "vor Ort", "online"),
            ("Remote", "", "x"),
        ]
    )
    return {header: [said[p.remote] for p in people]}


def _timezone(draw, people):
    header = draw.choice(["Time zone", "Fuseau horaire", "tz", "Strefa"])
    spelling = 0 if header == "Strefa" else draw.choice([0, -1])
    return {header: [ZONES[p.timezone][spelling] for p in people]}


def _friend(draw, people):
    header = draw.choice(["I want to be with", "Avec qui veux-tu être ?", "Friend", "Buddy"])
    spelt = draw.choice([str, str.lower, lambda name: " ".join(reversed(name.split(" ", 1)))])
    return {header: [spelt(p.friend) for p in people]}


def _registered(draw, people):
    form = draw.choice(["%Y-%m-%d %H:%M:%S", "%d/%m/%Y %H:%M", "%m/%d/%Y %I:%M:%S %p"])
    times = (_OPENING + timedelta(hours=7 * n) for n in range(len(people)))
    return {
        draw.choice(["Timestamp", "Horodateur", "Submitted at"]): [f"{t:{form}}" for t in times]
    }


def _aside(draw, people):
    header, values = draw.choice(
        [
            ("Diet", ["vegetarian", "", "none"]),
            ("T-shirt size", ["S", "M", "L"]),
            ("Téléphone", ["06 00 00 00 01", "06 00 00 00 02"]),
            ("Photo consent", ["yes", "no"]),
            ("Parent email", ["parent@example.org", "other@example.org"]),
        ]
    )
    return {header: [draw.choice(values) for _ in people]}


def _spelling(draw):
    return draw.choice([str, str.upper, str.lower, lambda title: f"{title} (12 places)"])


def _numbered_choices(draw, people):
    headers = draw.choice(
        [
            ["First choice", "Second choice", "Third choice"],
            ["1st choice", "2nd choice", "Backup"],
            *([form.format(n) for n in (1, 2, 3)] for form in ("Vœu {}", "Pref{}", "Toive {}")),
        ]
    )
    spelt = _spelling(draw)
    return {header: [spelt(p.choices[n]) for p in people] for n, header in enumerate(headers)}


def _choices_in_one_cell(draw, people):
    header = draw.choice(["Rank the workshops", "Ateliers, par ordre de préférence", "ranking"])
    separator, spelt = draw.choice([", ", ";", " | ", "\n"]), _spelling(draw)
    return {header: [separator.join(map(spelt, p.choices)) for p in people]}


def _grid(draw, people):
    form, marks = draw.choice(
        [
            ("{}", ["1", "2", "3", ""]),
            ("Workshops [{}]", ["1st choice", "2nd choice", "3rd choice", ""]),
            ("Classez les ateliers - {}", ["1", "2", "3", ""]),
            ("Rate each workshop [{}]", ["5", "4", "2", "1"]),
            ("{}", ["★★★★", "★★★", "★★", ""]),
            ("{}", ["100", "80", "30", "0"]),
        ]
    )
    return {
        form.format(title): [marks[[*p.choices, title].index(title)] for p in people]
        for title in OFFER
    }


def _a_row_for_each_choice(draw, rows, people):
    header, *body = rows
    added = draw.choice([["Workshop", "Rank"], ["Atelier", "Priorité"], ["Zajęcia", "Miejsce"]])
    longer = [
        [*row, p.choices[n], str(n + 1)]
        for row, p in zip(body, people, strict=True)
        for n in draw.sample(range(3), 3)
    ]
    return [[*header, *added], *longer]


FIELDS = {
    "email": _email,
    "group": _group,
    "year": _year,
    "status": _status,
    "remote": _remote,
    "timezone": _timezone,
    "friend": _friend,
    "registered": _registered,
    "aside": _aside,
}


def as_rows(draw: random.Random, people, fields):
    """A header and its rows, with the names, the choices and those of `FIELDS` that are named."""
    choices = draw.choice([_numbered_choices, _choices_in_one_cell, _grid, None])
    parts = [each(draw, people) for each in (_names, choices, *map(FIELDS.get, fields)) if each]
    draw.shuffle(parts)
    columns = [[header, *cells] for part in parts for header, cells in part.items()]
    rows = [list(row) for row in zip(*columns, strict=True)]
    return rows if choices else _a_row_for_each_choice(draw, rows, people)


def as_file(draw: random.Random, rows):
    """Save rows with some of the clutter of a real sheet."""
    header, *body = rows
    header = list(map(draw.choice([str, str.upper, " {} ".format]), header))
    above = draw.choice([[], [["Project day: sign-ups"], []]])
    body.insert(draw.randrange(1, len(body)), draw.choice([[], [""] * len(header), header]))
    margin = [""] * draw.choice([0, 0, 1])
    rows = [margin + row for row in (*above, header, *body)]
    text = as_csv(rows, draw.choice(",;\t"), draw.choice(["\n", "\r\n"]))
    save = draw.choice(
        [
            lambda: text,
            lambda: text.encode(draw.choice(["utf-8", "utf-8-sig", "utf-16"])),
            lambda: as_xlsx(Answers=rows),
            lambda: as_ods(rows),
        ]
    )
    return save()
