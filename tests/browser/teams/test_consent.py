"""The consent page of an OAuth sign-in."""

import httpx
from playwright.sync_api import expect

from mnemo.teams.sign_in import clients
from tests.browser.inspection import in_one_look, inspect
from tests.sign_in.hosts import Host, registered

HEADINGS = {"en-GB": "wants to use Mnemo", "fr-FR": "souhaite utiliser Mnemo"}


def answer_in(page):
    page.wait_for_url("**/healthz?*")
    return httpx.URL(page.url).params


@in_one_look
def test_a_member_mistypes_their_token_then_connects(visit, new_centre, look):
    centre = new_centre()
    # Another origin of the same server stands for the application's own listener.
    callback = centre.url.replace("127.0.0.1", "localhost") + "/healthz"
    host = registered(centre.url, callback, client_name="Desk <b>assistant</b>\u202e")
    page = visit(host.consent_url(), **look)
    expect(page.locator("h1")).to_contain_text(HEADINGS[look["locale"]])
    assert page.text_content("#client") == "Desk <b>assistant</b>"
    inspect(page, "consent")

    page.fill("#token", "mnemo_mistyped")
    page.keyboard.press("Enter")
    expect(page.locator("#wrong")).to_be_visible()
    assert "mistyped" not in page.content()
    inspect(page, "consent-wrong-token")

    page.fill("#token", centre.token("Amina", "reader"))
    page.keyboard.press("Enter")
    assert host.admits(host.redeem(answer_in(page)["code"]).json())

    page.goto(host.consent_url(redirect_uri="https://other.example/"))
    expect(page.locator("form")).to_have_count(0)
    inspect(page, "consent-refused")


def test_a_member_changes_language_and_refuses(visit, new_centre):
    centre = new_centre()
    site, callback = "https://assistant.example/oauth/callback", f"{centre.url}/healthz"
    client, secret = clients.add_client(centre.tenant.database, "Reception", [site, callback])
    host = Host(centre.url, client.id, secret, callback)
    page = visit(host.consent_url(redirect_uri=site))
    expect(page.locator("#destination strong")).to_have_text("assistant.example")
    expect(page.locator(".standing")).to_contain_text("Added by")
    inspect(page, "consent-added-client")

    page.goto(host.consent_url())
    page.click("text=Français")
    page.click("button:text('Refuser')")
    answer = answer_in(page)
    assert (answer["error"], answer.get("code")) == ("access_denied", None)
