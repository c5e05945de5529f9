"""The organiser's own files on their way in, and a plan's files on their way out."""

import re
from pathlib import Path
from typing import get_args

from playwright.sync_api import expect

from mnemo.exports.formats.registry import FORMATS
from mnemo.model.event.columns import AgendaRole, RosterRole
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import (
    at,
    content_of,
    downloaded,
    drop,
    fill,
    press,
    saved_bytes,
    say,
    stop_watching,
    stored_template,
    stored_workshop,
)
from tests.browser.team import sign_in
from tests.support import CASES, SOURCES, run

FORM = "Open day (Responses).csv"
ANSWERS = (CASES / "rosters/google-forms-checkboxes.csv").read_text("utf-8")
TITLES = ["Bread, Butter and Jam", "Bike Repair", "Intro to Python", "Screen Printing"]
NUMBERS = "Name\tRobots\tPottery\tTheatre\nAda Birch\t2\t3\t3\nBo Cedar\t5\t4\t1\n"
AGENDA = "Title;Minutes;Speaker\nOpening;20;Ada Birch\nGrafting;45;Bo Cedar\n"


def calendar(date, start, end):
    day = date.replace("-", "")
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "BEGIN:VEVENT", "UID:1", "SUMMARY:Dentist"]
    lines += [
        f"DTSTART;TZID=Europe/Paris:{day}T{start}00",
        f"DTEND;TZID=Europe/Paris:{day}T{end}00",
    ]
    return "\r\n".join([*lines, "END:VEVENT", "END:VCALENDAR", ""])


def open_day(mnemo):
    brief = mnemo.workshop_template("project-day").brief
    activities = [
        activity | {"title": title, "min_size": 1}
        for activity, title in zip(brief["activities"], TITLES, strict=True)
    ]
    del brief["roster"]
    brief |= {"activities": activities, "rounds": brief["rounds"][:1], "participants": 5}
    return mnemo.remember("Open day", brief, SOURCES).memory_id


def expect_no_ids(page):
    assert re.findall(r'mem_\w+|"schema"|-v\d', page.inner_text("main")) == []


@in_one_look
def test_from_a_google_forms_file_to_who_must_be_told(visit, durable, mnemo, look):
    memory_id = open_day(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}", **look)
    drop(page, FORM, ANSWERS)
    roles = page.locator("#columns select").evaluate_all("(all) => all.map(({ value }) => value)")
    assert roles == ["registered", "email", "name", "choices", "ignore"]
    expect(page.locator("#merged")).to_contain_text("Ben Hollowtree")
    expect(page.locator("#chosen li").first).to_have_text("Bread, Butter and Jam · 4")
    assert mnemo.stats().entries == 1
    inspect(page, "import-preview")

    page.click("#store")
    expect(page.locator("#versions .versions > li")).to_have_count(2)
    expect(page.locator("#versions li li")).to_have_count(1)  # the roster, and no head count of 0
    assert saved_bytes(page, lambda: page.click("#download-pdf")).startswith(b"%PDF-")
    odile = page.select_option("#audience", label="Odile Ravenmoor")
    _, invitation = downloaded(page, lambda: page.click("#download-ics"))
    [uid] = re.findall(r"^UID:.*", invitation, re.MULTILINE)
    page.click("#more-formats")
    inspect(page, "handouts")

    rows = [row for row in ANSWERS.splitlines() if "Odile" not in row]
    drop(page, FORM, "\n".join([*rows, "3/11/2027 8:00:00,n@example.org,Nia Larch,Bike Repair,"]))
    expect(page.locator("#came")).to_contain_text("Nia Larch")
    expect(page.locator("#left")).to_contain_text("Odile Ravenmoor")
    expect_no_ids(page)
    page.click("#store")
    expect(page.locator("#notices h3", has_text="Nia Larch")).to_be_visible()
    expect(page.locator("#notices")).not_to_contain_text("Farah")
    page.select_option("#audience", odile)
    _, withdrawn = downloaded(page, lambda: page.click("#download-ics"))
    assert uid in withdrawn
    assert "STATUS:CANCELLED" in withdrawn
    assert (mnemo.stats().memories, mnemo.stats().releases) == (1, 2)
    assert "Step-free" not in mnemo.get_memory(memory_id).content


def test_a_roster_starts_a_workshop_and_finds_it_again(visit, durable, mnemo):
    page = visit(durable)
    drop(page, FORM, ANSWERS)
    page.click("#store")
    page.click("#save")
    expect(page.locator("#facts dd")).to_have_text(["5", "4", "0", "0"])
    downloaded(page, lambda: page.click("#download"))
    page.click("#absent")
    page.select_option("#field-who", label="Farah Nightingrove (participant)")
    page.click("#save-absence")
    page.click("#linked a")
    expect(page.locator("#content-people li", has_text="Farah")).to_contain_text("Cancelled")
    assert f"file:{FORM}" in mnemo.get_memory(page.url.split("/")[-1]).source_refs

    page.click("#tab-workshops")
    drop(page, FORM, ANSWERS)
    expect(page.locator("#field-into option:checked")).to_have_text("Open day (Responses)")
    expect(page.locator("#unchanged")).to_be_visible()
    expect_no_ids(page)
    before = mnemo.stats().entries
    page.click("#store")
    expect(page.locator("#linked")).to_be_visible()
    assert mnemo.stats().entries == before


