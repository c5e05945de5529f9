# ruff: noqa: E501  (a row of a file is one line)
"""The agendas and calendars of `tests/cases/imports`, each with another of its kind."""

import io
import json

import pytest
import xlsxwriter

from tests.calendars import busy, ics, meeting, vevent
from tests.imports.agendas import DAYS, brief, lines, plan_of, sessions
from tests.imports.files import as_xlsx, send
from tests.support import CASES, SOURCES

IMPORTS = CASES / "imports"
EXPECTED = json.loads((IMPORTS / "expected.json").read_text("utf-8"))
AGENDAS, CALENDARS = (
    [name for name, case in EXPECTED.items() if case["right"].get("kind") == kind]
    for kind in ("agenda", "calendar")
)


def with_merged_times():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Créneau", "Salle", "Atelier"])
        sheet.merge_range("A2:A3", "14h - 15h30")
        sheet.write_column("B2", ["Monet", "Curie", "Monet"])
        sheet.write_column("C2", ["Gravure", "Chimie", "Bilan"])
        sheet.write("A4", "15h30 - 16h")
    return file.getvalue()


FRAB_XML = """<?xml version="1.0"?><!-- fictional --><schedule><day date="2999-04-02"><room name="Aula">
<event><date>2999-04-02T07:00:00Z</date><duration>01:15</duration><title>Bees &amp; wasps</title>
<persons><person>Ida Berg</person><person>Jon Falk</person></persons></event></room></day></schedule>"""

