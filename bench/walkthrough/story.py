"""A training morning is planned and handed out, a trainer falls ill, and the plan is repaired."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Page, expect

from bench.harness import ROOT
from bench.walkthrough.film import Scene

_UNDER_THE_HEADER = "(element) => scrollBy(0, element.getBoundingClientRect().top - 100)"


def scenes(page: Page, phone: Page, still: Path) -> Iterator[Scene]:
    """Play the story on the organiser's `page` and a participant's `phone`.

    The moment of the choice is also saved to `still`, with no caption.
    """
    yield Scene(
        "Start from a template or from your own file. Everyone here is fictional.",
        [_shot(page, "#template-rotation", "body")],
    )
    yield from _plan(page)

    page.select_option("#link-audience", label="Ada Alder")
    page.click("#get-link")
    expect(page.locator("#link img")).not_to_have_js_property("naturalWidth", 0)
    yield Scene(
        "Each person can have a live link for their phone.", [_shot(page, "#link", "#file")], 4
    )
    link = urljoin(page.url, page.get_attribute("#open-link", "href"))
    on_the_phone = [_visit(phone, link)]

    _say(page, "Léa is sick")
    yield Scene(
        "Then Léa calls in sick. The assistant reads the change back before it saves it.",
        [_shot(page, "#plan", "body")],
    )
    _say(page, "yes")
    choice = _shot(page, "#choose-repair", "#news")
    still.write_bytes(choice)
    yield Scene("Mnemo stops the old plan, and shows each way out with its cost.", [choice], 8)
    on_the_phone.append(_visit(phone, link))

    yield from _repair(page)
    on_the_phone.append(_visit(phone, link))
    yield Scene(
        "Ada’s phone has followed: before the call, while you chose, and now.", on_the_phone, 8
    )


def _plan(page: Page) -> Iterator[Scene]:
    page.click("#template-rotation")
    yield Scene(
        "Say which days, rooms, trainers and activities you have.",
        [_shot(page, "#save", "body")],
        4,
    )
    page.click("#save")
    expect(page.locator("#plan")).to_be_visible()
    page.click("#import")
    page.set_input_files("input[type=file]", ROOT / "examples/registrations.csv")
    yield Scene(
        "Drop in the registrations. You see how they were read before they are stored.",
        [_shot(page, "#store", "main .card >> nth=1")],
    )
    page.click("#store")
    expect(page.locator("#plan")).to_contain_text("Drivers")
    page.click("#download-pdf")
    yield Scene(
        "Mnemo works out the timetable. Your first download makes it release 1.",
        [_shot(page, "#get-link", "#plan")],
    )
    page.click("#more-documents")
    yield Scene(
        "Print the programme, the door signs and the attendance sheets.",
        [_shot(page, "#handouts", "#handouts")],
        4,
    )


def _repair(page: Page) -> Iterator[Scene]:
    page.click("#choose-repair")
    expect(page.locator("#notices")).to_be_visible()
    page.click("#download-pdf")
    yield Scene(
        "You choose. Sam takes her three sessions, and nothing else moves.",
        [_shot(page, "#drafts", "#plan")],
        6,
    )
    yield Scene(
        "Each person has a message, with only what changed for them.",
        [_shot(page, "#drafts", "#notices")],
        6,
    )


def _say(page: Page, phrase: str) -> None:
    replies = page.locator("#conversation .theirs")
    before = replies.count()
    page.fill("#say", phrase)
    page.press("#say", "Enter")
    expect(replies).to_have_count(before + 1)


def _shot(page: Page, awaited: str, top: str) -> bytes:
    """Once `awaited` is there, a screenshot that begins at `top`."""
    expect(page.locator(awaited)).to_be_visible()
    expect(page.locator(".working")).to_have_count(0)
    page.mouse.move(0, 0)
    page.locator(top).evaluate(_UNDER_THE_HEADER)
    return page.screenshot(animations="disabled")


def _visit(phone: Page, link: str) -> bytes:
    phone.goto(link)
    return phone.screenshot()
