import pytest
from playwright.sync_api import expect

from tests.browser.steps import downloaded, press, stop_watching, stored_workshop
from tests.support import SOURCES, brief

JOURNEYS = {
    "en-GB": {
        "prepare": "Prepare a workshop",
        "shrink": "Change room: 6 seats",
        "obsolete": "Obsolete",
        "try": "Try to export the old plan",
        "split": "Split into groups",
        "download": "Download",
        "file": [
            "WORKSHOP PLAN",
            "10:00–10:45  Group 1, 6 people",
            "11:00–11:45  Group 2, 6 people",
        ],
    },
    "fr-CA": {
        "prepare": "Préparer un atelier",
        "shrink": "Changer de salle : 6 places",
        "obsolete": "Obsolète",
        "try": "Essayer d’exporter l’ancien plan",
        "split": "Faire des groupes",
        "download": "Télécharger",
        "file": ["PLAN D’ATELIER", "10:00–10:45  Groupe 1, 6 personnes", "Liste d’attente : 0"],
    },
}


@pytest.mark.parametrize("locale", JOURNEYS)
def test_a_plan_goes_stale_is_repaired_and_is_downloaded(visit, demo, locale):
    words, page = JOURNEYS[locale], visit(demo, locale)
    press(page, words["prepare"])
    expect(page.locator("#plan .timeline strong")).to_have_text(["10:00–10:45"])

    press(page, words["shrink"])
    expect(page.locator("#obsolete .chip")).to_have_text(words["obsolete"])
    expect(page.locator("#download")).to_have_count(0)
    expect(page.locator("#choice-split dd")).to_have_text(["12", "0", "105 min", "15 min"])
    expect(page.locator("#choice-limit dd")).to_have_text(["6", "6", "45 min", "75 min"])

    press(page, words["try"])
    expect(page.locator("#refusal")).to_contain_text("version 2")
    expect(page.locator("#refusal")).not_to_contain_text("mem_")

    press(page, words["split"])
    expect(page.locator("#plan .timeline strong")).to_have_text(["10:00–10:45", "11:00–11:45"])
    name, text = downloaded(page, lambda: press(page, words["download"]))
    assert name.endswith("-r1.txt")
    assert set(words["file"]) <= set(text.splitlines())
    assert ", version 2\n" in text
    expect(page.locator("#file pre")).to_have_text(text)


def test_the_journey_needs_only_the_keyboard(visit, demo):
    page = visit(demo)

    def tab_to_and_press(control):
        expect(page.locator(f"#{control}")).to_be_visible()
        for _ in range(12):
            if page.evaluate("document.activeElement.id") == control:
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"#{control} is not within a few presses of Tab")

    tab_to_and_press("prepare")
    expect(page.locator("#title")).to_be_focused()
    tab_to_and_press("shrink")
    expect(page.locator("#news")).to_be_focused()
    tab_to_and_press("choose-limit")
    expect(page.locator("#plan-title")).to_be_focused()
    assert "Waiting list: 6" in downloaded(page, lambda: tab_to_and_press("download"))[1]


def test_an_impossible_option_says_why_and_cannot_be_chosen(visit, durable, mnemo):
    page = visit(f"{durable}/#/workshops/{stored_workshop(mnemo, capacity=6, end='11:44')}")
    expect(page.locator("#choice-split")).to_contain_text("105 minutes for 2 sessions")
    expect(page.locator("#choices button")).to_have_text(["Use a waiting list"])


def test_a_brief_with_no_plan_says_why(visit, durable, mnemo):
    page = visit(f"{durable}/#/workshops/{stored_workshop(mnemo, end='10:30')}", "fr-FR")
    expect(page.locator("#blocked")).to_contain_text("Il faut 45 minutes pour 1 séance")


def test_another_clients_change_shows_without_a_reload(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    downloaded(page, lambda: page.click("#download"))
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    expect(page.locator("#news")).to_contain_text("Seats: 12 → 6")
    expect(page.locator("#news")).to_contain_text("Whoever has it needs the new plan")
    expect(page.locator("#download")).to_have_count(0)


@pytest.mark.parametrize("capacity", [6, 20])
def test_a_correction_between_preview_and_download_is_refused(visit, durable, mnemo, capacity):
    memory_id, files = stored_workshop(mnemo), []
    page = visit(f"{durable}/#/workshops/{memory_id}")
    stop_watching(page)
    page.on("download", lambda file: files.append(file))
    expect(page.locator("#download")).to_be_visible()
    mnemo.correct(memory_id, 1, brief(capacity=capacity), SOURCES)
    page.click("#download")
    expect(page.locator("#refusal")).to_contain_text(
        "rests on version 1, and the workshop is at version 2"
    )
    assert (files, mnemo.stats().releases) == ([], 0)


def test_the_example_is_added_only_on_request_and_replaces_nothing(visit, durable, mnemo):
    mine = stored_workshop(mnemo, "Bike repair (fictional)")
    page = visit(durable)
    expect(page.locator("#storage")).to_contain_text("Durable storage")
    expect(page.locator(".memory-list li")).to_have_count(1)
    assert mnemo.stats().entries == 1
    page.locator("#prepare").dblclick()
    expect(page.locator("#shrink")).to_be_visible()
    assert (mnemo.stats().memories, mnemo.get_memory(mine).version) == (2, 1)
    page.goto(f"{durable}/#/workshops/{mine}")
    expect(page.locator("#versions")).to_contain_text("test:fixture")
    expect(page.locator("#shrink")).to_have_count(0)


def test_the_language_switch_translates_everything_and_is_remembered(visit, demo):
    page = visit(demo, "de-DE")
    page.click("#prepare")
    page.click("#shrink")
    page.click("#choose-split")
    expect(page.locator("#plan")).to_contain_text("Decide who goes in each")
    page.click("#language-fr")
    expect(page.locator("#plan")).to_contain_text("Répartir les participants")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#obsolete")).to_contain_text("Groupe unique · 12 personnes")
    expect(page.locator("#choose-split")).to_have_attribute("aria-pressed", "true")


def test_a_long_timeline_is_folded(visit, durable, mnemo):
    memory_id = stored_workshop(
        mnemo,
        participants=500,
        capacity=3,
        end="23:00",
        session_minutes=2,
        transition_minutes=0,
        event_date="2099-01-05",
    )
    page = visit(f"{durable}/#/workshops/{memory_id}", width=360)
    press(page, "Split into groups")
    summary = page.locator("#plan .sessions summary")
    expect(summary).to_have_text("167 sessions, from 10:00 to 15:34")
    last = page.locator("#plan .timeline li").last
    expect(last).to_be_hidden()
    assert page.locator("#plan .sessions").bounding_box()["height"] < 100
    page.emulate_media(media="print")
    assert page.locator("#plan").bounding_box()["height"] > 3000
    page.emulate_media(media="screen")
    summary.click()
    expect(last).to_be_visible()
