"""Things that a person does on the page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support import SOURCES, brief

A_WORKSHOP = {
    "title": "Pottery",
    "participants": "9",
    "capacity": "10",
    "event_date": "2027-05-11",
    "timezone": "Europe/Paris",
    "start": "14:00",
    "end": "17:00",
    "session_minutes": "60",
    "transition_minutes": "10",
}


def press(page, name):
    page.locator("main").get_by_role("button", name=name, exact=True).click()


def fill(page, **fields):
    for name, value in fields.items():
        page.fill(f"#field-{name}", value)


def downloaded(page, start):
    with page.expect_download() as download:
        start()
    return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")


def saved_bytes(page, start):
    with page.expect_download() as download:
        start()
    return Path(download.value.path()).read_bytes()


def say(page, phrase):
    """Type to the assistant, and return its reply."""
    replies = page.locator("#conversation .theirs")
    page.fill("#say", phrase)
    before = replies.count()
    page.press("#say", "Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last.inner_text().replace("\xa0", " ")


def stored_workshop(mnemo, title="Planning workshop", **changes):
    return mnemo.remember(title, brief(title=title, **changes), SOURCES).memory_id


def stop_watching(page):
    """As in a tab that is out of sight, the page will not learn of changes by itself."""
    page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    page.reload()


def stored_template(mnemo, name="rotation", linked=(), released=False, **changes):
    """Returns the brief's id, with the ids of the resources that were `linked`, by key."""
    content = mnemo.workshop_template(name).brief | changes
    resources = content["resources"]
    ids = {
        key: mnemo.remember(resources[key]["name"], resources[key], SOURCES).memory_id
        for key in linked
    }
    resources |= ids
    memory_id = mnemo.remember(content["title"], content, SOURCES).memory_id
    if released:
        mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 1).plan_id)
    return memory_id, ids


def content_of(mnemo, memory_id):
    return json.loads(mnemo.get_memory(memory_id).content)


def at(page, element_id):
    """The ids of a full brief's fields are paths, which a plain selector cannot spell."""
    return page.locator(f'[id="{element_id}"]')


_DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  for (const type of ["dragenter", "dragover", "drop"])
    document.querySelector("h1").dispatchEvent(
      new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
    );
}"""


def drop(page, name, content):
    """Drop a file on whatever is on screen, and wait for its preview or its refusal."""
    expect(page.locator("h1")).to_be_visible()
    page.evaluate(_DROP, [name, list(content.encode() if isinstance(content, str) else content)])
    expect(page.locator("#file-title", has_text=name).or_(page.locator("#refusal"))).to_be_visible()
