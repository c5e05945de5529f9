"""What the page asks about a file, and the fields that its preview shows."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import content_of, drop, fill, press, stored_template
from tests.imports.files import zipped
from tests.support import SOURCES

PUPILS = """Name;Year;Status;How will you attend?;Time zone;I want to be with;Robots;Pottery;Theatre
Ada Birch;5;Confirmed;Online;America/Toronto;bo;★★★;★★★;★★
Bo Cedar;6;Waitlisted;In person;;;★★;never;★★★
Cy Dale;6;Deferred;In person;;;★★;;
"""
TWO_DAYS = ["2091-02-06", "2091-02-07"]  # a Tuesday and a Wednesday
SESSIONS = """Day,Start,End,Title,Speaker,Track,Description,Link,Notes,Materials
{},09:00,10:00,Soil,Ada Birch,Earth,What plants eat,https://example.org/soil,Open the shed,Spades
{},09:00,10:30,Grafting,Bo Cedar,Trees,,,,
"""


def two_day_workshop(mnemo):
    brief = {
        "schema": "workshop-brief-v2",
        "title": "Garden days",
        "timezone": "Europe/Paris",
        "days": [{"date": date, "start": "09:00", "end": "17:00"} for date in TWO_DAYS],
        "participants": 8,
        "activities": [{"id": "soil", "title": "Soil", "minutes": 60}],
    }
    return mnemo.remember("Garden days", brief, SOURCES).memory_id


def pinned(mnemo, memory_id):
    return [(pin["date"], pin["start"]) for pin in content_of(mnemo, memory_id)["pins"]]


@in_one_look
def test_pupils_replace_a_templates_once_a_question_is_answered(visit, durable, mnemo, look):
    memory_id, _ = stored_template(mnemo, "project-day")
    page = visit(f"{durable}/#/workshops/{memory_id}", **look)
    drop(page, "pupils.csv", PUPILS)
    expect(page.locator(".file-question")).to_contain_text("Deferred")
    inspect(page, "import-status-question")
    page.click("#language-fr")
    press(page, "Ne participe pas")
    expect(page.locator("#cancelled")).to_contain_text("Cy Dale")
    page.click("#language-en")
    page.click("#undo-answer")
    press(page, "Coming")
    expect(page.locator("#people li")).to_have_text(
        [
            "Ada Birch Online Year 5 · America/Toronto · 1. Robots = Pottery · 2. Theatre"
            " · With Bo Cedar",
            "Bo Cedar Waiting list Year 6 · 1. Theatre · 2. Robots · With Ada Birch"
            " · Refuses: Pottery",
            "Cy Dale Year 6 · Robots",
        ]
    )
    page.click(f"#language-{look['locale'][:2]}")
    expect(page.locator(".working")).to_have_count(0)
    inspect(page, "import-new-fields")
    searches = []
    page.route(
        "**/mcp",
        lambda route: (
            searches.append(route)
            if "prepare_workshop" in (route.request.post_data or "")
            else route.continue_()
        ),
    )
    page.click("#store")
    expect(page.locator("#outcome[inert] #download-pdf")).to_be_visible()
    expect(page.locator(".working")).to_be_visible()
    page.unroute("**/mcp")
    expect(page.locator("#outcome:not([inert])")).to_be_visible()
    expect(page.locator("#versions summary").first).to_contain_text("change")
    expect(page.locator("#versions .changes")).to_be_hidden()
    people = content_of(mnemo, memory_id)["roster"]["people"]
    assert [person["name"] for person in people] == ["Ada Birch", "Bo Cedar", "Cy Dale"]


def test_days_by_number_name_or_date_are_those_of_the_workshop(visit, durable, mnemo):
    memory_id = two_day_workshop(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    for days in (("Day 1", "Day 2"), ("Tuesday", "Wednesday"), ("06/02/2091", "07/02/2091")):
        expect(page.locator("#facts")).to_be_visible()
        drop(page, "days.csv", SESSIONS.format(*days))
        expect(page.locator("#activities li").last).to_contain_text("7 February 2091 · 09:00")
        page.click("#store")
        expect(page.locator("#plan")).to_contain_text("Grafting")
        assert pinned(mnemo, memory_id) == [(date, "09:00") for date in TWO_DAYS]


@in_one_look
def test_a_new_workshop_gets_the_files_days(visit, durable, mnemo, look):
    page = visit(f"{durable}/#/import", **look)
    drop(page, "dates.csv", SESSIONS.format("06/02/2091", "07/02/2091"))
    expect(page.locator(".file-question")).to_contain_text("06/02/2091")
    inspect(page, "import-date-question")
    page.locator(".file-question button").first.click()
    for text in ("Earth", "What plants eat", "https://example.org/soil", "the shed", "Spades"):
        expect(page.locator("#activities li").first).to_contain_text(text)
    expect(page.locator("#field-first_day")).to_have_count(0)

    drop(page, "days.csv", SESSIONS.format("Day 1", "Day 2"))
    fill(page, first_day=TWO_DAYS[0])
    expect(page.locator("#activities li").last).to_contain_text("2091")
    inspect(page, "import-first-day")
    page.click("#store")
    page.click("#save")
    expect(page.locator("#plan")).to_contain_text("Grafting")
    [workshop] = mnemo.list_memories().results
    assert pinned(mnemo, workshop.memory_id) == [(date, "09:00") for date in TWO_DAYS]


def test_a_schedule_and_a_zip_of_calendars_can_be_chosen(visit, durable):
    talk = {"title": "Soil", "date": "2091-02-06T09:00:00+01:00", "start": "09:00"}
    rooms = {"Barn": [talk | {"duration": "00:45", "room": "Barn", "persons": []}]}
    schedule = {"schedule": {"conference": {"days": [{"date": "2091-02-06", "rooms": rooms}]}}}
    event = "BEGIN:VEVENT\nUID:1\nDTSTART:2091020{0}T090000Z\nDTEND:2091020{0}T100000Z\nEND:VEVENT"
    calendars = {
        f"{name}.ics": f"BEGIN:VCALENDAR\nVERSION:2.0\n{event.format(day)}\nEND:VCALENDAR\n"
        for name, day in (("home", 6), ("work", 7))
    }
    page = visit(f"{durable}/#/import", timezone_id="Europe/Athens")

    def choose(name, content):
        page.set_input_files("#file-input", {"name": name, "mimeType": "", "buffer": content})

    choose("schedule.json", json.dumps(schedule).encode())
    expect(page.locator("#activities li")).to_contain_text("10:00 · 45 min · Barn")
    choose("export.zip", zipped(calendars))
    page.locator(".file-question button", has_text="work").click()
    expect(page.locator("#findings")).to_contain_text("7 February 2091")
