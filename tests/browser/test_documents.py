"""Single documents, and a trainer's term, from the page."""

import io

import pypdf
from playwright.sync_api import expect

from mnemo.exports.formats.kinds import KINDS
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import downloaded, saved_bytes
from tests.events import Event
from tests.exports.files import NAMES, open_day, shown


@in_one_look
def test_each_document_is_offered_to_those_who_have_it(visit, durable, mnemo, look):
    event = Event(mnemo, open_day([*NAMES[:3], "ᏣᎳᎩ"]), linked=True)
    event.release()
    page = visit(f"{durable}/#/workshops/{event.id}", **look)
    page.click("#more-documents")
    readers = {"person:p1": "participant", "person:ada": "staff", "room:hall": "room"}
    for audience, reader in (readers | {"group:Reds": "group", "": None}).items():
        page.select_option("#audience", audience)
        theirs = [name for name, kind in KINDS.items() if reader in (None, *kind.readers)]
        expect(page.locator("#documents .format")).to_have_count(len(theirs))
        expect(page.locator(", ".join(f"#download-{n}" for n in theirs))).to_have_count(len(theirs))

    page.select_option("#field-file-paper", "letter")
    page.select_option("#field-file-timezone", "America/New_York")
    data = saved_bytes(page, lambda: page.click("#download-invitation"))
    assert [each.mediabox.width for each in pypdf.PdfReader(io.BytesIO(data)).pages] == [612] * 4
    assert "04:00–04:15" in shown(data, "pdf")
    expect(page.get_by_text("�").first).to_be_visible()
    inspect(page, "documents")

    page.select_option("#field-file-format", "html")
    name, programme = downloaded(page, lambda: page.click("#download-programme"))
    assert (name.endswith("-programme-r1.html"), NAMES[0] in programme) == (True, False)

    page.goto(f"{durable}/#/resources/{event.links['ada']}")
    assert downloaded(page, lambda: page.click("#term-ics"))[1].count("BEGIN:VEVENT") == 2
    inspect(page, "term")
