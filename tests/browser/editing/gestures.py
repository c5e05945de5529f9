"""Handling a timeline as a person does."""

from playwright.sync_api import expect

from tests.browser.steps import stored_template

PHONE = {"locale": "fr-FR", "width": 360, "color_scheme": "dark"}


def opened(visit, url, mnemo, name="rotation", released=True, look=None, **changes):
    """Store a template and show its plan. Returns the page and the brief's id."""
    memory_id, _ = stored_template(mnemo, name, released=released, **changes)
    page = visit(f"{url}/#/workshops/{memory_id}", **(look or {}))
    expect(page.locator("#plan [data-session]").first).to_be_visible()
    return page, memory_id


def block(page, session):
    return page.locator(f'#plan [data-session="{session}"]').first


def lane(page, key):
    return page.locator(f'#plan [data-lane="{key}"]')


def path_of(page, session, minutes=0, to=None, edge=False):
    """Where to press a session, and where to let go: so many minutes later, in the lane `to`."""
    held = block(page, session)
    held.evaluate("(element) => element.scrollIntoView({ block: 'center' })")
    box = held.bounding_box()
    length = held.evaluate("(element) => Number(element.style.getPropertyValue('--minutes'))")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - (3 if edge else 20)
    home = held.locator("..").bounding_box()
    there = lane(page, to).locator("ol").bounding_box() if to else home
    down = there["y"] - home["y"] + minutes * (box["height"] + 1) / length
    return (x, y), (x + there["x"] - home["x"], y + down)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def save(page):
    page.click("#save-trial[aria-disabled=false]")
    expect(page.locator("#trial")).to_have_count(0)


def timetable(page):
    """Each session's lane and hours."""
    return page.evaluate(
        """() => Object.fromEntries([...document.querySelectorAll("#plan [data-session]")].map(
          (each) => [each.dataset.session,
            `${each.closest(".lane").dataset.lane} ${each.querySelector("time").textContent}`]))"""
    )
