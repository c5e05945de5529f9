"""Going back to a version, finding what was forgotten, and the rest that the tools can do."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import content_of, fill, stop_watching, stored_workshop
from tests.support import SOURCES

CALL = ["call:caretaker"]


@pytest.fixture
def keys(mnemo):
    memory_id = mnemo.remember("Keys", "The keys are at reception.", SOURCES).memory_id
    mnemo.correct(memory_id, 1, "The keys are in the lodge.", CALL, tags=["doors"])
    return memory_id


def search(page, words):
    page.fill("#query", words)
    page.press("#query", "Enter")


@in_one_look
def test_a_forgotten_note_is_found_and_taken_back_to_a_version(visit, durable, mnemo, keys, look):
    mnemo.forget(keys, 2, "There are badges now")
    page = visit(f"{durable}/#/memories", **look)
    search(page, "lodge")
    expect(page.locator("#retired .gist")).to_contain_text(["in the lodge", "badges now"])
    expect(page.locator("#results")).to_have_count(0)
    page.click("#filters")
    inspect(page, "search-forgotten")

    page.click("#retired a")
    expect(page.locator("#versions [id^=restore-]")).to_have_count(2)
    page.click("#restore-1")
    expect(page.locator("#restore-form ins")).to_have_text("The keys are at reception.")
    inspect(page, "going-back")
    page.click("#confirm-restore")
    expect(page.locator("#content")).to_have_text("The keys are at reception.")
    expect(page.locator("#restored")).to_be_focused()
    now = mnemo.get_memory(keys)
    assert (now.version, now.status, now.trust) == (4, "current", "unverified")


def test_going_back_never_passes_over_a_version_that_was_not_seen(visit, durable, mnemo):
    pottery = stored_workshop(mnemo, "Pottery")
    mnemo.correct(pottery, 1, patch={"capacity": 6}, source_refs=CALL)
    page = visit(f"{durable}/#/workshops/{pottery}")
    stop_watching(page)
    page.click("#restore-1")
    expect(page.locator("#restore-form .changes li")).to_have_text(["Seats: 6 → 12"])
    mnemo.correct(pottery, 2, patch={"participants": 9}, source_refs=CALL)
    page.click("#confirm-restore")
    expect(page.locator("#restore-form .field-error")).to_contain_text("just changed")
    expect(page.locator("#restore-form .changes li")).to_have_count(2)
    assert mnemo.get_memory(pottery).version == 3
    page.click("#confirm-restore")
    expect(page.locator("#restored")).to_have_text("Version 4 now says what version 1 said.")
    assert content_of(mnemo, pottery)["capacity"] == 12


def test_the_list_and_a_search_are_filtered(visit, durable, mnemo, keys):
    spare = mnemo.remember("Spare", "Spare keys go back on Fridays.", SOURCES, kind="procedure")
    mnemo.confirm(spare.memory_id, 1, CALL)
    stored_workshop(mnemo, "Pottery")
    page = visit(f"{durable}/#/memories")
    titles = page.locator(".memory-list strong")
    page.select_option("#field-order", "oldest")
    expect(titles).to_have_text(["Keys", "Spare", "Pottery"])
    page.click("#show-counts")
    expect(page.locator("#counts dd")).to_have_text(["3", "4", "0", "0", "0", "0", "0"])
    inspect(page, "memory-list")
    page.select_option("#field-schema", "workshop-brief")
    expect(titles).to_have_text(["Pottery"])

    search(page, "keys")
    page.click("#filters")
    fill(page, tags="doors")
    expect(titles).to_have_text(["Keys"])
    fill(page, tags="")
    page.check("#field-backed")
    expect(titles).to_have_text(["Spare"])
    page.uncheck("#field-backed")
    page.select_option("#field-kind", "fact")
    expect(titles).to_have_text(["Keys"])
    page.check("#field-earlier")
    search(page, "reception")
    expect(titles).to_have_text(["Keys", "Keys Replaced"])


@in_one_look
def test_a_memory_gets_a_weight_and_a_basis_then_is_copied(visit, durable, mnemo, keys, look):
    opening = mnemo.remember("Opening", "Fetch the keys, then open up.", SOURCES).memory_id
    page = visit(f"{durable}/#/memories/{opening}", **look)
    page.click("#more-actions")
    page.click("#describe")
    fill(page, tags="doors, morning", confidence="120", importance="90")
    page.click(f"#pick-{keys}")
    page.click("#confirm-describe")
    expect(page.locator("#field-confidence-error")).to_contain_text("100")
    inspect(page, "describing")
    fill(page, confidence="70")
    page.click("#confirm-describe")
    expect(page.locator("#derived a")).to_have_text("Keys")
    now = mnemo.get_memory(opening)
    assert (now.tags, now.confidence, now.importance) == (["doors", "morning"], 0.7, 0.9)
    assert [(ref.memory_id, ref.version) for ref in now.based_on] == [(keys, 2)]

    page.click("#describe")
    page.click("#confirm-describe")
    page.click("#copy")
    fill(page, title="Closing")
    page.click("#confirm-copy")
    expect(page.locator("#title")).to_have_text("Closing")
    expect(page.locator("#content")).to_have_text(now.content)
    assert mnemo.get_memory(opening).version == 2


@in_one_look
def test_a_decision_is_recorded_only_on_facts_as_they_were_seen(visit, durable, mnemo, keys, look):
    count = mnemo.remember("Head count", "24 people are coming.", SOURCES).memory_id
    page = visit(f"{durable}/#/memories/{count}", **look)
    page.click("#more-actions")
    page.click("#decide")
    fill(page, action="Order lunch", passed_over="A picnic\n\nThe canteen", based_on="lodge")
    page.press("#field-based_on", "Enter")
    page.click(f"#pick-{keys}")
    mnemo.correct(count, 1, "26 people are coming.", CALL)
    page.click("#record-decision")
    expect(page.locator("#field-based_on-error")).not_to_be_empty()
    expect(page.locator(f"#update-{count}")).to_be_visible()
    inspect(page, "deciding")
    assert mnemo.stats().decisions == 0

    page.click(f"#update-{count}")
    expect(page.locator("#picked")).to_contain_text("26 people")
    page.click("#record-decision")
    expect(page.locator("#passed-over li")).to_have_text(["A picnic", "The canteen"])
    basis = mnemo.explain(page.url.rsplit("/", 1)[1]).basis
    assert {(fact.memory_id, fact.version) for fact in basis} == {(count, 2), (keys, 2)}
    inspect(page, "own-decision")


def test_a_source_lists_the_facts_that_it_confirmed(visit, durable, mnemo, keys):
    mnemo.confirm(keys, 2, ["visit:Monday"])
    page = visit(f"{durable}/#/sources/visit%3AMonday")
    expect(page.locator("#confirmed strong")).to_have_text(["Keys"])
