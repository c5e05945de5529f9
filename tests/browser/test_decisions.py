"""Why a plan was chosen, whether it still stands, and what a bad source touched."""

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from mnemo.cli import app
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import (
    downloaded,
    fill,
    say,
    stop_watching,
    stored_template,
    stored_workshop,
)
from tests.support import SOURCES, brief

AGENCY = "email:<b>agency</b> 50% a/b #1"


def coming(mnemo):
    """The date of a template is always to come, so a plan for it is not over."""
    return mnemo.workshop_template("rotation").brief["days"][0]["date"]


def released(mnemo, memory_id, version=1, strategy=None):
    plan = mnemo.prepare_workshop(memory_id, version, strategy)
    return mnemo.export_workshop(plan.plan_id).decision_id


def chain_of_facts(mnemo):
    """A head count from the agency, a brief derived from it, and that brief's release."""
    count = mnemo.remember("Head count", "Twelve are coming.", [AGENCY])
    content = brief(title="Pottery", event_date=coming(mnemo))
    workshop = mnemo.remember("Pottery", content, SOURCES, based_on=[count])
    return count, workshop.memory_id, released(mnemo, workshop.memory_id)


def test_why_this_plan_tells_the_facts_the_options_and_what_changed(visit, durable, mnemo):
    memory_id = stored_workshop(mnemo, capacity=6, event_date=coming(mnemo))
    page = visit(f"{durable}/#/workshops/{memory_id}")
    assert "not been released" in say(page, "why this plan?")
    page.click("#choose-split")
    downloaded(page, lambda: page.click("#download"))
    page.click("#why")
    expect(page.locator("#verdict.good")).to_contain_text("current")
    expect(page.locator("#passed-over li")).to_contain_text("People waiting: 6")
    expect(page.locator("#since")).to_have_count(0)

    mnemo.correct(memory_id, 1, brief(capacity=12, event_date=coming(mnemo)), ["email:venue"])
    second = released(mnemo, memory_id, 2)
    expect(page.locator("#verdict.warn")).to_contain_text("replaced")
    expect(page.locator("#since .changes")).to_have_text("Seats: 6 → 12")
    expect(page.locator("#basis")).to_contain_text("6 seats")
    name, proof = downloaded(page, lambda: page.click("#proof"))
    assert name.endswith(".html")
    assert page.url.split("/")[-1] in proof

    page.click("#next-release")
    expect(page.locator("main .details")).to_contain_text(second)
    page.click("#open-plan")
    expect(page.locator("#releases .chip")).to_have_text(["Current", "Replaced"])


def test_an_id_copied_from_paper_says_whether_the_plan_stands(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    date = coming(mnemo)
    away = {"busy": {"add": [{"start": f"{date}T00:00", "end": f"{date}T23:59"}]}}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"resources": {"lea": away}})
    [plan] = mnemo.check_plans().plans
    page = visit(durable, "fr-FR")
    say(page, "ce plan est-il toujours à jour ?")
    for typed in (f"Édition 1 · {plan.decision_id}.", " ".join(plan.decision_id.upper())):
        fill(page, decision=plan.decision_id[:-1])
        page.press("#field-decision", "Enter")
        expect(page.locator("#field-decision-error")).to_contain_text("inconnue")
        fill(page, decision=typed)
        page.press("#field-decision", "Enter")
        expect(page.locator("#verdict.bad")).to_contain_text("ne tient plus")
        expect(page.locator("#since")).to_contain_text("Léa · Absences")
        page.click("#back")


@in_one_look
def test_a_source_is_revoked_after_its_impact_is_shown(visit, durable, mnemo, look):
    count, memory_id, decision_id = chain_of_facts(mnemo)
    page = visit(f"{durable}/#/decisions/{decision_id}", **look)
    stop_watching(page)
    page.click("#fact-0-summary")
    inspect(page, "why")
    page.click("#tab-decisions")
    expect(page.locator("#latest")).to_be_visible()
    inspect(page, "decisions")

    page.get_by_role("link", name=AGENCY).click()
    expect(page.locator("#title")).to_have_text(AGENCY)
    expect(page.locator("#picture .from")).to_contain_text([AGENCY, "Head count", "Pottery"])
    expect(page.locator("#picture path")).to_have_count(3)
    page.click("#revoke")
    page.click("#confirm-revoke")
    expect(page.locator("#field-reason-error")).not_to_be_empty()
    inspect(page, "revoking")

    mnemo.record_decision("Order twelve aprons", based_on=[count])
    fill(page, reason="Another event")
    page.click("#confirm-revoke")
    expect(page.locator("#picture")).to_contain_text("Order twelve aprons")
    expect(page.locator("#field-reason")).to_be_focused()
    assert mnemo.impact(source=AGENCY).revocation_id is None
    page.click("#confirm-revoke")
    expect(page.locator("#picture .node.bad")).to_have_count(5)
    assert mnemo.get_memory(memory_id).status == "revoked"

    page.click("#tab-workshops")
    page.locator("#attention a", has=page.locator(".chip.bad")).click()
    expect(page.locator("#blocked")).to_contain_text("Another event")
    expect(page.locator("#releases .chip.bad, #versions .chip.bad")).to_have_count(2)
    inspect(page, "revoked")


