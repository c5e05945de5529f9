"""Each planning reply has one sentence that a voice can say."""

import re

import pytest

from mnemo.describe.spoken import Speaker
from tests.events import DAY, Event, room, small_brief
from tests.support import brief

TALK = {"id": "talk", "rooms": ["r_1"]}


def test_a_simple_workshop_from_its_plan_to_its_second_release(mnemo):
    event = Event(mnemo, brief(title="Pottery", event_date=DAY))
    assert mnemo.check_plans().spoken == "No event to come has a released plan."
    ready = event.prepare()
    assert ready.spoken == (
        "The plan for Pottery is ready to release, with 1 session and 12 people placed."
    )
    assert mnemo.export_workshop(ready.plan_id).spoken == (
        "Release 1 of Pottery is recorded, and its file is ready."
    )
    assert event.prepare().spoken.startswith("The released plan for Pottery stands")
    assert mnemo.check_plans().spoken.startswith("1 released plan holds")

    trial = event.prepare(what_if=[{"memory_id": event.id, "patch": {"capacity": 8}}])
    assert trial.spoken.startswith("With that change, which is not saved, Pottery would need")

    event.patch({"capacity": 8})
    assert mnemo.check_plans().spoken == "1 released plan no longer holds: Pottery."
    assert event.prepare().spoken == (
        "Pottery needs your decision, so which would you like: run the session once for each "
        "group or run one session and keep a waiting list?"
    )
    assert event.prepare("limit", language="fr").spoken.startswith(
        "Le plan de Pottery est prêt à être validé, avec 1 séance, 8 personnes placées"
    )


def test_an_option_that_cannot_work_is_not_offered(mnemo):
    assert Event(mnemo, brief(title="Pottery", event_date=DAY, capacity=2)).prepare().spoken == (
        "Pottery needs your decision, and there is one way: would you like to run one session and "
        "keep a waiting list?"
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_sentence_about_a_full_brief_has_an_id_or_a_symbol(mnemo, language):
    event = Event(mnemo, small_brief(TALK, resources={"r_1": room()}))
    first = event.prepare(language=language)
    replies = [first, mnemo.export_workshop(first.plan_id, language=language)]
    replies.append(mnemo.schedule(start=DAY, language=language))
    replies.append(mnemo.find_time(["Studio"], 30, start=DAY, language=language))
    event.change("r_1", {"capacity": 6})
    replies += [event.prepare(language=language), mnemo.check_plans(language=language)]
    replies.append(mnemo.schedule(start=DAY, language=language))
    event.patch({"cancelled": True})
    replies.append(event.prepare(language=language))

    sentences = [reply.spoken for reply in replies]
    assert len(set(sentences)) == len(replies)
    for sentence in sentences:
        assert re.fullmatch(r"[^_{}\[\]+`\".?]+[.?]", sentence), sentence
        assert len(sentence.split()) < 60


def test_at_most_five_options_or_titles_are_named():
    speak, letters = Speaker("en"), list("ABCDEFG")
    assert speak.options("choose", "Fair", ["X + Y", *letters]) == (
        "Fair needs your decision, and these are the first of the ways: x and y, a, b, c, or d."
    )
    assert speak.standings(9, letters, ["H"]) == (
        "7 released plans no longer hold: A, B, C, D, E, and 2 others."
    )
