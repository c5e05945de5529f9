"""Proposals on the page, from the form that makes one to the review that answers it."""

import random
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import content_of, drop, fill, say, stored_template, stored_workshop
from tests.browser.team import go, sign_in
from tests.support import SOURCES

MARKUP = "<img src=x onerror=alert(1)>"


@in_one_look
def test_a_contributor_proposes_and_a_curator_asks_for_changes_then_approves(
    visit, new_centre, look
):
    centre, in_french = new_centre(), look["locale"] == "fr-FR"
    mnemo = centre.mnemo
    pottery = stored_workshop(mnemo, "Pottery", event_date="2099-05-11")
    mnemo.export_workshop(mnemo.prepare_workshop(pottery, 1).plan_id)
    author = visit(f"{centre.url}/#/workshops/{pottery}/edit", **look)
    sign_in(author, centre.token(f"Chloé {MARKUP}", "contributor"))
    fill(author, capacity="4")
    expect(author.locator("#save")).to_have_text("Proposer" if in_french else "Propose")
    author.click("#save")
    expect(author.locator("#banner")).to_contain_text(
        "Rien ne change" if in_french else "Nothing changes"
    )
    expect(author.locator("#standing")).to_be_visible()
    expect(author.locator("#verdict-form")).to_have_count(0)
    assert mnemo.get_memory(pottery).version == 1

    curator = sign_in(visit(f"{centre.url}/#/inbox", **look), centre.token("Karim", "curator"))
    expect(curator.locator("#waiting-count")).to_have_text("1")
    expect(curator.locator("#pending")).to_contain_text(MARKUP)
    inspect(curator, "inbox")
    curator.click("#pending a")
    expect(curator.locator("#difference del")).to_have_text("12")
    expect(curator.locator("#difference ins")).to_have_text("4")
    expect(curator.locator("#affected .chip.bad")).to_be_visible()
    curator.click("#request_changes")
    expect(curator.locator("#field-comment")).to_have_attribute("aria-invalid", "true")
    inspect(curator, "proposal")
    fill(curator, comment=f"It has six seats.\n{MARKUP}")
    curator.click("#request_changes")
    expect(curator.locator("#standing")).to_be_focused()

    mnemo.correct(pottery, 1, patch={"participants": 11}, source_refs=SOURCES)
    expect(author.locator("#standing .comment")).to_contain_text(MARKUP)
    expect(author.locator("#banner")).to_be_empty()
    inspect(author, "returned")
    author.click("#take-up")
    expect(author.locator("#field-capacity")).to_have_value("4")
    fill(author, capacity="6")
    author.click("#save")

    curator.click("#next-proposal")
    curator.click("#approve")
    expect(curator.locator("#standing.good")).to_contain_text("Karim")
    expect(curator.locator("#waiting-count")).to_have_count(0)
    stored = content_of(mnemo, pottery)
    assert (stored["capacity"], stored["participants"]) == (6, 11)
    curator.click("#open-memory")
    expect(curator.locator(".authorship")).to_contain_text([f"Chloé {MARKUP}"])
    expect(curator.locator(".authorship")).to_contain_text(["Karim"])
    assert curator.locator("main img").count() == 0


@in_one_look
def test_a_contributor_withdraws_a_proposal_and_may_take_it_up_again(visit, new_centre, look):
    centre = new_centre()
    keys = centre.mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    centre.mnemo.correct(keys, 1, "In the lodge.", SOURCES)
    page = visit(f"{centre.url}/#/memories/{keys}", **look)
    sign_in(page, centre.token("Chloé", "contributor"))
    page.click("#restore-1")
    page.click("#confirm-restore")
    page.click("#see-proposal")
    expect(page.locator("#withdraw")).to_be_visible()
    inspect(page, "own-proposal")
    page.click("#withdraw")
    expect(page.locator("#standing")).to_be_focused()
    expect(page.locator("#waiting-count")).to_have_count(0)
    [proposal] = centre.mnemo.list_proposals("all").proposals
    assert (proposal.status, centre.mnemo.get_memory(keys).version) == ("withdrawn", 2)
    page.click("#take-up")
    expect(page.locator("#field-content")).to_have_value("At reception.")


