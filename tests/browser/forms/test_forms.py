import json
import re

from playwright.sync_api import expect

from tests.browser.steps import A_WORKSHOP, fill, press, stored_workshop
from tests.support import SOURCES, brief


def test_my_own_workshop_is_stored_edited_and_compared(visit, durable, mnemo):
    page = visit(durable)
    page.click("#own")
    fill(page, **A_WORKSHOP)
    page.click("#save")
    expect(page.locator("#plan .timeline strong")).to_have_text(["14:00–15:00"])

    page.click("#edit")
    fill(page, capacity="5", title="Raku")
    page.click("#save")
    expect(page.locator("#versions .changes li")).to_have_text(
        ["Title: Pottery → Raku", "Seats: 10 → 5"]
    )
    [stored] = mnemo.list_memories().results
    assert (stored.version, stored.title, json.loads(stored.content)["capacity"]) == (2, "Raku", 5)
    assert re.fullmatch(r"page:form \d{4}-\d\d-\d\d", *stored.source_refs)
    page.click("#back")
    expect(page.locator(".memory-list")).to_contain_text(
        "11 May 2027, 14:00–17:00, 9 people, 5 seats"
    )


def test_errors_stand_beside_their_fields_in_the_pages_language(visit, demo):
    page = visit(f"{demo}/#/workshops/new", "fr-FR")
    fill(page, **A_WORKSHOP | {"title": "", "capacity": "0", "end": "13:00", "timezone": "Mars"})
    page.click("#save")
    expect(page.locator("#field-title")).to_be_focused()
    for name, error in {
        "title": "Remplissez ce champ.",
        "capacity": "Indiquez un nombre entier de 1 à 500.",
        "timezone": "Indiquez une grande ville ou un fuseau horaire, par exemple Europe/Paris.",
        "end": "La fin doit venir après le début.",
        "participants": "",
    }.items():
        expect(page.locator(f"#field-{name}")).to_have_accessible_description(error)
    expect(page.locator("#field-end")).to_have_value("13:00")


def test_a_conflict_shows_both_briefs_and_keeps_both_changes(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    fill(page, participants="14")
    mnemo.correct(memory_id, 1, brief(capacity=20), SOURCES)
    page.reload()
    page.click("#save")
    expect(page.locator("#mine mark")).to_have_text(["14"])
    expect(page.locator("#theirs mark")).to_have_text(["20"])
    assert mnemo.get_memory(memory_id).version == 2

    press(page, "Apply my changes to version 2")
    expect(page.locator("#plan")).to_contain_text("Rests on version 3")
    assert json.loads(mnemo.get_memory(memory_id).content) == brief(participants=14, capacity=20)


def test_a_conflicting_note_can_be_saved_apart(visit, durable, mnemo):
    memory_id = mnemo.remember("Keys", "At reception.", SOURCES).memory_id
    page = visit(f"{durable}/#/memories/{memory_id}/edit")
    fill(page, content="Under the mat.")
    mnemo.correct(memory_id, 1, "With the caretaker.", SOURCES)
    page.click("#save")
    expect(page.locator("#conflict mark")).to_have_text(["Under the mat.", "With the caretaker."])
    page.click("#save-apart")
    expect(page.locator("#content")).to_have_text("Under the mat.")
    assert [hit.content for hit in mnemo.list_memories().results] == [
        "With the caretaker.",
        "Under the mat.",
    ]


def test_a_draft_outlasts_a_switch_of_language_and_a_detour_until_cancelled(visit, demo):
    page = visit(f"{demo}/#/memories/new")
    fill(page, content="Half a thought")
    page.click("#language-fr")
    page.click("#tab-memories")
    page.click("#add")
    expect(page.locator("#field-content")).to_have_value("Half a thought")
    expect(page.locator("#resumed")).to_contain_text("que vous n’avez pas enregistrés")
    page.click("#discard")
    expect(page.locator("#field-content")).to_have_value("")
    fill(page, content="Another")
    expect(page.locator("#resumed")).to_have_count(0)
    page.click("#cancel")
    page.click("#add")
    expect(page.locator("#field-content")).to_have_value("")


def test_a_merge_that_cannot_be_saved_shows_the_other_persons_value(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    fill(page, start="11:30")
    mnemo.correct(memory_id, 1, brief(end="11:00"), SOURCES)
    page.click("#save")
    page.click("#save-over")
    expect(page.locator("#field-end")).to_have_accessible_description(
        "It must end after it starts."
    )
    expect(page.locator("#field-end")).to_have_value("11:00")
    expect(page.locator("#merged mark")).to_have_text(["11:00"])
    fill(page, start="10:15")
    page.click("#save")
    expect(page.locator("#plan")).to_contain_text("10:15–11:00")


def test_a_time_zone_is_given_by_a_city(visit, demo):
    page = visit(f"{demo}/#/workshops/new")
    for typed, zone in {
        "Montreal": "America/(Toronto|Montreal)",
        " são paulo": "America/Sao_Paulo",
        "Bruxelles": "Europe/Brussels",
        "europe/berlin": "Europe/Berlin",
    }.items():
        fill(page, timezone=typed)
        expect(page.locator("#field-timezone-hint")).to_have_text(re.compile(zone))
        expect(page.locator("#field-timezone")).to_have_value(typed)
