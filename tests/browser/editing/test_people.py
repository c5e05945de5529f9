"""People by round: their ranks, and moving them by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing.gestures import PHONE, opened, save
from tests.browser.inspection import inspect

_PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-person]")].map((row) =>
  [row.dataset.person, [...row.querySelectorAll(".seat > :first-child")].map((s) => s.textContent)]
))"""


def seat(page, person, round_):
    return page.locator(f'[data-person="{person}"] .seat').nth(round_ - 1)


def test_the_table_finds_who_is_worst_off(visit, durable, mnemo):
    wishes = ["robots", "pottery", "theatre"]
    people = [{"id": f"p{n}", "name": f"Élève {n}", "choices": wishes} for n in range(1, 25)]
    roster = {"schema": "roster-v1", "people": people}
    page, memory_id = opened(visit, durable, mnemo, "project-day", look=PHONE, roster=roster)
    met = mnemo.prepare_workshop(memory_id, 1).satisfaction
    expect(page.locator("#satisfaction li")).to_contain_text(
        [f"{places} places" for places in met.by_rank.values()]
    )
    page.click("#to-people")
    expect(page.locator("#field-person")).to_be_in_viewport()
    expect(page.locator("[data-person]")).to_have_count(20)
    page.click("#people-next")
    expect(page.locator("[data-person]")).to_have_count(4)
    inspect(page, "people")

    page.select_option("#field-show", "worst")
    expect(page.locator("#people tbody th")).to_have_text(
        [f"Élève {id_[1:]}" for id_ in met.worst_off]
    )
    page.select_option("#field-show", "3")
    expect(page.locator("#people .chip.rank-3")).to_have_count(met.by_rank[3])
    page.select_option("#field-show", "all")
    page.fill("#field-person", "eleve 23")
    expect(page.locator("#people tbody th")).to_have_text(["Élève 23"])
    seat(page, "p23", 1).click()
    inspect(page, "seat")


@pytest.mark.parametrize("released", [True, False])
def test_a_swap_moves_two_people_and_nobody_else(visit, durable, mnemo, released):
    page, _ = opened(visit, durable, mnemo, "project-day", released=released)
    before = page.evaluate(_PLACES)
    one = next(id_ for id_, places in before.items() if places[0] == "Robots")
    other = next(id_ for id_, places in before.items() if places[0] == "Pottery")
    seat(page, one, 1).click()
    page.select_option("#field-to", "pottery/1")
    page.select_option("#field-partner", other)
    page.click("#try-seat")
    expect(page.locator("#placed")).to_contain_text("→ Pottery (Not chosen)")
    save(page)
    swapped = {one: ["Pottery", before[one][1]], other: ["Robots", before[other][1]]}
    assert page.evaluate(_PLACES) == before | swapped
    expect(page.locator("#satisfaction")).to_contain_text("Not chosen: 2 places")

    # Their first pin gives way to the second.
    seat(page, one, 1).click()
    page.select_option("#field-to", "garden/1")
    page.click("#try-seat")
    save(page)
    assert page.evaluate(_PLACES) == before | swapped | {one: ["Gardening", before[one][1]]}


def test_before_a_release_a_move_into_a_full_session_displaces_only_its_people(
    visit, durable, mnemo
):
    brief = mnemo.workshop_template("project-day").brief
    brief["activities"][0]["max_size"] = 5
    del brief["roster"]["together"]
    page, _ = opened(visit, durable, mnemo, "project-day", released=False, **brief)
    before = page.evaluate(_PLACES)
    there = {id_ for id_, places in before.items() if places[0] == "Robots"}
    mover = next(id_ for id_, places in before.items() if "Robots" not in places)
    seat(page, mover, 1).click()
    page.select_option("#field-to", "robots/1")
    page.click("#try-seat")
    expect(page.locator("#trial-reasons")).to_contain_text("5 places")
    save(page)
    after = page.evaluate(_PLACES)
    (displaced,) = {id_ for id_ in before if after[id_] != before[id_]} - {mover}
    assert (after[mover][0], displaced in there) == ("Robots", True)


def held_and_released(mnemo):
    """A released day of three workshops in three rooms, with each of 12 people pinned."""
    titles = ["bakery", "nursing", "law"]
    people = [{"id": f"p{n}", "name": f"Pupil {n}", "choices": titles} for n in range(12)]
    return {
        "resources": {key: {"kind": "room", "name": key, "capacity": 6} for key in "ABC"},
        "activities": [
            {"id": id_, "title": id_.title(), "minutes": 60, "audience": "choice"} for id_ in titles
        ],
        "rounds": mnemo.workshop_template("project-day").brief["rounds"][:1],
        "roster": {"schema": "roster-v1", "people": people},
        "pins": [
            {"session": f"{id_}/1", "people": [each["id"] for each in people[n::3]]}
            for n, id_ in enumerate(titles)
        ],
    }


def test_pinned_people_are_no_dead_end_when_a_room_closes(visit, durable, mnemo):
    page, _ = opened(visit, durable, mnemo, "project-day", **held_and_released(mnemo))
    page.click("#what-if")
    page.select_option("#field-who", "resource:A")
    page.get_by_role("button", name="See what changes").click()
    expect(page.locator("#trial")).to_contain_text("This unlocks the places of 12 people")
    expect(page.locator("#trial")).not_to_contain_text("No plan allows this")
    page.click("#discard-trial")

    page.get_by_role("button", name="Mark someone absent").click()
    page.select_option("#field-who", "resource:A")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#blocked")).to_contain_text("without the pins that keep 12 people")
    page.click("#unlock-all")
    save(page)
    expect(page.locator("#plan [data-session]")).to_have_count(2)


def test_a_version_names_only_the_people_who_moved(visit, durable, mnemo):
    page, _ = opened(visit, durable, mnemo, "project-day", **held_and_released(mnemo))
    seat(page, "p0", 1).click()
    page.select_option("#field-to", "nursing/1")
    page.select_option("#field-partner", "p1")
    page.click("#try-seat")
    save(page)
    expect(page.locator(".changes li")).to_have_text(
        [
            "Fixed sessions · Bakery (Round 1): Pupil 0 → Pupil 1",
            "Fixed sessions · Nursing (Round 1): Pupil 1 → Pupil 0",
        ]
    )
