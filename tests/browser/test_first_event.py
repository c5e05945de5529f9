"""The organiser's guide, followed in each of its languages by the labels that it gives."""

import re
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.steps import at, content_of, saved_bytes
from tests.support import ROOT, SOURCES


def plain(text):
    return " ".join(text.split())


@pytest.mark.parametrize(("name", "locale"), [("guide.md", "en-GB"), ("guide.fr.md", "fr-FR")])
def test_the_guide_says_what_the_page_shows(visit, durable, mnemo, name, locale):
    guide = (ROOT / "docs" / name).read_text("utf-8")
    roster, calendar = re.findall(r"\]\(\.\./(examples/.+?)\)", guide)
    [notice] = re.findall(r"^> (.*)", guide, re.MULTILINE)
    page, seen = visit(durable, locale), set()

    def look(awaited):
        expect(page.locator(awaited).first).to_be_visible()
        seen.update(map(plain, page.inner_text("body").splitlines()))

    def choose_file(path):
        page.click("#import")
        look(".drop-zone")
        page.set_input_files("input[type=file]", ROOT / path)
        look("#store")

    def look_in_dialog(opener, awaited):
        page.locator(opener).first.click()
        look(awaited)
        page.keyboard.press("Escape")

    def print_it():
        pages = PdfReader(BytesIO(saved_bytes(page, lambda: page.click("#download-pdf")))).pages
        return [plain(each.extract_text()) for each in pages[:2]]

    look("#sick")
    page.get_by_text("Rotation", exact=True).click()
    look("#save")
    page.click("#save")
    omar = page.locator("#plan .lane", has_text="Omar")
    expect(omar).to_contain_text("09:25–10:10")
    choose_file(roster)
    page.click("#store")
    look("#plan .lane")
    choose_file(calendar)
    page.locator("main select").last.select_option(label="Omar")
    expect(page.locator(".working")).to_have_count(0)  # nothing is stored before it has been shown
    page.click("#store")
    expect(omar).to_contain_text("09:45–10:30")
    programme, _ = print_it()
    assert "12:50" in programme
    look("a[href*=dec_]")
    page.click("#get-link")
    look("#link")

    page.click("#absent")
    look("#field-who")
    page.select_option("#field-who", "resource:lea")
    page.click("#save-absence")
    look("#choose-repair")
    page.click("#choose-repair")
    expect(page.locator("#notices li")).to_have_count(5)
    assert plain(notice) in plain(page.inner_text("#notices"))
    _, changes = print_it()
    assert plain(notice) in changes
    assert "dec_" in changes
    expect(page.locator("#choices")).to_have_count(0)
    look("#drafts")

    look_in_dialog("#plan [data-session]", "#move")
    look_in_dialog("#life", "#life-copy")
    [day] = content_of(mnemo, page.url.rpartition("/")[2])["days"]
    page.clock.set_fixed_time(page.evaluate("Date.parse", f"{day['date']}T09:05") / 1000)
    page.reload()
    look_in_dialog("#today [data-do=cancel]", "#save-trial")
    page.click("#edit")
    at(page, "row-activities[0]").click()
    at(page, "more-activities[0]").click()
    at(page, "field-activities[0].max_size").fill("48")
    expect(at(page, "row-activities[0]")).to_contain_text("48 a")
    look("[id$=handouts]:is(button)")

    for place in ("shed", "basement"):
        mnemo.remember("Kiln", f"The kiln is in the {place}.", SOURCES)
    page.click("#tab-memories")
    page.click("main a[href='#/review']")
    look("#contradictions li")
    page.locator("#contradictions a[href^='#/memories/']").first.click()
    look("#versions li")
    page.click("#tab-decisions")
    look("main form")
    page.click("#tab-workshops")
    look("#find-time")

    labels = map(plain, re.findall(r"\*\*(.+?)\*\*", guide, re.DOTALL))
    assert set(labels) - seen == set()