def test_every_way_of_writing_tells_a_contributor_that_it_only_proposed(visit, new_centre):
    centre = new_centre()
    mnemo = centre.mnemo
    keys = mnemo.remember("Keys", "The keys are at reception.", SOURCES).memory_id
    pottery = stored_workshop(mnemo, "Pottery")
    page = visit(f"{centre.url}/#/memories/{keys}")
    sign_in(page, centre.token("Chloé", "contributor"))
    page.click("#forget")
    fill(page, reason="They have moved")
    page.click("#confirm-forget")
    expect(page.locator("#see-proposal")).to_be_visible()
    expect(page.locator("#field-reason")).to_have_count(0)

    assert "will be a proposal" in say(page, "remember that lunch is at noon")
    assert say(page, "yes").endswith("Proposed. Nothing changes until a curator approves it.")
    assert "signed in as a contributor" in say(page, "download the pottery workshop")

    go(page, f"/workshops/{pottery}")
    expect(page.locator("#no-download")).to_be_visible()
    drop(page, "people.csv", "Name,Email\nAda Byron,ada@example.org\n")
    page.click("#store")
    expect(page.locator("#banner")).to_contain_text("import the file again")
    expect(page.locator("#waiting-count")).to_have_text("3")
    assert [(m.version, m.status) for m in mnemo.list_memories().results] == [(1, "current")] * 2


def test_an_outdated_proposal_shows_its_words_and_cannot_be_approved(visit, new_centre):
    centre = new_centre()
    keys = centre.mnemo.remember("Keys", "Ask Paul for the keys before 9.", SOURCES).memory_id
    proposed = centre.client("Assistant", "contributor").call(
        "correct",
        memory_id=keys,
        expected_version=1,
        content="Ask the caretaker for the keys before 10.",
        tags=["access"],
        source_refs=["chat:team"],
    )
    page = visit(f"{centre.url}/#/inbox/{proposed['proposal_id']}")
    sign_in(page, centre.token("Karim", "curator"))
    expect(page.locator("#difference del")).to_have_text(["Paul", "9"])
    expect(page.locator("#difference ins")).to_have_text(["the caretaker", "10", "access"])
    fill(page, comment="Too late")
    centre.mnemo.correct(keys, 1, "The door has a code now.", SOURCES)
    expect(page.locator("#standing")).to_contain_text("is now at version 2")
    expect(page.locator("#approve")).to_have_count(0)
    expect(page.locator("#field-comment")).to_be_focused()
    inspect(page, "outdated-proposal")
    page.click("#reject")
    expect(page.locator("#standing .comment")).to_have_text("Too late")


def test_a_full_workshops_proposal_is_taken_up_on_top_of_a_later_change(visit, new_centre):
    centre = new_centre()
    rotation, _ = stored_template(centre.mnemo)
    page = visit(f"{centre.url}/#/workshops/{rotation}")
    sign_in(page, centre.token("Chloé", "contributor"))
    page.click("#absent")
    page.select_option("#field-who", "resource:lea")
    page.click("#save-absence")
    page.click("#see-proposal")
    expect(page.locator("#difference .changes")).to_contain_text("Léa · Absences")
    page.click("#whole-text-summary")
    expect(page.locator("#whole-text ins")).to_contain_text(["busy"])

    centre.mnemo.correct(rotation, 1, patch={"title": "Renamed"}, source_refs=SOURCES)
    page.click("#take-up")
    page.click("#save")
    expect(page.locator("#difference")).to_contain_text("From version 2")
    curator = centre.client("Karim", "curator")
    curator.call("review_proposal", proposal_id=page.url.rsplit("/", 1)[1], verdict="approve")
    stored = content_of(centre.mnemo, rotation)
    assert (stored["title"], len(stored["resources"]["lea"]["busy"])) == ("Renamed", 1)


def test_the_marked_words_always_spell_both_texts(visit, demo):
    chance, pieces = random.Random(8), ["a", "été", "12", " ", " ", "\n", ".", "🔑"]
    texts = ["".join(chance.choices(pieces, k=chance.randrange(15))) for _ in range(300)]
    pairs = [*map(list, pairwise(texts)), ["x " * 3000, "y\n" * 3000]]
    spelt = visit(demo).evaluate(
        """async (pairs) => {
             const { wordChanges } = await pageModule("briefs/changes/text.js");
             const without = (runs, kind) =>
               runs.filter(({ change }) => change !== kind).map(({ text }) => text).join("");
             return pairs
               .map((pair) => wordChanges(...pair))
               .map((runs) => [without(runs, "ins"), without(runs, "del")]);
           }""",
        pairs,
    )
    assert spelt == pairs
