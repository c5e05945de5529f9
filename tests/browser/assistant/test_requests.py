"""The assistant acts on the workshop and the plan that the person means."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import content_of, downloaded, say, stored_template, stored_workshop
from tests.support import SOURCES


def test_a_yes_downloads_the_choice_on_screen_but_no_plan_that_was_not_seen(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo, capacity=6)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    say(page, "split")
    say(page, "download")
    page.click("#choose-limit")
    assert "Group 2" not in downloaded(page, lambda: say(page, "yes"))[1]
    assert mnemo.prepare_workshop(memory_id, 1).last_release.strategy == "limit"

    assert "already released" in say(page, "download")
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1, strategy="split").plan_id)
    assert "I have released nothing" in say(page, "yes")
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"capacity": 20})
    assert "I have released nothing" in say(page, "yes")
    assert mnemo.stats().releases == 2


@pytest.mark.parametrize(
    ("locale", "title", "phrases"),
    [
        (
            "en-GB",
            "Pottery",
            ["Create a new pottery workshop for 20 people", "tomorrow", "2 to 4 pm", "yes"],
        ),
        (
            "fr-FR",
            "Céramique",
            ["On sera 20 pour un nouvel atelier de céramique", "demain", "14h", "16h", "oui"],
        ),
    ],
)
def test_a_new_workshop_leaves_its_namesake_alone(visit, durable, mnemo, locale, title, phrases):
    first = stored_workshop(mnemo, title)
    page = visit(f"{durable}/#/workshops/{first}", locale)
    for phrase in phrases:
        say(page, phrase)
    expect(page.locator("#plan")).to_be_visible()
    second = content_of(mnemo, page.url.split("/")[-1])
    assert (second["title"], second["participants"]) == (title, 20)
    assert (second["start"], second["end"]) == ("14:00", "16:00")
    assert mnemo.get_memory(first).version == 1


def test_someone_is_found_in_a_workshop_older_than_many_others(visit, durable, mnemo):
    stored_template(mnemo)
    course = mnemo.workshop_template("course").brief
    for resource in course["resources"].values():
        resource["name"] = resource["name"].replace("Léa", "Inès")
    for _ in range(50):
        mnemo.remember("Course", course, SOURCES)
    assert "“Safety morning (fictional)”" in say(visit(durable), "Léa is sick")
