"""What each action does, at a write and at an approval, and what a decision keeps of it."""

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo, RuleDenied, StoreUnavailable, VersionConflict
from mnemo.admin.backups import backups as backing_up
from mnemo.store.files import backup_files
from tests.events import Event, small_brief
from tests.support import SOURCES, forge, ready_plan, tamper, verified
from tests.teams.rules.writing import note, on, rule, size


def test_deny_beats_the_rest_and_priority_orders_them(mnemo, obey, backups):
    others = [rule(each, "remember", priority=9) for each in ("require_review", "backup", "warn")]
    obey(
        *others, rule("deny", "remember", name="a"), rule("deny", "remember", name="b", priority=1)
    )
    before = size(mnemo)
    with pytest.raises(RuleDenied) as denied:
        note(mnemo)
    assert [each["name"] for each in denied.value.details["rules"]] == ["b", "a"]
    assert (size(mnemo), backups()) == (before, [])


def test_every_write_carries_its_warnings(mnemo, obey):
    obey(rule("warn", "*"))
    first = mnemo.remember("Keys", "At reception.", SOURCES)
    done = [
        first,
        mnemo.confirm(first.memory_id, 1, ["call:desk"]),
        mnemo.record_decision("Fetch them", on(first.memory_id)),
        mnemo.correct(first.memory_id, 1, "At the lodge.", SOURCES),
        mnemo.forget(first.memory_id, 2, "Lost."),
        mnemo.import_file("class.csv", text="Name\nAda Fictive\n"),
        mnemo.export_workshop(ready_plan(mnemo)[1]),
        mnemo.revoke_source("call:desk", "Forged."),
    ]
    assert [each.warnings for each in done] == [['Rule "warn": Mind this.']] * len(done)


def test_an_approval_meets_the_rules_then_in_force(mnemo, obey, store, backups):
    obey(rule("require_review", "remember"), rule("backup", "remember"))
    proposal_id = mnemo.remember("Keys", "At reception.", SOURCES).proposal_id
    assert backups() == []

    obey(rule("deny", "remember", ("actor.role", "==", "local"), ("args.title", "==", "keys")))
    assert mnemo.list_proposals().proposals[0].obstacle_code == "RuleDenied"
    with pytest.raises(RuleDenied, match="still waits"):
        store("review", proposal_id, "--approve")

    obey(*(rule(action, "remember") for action in ("require_review", "backup", "warn")))
    assert 'Rule "warn"' in store("review", proposal_id, "--approve")
    assert (mnemo.stats().memories, len(backups())) == (1, 1)


def test_a_release_that_nobody_approved_is_reviewed_before_another_file(mnemo, db, obey, store):
    no_audience = rule("deny", "export_workshop", ("arguments.audience", "missing"))
    obey(rule("require_review", "export_workshop", ("arguments.format", "is", "csv")), no_audience)
    plan_id = Event(mnemo, small_brief({"id": "talk"})).prepare().plan_id
    released = mnemo.export_workshop(plan_id, audience="session:talk")
    proposed = mnemo.export_workshop(plan_id, "csv", audience="session:talk")
    store("review", proposed.proposal_id, "--approve")
    again = mnemo.export_workshop(plan_id, "csv", audience="session:talk")
    assert again.decision_id == released.decision_id
    assert verified(db).ok


def test_a_decision_records_the_rules_that_it_passed(mnemo, db, obey, store):
    memory_id = note(mnemo)
    assert mnemo.explain(mnemo.record_decision("Go", on(memory_id)).decision_id).rules is None
    obey(rule("warn", "forget"))
    obey("fresh-rooms", rule("require_review", "record_decision export_workshop"))
    book, (brief_id, plan_id) = mnemo.check_rules(), ready_plan(mnemo)
    assert "will need a review" in mnemo.prepare_workshop(brief_id, 1).warnings[0]
    for proposed in (mnemo.record_decision("Go", on(memory_id)), mnemo.export_workshop(plan_id)):
        store("review", proposed.proposal_id, "--approve")
    assert mnemo.prepare_workshop(brief_id, 1).warnings == []
    store("rules", "--clear")
    release, decision = (
        mnemo.explain(p.decision_id) for p in mnemo.list_proposals("all").proposals
    )
    assert (release.rules.version, release.rules.entry_hash) == (2, book.entry_hash)
    assert release.rules.names == ("fresh-rooms", "require_review")
    assert decision.rules.names == ("require_review",)
    assert "fresh-rooms" in mnemo.explain(release.decision_id, "html").export_text
    assert verified(db).ok