# Each goes into an event in Paris, on Monday 1 and Tuesday 2 April.
IN_OTHER_WORDS = {
    "iso-offset.csv": (
        "Was;Von;Bis\nBienen;2999-04-01 14:00 +0200;2999-04-01 14:45 +0200",
        ["01 14:00 45 Bienen"],
    ),
    "mixed-offsets.csv": (
        "name,begins_at,ends_at\nKeeping bees,2999-04-02T04:00:00-04:00,2999-04-02T09:30:00+01:00",
        ["02 10:00 30 Keeping bees"],
    ),
    "utc-times.csv": (
        "Jour,Début (UTC),Fin (UTC),Sujet\nmardi,07:30,08:15,Abeilles",
        ["02 09:30 45 Abeilles"],
    ),
    "afternoon-no-pm.csv": (
        "When\tWhat\n10:45-12:15\tBees\n12:15-1\tLunch\n1-2:20\tAnts",
        ["01 10:45 90 Bees", "01 12:15 45 Lunch", "01 13:00 80 Ants"],
    ),
    "afternoon-starts-only.csv": (
        "Hora,Tema\n11.30,Abejas\n12.45,Avispas\n1.15,Hormigas\n2.00,",
        ["01 11:30 75 Abejas", "01 12:45 30 Avispas", "01 13:15 45 Hormigas"],
    ),
    "workshop-catalogue.csv": (
        "Nom;Places;Temps\nGravure;8;1h\nChimie amusante;14;1h30",
        ["60 Gravure max 8", "90 Chimie amusante max 14"],
    ),
    "conference-day.csv": (
        "Journée n°;Heure de début;Heure de fin;Nom de la salle;Intitulé\n2;9h;9h50;Monet;Gravure",
        ["02 09:00 50 Gravure @Monet"],
    ),
    "time-start.csv": (
        "#,Item,In,Out,Runs\n1,Walk-in,09:00:00,09:20:00,\n2,Bees,09:20:00,,00:35:00\n3,Ants,14:00:00,14:10:00,00:10:00",
        ["01 09:00 20 Walk-in", "01 09:20 35 Bees", "01 14:00 10 Ants"],
    ),
    "size-with-point.csv": ("Atelier;Durée;Jauge\nGravure;50,0;8,00", ["50 Gravure max 8"]),
    "size-thousands.csv": ("Titre;Durée;Capacité\nPlénière;50;1 500", ["50 Plénière max 1500"]),
    "speaker-affiliation.csv": (
        'Titre,Durée,Orateurs\nGravure,30,"Léa Roux (CNRS), Tom Blanc"\nChimie,30,"Ida Berg, graveuse et peintre; Jon Falk - Acme"',
        ["30 Gravure by Léa Roux+Tom Blanc", "30 Chimie by Ida Berg+Jon Falk"],
    ),
    "speaker-br.csv": (
        'Talk,Length,Presenters\nBees,30,"Ida Berg, IGE<BR/>Jon Falk"\nAnts,20,"Jon Falk\nLéa Roux"',
        ["30 Bees by Ida Berg+Jon Falk", "20 Ants by Jon Falk+Léa Roux"],
    ),
    "slash-speakers.csv": (
        "Thema;Dauer;Wer\nBienen;30 Min.;Ida Berg / Jon Falk\nWespen;1 Std.;Léa Roux und Ida Berg",
        ["30 Bienen by Ida Berg+Jon Falk", "60 Wespen by Léa Roux+Ida Berg"],
    ),
    "speaker-to-be-announced.csv": (
        "Titre;Durée;Formateur\nGravure;30;À confirmer\nChimie;30;t.b.c.\nBilan;10;Léa Roux",
        ["30 Gravure", "30 Chimie", "10 Bilan by Léa Roux"],
    ),
    "merged-time.xlsx": (
        with_merged_times(),
        ["01 14:00 90 Gravure @Monet", "01 14:00 90 Chimie @Curie", "01 15:30 30 Bilan @Monet"],
    ),
    "last-row.csv": (
        "Heure;Programme\n9h;Accueil\n9h45;Gravure\n10h30;Clôture",
        ["01 09:00 45 Accueil", "01 09:45 45 Gravure", "01 10:30 45 Clôture"],
    ),
    "title-in-type-column.csv": (
        "Format;Horaire;Titre\nAccueil;9h-9h20;\nExposé;9h20-10h;Gravure\nDéjeuner;12h-13h;",
        ["01 09:00 20 Accueil", "01 09:20 40 Gravure", "01 12:00 60 Déjeuner"],
    ),
    "day-rows.csv": (
        "Atelier;Début;Fin\nJour 1 : les bases;;\nGravure;9h;10h\nJOUR 2;;\nChimie;9h;9h30",
        ["01 09:00 60 Gravure", "02 09:00 30 Chimie"],
    ),
    "day-tabs.xlsx": (
        as_xlsx(
            Dienstag=[["Zeit", "Thema"], ["9:00-9:30", "Wespen"]],
            Montag=[["Zeit", "Thema"], ["10:00-11:00", "Bienen"]],
        ),
        ["02 09:00 30 Wespen", "01 10:00 60 Bienen"],
    ),
    "room-grid.csv": (
        ";9h-10h;10h-10h45\nSalle Monet;Gravure;Fusain\nAmphi;Chimie;",
        [
            "01 09:00 60 Gravure @Salle Monet",
            "01 09:00 60 Chimie @Amphi",
            "01 10:00 45 Fusain @Salle Monet",
        ],
    ),
    "time-tba.csv": (
        "Titre;Heure;Durée\nGravure;à définir;40\nChimie;14h;20",
        ["40 Gravure", "01 14:00 20 Chimie"],
    ),
    "frab.json": (FRAB_XML, ["02 09:00 75 Bees & wasps @Aula by Ida Berg+Jon Falk"]),
    "sessionize.xlsx": (
        as_xlsx(
            Speakers=[["First name", "Last name", "Email"], ["Ida", "Berg", "ida@example.org"]],
            Proposals=[
                ["ID", "Proposal title", "Speaker names", "Speaker emails", "Start", "Duration"],
                ["XK3", "Bees", "Ida Berg", "ida@example.org", "2999-04-02 11:00", 25],
            ],
        ),
        ["02 11:00 25 Bees by Ida Berg"],
    ),
    "agenda-no-header.csv": (
        "Gravure\t14h00\t15h00\tSalle 2\nChimie\t15h00\t15h20\tSalle 3",
        ["01 14:00 60 Gravure @Salle 2", "01 15:00 20 Chimie @Salle 3"],
    ),
    "two-header-rows.csv": (
        "Taller;Horario;;Ponentes;\n;Inicio;Fin;1;2\nAbejas;09:00;09:40;Ida Berg;Jon Falk\nAvispas;10:00;10:30;Léa Roux;",
        ["01 09:00 40 Abejas by Ida Berg+Jon Falk", "01 10:00 30 Avispas by Léa Roux"],
    ),
}

