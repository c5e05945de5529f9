"""One document at a time: what each holds, on which paper and in which zone."""

import io
import unicodedata
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import get_args
from xml.etree import ElementTree

import pypdf
import pytest
from icalendar import Calendar

from mnemo.errors import Forbidden, InvalidInput, VersionConflict
from mnemo.exports import export_workshop
from mnemo.exports.formats.kinds import KINDS, DocumentKind
from tests.events import DAY, Event, away, room, roster, small_brief
from tests.exports.files import NAMES, Files, Page, data_of, open_day, pdf_pages, qr_codes, shown
from tests.members import member
from tests.support import brief

ORGANISER = {"name": "Centre Horizon", "address": "12 rue des Lilas, Lyon", "contact": "04 00 00"}
ADA = {"schema": "resource-v1", "kind": "person", "name": "Ada Ngata"}
HALVES = (("morning", "09:00", "12:30", 210), ("afternoon", "13:30", "17:00", 210))


def course(parts=HALVES, first=DAY, **fields):
    """Ten weeks, with the same sessions each week."""
    days = [{"date": first, "start": "09:00", "end": "17:00", "repeat": {"count": 10}}]
    lesson = {"daily": True, "rooms": ["monet"], "led_by": ["ada"]}
    activities = [
        lesson | {"id": id_, "minutes": minutes, "within": {"start": start, "end": end}}
        for id_, start, end, minutes in parts
    ]
    resources = {"monet": room("Monet", address="3 quai Nord"), "ada": ADA}
    content = small_brief(*activities, roster=roster(2), resources=resources, organiser=ORGANISER)
    return content | {"days": days} | fields


def pages(files, document, audience=None, language="en", **options):
    data = files.data("pdf", audience, language, document=document, **options)
    return [" ".join(page.split()) for page in pdf_pages(data)]


def test_each_document_that_can_be_asked_for_has_a_row():
    assert set(get_args(DocumentKind)) == set(KINDS)


@pytest.mark.parametrize(
    "parts", [HALVES, [(f"part{n}", f"{n:02}:00", f"{n + 1}:00", 60) for n in range(9, 15)]]
)
def test_a_ten_week_course_fits_one_page(mnemo, parts):
    [page] = pages(Files(Event(mnemo, course(parts))), "programme", paper="letter")
    assert all(day in page for day in ("15 Mar", "12 Apr", "17 May", "3 quai Nord"))


def test_the_columns_of_each_day_line_up(mnemo):
    days = [{"date": day, "start": "09:00", "end": "12:00"} for day in (DAY, "2027-03-16")]
    activities = [
        {"id": f"a{n}", "title": title, "within": {"date": days[n]["date"]}}
        for n, title in enumerate(("Go", "A much longer title than the other"))
    ]
    content = small_brief(*activities, resources={"monet": room("Monet")}) | {"days": days}
    data, lefts = Files(Event(mnemo, content)).data("pdf", document="run_sheet"), []
    pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text(
        visitor_text=lambda text, _, at, *__: lefts.append(at[4]) if "Monet" in text else None
    )
    assert len(lefts) == 2
    assert lefts[0] == lefts[1] > 0


def test_what_a_french_training_body_is_asked_for(mnemo):
    event = Event(mnemo, course(pins=[{"session": f"morning/{DAY}", "cancelled": True}]))
    files = Files(event)
    [letter] = pages(files, "invitation", "person:p1", "fr")
    wanted = ["Convocation", *ORGANISER.values(), "Monet, 3 quai Nord", "Durée totale 66 h 30"]
    assert [each for each in [*wanted, "lun. 17 mai 2027 09:00–12:30"] if each not in letter] == []

    first, second, *others = pages(files, "attendance", language="fr")
    assert ("Matin" in first, "Après-midi" in first, len(others)) == (False, True, 8)
    halves = "Matin · 09:00–12:30 (3 h 30) Après-midi · 13:30–17:00 (3 h 30)"
    assert f"Formateur ou formatrice {halves} Ada Ngata" in second
    assert all(each in second for each in ("Centre Horizon", "lundi 22 mars 2027", "7 h"))

    [certificate] = pages(files, "certificate", "person:p2", "fr")
    assert all(each in certificate for each in ("66 h 30", "Durée suivie : ...", "signature"))


@pytest.mark.parametrize(
    ("parts", "halves"),
    [
        ([("09:00", "17:00", 480)], "Morning · 09:00–13:00 (4 h) Afternoon · 13:00–17:00 (4 h)"),
        ([("10:00", "13:00", 180)], "Participant Morning · 10:00–13:00 (3 h) 1"),
        ([("12:00", "15:00", 180)], "Participant Afternoon · 12:00–15:00 (3 h) 1"),
        (
            [("09:00", "12:00", 180), ("12:15", "13:15", 60), ("14:15", "15:15", 60)],
            "Morning · 09:00–13:15 (4 h) Afternoon · 14:15–15:15 (1 h)",
        ),
    ],
)
def test_half_days(mnemo, parts, halves):
    activities = [
        {"id": f"a{n}", "minutes": minutes, "within": {"start": start, "end": end}}
        for n, (start, end, minutes) in enumerate(parts)
    ]
    files = Files(Event(mnemo, small_brief(*activities, start="09:00", end="17:00")))
    assert halves in files.shown("html", document="attendance")


