"""Someone whose choices change gets the best places that are free, and nobody else moves."""

import pytest

from tests.events import DAY, Event, small_brief

pytestmark = pytest.mark.sqlite_only


def project_day(mnemo, choices, rounds=("09:00",), sizes=None, **roster):
    people = [{"id": f"p{n}", "choices": each.split()} for n, each in enumerate(choices, start=1)]
    offered = dict.fromkeys(" ".join(choices).split())
    day = Event(
        mnemo,
        small_brief(
            *({"id": id_, "audience": "choice", **(sizes or {}).get(id_, {})} for id_ in offered),
            rounds=[{"date": DAY, "start": start} for start in rounds],
            roster={"schema": "roster-v1", "people": people, **roster},
        ),
    )
    day.release()
    return day


def rechoose(day, **choices):
    day.change("roster", {"people": {p: {"choices": c.split()} for p, c in choices.items()}})
    plan = day.release()
    return {id_: sorted(each["people"]) for id_, each in plan["by_id"].items()}, plan["preview"]


def test_a_changed_wish_is_followed_and_told(mnemo):
    runs, preview = rechoose(project_day(mnemo, ["clay", "clay", "wood"]), p2="wood")
    assert runs == {"clay/1": ["p1"], "wood/1": ["p2", "p3"]}
    assert ("person:p2" in [each.audience for each in preview.notices], preview.warnings) == (
        True,
        [],
    )


@pytest.mark.parametrize(
    "obstacle",
    [
        {"sizes": {"wood": {"max_size": 1}}},
        {"sizes": {"clay": {"min_size": 2}}},
        {"apart": [["p2", "p3"]]},
    ],
)
def test_it_takes_nobodys_place_and_closes_no_session(mnemo, obstacle):
    runs, preview = rechoose(project_day(mnemo, ["clay", "clay", "wood"], **obstacle), p2="wood")
    assert runs == {"clay/1": ["p1", "p2"], "wood/1": ["p3"]}
    assert "(p2)" in preview.warnings[0]


def test_a_seat_that_one_leaves_goes_to_another(mnemo):
    choices = ["clay", "clay", "wood", "wood", "silk"]
    day = project_day(mnemo, choices, sizes={"wood": {"max_size": 2}})
    runs, _ = rechoose(day, p1="wood", p4="silk")
    assert runs == {"clay/1": ["p2"], "wood/1": ["p1", "p3"], "silk/1": ["p4", "p5"]}


def test_only_the_round_of_the_withdrawn_wish_changes(mnemo):
    day = project_day(mnemo, ["clay wood"] * 6 + ["silk wood"] * 6, rounds=("09:00", "10:30"))
    _, preview = rechoose(day, p1="silk wood")
    [told] = [each.text for each in preview.notices if each.audience == "person:p1"]
    assert ("Clay" in told, "Silk" in told, "Wood" in told) == (True, True, False)
    assert preview.rank_sum == 36