OTHER_CALENDARS = {
    "declined.ics": (
        ics(
            "X-WR-CALNAME:lea@example.org",
            meeting("20270406T090000", "UID:w", "RRULE:FREQ=WEEKLY;COUNT=2"),
            meeting(
                "20270413T090000",
                "UID:w",
                "RECURRENCE-ID:20270413T070000Z",
                'ATTENDEE;CN="Roux: Léa";PARTSTAT=DECLINED:MAILTO:Lea@example.org',
            ),
        ),
        ["04-06 07:00 04-06 08:00"],
    ),
    "rdate-on-override.ics": (
        ics(
            meeting(
                "20270406T140000",
                "UID:r",
                "RECURRENCE-ID:20270406T070000Z",
                "RDATE:20270408T100000Z",
            )
        ),
        ["04-06 12:00 04-06 13:00", "04-08 10:00 04-08 11:00"],
    ),
    "availability.ics": (
        ics(
            "BEGIN:VAVAILABILITY",
            "DTSTART:20270501T080000Z",
            "DURATION:PT8H",
            vevent("DTSTART:20270501T080000Z", "DURATION:PT3H").replace("VEVENT", "AVAILABLE"),
            "END:VAVAILABILITY",
        ),
        ["05-01 11:00 05-01 16:00"],
    ),
}


@pytest.mark.parametrize("name", AGENDAS)
def test_an_agenda_that_was_misread(mnemo, name):
    case = EXPECTED[name]
    event = "brief" in case and mnemo.remember("Day", case["brief"], SOURCES)
    data, right = (IMPORTS / name).read_bytes(), case["right"]
    reply = send(mnemo, data, over=event, columns=case["call"].get("columns"), dry_run=True)
    assert reply.kind == "agenda"
    if "activities" not in right:
        assert "How long" in reply.questions[0].message
        return
    pairs = zip(sessions(reply.agenda), right["activities"], strict=True)
    assert [{key: read.get(key) for key in wanted} for read, wanted in pairs] == right["activities"]
    if "plan_status" in right:
        later = mnemo.remember("Day", case["brief"] | {"days": DAYS[:1]}, SOURCES)
        assert len(plan_of(mnemo, send(mnemo, data, over=later)).sessions) == 2


@pytest.mark.parametrize("name", AGENDAS)
def test_another_agenda_of_its_kind(mnemo, name):
    file, expected = IN_OTHER_WORDS[name]
    kind = "agenda" if name == "sessionize.xlsx" else None
    reply = send(mnemo, file, over=brief(mnemo, days=DAYS), kind=kind)
    assert lines(reply.agenda) == expected
    assert send(mnemo, file, over=reply, kind=kind).status == "unchanged"


@pytest.mark.parametrize("name", CALENDARS)
def test_a_calendar_that_was_misread_and_another_of_its_kind(name):
    right = EXPECTED[name]["right"]["busy_utc"]
    spans = [" ".join(f"{at[5:10]} {at[11:16]}" for at in span) for span in right]
    assert busy((IMPORTS / name).read_bytes()) == spans
    other, expected = OTHER_CALENDARS[name]
    assert busy(other) == expected
