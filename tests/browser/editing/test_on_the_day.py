"""On the day, on a phone: each mishap takes two taps, and ends in a release."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing.gestures import save, timetable
from tests.browser.inspection import inspect
from tests.browser.steps import content_of, fill, stored_template
from tests.clock import set_time  # noqa: F401


@pytest.fixture
def on_the_day(visit, durable, mnemo, set_time):  # noqa: F811
    """Open a released template in Paris at a time of its day, on a phone set to another zone."""

    def on_the_day(name, time, linked=(), locale="en-GB", **changes):
        memory_id, ids = stored_template(mnemo, name, linked, released=True, **changes)
        now = f"{content_of(mnemo, memory_id)['days'][0]['date']}T{time}+01:00"
        set_time(now)
        page = visit("about:blank", locale, 360, has_touch=True, timezone_id="America/Toronto")
        page.clock.set_fixed_time(now)
        page.goto(f"{durable}/#/workshops/{memory_id}")
        return page, memory_id, ids

    return on_the_day


def tap(page, session, what):
    page.locator(f'[data-today="{session}"] [{what}]').tap()


def released(mnemo):
    assert [plan.standing for plan in mnemo.check_plans().plans] == ["current"]
    return mnemo.schedule().sessions


def test_delays_add_up_and_push_what_follows(on_the_day, mnemo):
    page, _, _ = on_the_day("rotation", "09:10")
    expect(page.locator("#today-now strong")).to_have_text(["Welcome"])
    expect(page.locator("#today-next strong")).to_have_count(3)
    inspect(page, "today")
    for ends in ("09:25", "09:35"):
        tap(page, "welcome", "data-late='10'")
        expect(page.locator("#trial ins").first).to_have_text(f"09:00–{ends}")
        save(page)
    assert [session.start for session in released(mnemo)[:2]] == ["09:00", "09:45"]
    page.tap("#to-notices")
    expect(page.locator("#notices")).to_contain_text("09:45")


def test_a_shared_trainer_who_is_absent_is_replaced_from_now(on_the_day, mnemo):
    page, _, ids = on_the_day("rotation", "10:15", linked=["lea"], locale="fr-FR")
    tap(page, "aid/2", "data-do=absent")
    expect(page.locator("#trial ins")).to_have_text(["Sam"] * 2)
    save(page)
    leaders = [session.leaders for session in released(mnemo) if session.title == "First aid"]
    assert leaders == [["Léa"], ["Sam"], ["Sam"]]
    page.tap("#undo")
    expect(page.locator("#redo")).to_be_enabled()
    assert "busy" not in content_of(mnemo, ids["lea"])


def test_a_talk_is_cancelled_and_another_postponed(on_the_day, mnemo):
    page, _, _ = on_the_day("conference", "10:00")
    tap(page, "talk1", "data-do=cancel")
    save(page)
    expect(page.locator("#cancelled del")).to_have_text("Repair cafés")
    tap(page, "talk2", "data-do=postpone")
    save(page)
    *_, last = released(mnemo)
    assert last.title == "Tool libraries"

    tap(page, "talk5", "data-do=postpone")
    page.tap("#instead")
    fill(page, date="2027-12-22")
    page.tap("#try-move")
    save(page)
    assert released(mnemo)[-1].date == "2027-12-22"
    assert timetable(page)["talk2"].startswith(f"annex {last.start}")


@pytest.mark.parametrize("linked", [[], ["teacher1"]])
def test_a_free_colleague_is_offered_where_a_repair_would_lose_the_session(
    on_the_day, mnemo, linked
):
    resources = mnemo.workshop_template("project-day").brief["resources"]
    resources["head"] = {"schema": "resource-v1", "kind": "person", "name": "Ms Vidal"}
    page, _, _ = on_the_day("project-day", "09:30", linked, resources=resources)
    tap(page, "robots/1", "data-do=absent")
    expect(page.locator("[id^=way-stand-in]")).to_have_count(1)
    page.tap("#way-stand-in-head")
    save(page)
    leaders = [session.leaders for session in released(mnemo) if session.title == "Robots"]
    assert leaders == [["Ms Vidal"]] * 2
