"""What the page says when a rule warns, refuses, or calls for a review."""

import re
from contextlib import closing

import pytest
import yaml
from playwright.sync_api import expect

from mnemo.admin.opening import open_store
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.load import read_folder, record
from tests.browser.inspection import inspect
from tests.browser.steps import downloaded, fill, say, stored_workshop
from tests.browser.team import go, sign_in
from tests.support import ROOT
from tests.teams.rules.writing import rule

EXAMPLES = list((ROOT / "examples/rules").glob("*.yaml"))


@pytest.fixture
def obey(tmp_path):
    def obey(tenant, *rules):
        for each in rules:
            (tmp_path / f"{each['name']}.yaml").write_text(yaml.safe_dump(each), "utf-8")
        record(tenant, read_folder(tmp_path))

    return obey


def test_a_reviewed_release_gives_no_file_until_another_curator_approves(
    visit, new_centre, obey, tmp_path
):
    centre = new_centre()
    pottery = stored_workshop(centre.mnemo, "Pottery", event_date="2099-05-11")
    obey(centre.tenant, rule("require_review", "export_workshop", name="four-eyes"))
    page, files = visit(f"{centre.url}/#/workshops/{pottery}"), []
    page.on("download", lambda download: files.append(download))
    sign_in(page, centre.token("Karim", "curator"))
    expect(page.locator("#plan")).to_contain_text("The export will need a review.")
    page.click("#download")
    page.click("#see-proposal")
    expect(page.locator("#standing")).to_contain_text("your own proposal")
    expect(page.locator("#rests-on")).to_have_text("Rests on: Pottery (Version 1)")
    expect(page.locator("#reasons")).to_contain_text("four-eyes")
    expect(page.locator("#approve")).to_have_count(0)
    inspect(page, "own-release")
    assert files == []

    proposal_id = page.url.rsplit("/", 1)[1]
    centre.client("Inès", "curator").call(
        "review_proposal", proposal_id=proposal_id, verdict="approve"
    )
    page.click("#open-plan")
    assert "Pottery" in downloaded(page, lambda: page.click("#download"))[1]
    page.click("#why")
    expect(page.locator("#record dd")).to_contain_text(["Karim", "Inès"])
    expect(page.locator("#rules")).to_have_text("Rules passed: four-eyes")
    proof = centre.mnemo.explain(page.url.rsplit("/", 1)[1], "html").export_text
    (file := tmp_path / "proof.html").write_text(proof, "utf-8")
    expect(visit(file.as_uri()).locator("dt:text-is('Rules passed') + dd")).to_have_text(
        "four-eyes"
    )


def test_a_rule_names_the_facts_at_fault_in_the_pages_language(visit, new_centre, obey):
    centre = new_centre()
    pottery = stored_workshop(centre.mnemo, "Poterie; [a]", event_date="2099-05-11")
    doubtful = ("basis.trust", "is", "unverified"), ("basis.age_days", "<", 9)
    obey(centre.tenant, rule("deny", "export_workshop", *doubtful, name="recouper"))
    page = visit(f"{centre.url}/#/workshops/{pottery}", locale="fr-FR")
    sign_in(page, centre.token("Karim", "editor"))
    facts = r"En cause\s: Poterie; \[a\] \(dernière vérification le [^,]+, non recoupé\)\."
    preview_changes = rf"sera refusé\. Règle «\srecouper\s»\s: Mind this\. {facts}$"
    expect(page.locator("#plan .note.warn")).to_have_text(re.compile(preview_changes))
    page.click("#download")
    expect(page.locator("#banner")).to_contain_text(re.compile(rf"oppose\. Mind this\. {facts}"))


def test_without_tokens_rules_are_told_and_reviews_are_for_the_command_line(
    visit, durable, mnemo, db, obey
):
    pottery = stored_workshop(mnemo, "Pottery")
    page = visit(f"{durable}/#/memories/{pottery}")
    expect(page.locator("#versions li")).to_be_visible()
    expect(page.locator("#tab-inbox, #member, .authorship")).to_have_count(0)

    with closing(open_store(db)) as database:
        obey(
            Tenant(database),
            rule("warn", "remember"),
            rule("deny", "forget", name="keep-all"),
            rule("require_review", "correct"),
        )
    page.click("#forget")
    fill(page, reason="Cancelled")
    page.click("#confirm-forget")
    expect(page.locator("#banner")).to_contain_text("The rule “keep-all” refuses this. Mind this.")
    expect(page.locator("#field-reason")).to_have_value("Cancelled")

    say(page, "remember that lunch is at noon")
    assert "Mind this." in say(page, "yes")
    expect(page.locator("#banner")).to_contain_text("Warning")

    go(page, f"/workshops/{pottery}/edit")
    fill(page, capacity="6")
    page.click("#save")
    expect(page.locator("#banner")).to_contain_text("approved with “mnemo store review”")
    page.click("#tab-inbox")
    page.click("#pending a")
    expect(page.locator("#on-the-command-line code")).to_contain_text("mnemo store review prop_")
    expect(page.locator("#approve")).to_have_count(0)
    assert mnemo.get_memory(pottery).version == 1


def test_the_inbox_lists_the_rules_in_force(visit, new_centre, obey):
    centre = new_centre()
    obey(centre.tenant, *(yaml.safe_load(path.read_text("utf-8")) for path in EXAMPLES))
    page = sign_in(visit(f"{centre.url}/#/inbox"), centre.token("Chloé", "contributor"))
    expect(page.locator("#rules-in-force li")).to_have_count(len(EXAMPLES))
    fresh = page.locator("#rules-in-force li", has_text="fresh-rooms")
    expect(fresh.locator(".chip")).to_have_text(["Refuses"])
    expect(fresh).to_contain_text("Applies to: release of a plan")
    fresh.locator("summary").click()
    expect(fresh).to_contain_text("basis.age_days at_least 30")
    inspect(page, "rules")
