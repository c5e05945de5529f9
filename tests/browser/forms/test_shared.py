"""Rooms, people and lists that are memories of their own, from the forms."""

from playwright.sync_api import expect

from tests.browser.forms.filling import Part, form, row, save
from tests.browser.inspection import inspect
from tests.browser.steps import at, content_of, stored_template
from tests.browser.team import go
from tests.support import SOURCES


def test_a_room_is_added_on_its_own_then_picked_in_a_brief(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/resources/room/new")
    curie = form(page).enter(name="Curie", capacity=12)
    curie.add("open", start="09:00", end="12:30")
    curie.add("busy", start="2999-02-06", end="2999-02-21")
    expect(at(page, "row-busy[0]")).to_contain_text("6 February 2999 – Thursday, 21 February 2999")
    inspect(page, "form-room")
    page.click("#save")
    page.wait_for_url("**/#/resources")
    [room] = mnemo.list_memories(content_schema="resource").results

    go(page, f"/workshops/{memory_id}/edit")
    page.locator("#section-rooms").get_by_role("button", name="Curie").click()
    row(page, "activities", "First aid").enter(rooms=["Curie"])
    row(page, "rooms", "Curie")
    page.get_by_role("link", name="Edit that memory").click()
    expect(page.locator("h1")).to_have_text("Edit “Curie”")
    form(page).enter(capacity=14)
    page.click("#save")
    expect(page.locator("#section-rooms")).to_contain_text("Curie 14 seats · 1 absence · Shared")
    save(page)
    saved = content_of(mnemo, memory_id)
    assert saved["resources"][saved["activities"][1]["rooms"][-1]] == room.memory_id
    expect(page.locator("#versions .changes")).to_contain_text("Curie: added")


def test_a_trainer_is_made_shared_and_a_namesake_hands_over_its_absences(visit, durable, mnemo):
    first, _ = stored_template(mnemo)
    second, _ = stored_template(mnemo, "course")
    away = {"start": "2999-01-04T00:00", "end": "2999-01-05T00:00"}
    namesake = {"kind": "person", "name": "LEA", "busy": [away]}
    mnemo.correct(second, 1, source_refs=SOURCES, patch={"resources": {"twin": namesake}})
    page = visit(durable)
    for memory_id, key, label in [
        (first, "lea", "Make it shared"),
        (second, "twin", "Use the shared one"),
    ]:
        go(page, f"/workshops/{memory_id}/edit")
        at(page, f"row-resources.{key}").click()
        page.get_by_role("button", name=label).click()
        expect(page.get_by_role("link", name="Edit that memory")).to_be_focused()
        save(page)
    [lea] = mnemo.list_memories(content_schema="resource").results
    assert content_of(mnemo, first)["resources"]["lea"] == lea.memory_id
    assert content_of(mnemo, second)["resources"]["twin"] == lea.memory_id
    assert (content_of(mnemo, lea.memory_id)["busy"], lea.source_refs) == ([away], SOURCES)


def test_a_group_is_picked_so_that_the_others_stay(visit, durable, mnemo):
    people = [{"id": f"p{n}", "name": f"Pupil {n}"} for n in range(36)]
    roster = mnemo.remember("Class", {"schema": "roster-v1", "people": people}, SOURCES).memory_id
    memory_id, _ = stored_template(mnemo, participants=None, roster=roster)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    page.click(f"#edit-{roster}")
    page.fill("#find-people", "pupil 35")
    expect(page.locator(".rows > li")).to_have_count(1)
    row(page, "roster", "Pupil 35").enter(group="Group 2")
    groups = at(page, "field-people[35].group").locator("option")
    expect(groups).to_have_text(["Any group", "Group 1", "Group 2", "Group 3"])
    page.click("#save")
    expect(page.locator("#section-days")).to_be_visible()

    go(page, f"/memories/{roster}/edit")
    row(page, "roster", "Pupil 0").enter(group="A new one…")
    Part(page, "people[0]").enter(**{"group-new": "Group 3"})
    save(page)
    saved = content_of(mnemo, roster)["people"]
    assert (saved[0]["group"], saved[35]["group"]) == ("3", "2")
    assert {each.group_name for each in mnemo.prepare_workshop(memory_id, 1).sessions} >= set("123")
