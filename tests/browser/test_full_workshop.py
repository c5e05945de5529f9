"""A full workshop: its plan, an absence, the repair, and what other clients do meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import content_of, downloaded, fill, stop_watching, stored_template
from tests.support import SOURCES

COVERED_HOURS = """() => [...document.querySelectorAll("#plan [data-time]")].filter((label) => {
  const { top, bottom } = label.getBoundingClientRect();
  return [...label.closest(".lane").querySelectorAll("li")]
    .map((session) => session.getBoundingClientRect())
    .some((session) => session.top < bottom && session.bottom > top);
}).map((label) => label.dataset.time)"""


def away_all_day(mnemo, memory_id):
    date = content_of(mnemo, memory_id)["days"][0]["date"]
    return {"busy": {"add": [{"start": f"{date}T00:00", "end": f"{date}T23:59"}]}}


@pytest.mark.parametrize(
    ("locale", "activity", "swap"),
    [
        ("en-GB", "First aid", "Sam instead of Léa"),
        ("fr-FR", "Premiers secours", "Sam au lieu de Léa"),
    ],
)
def test_a_sick_trainer_is_replaced_and_everyone_is_told(visit, demo, locale, activity, swap):
    page = visit(demo, locale, permissions=["clipboard-read", "clipboard-write"])
    page.click("#sick")
    page.click("#call-in-sick")
    expect(page.locator("#news")).to_contain_text("Léa")
    expect(page.locator("#choice-repair del")).to_have_text(["Léa"] * 3)
    expect(page.locator("#choice-repair ins")).to_have_text(["Sam"] * 3)
    for side in ("before", "after"):
        expect(page.locator(f"#choice-repair .{side} .moved")).to_have_count(3)
    expect(page.locator("#download")).to_have_count(0)

    page.click("#choose-repair")
    sam = page.locator("#plan .lane", has=page.get_by_role("heading", name="Sam"))
    expect(sam.locator(".moved strong")).to_have_text([activity] * 3)
    name, text = downloaded(page, lambda: page.click("#download"))
    assert name.endswith("-r2.txt")
    assert text.count(swap) >= 3
    assert [line for line in text.splitlines() if "Léa" in line and "Sam" not in line] == []

    expect(page.locator("#choices")).to_have_count(0)
    page.reload()
    expect(page.locator("#notices li")).to_have_count(5)
    page.locator("#notices li", has=page.get_by_role("heading", name="Sam")).locator(
        "button"
    ).click()
    expect(page.locator("#notices li .icon")).to_have_count(1)
    assert page.evaluate("navigator.clipboard.readText()").count(activity) == 3


def test_the_plan_is_shown_three_ways_and_an_absence_is_entered_by_form(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    lanes = page.locator("#plan .lane h3")
    expect(lanes).to_have_text(["Main hall", "Room 1", "Room 2", "Room 3", "Library"])
    page.click("#by-group")
    expect(lanes).to_have_text(["Group 1", "Group 2", "Group 3"])
    page.click("#by-person")
    expect(lanes).to_have_text(["Chen", "Léa", "Omar", "Sam", "No trainer"])
    assert page.evaluate(COVERED_HOURS) == []
    expect(page.locator("#plan [data-name=Sam] [data-time]")).to_have_count(4)
    expect(page.locator("#plan")).not_to_contain_text("snapshot")

    page.click("#absent")
    page.select_option("#field-who", "resource:omar")
    fill(page, **{"from": "11:10", "until": "10:00"})
    page.click("#save-absence")
    expect(page.locator("#field-until-error")).to_contain_text("after it starts")
    page.reload()
    fill(page, until="")
    page.click("#save-absence")
    expect(page.locator("#choice-repair del")).to_have_text(["Omar"])
    expect(page.locator("#versions .changes")).to_contain_text("Omar · Absences")
    page.click("#back")
    expect(page.locator("#attention")).to_contain_text("No longer works")


def test_a_linked_resource_changed_elsewhere_stops_the_plan(visit, durable, mnemo):
    memory_id, ids = stored_template(mnemo, linked=["lea", "sam"], released=True)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan")).to_be_visible()
    away = away_all_day(mnemo, memory_id)
    mnemo.correct(ids["lea"], 1, source_refs=SOURCES, patch=away)
    page.click("#choose-repair")
    expect(page.locator("#notices")).to_be_visible()

    stop_watching(page)
    page.click("#choose-repair")
    expect(page.locator("#notices")).to_be_visible()
    mnemo.correct(ids["sam"], 1, source_refs=SOURCES, patch=away)
    page.click("#download")
    expect(page.locator("#refusal")).to_contain_text("A fact has changed")
    expect(page.locator("#choose-cancel")).to_be_visible()
    expect(page.locator("#choose-repair, #download")).to_have_count(0)
    assert (mnemo.stats().releases, mnemo.get_memory(memory_id).version) == (1, 1)


def test_a_change_that_moves_nothing_only_asks_for_a_new_release(visit, durable, mnemo):
    memory_id, ids = stored_template(mnemo, linked=["hall"], released=True)
    mnemo.correct(ids["hall"], 1, source_refs=SOURCES, patch={"name": "Atrium"})
    page = visit(durable)
    page.locator("#attention a", has_text="Release it again").click()
    expect(page.locator("#notices")).to_contain_text("Atrium instead of Main hall")
    assert "Atrium" in downloaded(page, lambda: page.click("#download"))[1]

    mnemo.correct(ids["hall"], 2, source_refs=SOURCES, patch={"capacity": 300})
    expect(page.locator("#news")).to_contain_text("still hold")
    expect(page.locator("#notices")).to_contain_text("Atrium instead of Main hall")
    assert downloaded(page, lambda: page.click("#download"))[0].endswith("-r3.txt")
    expect(page.locator("#notices")).to_contain_text("release 3 changes since release 1")
    page.select_option("#since", "2")
    expect(page.locator("#notices")).to_contain_text("Nobody has anything to be told")
    assert "instead of" not in downloaded(page, lambda: page.click("#download"))[1]
    assert mnemo.get_memory(memory_id).version == 1


def test_a_booking_or_a_release_by_someone_else_is_explained(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, linked=["room1"])
    rival = mnemo.remember("Rival", content_of(mnemo, memory_id), SOURCES).memory_id
    page = visit(f"{durable}/#/workshops/{memory_id}")
    stop_watching(page)
    expect(page.locator("#versions li")).to_be_visible()
    mnemo.export_workshop(mnemo.prepare_workshop(rival, 1).plan_id)
    page.click("#download")
    expect(page.locator("#refusal")).to_contain_text("Another workshop has just booked")
    assert "Library" in downloaded(page, lambda: page.click("#download"))[1]

    patch = {"resources": {"lea": away_all_day(mnemo, memory_id)}}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=patch)
    page.reload()
    page.click("#choose-repair")
    expect(page.locator("#notices")).to_be_visible()
    mnemo.correct(rival, 1, source_refs=SOURCES, patch={"cancelled": True})
    mnemo.export_workshop(mnemo.prepare_workshop(rival, 2).plan_id)
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 2, "replan").plan_id)
    page.click("#download")
    expect(page.locator("#refusal")).to_contain_text("Someone released another plan first")


def test_a_plan_is_not_prepared_again_while_the_store_is_unchanged(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan")).to_be_visible()
    page.click("#back")
    page.click(f"#open-{memory_id}")
    expect(page.locator("#versions li")).to_be_visible()
    expect(page.locator(".exchanges summary", has_text="prepare_workshop")).to_have_count(1)
