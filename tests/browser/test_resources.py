"""Shared rooms and people, the week across events, and free time."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import content_of, fill, press
from tests.events import room
from tests.schedules.centre import course, person
from tests.support import SOURCES

MONDAY, TUESDAY, NEXT_MONTH = "2999-03-04", "2999-03-05", "2999-04-10"


@pytest.fixture
def centre(mnemo):
    """Three released courses. Claire and Salle Curie are shared; Omar and the attic are not."""
    hours = [{"weekdays": ["mon", "tue", "wed"], "start": "08:00", "end": "18:00"}]
    claire = mnemo.remember("Claire", person("Claire Dubois"), SOURCES).memory_id
    curie = mnemo.remember("Curie", room("Salle Curie", open=hours), SOURCES).memory_id
    ids = {"claire": claire, "curie": curie}
    for title, start, day, leader, where in [
        ("Excel", "09:00", MONDAY, claire, curie),
        ("Welding", "14:00", TUESDAY, person("Omar Diallo"), room("Attic")),
        ("Python", "10:00", NEXT_MONTH, claire, room("Attic")),
    ]:
        brief = course(title, start, day=day, resources={"room": where, "lead": leader})
        ids[title] = mnemo.remember(title, brief, SOURCES).memory_id
        mnemo.export_workshop(mnemo.prepare_workshop(ids[title], 1).plan_id)
    return ids


@pytest.fixture
def on_monday(visit, durable):
    def on_monday(path="/", **look):
        page = visit(durable, **look)
        page.clock.set_fixed_time(datetime.fromisoformat(f"{MONDAY}T12:00"))
        page.goto(f"{durable}/#{path}")
        page.reload()
        return page

    return on_monday


def test_the_home_view_shows_the_week_across_events(on_monday, centre):
    page = on_monday()
    week = page.locator("#week")
    expect(week.locator(".event a")).to_have_text(["Excel", "Welding"])
    expect(week.locator(".today")).to_contain_text("09:00–10:00")
    week.get_by_text("1 session · Attic").click()
    expect(week.locator(".sessions")).to_contain_text("Welding lesson Attic · Omar Diallo")

    page.click("#week-next")
    page.click("#week-jump")
    expect(week.locator(".event a")).to_have_text(["Python"])
    page.click("#week-today")
    expect(page.locator("#week-title")).to_have_text("This week")


def test_a_free_time_counts_bookings_and_opening_hours(on_monday, centre):
    page = on_monday()
    page.click("#find-time")
    page.click("#search-time")
    expect(page.locator("#free-answer")).to_contain_text("Choose at least one")
    for name in ("Salle Curie", "Omar Diallo"):
        page.get_by_label(name).check()
    fill(page, minutes="120")
    page.click("#search-time")
    expect(page.locator(".free-days li span")).to_have_text(
        ["10:00–18:00", "08:00–14:00, 15:00–18:00", *["08:00–18:00"] * 4]
    )
    fill(page, others="Zoé")
    page.click("#search-time")
    expect(page.locator("#free-answer")).to_contain_text("Zoé")
    expect(page.locator(".free-days")).to_have_count(0)


def test_an_absence_is_added_once_names_its_plans_and_is_taken_back(on_monday, mnemo, centre):
    page = on_monday("/resources")
    expect(page.locator("#resources-room li")).to_contain_text(["Not shared", "Salle Curie"])
    page.get_by_role("link", name="Claire Dubois").click()
    expect(page.locator("#week .event a")).to_have_text(["Excel"])
    page.click("#add-absence")
    fill(page, first=TUESDAY, last=MONDAY)
    page.click("#save")
    expect(page.locator("#field-last-error")).to_have_text("It must end after it starts.")
    fill(page, first=MONDAY, last=TUESDAY, reason="Flu")
    page.click("#save")
    expect(page.locator(f"#absences #attend-{centre['Excel']}")).to_contain_text("No longer works")
    assert content_of(mnemo, centre["claire"])["busy"] == [
        {"start": f"{MONDAY}T00:00", "end": f"{TUESDAY}T23:59", "reason": "Flu"}
    ]
    page.locator("#absences .remove").click()
    expect(page.locator("#absences")).to_contain_text("No absence to come")
    expect(page.locator("#week .chip.bad")).to_have_count(0)


def test_a_room_is_added_and_then_listed(visit, durable, mnemo):
    page = visit(f"{durable}/#/resources")
    page.click("#add-room")
    page.get_by_label("Name", exact=True).fill("Gym")
    page.get_by_label("Seats").fill("80")
    press(page, "Save")
    expect(page.locator("#resources-room li")).to_have_text("Gym 80 seats")


@in_one_look
def test_each_state_can_be_read(on_monday, mnemo, centre, look):
    away = {"start": f"{MONDAY}T08:00", "end": f"{MONDAY}T12:00", "reason": "Dentist"}
    mnemo.correct(centre["claire"], 1, source_refs=SOURCES, patch={"busy": [away]})
    page = on_monday(**look)
    page.locator("#week summary").first.click()
    inspect(page, "week")
    page.click("#find-time")
    page.get_by_label("Claire Dubois").check()
    page.click("#search-time")
    expect(page.locator(".free-days li").first).to_be_in_viewport()
    inspect(page, "free-time")
    page.keyboard.press("Escape")
    page.click("#tab-resources")
    expect(page.locator("#resources-person li")).to_have_count(2)
    inspect(page, "resources")
    page.get_by_role("link", name="Claire Dubois").click()
    expect(page.locator("#week .event")).to_be_visible()
    inspect(page, "resource")
    page.click("#add-absence")
    inspect(page, "resource-absence")
