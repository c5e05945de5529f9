"""Rounds of choices by conversation."""

import pytest
from playwright.sync_api import expect

from tests.browser.editing.gestures import opened, save
from tests.browser.steps import content_of, say

_NAMES = ["Ana Roux", "Hugo Roux", "Inès Petit", "Théo Blanc"]
_WISHES = [["robots", "pottery"], ["theatre", "garden"]]


def project_day(visit, durable, mnemo, locale):
    activities = mnemo.workshop_template("project-day").brief["activities"]
    people = [
        {"id": f"p{n}", "name": name, "choices": _WISHES[n % 2]} for n, name in enumerate(_NAMES)
    ]
    return opened(
        visit,
        durable,
        mnemo,
        "project-day",
        look={"locale": locale},
        activities=[{k: v for k, v in each.items() if k != "min_size"} for each in activities],
        roster={"schema": "roster-v1", "people": people},
        pins=[
            {"session": "robots/1", "people": ["p0", "p2"]},
            {"session": "theatre/1", "people": ["p1", "p3"]},
        ],
    )


@pytest.mark.parametrize(
    ("locale", "who", "wishes", "swap", "first", "move", "yes"),
    [
        (
            "en-GB",
            "Who is in Robots in round 1?",
            "How many got their first choice?",
            "Swap Ana Roux and Hugo Roux",
            "round 1",
            "Move the second round 10 minutes later",
            "yes",
        ),
        (
            "fr-FR",
            "Qui est en Robots au premier tour ?",
            "Combien d’élèves ont eu leur premier vœu ?",
            "Échange Ana Roux et Hugo Roux",
            "au tour 1",
            "Décale le tour 2 de 10 minutes",
            "oui",
        ),
    ],
)
def test_it_knows_rounds_and_who_is_in_them(
    visit, durable, mnemo, locale, who, wishes, swap, first, move, yes
):
    page, memory_id = project_day(visit, durable, mnemo, locale)
    told = say(page, who)
    assert [name for name in _NAMES if name in told] == ["Ana Roux", "Inès Petit"]
    assert "4 places" in say(page, wishes).replace("\xa0", " ")

    say(page, swap)
    say(page, first)
    expect(page.locator("#placed")).to_contain_text("Hugo Roux")
    assert mnemo.get_memory(memory_id).version == 1
    save(page)
    before = content_of(mnemo, memory_id)
    assert {pin["session"]: pin["people"] for pin in before["pins"]} == {
        "robots/1": ["p2", "p1"],
        "theatre/1": ["p3", "p0"],
    }

    say(page, move)
    say(page, yes)
    after = content_of(mnemo, memory_id)
    minutes = [
        [int(each["start"][:2]) * 60 + int(each["start"][3:]) for each in brief["rounds"]]
        for brief in (before, after)
    ]
    assert [new - old for old, new in zip(*minutes, strict=True)] == [0, 10]
    assert after["days"] == before["days"]