def test_the_gate_speaks_before_the_rules_and_a_retry_meets_both(mnemo, obey):
    memory_id = note(mnemo)
    mnemo.record_decision("Go", on(memory_id), idempotency_key="once")
    obey(rule("deny", "record_decision"))
    with pytest.raises(RuleDenied):
        mnemo.record_decision("Go", on(memory_id), idempotency_key="once")
    mnemo.forget(memory_id, 1, "Lost.")
    with pytest.raises(VersionConflict):
        mnemo.record_decision("Go", on(memory_id))


def test_a_failed_backup_refuses_the_write_and_names_no_path(mnemo, obey, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setattr(backup_files, "dated_name", lambda *_: tmp_path / "a file" / "backup.db")
    obey(rule("backup", "remember"))
    with pytest.raises(StoreUnavailable, match="a backup must come first") as refused:
        note(mnemo)
    assert str(tmp_path) not in refused.value.message
    assert mnemo.stats().memories == 0


def test_a_backup_holds_no_lock_and_rules_recorded_meanwhile_count(mnemo, obey, monkeypatch):
    real = backing_up.back_up

    def while_the_rules_change(*arguments):
        obey(rule("deny", "remember"))
        return real(*arguments)

    obey(rule("backup", "remember"))
    monkeypatch.setattr(backing_up, "back_up", while_the_rules_change)
    with pytest.raises(RuleDenied):
        note(mnemo)


def test_the_mirror_follows_the_commit_and_its_failure_is_a_warning(mnemo, obey, store, tmp_path):
    assert "none is set" in obey(rule("mirror", "remember"))
    [warning] = mnemo.remember("Keys", "At reception.", SOURCES).warnings
    assert "stored, but the mirror was not updated" in warning
    store("mirror", tmp_path / "mirror")
    assert mnemo.remember("Parking", "Behind the gym.", SOURCES).warnings == []
    assert any(
        "Behind the gym." in page.read_text() for page in (tmp_path / "mirror").rglob("*.md")
    )


def test_rules_belong_to_one_tenant(mnemo, db, obey):
    obey(rule("deny", "*"), tenant="strict")
    assert note(mnemo)
    assert mnemo.check_rules().rules == []
    with Mnemo(db, tenant="strict") as strict, pytest.raises(RuleDenied):
        note(strict)


@pytest.mark.parametrize("damage", ["edited", "emptied", "forged"])
def test_damaged_rules_stop_every_write(mnemo, db, obey, damage):
    obey(rule("deny", "forget"))
    note(mnemo)
    if damage == "forged":
        forge(db, 1, '"deny"', '"warn"')
    elif damage == "edited":
        tamper(db, "UPDATE bodies SET body = '{}' WHERE seq = 1")
    else:
        tamper(db, "DELETE FROM bodies WHERE seq = 1")
    with pytest.raises(ChainBroken):
        note(mnemo)


def test_an_erasure_leaves_the_rules_in_force_and_on_the_release(mnemo, obey, erase):
    people = [{"id": "zoe-marchand", "name": "Zoé Marchand"}, {"id": "p2", "name": "Bo Fictive"}]
    fields = small_brief({"id": "talk"}, roster={"schema": "roster-v1", "people": people})
    event = Event(mnemo, fields, linked=True)
    obey("fresh-rooms", rule("deny", "forget", description="Ask Zoé Marchand."))
    decision_id = mnemo.export_workshop(event.prepare().plan_id).decision_id
    before = mnemo.explain(decision_id)
    with pytest.raises(InvalidInput, match="the rules in force have some of the text"):
        erase(event.links["roster"], "Zoé Marchand")

    obey("fresh-rooms", rule("deny", "forget"))
    erase(event.links["roster"], "Zoé Marchand")
    after = mnemo.explain(decision_id)
    assert after.entry_hash != before.entry_hash
    assert after.rules == before.rules
    with pytest.raises(RuleDenied):
        mnemo.forget(event.id, 1, "Over.")
