"""Tokens on the page: whose data it shows, what it keeps, and what each role is offered."""

from playwright.sync_api import expect

from tests.browser.inspection import inspect
from tests.browser.steps import fill, say, stored_template, stored_workshop
from tests.browser.team import all_that_is_held, go, sign_in


def test_two_tokens_show_two_sets_of_data_and_nothing_passes_between_them(visit, new_centre):
    north, south = new_centre(), new_centre()
    pottery = stored_workshop(north.mnemo, "Pottery")
    stored_workshop(south.mnemo, "Welding")
    amina, bruno = north.token("Amina", "editor"), south.token("Bruno", "curator")
    page, addresses = visit(north.url), []
    page.on("request", lambda request: addresses.append(request.url))
    for wrong in ("mnemo_0123", "jeton volé ✓"):
        fill(page, token=wrong)
        page.click("#enter")
        expect(page.locator("#field-token-error")).to_contain_text("unknown")
    inspect(page, "sign-in")

    sign_in(page, f" Bearer {amina} ")
    expect(page.locator("#member")).to_have_text(f"Amina · Editor · Team {north.name}")
    expect(page.locator("#workshops strong")).to_have_text(["Pottery"])
    assert amina not in page.evaluate("JSON.stringify(localStorage)")
    page.click(f"#open-{pottery}")
    assert "Pottery" in say(page, "prepare the plan")
    page.fill("#say", "Half a sentence")
    page.click("#edit")
    fill(page, title="Unsaved title")
    page.click("#sign-out")
    expect(page.locator("#sign-in")).to_be_visible()
    held = all_that_is_held(page)
    hers = [amina, "Amina", pottery, "Pottery", "Half a sentence", "Unsaved title"]
    assert [each for each in hers if each in held] == []

    page.check("#field-remember")
    sign_in(page, bruno)
    expect(page.locator("#workshops strong")).to_have_text(["Welding"])
    other_tab = page.context.new_page()
    other_tab.goto(f"{north.url}/#/workshops/{pottery}")
    expect(other_tab.locator("#member")).to_contain_text("Bruno")
    expect(other_tab.locator("main")).to_contain_text("not in this store")
    page.click("#sign-out")
    expect(other_tab.locator("#sign-in")).to_be_visible()
    assert bruno not in all_that_is_held(other_tab)
    assert [address for address in addresses if "mnemo_" in address] == []


def test_what_was_typed_outlasts_a_revoked_token_but_only_for_the_same_person(visit, new_centre):
    centre = new_centre()
    page = visit(f"{centre.url}/#/memories/new", locale="fr-FR", width=360)
    sign_in(page, centre.token("Amina", "editor"))
    fill(page, title="Clés", content="À l’accueil", tags="accès, bâtiment")
    page.select_option("#field-kind", "procedure")
    centre.revoke("Amina")
    expect(page.locator("#lapsed")).to_contain_text("Votre saisie est conservée")
    inspect(page, "token-revoked")
    sign_in(page, centre.token("Amina", "editor"))
    page.click("#save")
    expect(page.locator("#content")).to_have_text("À l’accueil")
    expect(page.locator("#traits .chip")).to_have_text(["Procédure", "accès", "bâtiment"])
    expect(page.locator(".authorship")).to_have_text("Écrit par Amina")

    page.click("#edit")
    fill(page, content="Brouillon privé")
    centre.revoke("Amina")
    sign_in(page, centre.token("Bruno", "editor"))
    expect(page.locator("#prepare")).to_be_visible()
    assert "Brouillon privé" not in all_that_is_held(page)


def test_a_reader_is_offered_nothing_that_would_be_refused(visit, new_centre):
    centre = new_centre()
    rotation, _ = stored_template(centre.mnemo, released=True)
    pottery = stored_workshop(centre.mnemo, "Pottery")
    [source] = centre.mnemo.get_memory(pottery).source_refs
    page = sign_in(visit(centre.url), centre.token("Rémi", "reader"))
    writing = page.locator(
        "#prepare, #download, #handouts, #absent, #confirm, #forget, #revoke, #tab-inbox, "
        "a[href$='/edit'], a[href$='/new'], a[href^='#/import']"
    )
    for path, last_drawn in [
        ("/", "#workshops li"),
        (f"/workshops/{rotation}", "#why"),
        ("/memories", "#found li"),
        (f"/memories/{pottery}", "#content"),
        (f"/sources/{source}", "#reach"),
        (f"/workshops/{pottery}", "#no-download"),
    ]:
        go(page, path)
        expect(page.locator(last_drawn).first).to_be_visible()
        assert writing.count() == 0, path
    for request in ("the room only has six seats now", "export the plan", "import a roster"):
        assert "signed in as a reader" in say(page, request)
    go(page, "/memories/new")
    expect(page.locator("main")).to_contain_text("Your role does not allow that.")