@pytest.mark.parametrize("is_full", [False, True])
def test_a_plan_revoked_under_an_open_page_is_refused_and_mended(visit, durable, mnemo, is_full):
    content = mnemo.workshop_template("rotation").brief if is_full else brief()
    memory_id = mnemo.remember("Pottery", content, [AGENCY]).memory_id
    page = visit(f"{durable}/#/workshops/{memory_id}")
    stop_watching(page)
    expect(page.locator("#versions li")).to_be_visible()
    mnemo.revoke_source(AGENCY, "Another event")
    page.click("#download-pdf")
    expect(page.locator("#blocked")).to_contain_text(f"The source “{AGENCY}” was revoked")
    expect(page.locator("#plan, #obsolete")).to_have_count(0)
    assert "was revoked" in say(page, "download the PDF")
    assert mnemo.stats().releases == 0

    page.click("#mend")
    page.get_by_role("link", name="Bring back").click()
    expect(page.locator("#warning")).to_contain_text("you have checked")
    page.click("#save")
    expect(page.locator("#field-source_refs-error")).to_contain_text("name the source")
    page.fill("#field-source_refs", "call:venue")
    page.click("#save")
    expect(page.locator("#plan")).to_be_visible()
    expect(page.locator("#versions .chip")).to_have_text(["Current", "Revoked"])


def test_a_derived_memory_is_flagged_until_it_is_corrected(visit, durable, mnemo):
    count = mnemo.remember("Head count", "Twelve are coming.", SOURCES)
    lunch = mnemo.remember("Lunch", "Two trays.", SOURCES, based_on=[count]).memory_id
    mnemo.correct(count.memory_id, 1, "Twenty are coming.", SOURCES)
    mnemo.revoke_source("chat:rumour", "Hearsay")
    page = visit(f"{durable}/#/memories/{count.memory_id}")
    expect(page.locator("#resting li")).to_contain_text("Its basis has changed")
    assert "have changed since" in say(page, "what do you know about lunch")
    page.click("#back")
    page.locator("main a", has_text="Its basis has changed").click()
    expect(page.locator("#derived")).to_contain_text("Head count · Version 1 Replaced")

    page.click("#edit")
    fill(page, content="Three trays.", source_refs="chat:rumour")
    page.click("#save")
    expect(page.locator("main [role=alert]")).to_contain_text("“chat:rumour” was revoked (Hearsay)")
    fill(page, source_refs="")
    page.click("#save")
    expect(page.locator("#derived")).to_contain_text("Version 2")
    expect(page.locator("#warning")).to_have_count(0)
    assert not mnemo.get_memory(lunch).basis_changed


def test_what_was_erased_leaves_an_open_page_and_says_so(visit, durable, mnemo, db):
    def erase(*arguments):
        words = ["store", "erase", *arguments, "--reason", "Asked", "--yes", "--db", str(db)]
        assert CliRunner().invoke(app, words).exit_code == 0

    memory_id, _ = stored_template(mnemo, "project-day")
    newcomer = {"roster": {"people": {"late": {"name": "Ada Birch"}}}}
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=newcomer)
    decision_id = released(mnemo, memory_id, 2)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#versions")).to_contain_text("Ada Birch")
    erase(memory_id, "--person", "Ada Birch")
    expect(page.locator("#versions .chip")).to_have_text(["Current", "Erased"])
    expect(page.locator("main")).not_to_contain_text("Ada Birch")

    erase(memory_id)
    expect(page.locator("#blocked")).to_contain_text("This was erased on")
    expect(page.locator("#title")).to_have_text("Erased memory")
    page.goto(f"{durable}/#/decisions/{decision_id}")
    expect(page.locator("#since .chip")).to_have_text("Erased")
    inspect(page, "erased")
    page.click("#basis strong a")
    expect(page.locator("#content")).to_contain_text("This was erased on")
    expect(page.locator("#edit, #forget")).to_have_count(0)


def test_a_crowded_picture_keeps_what_changed_and_a_fact_for_each_source(visit, durable, mnemo):
    facts = [mnemo.remember(f"Shelf {number}", "Text.", SOURCES) for number in range(12)]
    facts += [mnemo.remember(title, "Text.", ["call:caretaker"]) for title in ("Keys", "Gate")]
    decision_id = mnemo.record_decision("Open up", facts).decision_id
    mnemo.correct(facts[11].memory_id, 1, "Moved.", SOURCES)
    page = visit(f"{durable}/#/decisions/{decision_id}")
    shown = page.locator("#picture-facts")
    expect(shown.locator(".node")).to_have_count(10)
    expect(shown).to_contain_text("Shelf 11")
    expect(shown).to_contain_text("call:caretaker")
