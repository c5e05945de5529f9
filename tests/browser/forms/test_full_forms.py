"""The forms of a full brief, a resource and a roster."""

from typing import get_args

from playwright.sync_api import expect

from mnemo.model.event.templates import TemplateName
from tests.browser.forms.filling import form, row, save
from tests.browser.steps import at, content_of, say, stored_template
from tests.support import SOURCES


def test_each_template_is_stored_in_the_visitors_zone_and_planned(visit, durable, mnemo):
    page = visit(durable, timezone_id="America/Toronto")
    for stored, name in enumerate(get_args(TemplateName)):
        page.click(f"#template-{name}")
        expect(page.locator("#save")).to_be_visible()
        assert mnemo.stats().entries == stored
        page.click("#save")
        expect(page.locator("#plan .lane").first).to_be_visible()
        expected = mnemo.workshop_template(name).brief | {"timezone": "America/Toronto"}
        assert content_of(mnemo, page.url.split("/")[-1]) == expected
        page.click("#back")


def test_errors_stand_beside_their_fields_and_hidden_fields_survive(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, "conference")
    expected = content_of(mnemo, memory_id)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    for path, name, value in [
        ("resources.hall", "capacity", "-1"),
        ("activities[2]", "minutes", "0"),
    ]:
        at(page, f"row-{path}").click()
        at(page, f"field-{path}.{name}").fill(value)
    page.reload()
    page.click("#save")
    expect(at(page, "field-resources.hall.capacity")).to_be_focused()
    expect(at(page, "field-activities[2].minutes-error")).to_contain_text("from 1 to 1440")
    at(page, "field-resources.hall.capacity").fill("100")
    at(page, "field-activities[2].minutes").fill("30")
    at(page, "row-days[0]").click()
    at(page, "field-days[0].date").fill("2999-05-14")
    page.click("#save")
    expect(page.locator("#versions .changes")).to_contain_text("Auditorium · Seats: 120 → 100")
    expected["resources"]["hall"]["capacity"] = 100
    expected["activities"][2]["minutes"] = 30
    expected["days"][0]["date"] = expected["pins"][0]["date"] = "2999-05-14"
    assert content_of(mnemo, memory_id) == expected


def test_rows_are_added_and_removed_and_a_conflict_loses_nothing(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    page.click("#add-staff")
    page.keyboard.type("Inès")
    at(page, "row-resources.sam").click()
    at(page, "remove-resources.sam").click()
    page.click("#add-activities")
    page.keyboard.type("Quiz")
    at(page, "field-activities[5].minutes").fill("10")
    at(page, "field-activities[5].led_by").get_by_label("Inès").check()
    page.select_option("#field-attendance", "roster")
    at(page, "add-roster.people").click()
    page.keyboard.type("Zoé")
    page.fill("#field-groups", "1")
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"activities": {"aid": {"minutes": 40}}})
    page.click("#save")
    expect(page.locator("#mine")).to_contain_text("Quiz")
    expect(page.locator("#theirs")).to_contain_text("First aid · Length: 45 min → 40 min")
    page.click("#save-over")
    expect(page.locator("#plan")).to_contain_text("Quiz")
    saved = content_of(mnemo, memory_id)
    aid, quiz = saved["activities"][1], saved["activities"][5]
    assert (aid["minutes"], aid["led_by"]) == (40, ["lea"])
    assert saved["resources"][quiz["led_by"][0]]["name"] == "Inès"
    assert [person["name"] for person in saved["roster"]["people"]] == ["Zoé"]


def test_linked_parts_have_their_own_forms_and_no_view_shows_json(visit, durable, mnemo):
    people = [{"id": f"p{n}", "name": f"Pupil {n}", "tags": ["x" * 60] * 3} for n in range(24)]
    roster = mnemo.remember("Class", {"schema": "roster-v1", "people": people}, SOURCES).memory_id
    memory_id, ids = stored_template(mnemo, linked=["hall"], participants=None, roster=roster)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    at(page, "row-resources.hall").click()
    page.locator("#section-rooms").get_by_role("link", name="Edit that memory").click()
    page.fill("#field-capacity", "45")
    page.click("#save")
    expect(at(page, "row-resources.hall")).to_contain_text("45 seats")
    page.goto(f"{durable}/#/memories/{ids['hall']}")
    expect(page.locator("#content")).to_have_text("Room: Main hall, 45 seats")
    assert content_of(mnemo, ids["hall"])["capacity"] == 45

    page.goto(f"{durable}/#/memories/{roster}/edit")
    at(page, "row-people[3]").click()
    at(page, "field-people[3].status").select_option("cancelled")
    page.click("#save")
    expect(page.locator("#versions .changes")).to_have_text("Pupil 3 · Status: Cancelled")
    shown = [page.inner_text("main"), say(page, "what changed")]
    shown += [say(page, f"what do you know about {about}") for about in ("class", "safety", "hall")]
    page.click("#back")
    expect(page.locator(".memory-list li")).to_have_count(3)
    assert "{" not in "".join([*shown, page.inner_text("main")])


def test_a_template_takes_its_rounds_to_another_date_and_is_reordered(visit, durable, mnemo):
    template = mnemo.workshop_template("project-day").brief
    first, second = (each["title"] for each in template["activities"][:2])
    page = visit(f"{durable}/#/templates/project-day/new")
    form(page)
    at(page, "row-days[0]").click()
    for date in ("", "0002-06-18", "2999-06-18"):
        at(page, "field-days[0].date").fill(date)
    row(page, "activities", second)
    at(page, "up-activities[1]").click()
    expect(at(page, "up-activities[0]")).to_be_focused()
    saved = content_of(mnemo, save(page))
    assert {each["date"] for each in saved["rounds"]} == {"2999-06-18"}
    assert [each["title"] for each in saved["activities"][:2]] == [second, first]


def test_a_template_takes_the_browsers_zone_and_a_new_round_keeps_the_pace(visit, durable, mnemo):
    page = visit(f"{durable}/#/templates/project-day/new", timezone_id="Asia/Bangkok")
    event = form(page)
    row(page, "rounds", "Round 1").enter(start="09:00")
    row(page, "rounds", "Round 2").enter(start="11:00")
    event.add("rounds")
    expect(at(page, "field-rounds[2].start")).to_have_value("13:00")
    expect(at(page, "field-timezone")).to_have_value("Asia/Bangkok")


def test_a_chain_of_activities_closes_over_one_that_is_removed(visit, durable, mnemo):
    chain = [
        {"id": "a", "title": "Warp", "minutes": 20},
        {"id": "b", "title": "Weft", "minutes": 20, "after": ["a"]},
        {"id": "c", "title": "Show", "minutes": 20, "after": ["b"], "not_with": ["b"]},
    ]
    memory_id, _ = stored_template(mnemo, activities=chain)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    at(page, f"remove-{row(page, 'activities', 'Weft').path}").click()
    assert content_of(mnemo, save(page))["activities"] == [
        chain[0],
        {"id": "c", "title": "Show", "minutes": 20, "after": ["a"]},
    ]
