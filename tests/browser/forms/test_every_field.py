"""Whatever the server lets a brief, a resource or a roster say, the form can set."""

import json
from typing import get_args

from playwright.sync_api import expect
from pydantic import BaseModel

from mnemo.model.event.brief import FullBrief
from tests.attachments import attach
from tests.browser.forms.filling import Part, form, row, save, tick
from tests.browser.inspection import inspect
from tests.browser.steps import at, content_of
from tests.support import SOURCES

# What an import notes for its own use.
NOT_TYPED = {"imported", "read_with"}
DAY, NEXT = "2999-05-14", "2999-05-21"
ICS = (
    "BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\nUID:1\nDTSTART:29990601T080000Z\n"
    "DTEND:29990601T090000Z\nEND:VEVENT\nEND:VCALENDAR\n"
)


def models_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for inner in get_args(annotation) for model in models_in(inner)]


def fields_of(model, path=""):
    for name, field in model.model_fields.items():
        if name not in NOT_TYPED:
            yield (own := f"{path}{field.alias or name}")
            for inner in models_in(field.annotation):
                yield from fields_of(inner, f"{own}.")


def fields_in(value, path=""):
    if isinstance(value, list):
        for item in value:
            yield from fields_in(item, path)
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield f"{path}{name}"
            yield from fields_in(
                list(inner.values()) if name == "resources" else inner, f"{path}{name}."
            )


def enter_the_setting(page):
    event = form(page).enter(
        title="Fair",
        timezone="Montréal",
        transition_minutes=10,
        step_minutes=10,
        organiser__name="The school",
        organiser__contact="office@example.org",
        organiser__address="1 High Street",
    )
    at(page, "row-days[0]").click()
    Part(page, "days[0]").enter(date=DAY, start="08:00", end="00:00", repeat=True)
    series = Part(page, "days[0].repeat").enter(count=2)
    series.add("skip", **{"from": "2999-06-01", "to": "2999-06-09"})
    series.add("skip", **{"from": "2999-07-01"})
    event.add("days", date="2999-09-02", repeat=True, repeat__weeks=2, repeat__until="2999-09-20")

    hall = event.add("rooms", name="Hall", capacity=40, site="North", tags="stage, sink")
    hall.enter(address="2 Low Street", timezone="Toronto", calendars=["hall"])
    hall.add("open", weekdays=["Sat"], start="07:00", end="22:00")
    hall.add("busy", start="2999-08-01", end="2999-08-15", reason="Painting")
    hall.add("exceptions", start="2999-10-01", end__time="12:00", capacity=20)
    event.add("rooms", name="Call", online=True, url="https://meet.example.org/fair")
    event.add("staff", name="Inès", email="ines@example.org").enter(
        max_minutes_per_day=400, max_minutes_in_a_row=200
    )
    event.add("equipment", name="Kiln")


def enter_the_activities(page):
    event = form(page)
    row(page, "activities", "Untitled").enter(
        title="Lunch", minutes=45, daily=True, **{"break": True}
    )
    event.add("activities", title="Talk", minutes=30, audience="open", expected=25).enter(
        rooms=["Hall"],
        led_by=["Inès"],
        within__date=DAY,
        within__start="09:00",
        within__end="12:00",
        track="Craft",
        min_minutes=20,
        optional=True,
        description="For all.",
        url="https://example.org/talk",
        notes="Dim the lights.",
        handouts=["slides"],
        materials="Clay, red\nAprons",
    )
    event.add(
        "activities", title="Tour", audience="each_group", simultaneous=True, roomless=True
    ).enter(after=["Talk"], cancelled=True)
    event.add(
        "activities", title="Clay", minutes=30, audience="choice", min_size=2, max_size=9
    ).enter(needs=["Kiln"], not_with=["Talk"], room_tags=["sink"], only_tags=["Year 5"], max_runs=1)
    for title in ("Chess", "Dance", "Judo"):
        event.add("activities", title=title)
    event.add("rounds", start="14:00")


def enter_the_people(page):
    form(page).enter(attendance="roster", groups=2)
    roster = Part(page, "roster", "attendance")
    roster.add("people", name="Ana", email="ana@example.org", group="Group 2").enter(
        choices=["Dance", "Clay", "Chess"], ties=["Chess"], never=["Judo"], tags="Year 5"
    )
    roster.add("people", name="Ben", remote=True, timezone="new york", status="waiting")
    roster.add("people", name="Cleo")
    for name, pair in {"together": ("Ana", "Ben"), "apart": ("Ben", "Cleo")}.items():
        tick(at(page, f"field-{roster.add(name).path}"), *pair)
    roster.enter(name="Class 5", ranked=True)
    Part(page, fold="attendance").enter(min_choices=2)
    fixed = Part(page, fold="pins")
    fixed.add("pins", session="Clay (Round 1)", date=DAY, start="14:00", room="Hall").enter(
        staff=["Inès"], people=["Cleo"], cancelled=True
    )
    fixed.add("delays", session="Talk", minutes=5)


