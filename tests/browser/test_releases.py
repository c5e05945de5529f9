"""A released plan on the page: reopened, reprinted, and replaced by someone else."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from mnemo import clock
from tests.browser.steps import (
    content_of,
    downloaded,
    stop_watching,
    stored_template,
    stored_workshop,
)
from tests.events import Event, room, roster, small_brief
from tests.support import SOURCES


@pytest.fixture
def day():
    return (clock.now() + timedelta(days=30)).date().isoformat()


@pytest.fixture
def let_it_end(monkeypatch):
    now = clock.now
    return lambda: monkeypatch.setattr(clock, "now", lambda: now() + timedelta(days=60))


def release(mnemo, memory_id, strategy=None):
    version = mnemo.get_memory(memory_id).version
    return mnemo.export_workshop(mnemo.prepare_workshop(memory_id, version, strategy).plan_id)


def test_a_simple_plan_reopens_as_released_before_and_after_its_day(
    visit, durable, mnemo, day, let_it_end
):
    memory_id = stored_workshop(mnemo, event_date=day)
    release(mnemo, memory_id)
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"capacity": 6})
    file = release(mnemo, memory_id, "split")
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#plan .chip")).to_have_text("Release 2")
    expect(page.locator("#notices")).to_contain_text("2 groups instead of 1")
    assert downloaded(page, lambda: page.click("#download"))[1] == file.export_text

    let_it_end()
    mnemo.correct(memory_id, 2, source_refs=SOURCES, patch={"capacity": 2})
    expect(page.locator("#news")).to_contain_text("This workshop is over")
    expect(page.locator("#plan .timeline li")).to_have_count(2)
    assert downloaded(page, lambda: page.click("#download"))[1] == file.export_text
    assert mnemo.stats().releases == 2


def test_a_finished_event_keeps_the_names_of_its_day(visit, durable, mnemo, day, let_it_end):
    days = [{"date": day, "start": "09:00", "end": "12:00"}]
    resources = {"studio": room(capacity=2)}
    brief = small_brief({"id": "talk"}, roster=roster(3), resources=resources, days=days)
    event = Event(mnemo, brief, linked=True)
    event.release("limit")
    let_it_end()
    event.change("studio", {"name": "Kiln room"})
    event.change("roster", {"people": {"p3": None}})
    page = visit(f"{durable}/#/workshops/{event.id}", "fr-FR")
    expect(page.locator("#news")).to_contain_text("Cet atelier est terminé")
    expect(page.locator("#plan .lane h3")).to_have_text("Studio")
    expect(page.locator("#waiting")).to_contain_text("Guest 3")
    name, text = downloaded(page, lambda: page.click("#download"))
    assert (name[-7:], "Guest 3" in text, "Kiln" in text) == ("-r1.txt", True, False)

    mnemo.forget(event.links["studio"], 2, "Sold")
    expect(page.locator("#plan")).to_contain_text("Cet atelier est terminé")
    assert downloaded(page, lambda: page.click("#download")) == (name, text)


def test_another_tabs_release_is_shown_and_never_replaced_unasked(visit, durable, mnemo, day):
    memory_id = stored_workshop(mnemo, capacity=6, event_date=day)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    page.click("#choose-split")
    expect(page.locator("#plan .chip")).to_have_text("Ready")
    release(mnemo, memory_id, "limit")
    expect(page.locator("#news")).to_contain_text("Another plan was released")
    expect(page.locator("#choose-limit")).to_have_attribute("aria-pressed", "true")

    stop_watching(page)
    expect(page.locator("#versions li")).to_be_visible()
    release(mnemo, memory_id, "split")
    page.click("#download")
    expect(page.locator("#refusal")).to_contain_text("Someone released another plan first")
    expect(page.locator("#plan .chip")).to_have_text("Release 2")

    page.click("#choose-limit")
    expect(page.locator("#replaces")).to_contain_text("in place of release 2")
    assert downloaded(page, lambda: page.click("#download"))[0].endswith("-r3.txt")


def test_a_release_that_another_event_breaks_is_not_offered(visit, durable, mnemo, day):
    days = [{"date": day, "start": "09:00", "end": "12:00"}]
    event = Event(mnemo, small_brief({"id": "talk"}, resources={"studio": room()}, days=days))
    event.release()
    page = visit(f"{durable}/#/workshops/{event.id}")
    expect(page.locator("#plan .chip")).to_have_text("Release 1")
    closed = room(busy=[{"start": f"{day}T09:00", "end": f"{day}T10:00"}])
    Event(mnemo, small_brief({"id": "talk"}, resources={"a": closed}, days=days, title="Other"))
    expect(page.locator("#news")).to_contain_text("The released plan no longer works")
    expect(page.locator("#download")).to_have_count(0)


def test_an_example_that_was_edited_or_copied_has_no_invitation(visit, durable, mnemo):
    page = visit(durable)
    page.click("#prepare")
    expect(page.locator("#shrink")).to_be_visible()
    mnemo.correct(page.url.split("/")[-1], 1, source_refs=SOURCES, patch={"title": "Welding"})
    expect(page.locator("h1")).to_have_text("Welding")
    expect(page.locator("#shrink")).to_have_count(0)

    template = content_of(mnemo, stored_template(mnemo)[0])
    own = mnemo.remember("Ours", template, ["example:fictional", *SOURCES]).memory_id
    page.goto(f"{durable}/#/workshops/{own}")
    expect(page.locator("#by-room")).to_be_visible()
    expect(page.locator("#call-in-sick")).to_have_count(0)
