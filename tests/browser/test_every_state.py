"""What must hold on every screen."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import LOOKS, inspect
from tests.browser.steps import (
    A_WORKSHOP,
    at,
    downloaded,
    fill,
    say,
    stored_template,
    stored_workshop,
)
from tests.server.clients import HTTP
from tests.support import SOURCES, brief

MARKUP = "<img src=x onerror=alert(1)>"
_ROOMS = "Salle des fêtes, côté cour : " + "Anticonstitutionnellement" * 3


def on_screen(page, name, landmark):
    expect(page.locator(landmark).first).to_be_visible()
    return name


def tour(page, url, mnemo):
    """Walk through the page, and yield the name of each state once it is on screen."""
    state = partial(on_screen, page)
    yield state("home", ".steps")
    page.click("#prepare")
    yield state("plan", "#versions li")
    page.click("#shrink")
    page.click("#try-old")
    yield state("obsolete", "#refusal")
    page.click("#choose-split")
    downloaded(page, lambda: page.click("#download"))
    page.click("#file-summary")
    yield state("released", "#file pre")
    say(page, "we will be fourteen")
    yield state("question", "#offers .primary")
    say(page, "yes")
    yield state("impossible", ".why-not")

    page.click("#edit")
    fill(page, capacity="0", end="09:00")
    page.click("#save")
    yield state("errors", "[aria-invalid=true]")
    fill(page, capacity="8", end="12:30")
    example = mnemo.list_memories().results[0]
    mnemo.correct(example.memory_id, 3, brief(title=_ROOMS, end="10:30"), SOURCES)
    page.click("#save")
    yield state("conflict", "#conflict")
    page.click("#cancel")
    yield state("blocked", "#blocked")

    for number in range(10):
        note = mnemo.remember(f"Note {number}", _ROOMS, ["email:" + "x" * 80])
    page.click("#tab-workshops")
    yield state("workshops", "#workshops .memory-list")
    page.click("#tab-memories")
    yield state("memories", ".pager")
    page.fill("#query", "note 3")
    page.click("#search")
    yield state("search", "#related")
    page.goto(f"{url}/#/memories/{note.memory_id}")
    page.click("#forget")
    page.click("#hash-1")
    page.click("#traffic-panel > summary")
    page.locator(".exchanges summary").first.click()
    yield state("memory", ".exchanges pre")
    page.click("#traffic-panel > summary")
    page.goto(f"{url}/#/memories/mem_unknown")
    yield state("missing", "main .card a[href='#/']")
    page.goto(f"{url}/#/memories/new")
    page.context.set_offline(True)
    yield state("offline", ".banner")


def full_workshop_tour(page, _url, mnemo):
    state = partial(on_screen, page)
    page.click("#sick")
    page.click("#absent")
    yield state("full-absence", "#absence")
    page.click("#cancel-absence")
    page.click("#call-in-sick")
    yield state("full-options", "#choice-repair")
    page.click("#choose-repair")
    yield state("full-repaired", "#notices")
    rotation = page.url.split("/")[-1]
    page.click("#edit")
    at(page, "row-activities[1]").click()
    at(page, "field-activities[1].minutes").fill("0")
    page.click("#save")
    yield state("full-errors", "[aria-invalid=true]")
    at(page, "field-activities[1].minutes").fill("40")
    patch = {"resources": {"room1": {"name": _ROOMS}}, "activities": {"aid": {"led_by": ["lea"]}}}
    mnemo.correct(rotation, 2, source_refs=SOURCES, patch=patch)
    page.click("#save")
    yield state("full-conflict", "#conflict")
    page.click("#cancel")
    yield state("full-last-resort", "#choice-cancel")
    page.click("#back")
    yield state("full-attention", "#attention li")


@pytest.mark.parametrize("look", LOOKS)
def test_every_state_is_accessible_and_fits(visit, durable, mnemo, look):
    inspect_each(tour, visit, durable, mnemo, look)


@pytest.mark.parametrize("look", LOOKS)
def test_so_is_every_state_of_a_full_workshop(visit, durable, mnemo, look):
    inspect_each(full_workshop_tour, visit, durable, mnemo, look)


def inspect_each(walk, visit, durable, mnemo, look):
    page = visit(durable, **look)
    for state in walk(page, durable, mnemo):
        inspect(page, state)


def test_markup_in_any_field_is_shown_as_text(visit, durable, mnemo):
    page = visit(f"{durable}/#/workshops/new")

    def shown_as_text(selector, times=1):
        expect(page.locator(selector).get_by_text(MARKUP)).to_have_count(times)
        expect(page.locator("img[src=x]")).to_have_count(0)

    fill(page, **A_WORKSHOP | {"title": MARKUP})
    page.click("#save")
    shown_as_text("#title")
    downloaded(page, lambda: page.click("#download"))
    shown_as_text("#file")
    page.goto(f"{durable}/#/memories/new")
    fill(page, title=MARKUP, content=MARKUP, source_refs=MARKUP)
    page.click("#save")
    shown_as_text("main", 4)
    page.click("#forget")
    fill(page, reason=MARKUP)
    page.click("#confirm-forget")
    shown_as_text("#versions", 3)
    page.click("#back")
    page.fill("#query", MARKUP)
    page.click("#search")
    shown_as_text("#found", 2)
    say(page, f"remember that {MARKUP}")
    shown_as_text("#conversation", 2)


def test_markup_in_a_full_workshop_is_shown_as_text(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True, title=MARKUP)
    patch = {"resources": {"sam": {"name": MARKUP}}, "activities": {"aid": {"title": MARKUP}}}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=patch)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    say(page, "Léa is sick")
    say(page, "yes")
    page.click("#choose-repair")
    page.click("#absent")
    for part in (
        "title",
        "absence",
        "news",
        "choices",
        "plan",
        "notices",
        "versions",
        "conversation",
    ):
        expect(page.locator(f"#{part}")).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    page.click("#cancel-absence")
    page.click("#edit")
    expect(at(page, "row-resources.sam")).to_have_text(MARKUP)


def test_the_policy_stops_inline_script_and_markup(browser, demo):
    page = browser.new_page()
    page.goto(demo)
    attempts = page.evaluate(
        """() => [
             () => (document.body.innerHTML = "<b>markup</b>"),
             () => (document.createElement("script").text = "window.ran = true"),
           ].map((attempt) => { try { attempt(); } catch (error) { return error.name; } })"""
    )
    page.close()
    policy = HTTP.get(demo).headers["Content-Security-Policy"]
    assert attempts == ["TypeError", "TypeError"]
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy


def test_only_the_demo_may_be_framed(demo, durable):
    policies = [HTTP.get(url).headers["Content-Security-Policy"] for url in (demo, durable)]
    assert ["frame-ancestors 'none'" in policy for policy in policies] == [False, True]


def test_a_second_visit_fetches_no_file_again_and_two_releases_never_mix(visit, demo):
    page = visit(demo, cold=True)
    expect(page.locator(".steps")).to_be_visible()
    page.goto("about:blank")
    page.goto(demo)
    expect(page.locator(".steps")).to_be_visible()
    sizes = page.evaluate(
        "Object.fromEntries(performance.getEntries().map((e) => [e.name, e.transferSize]))"
    )
    assert {size for url, size in sizes.items() if url.endswith((".js", ".css"))} == {0}
    assert HTTP.get(demo).headers["Cache-Control"] == "no-cache"
    assert HTTP.get(f"{demo}/v/000000000000/main.js").status_code == 404


def test_the_first_view_transfers_under_150_kb(visit, demo):
    page = visit(demo, cold=True)
    expect(page.locator(".steps")).to_be_visible()
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 0 < sum(sizes) < 150_000


def test_paper_shows_the_current_plan_and_says_whether_it_was_released(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan")).to_be_visible()
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    page.click("#choose-split")
    page.emulate_media(media="print")
    expect(page.locator(".print-only")).to_contain_text("not a released plan")
    expect(page.locator(".timeline strong:visible")).to_have_text(["10:00–10:45", "11:00–11:45"])
    expect(page.locator("button:visible, #assistant:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    downloaded(page, lambda: page.click("#download"))
    expect(page.locator(".print-only")).to_contain_text("Release 1, checked on")
