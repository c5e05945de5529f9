"""What a form writes: nothing if it is unchanged, and otherwise the right dates and sources."""

import pytest
from playwright.sync_api import expect

from mnemo.errors import Revoked
from tests.browser.forms.filling import save
from tests.browser.steps import A_WORKSHOP, at, content_of, fill, stored_template, stored_workshop
from tests.browser.team import go
from tests.support import SOURCES

AGENCY = "email:agency"


def test_a_form_saved_unchanged_writes_nothing(visit, durable, mnemo):
    note = mnemo.remember("Keys", "At reception.\r\nAsk.", SOURCES, tags=["a,b"]).memory_id
    simple, (full, _) = stored_workshop(mnemo), stored_template(mnemo, released=True)
    entries = mnemo.stats().entries
    page = visit(durable)
    for path in (f"/memories/{note}", f"/workshops/{simple}", f"/workshops/{full}"):
        go(page, f"{path}/edit")
        title = page.input_value("#field-title")
        fill(page, title="")
        fill(page, title=title)
        save(page)
    assert mnemo.stats().entries == entries


def test_a_year_of_two_digits_is_refused_beside_its_field(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/new")
    fill(page, **A_WORKSHOP | {"event_date": "0027-05-11"})
    page.click("#save")
    expect(page.locator("#field-event_date-error")).to_contain_text("year in full, with four")

    page.click("#language-fr")
    go(page, f"/workshops/{memory_id}/edit")
    at(page, "row-days[0]").click()
    at(page, "field-days[0].date").fill("0027-05-11")
    at(page, "row-resources.lea").click()
    at(page, "add-resources.lea.busy").click()
    at(page, "field-resources.lea.busy[0].start").fill("0027-05-11")
    at(page, "field-resources.lea.busy[0].end").fill("2999-05-11")
    page.click("#save")
    for name in ("days[0].date", "resources.lea.busy[0].start"):
        expect(at(page, f"field-{name}-error")).to_contain_text("sur quatre chiffres")
    assert mnemo.stats().entries == 1


@pytest.mark.parametrize("meanwhile", [False, True])
def test_what_is_dated_follows_its_day_by_one_day(visit, durable, mnemo, meanwhile):
    def course(first, second, end="12:00"):
        return {
            "schema": "workshop-brief-v2",
            "title": "Weaving",
            "timezone": "Europe/Paris",
            "days": [
                {"date": first, "start": "09:00", "end": "12:00"},
                {"date": second, "start": "09:00", "end": end},
            ],
            "participants": 8,
            "activities": [
                {"id": "warp", "title": "Warp", "minutes": 30},
                {"id": "weft", "title": "Weft", "minutes": 30},
                {"id": "show", "title": "Show", "minutes": 30, "within": {"date": second}},
            ],
            "pins": [
                {"session": "warp", "date": first, "start": "09:00"},
                {"session": "weft", "date": second, "start": "10:00"},
            ],
        }

    memory_id = mnemo.remember("Weaving", course("2999-05-11", "2999-05-12"), SOURCES).memory_id
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    for row, date in enumerate(["2999-05-12", "2999-05-13"]):
        at(page, f"row-days[{row}]").click()
        at(page, f"field-days[{row}].date").fill(date)
    end = "13:00" if meanwhile else "12:00"
    if meanwhile:
        mnemo.correct(memory_id, 1, course("2999-05-11", "2999-05-12", end), SOURCES)
    page.click("#save")
    if meanwhile:
        page.click("#save-over")
    expect(page.locator("#plan")).to_be_visible()
    assert content_of(mnemo, memory_id) == course("2999-05-12", "2999-05-13", end)


@pytest.mark.parametrize("path", ["/workshops/new", "/templates/rotation/new"])
def test_a_source_named_in_the_form_outlasts_an_edit(visit, durable, mnemo, path):
    page = visit(f"{durable}/#{path}")
    fill(page, **(A_WORKSHOP if path == "/workshops/new" else {}), source_refs=AGENCY)
    memory_id = save(page)
    assert mnemo.get_memory(memory_id).source_refs == [AGENCY]
    page.click("#edit")
    fill(page, transition_minutes="0")
    save(page)

    page.click("#edit")
    fill(page, title="Raku", source_refs="call:venue")
    mnemo.revoke_source(AGENCY, "Another event")
    with pytest.raises(Revoked):
        mnemo.prepare_workshop(memory_id, 2)
    # The form was open before the revocation, so its save vouches for nothing.
    page.click("#save")
    expect(page.locator("#field-source_refs-error")).to_contain_text("was revoked")
    assert mnemo.get_memory(memory_id).status == "revoked"


def test_a_site_is_saved_and_shown(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit")
    for key in ("hall", "lea"):
        at(page, f"row-resources.{key}").click()
        at(page, f"more-resources.{key}").click()
        site = at(page, f"field-resources.{key}.site")
        expect(site).to_have_accessible_description(
            "With the same name and site, it is the same one in all your events."
        )
        site.fill("North")
    save(page)
    expect(page.locator("#versions .changes")).to_contain_text("Main hall · Site: North")
    assert content_of(mnemo, memory_id)["resources"]["lea"]["site"] == "North"