def test_a_question_is_answered_and_a_column_changed_by_keyboard(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, "project-day")
    by_hand = {"roster": {"people": {"p1": {"name": "Cy Dale"}}}}
    mnemo.correct(memory_id, 1, None, SOURCES, patch=by_hand)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan")).to_be_visible()
    say(page, "import a roster")
    expect(page.locator(".drop-zone")).to_be_visible()
    inspect(page, "import-chooser")
    fill(page, pasted=NUMBERS)
    page.press("#read-pasted", "Enter")
    expect(page.locator("#file-title")).to_be_focused()
    page.press("#store", "Enter")
    expect(page.locator(".file-question button").first).to_be_focused()
    inspect(page, "import-question")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#findings-title")).to_be_focused()
    page.press("#column-D", "Home")
    expect(page.locator("#people li").first).to_have_text("Ada Birch 1. Pottery · 2. Robots")
    expect(page.locator("#column-D")).to_be_focused()
    page.click("#language-fr")
    expect(page.locator("#column-D option:checked")).to_have_text("Non conservée")
    # The file is read again in French, and only what has been previewed is stored.
    expect(page.locator("#announcer")).to_have_text("L’aperçu est à jour.")
    page.press("#field-removeOthers", "Space")
    page.press("#store", "Enter")
    expect(page.locator("#facts")).to_be_visible()
    people = content_of(mnemo, memory_id)["roster"]["people"]
    assert [person["choices"] for person in people] == [
        ["Pottery", "Robots"],
        ["Robots", "Pottery"],
    ]


