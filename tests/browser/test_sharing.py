"""The live page as a phone and a door show it, and the panel that gives its link."""

import re
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.editing.gestures import opened
from tests.browser.inspection import in_one_look, inspect
from tests.clock import set_time  # noqa: F401
from tests.server.clients import HTTP
from tests.sharing.site import Site, fall_ill, move, released
from tests.support import serving


def at_time(visit, url, time, **look):
    page = visit("about:blank", **look)
    page.clock.install(time=datetime.fromisoformat(f"2027-03-15T{time}+01:00"))
    page.goto(url)
    return page


def poll(page):
    page.clock.fast_forward(31_000)


@in_one_look
def test_an_open_page_follows_the_plan_until_its_link_ends(visit, durable, mnemo, look):
    event = released(mnemo)
    link = Site(mnemo, durable).link(event, "person:p1")
    page = at_time(visit, f"{link}?printed={event.standing().decision_id[-8:]}", "09:10", **look)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    expect(page.locator("#now h3")).to_have_text("Welcome")
    expect(page.locator("#next h3")).to_contain_text("Pottery")
    expect(page.locator("[data-paper=right]")).to_be_visible()
    inspect(page, "live-right")

    fall_ill(event)
    poll(page)
    expect(page.locator("#days .session.in_doubt h3")).to_contain_text("Pottery")
    inspect(page, "live-revising")

    move(event, "pottery/Reds", "14:00")
    event.release()
    poll(page)
    expect(page.locator("#changes ins")).to_have_text("14:00–15:00")
    expect(page.locator("[data-paper=wrong]")).to_be_visible()
    inspect(page, "live-changed")

    page.context.set_offline(True)
    poll(page)
    expect(page.locator("#offline")).to_be_visible()
    inspect(page, "live-offline")
    page.context.set_offline(False)
    expect(page.locator("#offline")).to_be_hidden()

    mnemo.share_workshop(event.id, "person:p1", revoke=True)
    poll(page)
    expect(page.locator("main.refusal")).to_be_visible()
    inspect(page, "live-gone")
    assert {url.partition("?")[0] for url in asked} == {link}


@in_one_look
def test_a_door_shows_what_is_on_and_what_comes_next(visit, durable, mnemo, look):
    event, site = released(mnemo), Site(mnemo, durable)
    page = at_time(visit, site.link(event, "Kiln room"), "10:50", **look)
    expect(page.locator("#now h3")).to_contain_text("Reds")
    inspect(page, "live-door")
    page.clock.fast_forward("15:00")
    expect(page.locator("#now h3")).to_contain_text("Blues")
    expect(page.locator("#next")).to_be_hidden()
    page.clock.fast_forward("01:00:00")
    expect(page.locator("#over")).to_be_visible()

    event.patch({"activities": [{"id": "welcome", "cancelled": True}]})
    event.release()
    page = at_time(visit, site.link(event), "08:00", **look)
    expect(page.locator("#days .session.cancelled h3")).to_contain_text("Welcome")
    inspect(page, "live-public")


@in_one_look
def test_the_organiser_gets_copies_and_ends_a_link(visit, mnemo, db, look):
    origin = "https://plans.example"
    with serving("--db", db, "--share-origin", origin) as server:
        page, _ = opened(visit, server.url, mnemo, look=look)
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        room = page.locator('#link-audience option[value^="room:"]').first
        page.select_option("#link-audience", room.get_attribute("value"))
        page.click("#get-link")
        page.click("#copy-link-page")
        expect(page.locator("#copy-link-page")).to_contain_text(re.compile("Copied|Copié"))
        link = page.evaluate("navigator.clipboard.readText()").replace(origin, server.url)
        assert room.text_content() in HTTP.get(link).text
        expect(page.locator("#link img")).not_to_have_js_property("naturalWidth", 0)
        page.click("#end-links")
        inspect(page, "sharing")
        page.click("#revoke-link")
        inspect(page, "sharing-revoke")
        page.click("#confirm-revoke")
        expect(page.locator("#link-ended")).to_be_visible()
        expect(page.locator("#get-link")).to_be_focused()
        assert (page.locator("#link").count(), HTTP.get(link).status_code) == (0, 404)
        page.close()
