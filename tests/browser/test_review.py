"""Trust and age, the review, and answers with their citations."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from mnemo import clock
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import fill, say, stop_watching, stored_workshop
from tests.support import brief

VENUE, CALL = ["email:venue"], ["call:caretaker"]
MARKUP = "<img src=x onerror=alert(1)>"
# Put together here, so that no scanner takes this file for a leak.
TOKEN = "ghp_" + "a1B2c3D4e5" * 3 + "Zz9Yy8"


@pytest.fixture
def notes(mnemo, monkeypatch):
    """Their ids by title: one is old, two disagree, and two say the same."""
    long_ago = clock.now() - timedelta(days=213)
    with monkeypatch.context() as earlier:
        earlier.setattr(clock, "now", lambda: long_ago)
        mnemo.remember("Caterer", f"Odile delivers lunch at 12:15. {MARKUP}", VENUE)
    mnemo.remember("Loft", "The Loft seats 20.", VENUE)
    mnemo.remember("Loft capacity", "The Loft holds twenty-four people.", CALL)
    mnemo.remember("Aprons", "We own 18 aprons.", VENUE)
    mnemo.remember("Our aprons", "We own eighteen aprons.", CALL)
    return {hit.title: hit.memory_id for hit in mnemo.list_memories().results}


@in_one_look
def test_the_review_is_worked_through_by_keyboard(visit, durable, mnemo, notes, look):
    def start(list_name, act, title):
        page.locator(f"#{list_name} [id$=-{act}-{notes[title]}]").press("Enter")

    page = visit(f"{durable}/#/memories", **look)
    say(page, "how many people does the Loft hold?")
    expect(page.locator("#conversation mark")).to_have_text(["twenty-four", "20"])
    say(page, "vérifie mes notes")
    expect(page.locator("#contradictions mark")).to_have_text(["20", "twenty-four"])
    expect(page.locator("#stale blockquote")).to_contain_text(MARKUP)
    start("stale", "confirm", "Caterer")
    page.press("#field-witness", "Enter")
    expect(page.locator("#field-witness-error")).not_to_be_empty()
    inspect(page, "review")
    assert mnemo.stats().entries == len(notes)

    page.keyboard.type("Odile")
    page.keyboard.press("Enter")
    expect(page.locator("#stale #outcome")).to_be_focused()
    expect(page.locator("#stale li")).to_have_count(0)
    [confirmation] = mnemo.history(notes["Caterer"]).chain[0].confirmed_by
    assert confirmation.source_refs == ["call:Odile"]

    start("duplicates", "forget", "Our aprons")
    expect(page.locator("#duplicates form strong")).to_contain_text("Our aprons")
    # Another client's write redraws the list, and must leave the focus in the form.
    mnemo.remember("Bus", "The 14 stops outside.", VENUE)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#review > p").last).to_contain_text("6")
    page.keyboard.press("Enter")
    expect(page.locator("#duplicates li")).to_have_count(0)
    assert [hit.title for hit in mnemo.recall("aprons").results] == ["Aprons"]

    start("contradictions", "edit", "Loft")
    fill(page, content="The Loft has a skylight.")
    page.click("#save")
    expect(page.locator("#content")).to_contain_text("skylight")
    page.click("#back")
    expect(page.locator("#review .empty")).to_be_visible()


def test_a_pair_is_put_aside_until_one_of_them_changes(visit, durable, mnemo, notes):
    page = visit(f"{durable}/#/review")
    page.locator("#contradictions [id$=-distinguish]").press("Enter")
    expect(page.locator("#distinguish-form")).to_be_focused()
    inspect(page, "review-put-aside")
    page.press("#confirm-distinguish", "Enter")
    expect(page.locator("#contradictions #outcome")).to_be_focused()
    expect(page.locator("#contradictions li")).to_have_count(0)
    expect(page.locator("#review > p").last).to_contain_text("1 pair put aside")

    page.goto(f"{durable}/#/memories/{notes['Loft capacity']}")
    expect(page.locator(".versions li").first).to_contain_text("Told apart")
    expect(page.locator("#trust .chip")).to_have_text("Not cross-checked")
    mnemo.correct(notes["Loft"], 1, "The Loft seats 22.", VENUE)
    page.goto(f"{durable}/#/review")
    expect(page.locator("#contradictions mark")).to_have_text(["twenty-four", "22"])


def test_trust_and_age_are_shown_and_a_confirmation_renews_them(visit, durable, mnemo, notes):
    page = visit(f"{durable}/#/memories")
    stop_watching(page)
    caterer = page.locator(f"#open-{notes['Caterer']} .trust")
    expect(caterer).to_have_text("Version 1 · written 7 months ago Not cross-checked Due a check")
    page.fill("#query", "loft seats")
    page.press("#query", "Enter")
    expect(page.locator("#results .chip.bad").first).to_have_text("Contradicted")
    expect(page.locator("#found .why")).to_have_text(
        ["Has “loft”, “seats”", "Has “loft” · lacks “seats”"]
    )
    page.fill("#query", "What is the Loft's phone?")
    page.press("#query", "Enter")
    expect(page.locator("#related .why").first).to_contain_text("the detail asked for")

    page.click(f"#open-{notes['Loft']}")
    expect(page.locator("#disputes")).to_contain_text("holds twenty-four people")
    page.click("#confirm")
    fill(page, witness="the caretaker")
    mnemo.correct(notes["Loft"], 1, "The Loft seats 22.", VENUE)
    page.click("#confirm-confirm")
    expect(page.locator("#content")).to_have_text("The Loft seats 22.")
    expect(page.locator("#field-witness-error")).to_contain_text("just changed")
    assert mnemo.get_memory(notes["Loft"]).confirmations == 0
    page.click("#confirm-confirm")
    expect(page.locator("#trust .chip")).to_have_text("Cross-checked")
    expect(page.locator(".versions li").first).to_contain_text("call:the caretaker")


def test_a_save_tells_what_was_noticed_and_one_source_cannot_check_itself(
    visit, durable, mnemo, notes
):
    page = visit(f"{durable}/#/memories/new")
    fill(page, title="Aprons", content=f"We own 30 aprons. Shop: {TOKEN}", source_refs="email:sam")
    page.click("#save")
    expect(page.locator("#noticed")).to_contain_text("a token was replaced")
    expect(page.locator("#noticed")).to_contain_text("contradict another memory: Aprons")
    page.click("#confirm")
    page.select_option("#field-way", "email")
    fill(page, witness="sam")
    page.click("#confirm-confirm")
    expect(page.locator("#outcome")).to_contain_text("needs another kind of source")

    say(page, "remember that the Loft seats twenty")
    assert "repeat another memory: Loft" in say(page, "yes")
    for text in (f"{TOKEN} opens the shop", f"{'x' * 30}={TOKEN}"):
        say(page, f"remember that {text}")
        assert "a token was replaced" in say(page, "yes")
    assert TOKEN[4:14] not in mnemo.list_memories(limit=20).model_dump_json()


def test_an_answer_is_cited_and_a_weaker_match_is_not_one(visit, durable, mnemo):
    hall = mnemo.remember("Main hall", "The main hall seats 60.", VENUE).memory_id
    mnemo.correct(hall, 1, "The main hall seats 50.", VENUE)
    mnemo.correct(hall, 2, "The main hall seats 48.", ["document:inspection"])
    mnemo.confirm(hall, 3, CALL)
    mnemo.correct(stored_workshop(mnemo, "Raku"), 1, brief(title="Raku", capacity=6), VENUE)
    page = visit(durable)
    reply = page.locator("#conversation .theirs").last

    assert "I hold nothing on" in say(page, "where is my passport?")
    assert "nothing that clearly answers" in say(page, "who repairs the hall boiler?")
    expect(reply.locator("a")).to_have_text(["Main hall"])
    expect(reply).not_to_contain_text("48")
    assert "{" not in say(page, "what do you know about raku")
    expect(reply.locator(".earlier")).to_have_text("Seats: 12 → 6")
    assert "no contradiction" in say(page, "review my notes")

    answer = say(page, "How many seats in the main hall?")
    expect(reply.locator("blockquote")).to_have_text("The main hall seats 48.")
    expect(reply.locator("del")).to_contain_text(["50", "60"])
    for part in ("Version 3 · confirmed", "Cross-checked", "document:inspection"):
        assert part in answer
    reply.get_by_role("link", name="Main hall").click()
    expect(page.get_by_role("heading", name="Main hall")).to_be_focused()


def test_a_release_that_was_replaced_still_shows_that_it_is_revoked(visit, durable, mnemo):
    memory_id = mnemo.remember("Raku", brief(), VENUE).memory_id
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1).plan_id)
    mnemo.correct(memory_id, 1, brief(participants=10), CALL)
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 2).plan_id)
    mnemo.revoke_source(VENUE[0], "Another event")
    page = visit(f"{durable}/#/workshops/{memory_id}")
    first = page.locator("#releases li", has_text="Release 1")
    expect(first.locator(".chip")).to_have_text(["Revoked", "Replaced"])
