"""People's details on the page: a reader does without them, and an editor may ask for them."""

from playwright.sync_api import expect

from tests.browser.steps import downloaded
from tests.browser.team import go, sign_in
from tests.private import SOURCE, details_in, private_event


def test_a_reader_has_the_plan_and_its_proof_but_only_an_editor_the_details(visit, new_centre):
    centre = new_centre()
    event = private_event(centre.mnemo, linked=True, day="2999-03-15")
    roster = event.links["roster"]
    centre.mnemo.correct(roster, 1, source_refs=[SOURCE], patch={"name": "Class 4"})
    decision = f"/decisions/{event.release()['decision_id']}"

    page = sign_in(visit(centre.url), centre.token("Rita", "reader"))
    for path, words in (
        (f"/workshops/{event.id}", "Kiln room"),
        (f"/memories/{roster}", "hidden from readers"),
        (decision, "call:[•••]"),
    ):
        go(page, path)
        expect(page.locator("main")).to_contain_text(words)
        assert details_in(page.content()) == []
    expect(page.locator("#whole-proof, a[href*='%E2%80%A2']")).to_have_count(0)
    assert details_in(downloaded(page, lambda: page.click("#proof"))[1]) == []

    page = sign_in(visit(f"{centre.url}/#{decision}", "fr-FR"), centre.token("Eve", "editor"))
    assert details_in(downloaded(page, lambda: page.click("#proof"))[1]) == []
    whole = page.get_by_role("button", name="avec les données personnelles")
    assert "zqmail1@postbox.example" in downloaded(page, whole.click)[1]