def test_sessions_open_to_anyone_count_once_for_everyone(mnemo):
    talks = [
        {"id": key, "audience": "open", "rooms": [key], "within": {"end": "10:00"}} for key in "ab"
    ]
    rooms = {key: room(key.upper()) for key in "ab"}
    files = Files(Event(mnemo, small_brief(*talks, roster=roster(2), resources=rooms)))
    for document, audience in (("invitation", "person:p1"), ("attendance", None)):
        assert "Total time 1 h " in files.shown("html", audience, document=document)


def test_class_lists_give_each_round_and_each_group(mnemo):
    people = roster(2)
    for person, group, choices in zip(
        people["people"], "AB", (["film"], ["clay", "go"]), strict=True
    ):
        person |= {"name": f"Pupil {group}", "group": group, "choices": choices}
    activities = [
        {"id": id_, "audience": "choice", "minutes": minutes, "max_runs": 1}
        for id_, minutes in (("film", 120), ("clay", 60), ("go", 60))
    ]
    rounds = [{"date": DAY, "start": start} for start in ("09:00", "10:00")]
    files = Files(Event(mnemo, small_brief(*activities, roster=people, rounds=rounds)))
    text = files.shown("html", document="class_list")
    assert "Round 1 · 09:00 Round 2 · 10:00 1 Pupil A Film Film" in text
    assert "No. Name Group 1 Pupil B B" in text


def test_the_run_sheet_has_notes_and_packs_each_thing_once(mnemo):
    content = open_day()
    content["activities"][0] |= {"materials": ["Aprons"]}
    content["activities"][1] |= {"notes": "Mind the kiln", "materials": ["Clay", "Aprons"]}
    sheet, packing = pages(Files(Event(mnemo, content)), "run_sheet")
    assert "Mind the kiln Materials: Clay, Aprons" in sheet
    assert "Aprons Welcome, Pottery Great hall, Studio Clay Pottery Studio" in packing


def test_paper_and_zone(mnemo):
    content = open_day()
    content["roster"]["people"][0]["timezone"] = "Asia/Tokyo"
    files = Files(Event(mnemo, content))
    for document in (None, *KINDS):
        data = files.data("pdf", document=document, paper="letter")
        sizes = {frozenset(page.mediabox[2:]) for page in pypdf.PdfReader(io.BytesIO(data)).pages}
        assert sizes == {frozenset((612, 792))}
    assert "size: letter" in files.export("html", paper="letter").export_text
    for format in ("text", "html", "csv", "frab_xml"):
        text = files.shown(format, document="programme", timezone="America/New_York")
        assert ("04:00" in text, "America/New_York" in text, "09:15" in text) == (True, True, False)
    letters = {"Tokyo" in page: page for page in pages(files, "invitation")}
    assert (NAMES[0] in letters[True], "17:00–17:15" in letters[True]) == (True, True)
    assert "09:00–09:15" in letters[False]
    simple = Files(Event(mnemo, brief()))
    assert "Asia/Tokyo" in simple.shown("text", timezone="Asia/Tokyo")


@pytest.mark.parametrize(
    ("asked", "refusal"),
    [
        ({"document": "attendance", "format": "ics"}, "no ics format; expected pdf or html"),
        ({"document": "run_sheet", "audience": "person:p1"}, "not for a participant"),
        ({"document": "invitation", "audience": "person:p4"}, "has no place in this plan"),
        ({"timezone": "Mars/Olympus"}, "timezone"),
    ],
)
def test_a_document_that_makes_no_sense_is_refused_and_releases_nothing(mnemo, asked, refusal):
    rooms = {"hall": room(capacity=3)}
    content = small_brief({"id": "talk", "rooms": ["hall"]}, roster=roster(4), resources=rooms)
    files = Files(Event(mnemo, content), "limit")
    with pytest.raises(InvalidInput, match=refusal):
        mnemo.export_workshop(files.plan_id, **{"format": "text"} | asked)
    assert mnemo.check_plans().plans == []


def cancelled(mnemo):
    event = Event(mnemo, open_day())
    event.release()
    event.patch({"cancelled": True})
    return Files(event), [None, "person:p1", "person:ada", "group:Reds", "room:hall"]


def in_two_sittings(mnemo):
    return Files(Event(mnemo, brief(capacity=6)), "split"), [None, "group:2"]


