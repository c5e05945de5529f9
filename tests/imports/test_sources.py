"""What kind a file is, and the files that are not tables: schedules and zipped calendars."""

import json

import pytest

from mnemo import InvalidInput, LimitExceeded
from tests.calendars import ics, meeting
from tests.imports.agendas import answered, brief, lines, plan_of
from tests.imports.files import send, stored, zipped
from tests.support import CASES

KINDS = {
    "roster": [
        "Ann Lee\nBo Dahl",
        "Ann Lee - online\nBo Dahl - waiting list",
        "Name,Pottery,Judo,Total\nAnn Lee,x,x,2\nBo Dahl,,x,1",
        "Activity,Ann Lee,Bo Dahl\nPottery,1,2\nJudo,2,1",
        'Liste,Kind,Klasse\n"Judo, Street art",Ann Lee,5a\n"Chess, Street art",Bo Dahl,5b',
        "Rank the workshops,Wie\nKnots for sailors | Judo,Ann Lee\nJudo | How to bake,Bo Dahl",
        "Name,Arrival\nAnn Lee,9:00\nBo Dahl,9:30",
        "Title,First name,Last name\nDr,Ann,Lee\nMr,Bo,Dahl",
        "Name,Seats\nAnn Lee,2\nBo Dahl,1",
        "Name,Workshop\nAnn Lee,Yoga\nBo Dahl,Yoga",
        "Session title,Start,First name,Last name\nYoga,9:00,Ann,Lee\nYoga,9:00,Bo,Dahl",
        "Zeitstempel;Wer\n01.03.2027 09:13:44;Ann Lee\n01.03.2027 11:02:10;Bo Dahl",
    ],
    "agenda": [
        "Name,Capacity\nChess,12\nComics,20",
        "Name\nHow to bake bread\nKnots for sailors",
        "Atelier\nGravure\nChimie",
        "Was;Wie lange\nBienen;45 min\nWespen;1 Std.",
        "Title,First name,Last name,Email,Duration\nBees,Ann,Lee,ann@example.org,30",
    ],
}


@pytest.mark.parametrize(("kind", "text"), [(k, text) for k in KINDS for text in KINDS[k]])
def test_a_table_is_told_to_list_people_or_activities(mnemo, kind, text):
    reply = send(mnemo, text, dry_run=True)
    assert reply.kind == kind
    assert "kind" not in [question.argument for question in reply.questions]


@pytest.mark.parametrize(
    "text",
    [
        "How to bake bread\nKnots for sailors",
        "Name,Slot\nClay,1\nClay,2\nJudo,1",
        "Workshop,Round\nClay,A\nClay,B\nJudo,A",
        "Workshop ID,Name\nA7,Art Therapy\nB2,Street Dance",
    ],
)
def test_a_list_that_may_be_either_is_asked_about(mnemo, text):
    reply = send(mnemo, text, dry_run=True, language="fr")
    assert [option.label for option in reply.questions[0].options] == [
        "Des personnes",
        "Des activités",
    ]


def test_a_schedule_that_mnemo_exports_is_read_back(mnemo):
    text = "Time,Title,Room,Speaker\n9:00-9:45,Bees,Barn,Ida Berg\n9:00-9:30,Ants,Shed,Jon Falk"
    first = send(mnemo, text, over=brief(mnemo))
    frab = mnemo.export_workshop(plan_of(mnemo, first).plan_id, format="frab").export_text
    assert sorted(lines(send(mnemo, frab).agenda)) == [
        "01 09:00 30 Ants @Shed by Jon Falk",
        "01 09:00 45 Bees @Barn by Ida Berg",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"schedule": {"conference": {"days": [1]}}}', "not a frab schedule"),
        ('{"schedule": {"conference": {"days": []}}}', "no session"),
        ("<schedule><day>", "not valid XML"),
        ("<!DOCTYPE schedule><schedule></schedule>", "DOCTYPE"),
        ('// saved today\n{"schedule": {}}', "not a table"),
        ("<html><p>Our schedule is here</p></html>", "not a table"),
        (json.dumps({"title": "Notes"}), "not a table"),
    ],
)
def test_what_is_no_schedule_is_refused_by_its_cause(mnemo, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        send(mnemo, text)


def test_an_old_workbook_keeps_its_dates_times_and_merged_cells(mnemo):
    reply = send(mnemo, (CASES / "imports" / "old-workbook.xls").read_bytes())
    assert lines(reply.agenda) == [
        "06 09:30 90 Gravure @Monet max 8",
        "06 09:30 45 Chimie amusante @Curie max 14",
    ]
    assert reply.layout.sheets == ["Programme"]


WORK, HOME = ics(meeting("20270406T090000")), ics(*(meeting(f"2027040{n}T180000") for n in (7, 8)))


def test_a_zipped_calendar_is_read(mnemo):
    file = zipped({"Takeout/work.ics": WORK, "__MACOSX/._work.ics": "x", "index.html": "x"})
    assert send(mnemo, file, "export.zip").calendar.busy == 1


@pytest.mark.parametrize(("label", "count"), [("work", 1), ("home", 2), ("All of them", 3)])
def test_of_several_zipped_calendars_the_organiser_picks(mnemo, label, count):
    file = zipped({"work.ics": WORK, "home.ics": HOME})
    assert answered(mnemo, file, label).calendar.busy == count


def test_zipped_calendars_keep_their_own_zone_and_owner(mnemo):
    def calendar(owner, zone):
        declined = "ATTENDEE;PARTSTAT=DECLINED:mailto:ann@example.org"
        event = ["BEGIN:VEVENT", "UID:same", "DTSTART:20270406T090000", "DURATION:PT1H"]
        return ics(f"X-WR-CALNAME:{owner}", f"X-WR-TIMEZONE:{zone}", *event, declined, "END:VEVENT")

    ann, bo = calendar("ann@example.org", "Europe/Paris"), calendar("bo@example.org", "Asia/Tokyo")
    both = answered(mnemo, zipped({"a.ics": ann, "b.ics": bo}), "All of them")
    assert stored(mnemo, both) == stored(mnemo, send(mnemo, bo))


def test_a_zip_file_that_unpacks_to_too_much_is_refused(mnemo):
    with pytest.raises(LimitExceeded, match="unpack to over"):
        send(mnemo, zipped({"big.ics": b" " * 30_000_000}))
