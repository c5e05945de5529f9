"""An erasure reaches a tab that was open before it."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from mnemo.cli import app
from tests.browser.steps import at, content_of, fill, say, stop_watching
from tests.browser.team import all_that_is_held, go
from tests.support import SOURCES

PEOPLE = [{"id": "p1", "name": "Ada Birch"}, {"id": "p2", "name": "Omar Reed"}]


@pytest.fixture
def roster(mnemo):
    return mnemo.remember("Class", {"schema": "roster-v1", "people": PEOPLE}, SOURCES).memory_id


@pytest.fixture
def erase(db):
    def erase(*arguments):
        words = ["store", "erase", *arguments, "--reason", "Asked", "--yes", "--db", str(db)]
        assert CliRunner().invoke(app, words).exit_code == 0

    return erase


def test_the_name_leaves_the_whole_tab_and_other_work_stays(visit, durable, mnemo, roster, erase):
    note = mnemo.remember("Lunch", "Order early. Ada Birch eats no nuts.", SOURCES).memory_id
    keys = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    page = visit(f"{durable}/#/memories/{keys}/edit")
    fill(page, content="With the caretaker.")
    go(page, f"/memories/{note}/edit")
    expect(page.locator("#field-title")).to_have_value("Lunch")
    expect(page).to_have_title("Memories · Mnemo")
    fill(page, title="Friday lunch", content="Order late. Ada Birch eats no nuts.")
    go(page, f"/memories/{roster}/edit")
    for row, email in enumerate(["red@example.org", "blue@example.org"]):
        at(page, f"row-people[{row}]").click()
        at(page, f"field-people[{row}].email").fill(email)
    assert "Ada Birch" in say(page, "what do you know about lunch")
    page.fill("#say", "Ada Birch is sick")

    erase(roster, "--person", "Ada Birch")
    expect(page.locator("#banner")).to_contain_text("Something was erased")
    expect(at(page, "row-people[0]")).to_contain_text("Omar Reed")
    assert "Birch" not in all_that_is_held(page)
    page.click("#save")
    expect(page.locator("#content")).to_be_visible()
    assert content_of(mnemo, roster)["people"] == [PEOPLE[1] | {"email": "blue@example.org"}]
    go(page, f"/memories/{note}/edit")
    expect(page.locator("#field-title")).to_have_value("Friday lunch")
    go(page, f"/memories/{keys}/edit")
    expect(page.locator("#field-content")).to_have_value("With the caretaker.")


@pytest.mark.parametrize("way", ["#save-over", "#save-apart"])
def test_a_tab_that_has_not_noticed_saves_nothing(visit, durable, mnemo, roster, erase, way):
    page = visit(f"{durable}/#/memories/{roster}/edit", "fr-FR")
    stop_watching(page)
    at(page, "row-people[0]").click()
    at(page, "field-people[0].email").fill("red@example.org")
    mnemo.correct(roster, 1, source_refs=SOURCES, patch={"name": "Class 2"})
    page.click("#save")
    expect(page.locator("#mine")).to_contain_text("Ada Birch")
    erase(roster, *(["--person", "Ada Birch"] if way == "#save-over" else []))
    entries = mnemo.stats().entries
    page.click(way)
    expect(page.locator("#banner")).to_contain_text("ont été effacées")
    expect(page.locator("#save")).to_be_visible()
    assert "Birch" not in all_that_is_held(page)
    assert mnemo.stats().entries == entries
