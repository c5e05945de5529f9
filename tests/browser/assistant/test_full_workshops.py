"""Absences and repairs by conversation."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import content_of, downloaded, say, stored_template, stored_workshop


@pytest.mark.parametrize(
    ("locale", "phrases", "hours", "swaps"),
    [
        ("en-GB", ["Léa is away from 11", "yes", "repair", "download"], ["11:00", "23:59"], 2),
        (
            "fr-FR",
            ["Léa est absente ce matin", "oui", "la première", "valide le plan"],
            ["00:00", "12:00"],
            3,
        ),
    ],
)
def test_an_absence_is_told_repaired_and_released(
    visit, durable, mnemo, locale, phrases, hours, swaps
):
    absent, yes, choose, download = phrases
    memory_id, _ = stored_template(mnemo, released=True)
    page = visit(durable, locale)
    assert "Léa" in say(page, absent)
    assert mnemo.stats().entries == 2
    say(page, yes)
    [period] = content_of(mnemo, memory_id)["resources"]["lea"]["busy"]
    assert [period["start"][11:], period["end"][11:]] == hours
    say(page, choose)
    expect(page.locator("#plan .moved")).to_have_count(swaps)
    say(page, download)
    assert mnemo.stats().releases == 1
    assert "Sam" in downloaded(page, lambda: say(page, yes))[1]


def test_it_asks_which_person_and_which_day_and_corrects_a_linked_one(visit, durable, mnemo):
    stored_template(mnemo, "course", title="Evening class")
    memory_id, ids = stored_template(mnemo, "course", linked=["alex"])
    page = visit(durable)
    assert "no one called" in say(page, "Zoé is sick")
    assert "Which one" in say(page, "Alex is sick")
    assert "which day" in say(page, "1")
    assert "shared memory" in say(page, "every day")
    assert "is ready" in say(page, "yes")
    assert len(content_of(mnemo, ids["alex"])["busy"]) == 2
    assert mnemo.get_memory(memory_id).version == 1
    expect(page.locator("#plan")).to_contain_text("Noor")


def test_the_other_requests_suit_a_full_workshop(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    for phrase, reply in [
        ("show me the plan", "11 sessions"),
        ("what are the options", "is ready"),
        ("split", "not one of the choices"),
        ("the room only has six seats now", "Which room?"),
        ("the library", "the seats of Library from"),
        ("no", "changed nothing"),
        ("finish at noon", "end from 13:00 to 12:00"),
        ("yes", "Extra time: 30 min"),
        ("download", "no plan to download"),
        ("extend the day", "ending at 12:30"),
        ("what changed", "09:00–12:00"),
        ("list my workshops", "5 activities"),
    ]:
        assert reply in say(page, phrase)
    say(page, "what are the options")
    page.click("#download")
    expect(page.locator("#conversation .theirs").last).to_contain_text("That is settled")
    expect(page.locator("#offers")).not_to_contain_text("Extend")
    page.goto(f"{durable}/#/workshops/{stored_workshop(mnemo)}")
    assert "not one of the choices" in say(page, "repair")