def in_names(brief):
    """The keys that the form makes up are random."""
    text = json.dumps(brief)
    named = [(key, each["name"]) for key, each in brief["resources"].items()]
    items = [*brief["activities"], *brief["roster"]["people"]]
    for key, name in named + [(each["id"], each.get("title") or each["name"]) for each in items]:
        text = text.replace(key, name)
    return json.loads(text)


def test_every_field_of_the_schema_is_set_from_a_blank_form(visit, durable, mnemo):
    calendar = mnemo.import_file(filename="hall.ics", text=ICS, source_refs=SOURCES).memory_id
    attach(mnemo)
    page = visit(durable)
    page.click("#template-blank")
    form(page).enter(participants=12)
    enter_the_setting(page)
    enter_the_activities(page)
    enter_the_people(page)
    inspect(page, "form-every-field")
    memory_id = save(page)
    first = in_names(content_of(mnemo, memory_id))

    page.click("#edit")
    form(page).enter(attendance="count", participants=12, cancelled=True)
    save(page)
    second = content_of(mnemo, memory_id)
    assert {*fields_in(first), *fields_in(second)} == set(fields_of(FullBrief))

    assert first["timezone"] in ("America/Toronto", "America/Montreal")
    assert first["days"][0] == {"date": DAY, "start": "08:00", "end": "24:00"} | {
        "repeat": {"count": 2, "skip": [{"from": "2999-06-01", "to": "2999-06-09"}, "2999-07-01"]}
    }
    hall = first["resources"]["Hall"]
    assert (hall["tags"], hall["calendars"]) == (["stage", "sink"], [calendar])
    assert hall["open"][0]["weekdays"] == ["mon", "tue", "wed", "thu", "fri", "sat"]
    assert hall["busy"] == [
        {"start": "2999-08-01T00:00", "end": "2999-08-15T23:59", "reason": "Painting"}
    ]
    assert hall["exceptions"] == [
        {"start": "2999-10-01T00:00", "end": "2999-10-01T12:00", "capacity": 20}
    ]
    assert first["activities"][1]["materials"] == ["Clay, red", "Aprons"]
    assert first["activities"][2]["rooms"] == []
    ana, ben, _ = first["roster"]["people"]
    assert (ana["group"], ana["never"]) == ("2", ["Judo"])
    assert ana["choices"] == ["Dance", ["Clay", "Chess"]]
    assert ben["timezone"] == "America/New_York"
    assert (first["roster"]["together"], first["roster"]["ranked"]) == ([["Ana", "Ben"]], False)
    assert first["pins"] == [
        {"session": "Clay/1", "date": DAY, "start": "14:00", "room": "Hall"}
        | {"staff": ["Inès"], "people": ["Cleo"], "cancelled": True}
    ]


def test_changes_to_any_field_are_told_in_words(visit, durable, mnemo):
    brief = mnemo.workshop_template("project-day").brief
    brief["days"][0]["date"] = DAY
    brief["rounds"] = [each | {"date": DAY} for each in brief["rounds"]]
    brief["resources"] = {"r9": {"kind": "room", "name": "Hall"}}
    brief["resources"]["t2"] = mnemo.remember(
        "Inès", {"schema": "resource-v1", "kind": "person", "name": "Inès"}, SOURCES
    ).memory_id
    clay, chess = (
        {"id": key, "title": title, "minutes": 30, "audience": "choice"}
        for key, title in (("a1", "Clay"), ("a2", "Chess"))
    )
    people = [{"id": "p5v2", "name": "Ana", "never": []}, {"id": "p6", "name": "Ben"}]
    brief |= {"activities": [clay, chess], "roster": {"people": people}, "pins": []}
    memory_id = mnemo.remember("Fair", brief, SOURCES).memory_id

    brief["organiser"] = {"name": "The school", "contact": "office@example.org"}
    brief["days"][0] |= {"start": "08:00", "end": "17:00", "repeat": {"count": 2, "skip": [NEXT]}}
    brief["resources"]["r9"] |= {"open": [{"weekdays": ["tue"], "start": "08:00", "end": "18:00"}]}
    brief["activities"] = [chess | {"within": {"end": "16:00"}}, clay | {"led_by": ["t2"]}]
    people[0] |= {"choices": [["a1", "a2"]], "never": ["a2"]}
    brief["roster"]["together"] = [["p5v2", "p6"]]
    brief["pins"] = [{"session": "a1/2", "people": ["p5v2"], "staff": ["t2"]}]
    mnemo.correct(memory_id, 1, brief, SOURCES)

    changes = visit(f"{durable}/#/workshops/{memory_id}").locator("#versions .changes")
    for line in (
        "08:00–17:00, every week, 2 times, except Tuesday, 21 May 2999",
        "Hall · Opening hours: Tue, 08:00–18:00",
        "Chess · Time window · Over by: 16:00",
        "Clay · Led by: Inès",
        "Activities · Order: changed",
        "Ana · Choices: Clay = Chess",
        "Ana · Never given: Chess",
        "Wish to be together: Ana + Ben",
        "Fixed sessions · Clay (Round 2): Ana, Inès",
        "Organiser: The school, office@example.org",
    ):
        expect(changes).to_contain_text(line)
