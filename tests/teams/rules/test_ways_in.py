"""The same rules for the command line and MCP; recording them; `check_rules`."""

import json

import pytest

from mnemo import InvalidInput, Mnemo, NotFound, RuleDenied
from tests.events import room
from tests.server.teams import serving_a_team
from tests.support import SOURCES, query, ready_plan, verified
from tests.teams.rules.writing import note, on, rule, size

FILES = {
    "class.csv": "Name\nAda Fictive\n",
    "day.csv": "Title,Minutes\nTalk,60\n",
    "hall.ics": "BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\nUID:1\nDTSTART:20270315T090000Z\n"
    "DTEND:20270315T100000Z\nEND:VEVENT\nEND:VCALENDAR\n",
    "graph.jsonl": "".join(
        json.dumps({"type": "entity", "name": name, "entityType": "room", "observations": ["Big"]})
        + "\n"
        for name in ("Hall", "Gym")
    ),
}


@pytest.fixture
def commands(mnemo, store, tmp_path):
    """Every command that writes, with something for it to work on."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    memory_id = note(mnemo)
    note(mnemo, "Rumour", sources=["web:forum"])
    mnemo.revoke_source("web:forum", "Forged.")
    imports = [("import", tmp_path / name) for name in FILES]
    return [*imports, ("trust", memory_id), ("reinstate", "web:forum")]


def test_the_command_line_obeys(mnemo, obey, store, commands):
    obey(rule("deny", "*", ("actor.role", "is", "operator")))
    before = size(mnemo)
    for command in commands:
        with pytest.raises(RuleDenied):
            store(*command)
    assert size(mnemo) == before

    obey(rule("require_review", "*"), rule("warn", "*"))
    for command in commands:
        said = store(*command)
        assert "prop_" in said or "roposed" in said
        assert "Mind this." in said
    assert (mnemo.list_proposals().total, mnemo.stats().memories) == (len(commands) + 1, 1)


def test_a_file_of_many_facts_is_one_call(mnemo, obey, store, commands, tmp_path, backups):
    obey(rule("backup", "remember"), rule("deny", "remember", ("memory.title", "has", "gym")))
    with pytest.raises(RuleDenied, match="Gym"):
        store("import", tmp_path / "graph.jsonl")
    assert (mnemo.stats().memories, backups()) == (1, [])
    obey(rule("backup", "remember"))
    store("import", tmp_path / "graph.jsonl")
    assert (mnemo.stats().memories, len(backups())) == (3, 1)


def test_an_edit_in_the_mirror_obeys(mnemo, obey, store, tmp_path):
    note(mnemo, "Studio", room(capacity=2345))
    obey("review-capacity")
    store("mirror", tmp_path / "mirror")
    [page] = (p for p in (tmp_path / "mirror").rglob("*.md") if "capacity" in p.read_text())
    page.write_text(page.read_text().replace(": 2345", ": 8"))
    store("import", page)
    assert "from 2345 to 8" in mnemo.list_proposals().proposals[0].reasons[0]


def test_a_running_server_obeys_at_once(db, obey, store):
    fact = {"title": "Keys", "content": "At reception.", "source_refs": SOURCES}
    with serving_a_team(db) as centre:
        ana, ben = centre.member("Ana", "editor"), centre.member("Ben", "editor")
        helper, reader = centre.member("Cy", "contributor"), centre.member("Di", "reader")
        assert ana.call("remember", **fact)["status"] == "recorded"
        obey(rule("deny", "remember", ("actor.name", "is", "Ana")))
        assert ana.call("remember", **fact)["code"] == "RuleDenied"
        assert ben.call("remember", **fact)["status"] == "recorded"
        proposal_id = helper.call("remember", **fact)["proposal_id"]
        obey(rule("deny", "remember", ("actor.role", "<", "editor")))
        curator = centre.member("Eve", "curator")
        denied = curator.call("review_proposal", proposal_id=proposal_id, verdict="approve")
        assert denied["rules"] == [{"name": "deny", "message": "Mind this.", "because": []}]
        call = {"name": "check_rules", "arguments": {"tool": "remember", "arguments": fact}}
        answers = [c.ask("tools/call", **call)["structuredContent"] for c in (ana, helper, reader)]
        assert [each["outcome"] for each in answers] == ["allow", "deny", "refused"]


def test_check_rules_foretells_each_call_and_changes_nothing(mnemo, obey, backups):
    studio, plan_id = note(mnemo, "Studio", room()), ready_plan(mnemo)[1]
    obey("review-capacity", "corroborated-release", rule("warn", "*"), rule("backup", "confirm"))
    first = {"memory_id": studio, "expected_version": 1, "source_refs": SOURCES}
    calls = [
        ("correct", first | {"patch": {"capacity": 8}}, "require_review"),
        ("export_workshop", {"plan_id": plan_id}, "deny"),
        ("confirm", first, "allow"),
        ("record_decision", {"action": "Go", "based_on": on(studio)}, "allow"),
        ("import_file", {"filename": "class.csv", "text": FILES["class.csv"]}, "allow"),
        ("revoke_source", {"source": SOURCES[0], "reason": "Forged."}, "allow"),
    ]
    for tool, arguments, outcome in calls:
        before = size(mnemo), backups()
        told = mnemo.check_rules(tool, arguments)
        assert (told.outcome, (size(mnemo), backups())) == (outcome, before)
        if outcome == "deny":
            with pytest.raises(RuleDenied) as denied:
                getattr(mnemo, tool)(**arguments)
            assert denied.value.message.startswith(told.reasons[0])
        else:
            done = getattr(mnemo, tool)(**arguments)
            assert (done.warnings, getattr(done, "reasons", [])) == (told.warnings, told.reasons)
    assert mnemo.check_rules("confirm", first).reasons[0].startswith("Revoked: ")


def test_check_rules_answers_what_it_can(mnemo, db):
    with Mnemo(db, tenant="other") as other:
        theirs = note(other)
    assert mnemo.check_rules("recall", {"query": "keys"}).outcome == "allow"
    assert mnemo.check_rules("forget").outcome is None
    with pytest.raises(InvalidInput, match="did you mean forget"):
        mnemo.check_rules("forgot")
    with pytest.raises(InvalidInput, match="reason is missing"):
        mnemo.check_rules("forget", {"memory_id": "mem_1", "expected_version": 1})
    with pytest.raises(NotFound):
        mnemo.check_rules("forget", {"memory_id": theirs, "expected_version": 1, "reason": "Old."})
    with pytest.raises(NotFound):
        mnemo.check_rules("export_workshop", '{"plan_id": "plan_1"}')


def test_rules_are_versions_and_only_clear_removes_them(mnemo, db, obey, store, tmp_path):
    assert "Added: fresh-rooms" in obey("fresh-rooms", rule("warn", "forget"))
    assert "unchanged" in obey(rule("warn", "forget"), "fresh-rooms")
    assert "Changed: warn\n  Removed: fresh-rooms" in obey(rule("warn", "confirm"))
    (empty := tmp_path / "empty").mkdir()
    (empty / "rule.yaml.txt").touch()
    for folder, cause in [(empty, "--clear.*rule.yaml.txt"), (tmp_path / "gone", "cannot read")]:
        with pytest.raises(InvalidInput, match=cause):
            store("rules", folder)
    with pytest.raises(InvalidInput, match=r"1\.yml, line 3: .*did you mean deny"):
        obey("fresh-rooms", rule("denny", "forget"))
    assert store("rules").startswith(
        "Version 2 of the rules.\n\nwarn (priority 0)\n  on    confirm"
    )
    assert "Removed: warn" in store("rules", "--clear")
    assert store("rules") == "No rule is in force.\n"
    assert (size(mnemo), verified(db).ok) == (3, True)


def test_a_secret_in_a_rule_is_not_stored(db, obey):
    secret = "ghp_" + "a1B2c3D4e5F6" * 3
    assert "secret was replaced" in obey(rule("warn", "forget", description=f"Use {secret}"))
    assert secret not in str(query(db, "SELECT body FROM bodies"))


def test_rules_move_with_the_ledger(obey, store, new_db, tmp_path):
    obey(rule("deny", "forget"))
    store("export", tmp_path / "ledger.jsonl")
    store("import", tmp_path / "ledger.jsonl", db=(copy := new_db("copy")))
    assert store("rules", "--json", db=copy) == store("rules", "--json")


def test_rules_come_back_with_a_backup_and_outlast_a_reindex(obey, store, new_db, tmp_path):
    obey(rule("deny", "remember"))
    store("backup", tmp_path / "saved.db")
    store("restore", tmp_path / "saved.db", db=(copy := new_db("copy")))
    store("reindex", db=copy)
    with Mnemo(copy) as restored, pytest.raises(RuleDenied):
        note(restored)


@pytest.mark.sqlite_only
def test_a_folder_that_links_to_itself_is_read_once(store, tmp_path):
    (folder := tmp_path / "rules").mkdir()
    (folder / "keep.yaml").write_text(json.dumps(rule("deny", "forget")))
    for name in "ab":
        (folder / name).symlink_to(folder)
    assert store("rules", folder).count("Added: deny") == 1
