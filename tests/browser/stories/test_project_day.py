"""A school's project day: 150 pupils, twelve activities and three rounds."""

import json
from collections import defaultdict

from playwright.sync_api import expect

from tests.browser.forms.filling import form, row
from tests.stories.organiser import text_of
from tests.stories.test_project_day import DATE, FILE, LONG, PUPILS, SIZES, YEARS


def places(mnemo):
    """Each pupil's sessions in the latest release, by name."""
    [latest] = mnemo.check_plans().plans
    assert latest.standing == "current"
    plan = json.loads(
        mnemo.export_workshop(decision_id=latest.decision_id, format="json").export_text
    )
    plan = plan.get("plan", plan)
    found = defaultdict(set)
    for session in plan["sessions"]:
        for pupil in session["people"]:
            found[plan["names"][pupil]].add((session["start"], session["title"]))
    return dict(found)


def moved(before, after):
    return {name for name in before | after if before.get(name) != after.get(name)}


def plan(desk):
    page = desk.page
    desk.take(FILE)
    event = form(page).enter(title="Project day", timezone="Berlin")
    desk.first_day(date=DATE, start="08:30", end="14:15")
    row(page, "rounds", "Round 1").enter(start="08:30")
    for start in ("10:15", "12:45"):
        event.add("rounds", start=start)
    for title, size in SIZES.items():
        event.add("rooms", name=f"{title} room")
        event.add("staff", name=f"{title} teacher")
        activity = row(page, "activities", title).enter(
            minutes=195 if title in LONG else 90,
            min_size=6,
            max_size=size,
            rooms=[f"{title} room"],
            led_by=[f"{title} teacher"],
        )
        if title in YEARS:
            activity.enter(only_tags=[f"Year {n}" for n in YEARS[title]])
    desk.save()
    desk.release()


def test_it_is_planned_and_changed_on_the_page(desk, mnemo):
    desk = desk()
    page = desk.page
    plan(desk)
    first = places(mnemo)
    assert first.keys() == PUPILS.keys()
    for name, own in first.items():
        year = int(PUPILS[name]["Year"][-1])
        assert sum(2 if title in LONG else 1 for _, title in own) == 3
        assert all(year in YEARS.get(title, [year]) for _, title in own)

    def one_in(title, without):
        return next(
            n for n, own in first.items() if ("08:30", title) in own and without not in str(own)
        )

    one, other = one_in("Football", without="Chess"), one_in("Chess", without="Football")
    page.fill("#field-person", one)
    page.locator("[data-person]", has_text=one).locator(".seat").first.click()
    for name, wanted in {"to": "Chess", "partner": other}.items():
        option = page.locator(f"#field-{name} option", has_text=wanted)
        page.select_option(f"#field-{name}", option.get_attribute("value"))
    page.click("#try-seat")
    desk.accept()
    desk.release()
    swapped = places(mnemo)
    assert moved(first, swapped) == {one, other}

    desk.mark_absent("Pottery teacher (trainer)")
    desk.release("repair")
    repaired = places(mnemo)
    assert moved(swapped, repaired) == {n for n, own in swapped.items() if "Pottery" in str(own)}

    leaving = ("Clara Adler", "Emil Fuchs")
    kept = [line for line in text_of(FILE).splitlines() if not line.startswith(leaving)]
    newcomer = "Nora Neu,5b,Year 5,Chess,Theatre,Comics,First aid,School garden,"
    desk.take(FILE, "\n".join([*kept, newcomer]))
    page.locator("#facts dd", has_text="149").wait_for()
    desk.release()
    assert moved(repaired, places(mnemo)) == {*leaving, "Nora Neu"}
    expect(page.locator("#notices")).to_contain_text("Nora Neu")