def wordy_and_late(mnemo):
    text = "ورشة الخزف 陶艺工作坊 and a long title " * 4
    late = {"id": "stars", "title": text, "within": {"start": "00:30"}, "notes": "Note\n" * 300}
    content = small_brief(late, start="22:00", end="02:00", title=text, roster=roster(1))
    return Files(Event(mnemo, content)), [None, "person:p1"]


@pytest.mark.parametrize("plan", [cancelled, in_two_sittings, wordy_and_late])
def test_an_unusual_plan_gives_each_document_or_says_why_not(mnemo, plan):
    files, audiences = plan(mnemo)
    made = set()
    for document, audience, format in product(KINDS, audiences, ("pdf", "markdown", "text")):
        with suppress(InvalidInput):
            file = files.export(format, audience, "fr", document=document)
            assert file.decision_id in shown(data_of(file), format)
            made.add(document)
    always = {"programme", "run_sheet", "schedules", "changes"}
    assert made >= always
    assert ({"invitation", "attendance", "certificate"} <= made) == (plan is not cancelled)


def test_each_sheet_has_the_code_of_whoever_holds_it(mnemo, monkeypatch):
    render = export_workshop.render

    def with_links(document, format):
        return render(replace(document, link_for="https://example.org/live/{}".format), format)

    files = Files(Event(mnemo, open_day()))
    assert qr_codes(files.data("pdf", document="programme")) == []
    monkeypatch.setattr(export_workshop, "render", with_links)
    for document, audience, readers in [
        ("programme", None, ["public"]),
        ("door_signs", None, ["room:hall", "room:library", "room:studio"]),
        ("schedules", "group:Reds", ["person:p1", "person:p2"]),
        ("invitation", "person:p3", ["person:p3"]),
        ("certificate", "person:p3", []),
    ]:
        addresses = [f"https://example.org/live/{each}" for each in readers]
        assert sorted(qr_codes(files.data("pdf", audience, document=document))) == addresses
        page = Page(files.export("html", audience, document=document).export_text)
        assert sorted(a["href"] for _, a in page.tags if a.get("class") == "code") == addresses


def test_every_name_prints(mnemo):
    names = ["王小明", "김민준", "דוד", "سارة"]
    file = Files(Event(mnemo, open_day(names))).export("pdf", document="class_list")
    text = unicodedata.normalize("NFKC", shown(data_of(file), "pdf"))
    assert ({*"".join(names)} - {*text}, "�" in text, file.warnings) == (set(), False, [])


def test_frab_xml(mnemo):
    content = open_day()
    content["activities"][0]["title"] = "Q&A <live>"
    file = Files(Event(mnemo, content)).export("frab_xml")
    schedule = ElementTree.fromstring(file.export_text)
    [welcome] = schedule.findall("day/room[@name='Great hall']/event")
    assert [welcome.findtext(name) for name in ("title", "date", "duration")] == [
        "Q&A <live>",
        f"{DAY}T09:00:00+01:00",
        "00:15",
    ]
    assert [each.text for each in schedule.iter("person")] == ["Ada Ngata"] * 2
    assert len({each.get("guid") for each in schedule.iter("event")}) == 5


def test_outlook_can_tell_which_calendar_a_file_replaces(mnemo):
    event = Event(mnemo, open_day())

    def identity(audience=None):
        calendar = Calendar.from_ical(Files(event).data("ics", audience))
        assert "METHOD" not in calendar
        return calendar["X-WR-RELCALID"]

    first = identity()
    event.patch({"title": "Fair"})
    assert first == identity() != identity("person:p1")


def test_a_trainers_term_has_only_the_releases_that_stand(mnemo):
    accounts = Event(mnemo, course(title="Accounts"))
    payroll = Event(mnemo, course(first="2027-03-16", title="Payroll"))
    for each in (accounts, payroll):
        each.release()

    def term(format):
        return mnemo.schedule("2027-03-15", "2027-03-28", who="Ada", format=format)

    text = shown(data_of(term("pdf")), "pdf")
    assert ("Accounts" in text, "Payroll" in text, "28 h" in text) == (True, True, True)
    assert len(Calendar.from_ical(term("ics").export_text).events) == 8

    with pytest.raises(Forbidden):
        member(mnemo, "Di", "reader").schedule("2027-03-15", who="Ada", format="ics")

    payroll.change("ada", away(day="2027-03-16"))
    partial = term("ics")
    assert partial.warnings == ["Payroll is being revised, so its sessions are not listed."]
    assert {e.start.weekday() for e in Calendar.from_ical(partial.export_text).events} == {0}
    assert partial.warnings[0] in term("html").export_text

    accounts.change("ada", away())
    with pytest.raises(VersionConflict, match="no longer stands"):
        term("pdf")
    with pytest.raises(InvalidInput, match="give who or room"):
        mnemo.schedule(format="pdf")