def test_a_calendar_goes_to_its_trainer_is_updated_and_is_unlinked(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    date = content_of(mnemo, memory_id)["days"][0]["date"]
    page = visit(f"{durable}/#/workshops/{memory_id}")
    drop(page, "export.ics", calendar(date, "0800", "1800"))
    page.click("#store", force=True)
    expect(page.locator("#field-owner")).to_be_focused()
    drop(page, "lea.ics", calendar(date, "0800", "1800"))
    expect(page.locator("#field-owner option:checked")).to_have_text("Léa")
    inspect(page, "import-calendar")
    page.click("#store")
    expect(page.locator("#choice-repair del")).to_have_text(["Léa"] * 3)
    expect_no_ids(page)

    page.click("#linked a")
    expect(page.locator("#content-times li")).to_contain_text("08:00 · 600 min")
    expect(page.locator("main")).not_to_contain_text("Dentist")
    drop(page, "later.ics", calendar(date, "1900", "2000"))
    page.click("#store")
    expect(page.locator("#content-times li")).to_contain_text("19:00 · 60 min")
    assert mnemo.stats().memories == 2

    page.goto(f"{durable}/#/workshops/{memory_id}/edit")
    at(page, "row-resources.lea").click()
    page.get_by_role("checkbox", name="lea").uncheck()
    page.click("#save")
    expect(page.locator("#plan")).to_be_visible()
    assert "calendars" not in content_of(mnemo, memory_id)["resources"]["lea"]


def test_an_agenda_starts_a_workshop_then_updates_its_activities(visit, durable, mnemo):
    page = visit(f"{durable}/#/import")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files(
        {"name": "Talks.csv", "mimeType": "", "buffer": AGENDA.encode("utf-16")}
    )
    expect(page.locator("#activities li").last).to_have_text("Grafting 45 min · Bo Cedar")
    page.click("#store")
    page.click("#save")
    expect(page.locator("#plan")).to_contain_text("Grafting")
    [workshop] = mnemo.list_memories().results
    assert "file:Talks.csv" in workshop.source_refs

    drop(page, "Talks.csv", AGENDA.replace("45", "50") + "Pruning;30;Ada Birch\n")
    expect(page.locator("#came")).to_contain_text("Pruning")
    expect(page.locator("#changed")).to_contain_text("Grafting (length)")
    page.click("#store")
    expect(page.locator("#plan")).to_contain_text("Pruning")


def test_a_simple_workshop_gives_every_format_and_takes_a_roster(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo, capacity=6)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    page.click("#choose-split")
    page.click("#more-formats")
    for name, kind in FORMATS.items():
        with page.expect_download() as download:
            page.click(f"#download-{name}")
        assert download.value.suggested_filename.endswith(f"-r1.{kind.extension}")
        start = {"pdf": b"%PDF", "xlsx": b"PK", "csv": b"\xef\xbb\xbf"}.get(name, b"")
        assert Path(download.value.path()).read_bytes().startswith(start)

    page.select_option("#audience", label="Group 2")
    assert downloaded(page, lambda: page.click("#download-ics"))[1].count("BEGIN:VEVENT") == 1

    drop(page, "Inscrits.xlsx", (CASES / "rosters/french-excel-ticks.xlsx").read_bytes())
    expect(page.locator("#destination")).to_contain_text("will get the full form")
    expect(page.locator("#leftOut")).to_be_visible()
    page.fill("#field-room", "Room Blue")
    page.click("#store")
    expect(page.locator("#audience")).to_contain_text("Room")
    brief = content_of(mnemo, memory_id)
    assert brief["days"][0] | {"date": ""} == {"date": "", "start": "10:00", "end": "12:00"}
    assert [room["capacity"] for room in brief["resources"].values()] == [6]
    assert brief["roster"]["people"]


def test_a_bad_file_a_conflict_and_a_revoked_source_store_nothing(visit, durable, mnemo):
    roster = mnemo.import_file("class.csv", text="Name\nAda Birch\n").memory_id
    page = visit(f"{durable}/#/memories/{roster}")
    stop_watching(page)
    drop(page, "scan.pdf", b"%PDF-1.7\n\x00\x01")
    expect(page.locator("#refusal")).to_contain_text("PDF")
    drop(page, "empty.csv", b"")
    expect(page.locator("#refusal")).to_contain_text("empty")

    drop(page, "class.csv", "Name\nAda Birch\n<b>Bo</b> Cedar\n")
    expect(page.locator("#came")).to_contain_text("<b>Bo</b> Cedar")
    from_the_office = "Name\nAda Birch\nCy Dale\n"
    mnemo.import_file("office.csv", from_the_office, memory_id=roster, expected_version=1)
    mnemo.revoke_source("file:class.csv", "Last year's class")
    page.click("#store")
    expect(page.locator("#refusal")).to_contain_text("Last year's class")
    fill(page, source_refs="email:head teacher")
    page.click("#store")
    expect(page.locator("#refusal")).to_contain_text("Someone changed it")
    expect(page.locator("#left")).to_contain_text("Cy Dale")
    assert mnemo.get_memory(roster).version == 2
    page.click("#store")
    expect(page.locator("#content-people")).to_contain_text("<b>Bo</b> Cedar")
    assert mnemo.get_memory(roster).source_refs == ["email:head teacher", "file:office.csv"]


def test_a_member_starts_from_a_new_file_and_a_late_sign_up_joins_only_the_copy(visit, new_centre):
    centre = new_centre()
    mnemo, names = centre.mnemo, "Name\nAda Birch\nBo Cedar\nCy Dale\n"
    page = visit(centre.url, locale="fr-FR")
    sign_in(page, centre.token("Chloé", "curator"))
    drop(page, "mars.csv", names)
    page.click("#store")
    page.click("#save")
    expect(page.locator("#facts")).to_be_visible()
    roster, march = (each.memory_id for each in mnemo.list_memories().results)
    april = mnemo.remember("Avril", None, SOURCES, copy_of=march).memory_id

    page.goto(f"{centre.url}/#/workshops/{april}")
    expect(page.locator("#facts")).to_be_visible()
    drop(page, "retard.csv", "Name\nDi Elm\n")
    inspect(page, "import-mode")
    expect(page.locator("#left")).to_have_count(0)
    press(page, "Compléter la liste")
    expect(page.locator("#field-mode")).to_have_value("add")
    inspect(page, "import-mode-answered")
    page.click("#store")
    expect(page.locator("#facts")).to_be_visible()
    assert len(content_of(mnemo, april)["roster"]["people"]) == 4
    assert mnemo.get_memory(roster).version == 1


def test_someone_erased_is_left_out_at_a_click(visit, durable, mnemo, db):
    names = "Name\nAda Birch\nBo Cedar\n"
    roster = mnemo.import_file("class.csv", text=names).memory_id
    erase = ("store", "erase", roster, "--person", "Bo Cedar", "--reason", "Asked", "--yes")
    assert run(*erase, "--db", db).returncode == 0
    page = visit(f"{durable}/#/memories/{roster}")
    drop(page, "class.csv", f"{names}Cy Dale\n")
    expect(page.locator(".file-question")).to_contain_text("Bo Cedar")
    inspect(page, "import-erased")
    press(page, "Leave them out")
    expect(page.locator("#leftOut")).to_contain_text("Row 3")
    page.click("#store")
    expect(page.locator("#content-people li")).to_have_text(["Ada Birch", "Cy Dale"])


def test_every_role_that_a_column_can_have_is_offered(visit, demo):
    roles = visit(demo).evaluate("import('./import/words.en.js').then((m) => m.files.roles)")
    assert set(roles["roster"]) == set(get_args(RosterRole))
    assert set(roles["agenda"]) == set(get_args(AgendaRole))
