"""Erased text leaves the mirror's files, names and every Git object."""

import json

import pytest

from mnemo import Mnemo, NotFound
from mnemo.warden import erasing
from mnemo.warden.survey import Order, survey
from tests.mirror.folders import Mirror
from tests.proofs import cli
from tests.support import SOURCES
from tests.teams.rules.writing import rule


@pytest.fixture
def mirror(mnemo, tmp_path):
    return Mirror(mnemo, tmp_path / "mirror")


@pytest.fixture
def erase(db, capsys):
    return lambda *words: cli(capsys, "store", "erase", *words, "--reason", "Asked", "--db", db)


@pytest.fixture
def secret(mnemo, mirror):
    memory_id = mnemo.remember("Quillfeather", "Allergic to zanzibar nuts.", SOURCES).memory_id
    mirror.start()
    mnemo.correct(memory_id, 1, "Allergic to zanzibar seeds.", SOURCES, title="Diet")
    mirror.refresh()
    return memory_id


def traces(mirror):
    everything = mirror.everything()
    return [word for word in ("quillfeather", "zanzibar") if word in everything]


def test_a_memory_goes_with_its_copies_and_other_edits_stay(mnemo, mirror, secret, erase, tmp_path):
    menu = mnemo.remember("Menu", f"Soup. See {secret}.", SOURCES).memory_id
    mirror.refresh()
    mirror.git("tag", "before")
    mirror.git("remote", "add", "origin", tmp_path / "remote")
    mirror.git("gc")
    mirror.edit(secret, "seeds", "oil")
    mirror.git("stash")
    mirror.edit(menu, "Soup", "Salad")
    old = mirror.edit(secret, "seeds", "flour").read_bytes()
    (mirror.folder / "backup.md~").write_bytes(old)
    assert traces(mirror) == ["quillfeather", "zanzibar"]
    assert f"{mirror.path(secret)} has an edit that is not imported" in erase(secret).out

    done = erase(secret, "--yes")

    assert (done.code, traces(mirror), mirror.commits()) == (0, [], 1)
    assert "Clones and remotes are out of reach" in done.out
    assert "status: erased" in mirror.text(secret)
    assert mirror.git("remote") == "origin\n"
    assert mirror.take(mirror.file(menu)).warnings == []
    assert mnemo.get_memory(menu).content == f"Salad. See {secret}."
    assert mirror.commits() == 2
    (tmp_path / "old.md").write_bytes(old)
    with pytest.raises(NotFound, match="has been erased"):
        mirror.take(tmp_path / "old.md")


def test_one_person_goes_and_the_roster_carries_on(mnemo, mirror, erase):
    people = [{"id": "p1", "name": "Ann Quillfeather"}, {"id": "p2", "name": "Bo Example"}]
    roster = mnemo.remember("Roster", {"schema": "roster-v1", "people": people}, SOURCES).memory_id
    mnemo.remember("Bo Example drives Ann Quillfeather", "On Monday.", SOURCES)
    mirror.start()
    assert traces(mirror) == ["quillfeather"]
    assert erase(roster, "--person", "p1", "--yes").code == 0
    assert traces(mirror) == []
    assert "Bo Example" in mirror.text(roster)


def test_a_mirror_that_was_away_cleans_itself_at_its_next_refresh(mirror, secret, erase, tmp_path):
    away = mirror.folder.rename(tmp_path / "away")
    assert "is not there now" in erase(secret, "--yes").out
    away.rename(mirror.folder)
    assert traces(mirror)

    assert mirror.refresh().fresh_history
    assert traces(mirror) == []
    assert not mirror.refresh().fresh_history


def test_without_git_the_text_still_goes(mirror, secret, erase, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        done = erase(secret, "--yes")
    assert (done.code, "NOT FINISHED" in done.out) == (1, True)
    assert list(mirror.files()) == [".mnemo-mirror"]
    assert not (mirror.folder / ".git" / "objects").exists()
    mirror.refresh()
    assert (traces(mirror), mirror.commits()) == ([], 1)


def test_whoever_finishes_a_killed_erasure_cleans_its_mirror(db, mirror, secret, erase):
    with mirror.tenant.read() as log:
        shown = survey(log, Order(secret, "Asked"))
    erasing.erase(mirror.tenant, shown)
    with Mnemo(db, tenant="other") as other:
        memory_id = other.remember("Lunch", "At noon.", SOURCES).memory_id

    assert "Finished the clean-up" in erase(memory_id, "--tenant", "other", "--yes").out
    assert traces(mirror) == []


@pytest.mark.postgres_only
def test_restoring_every_tenant_cleans_their_mirrors(db, mirror, secret, capsys, tmp_path):
    later = tmp_path / "later.db"
    cli(capsys, "store", "backup", later, "--db", db)
    (tmp_path / "later.db.sha256").unlink()
    cli(capsys, "store", "mirror", "--stop", "--db", later)
    cli(capsys, "store", "erase", secret, "--reason", "Asked", "--yes", "--db", later)
    assert traces(mirror)

    assert cli(capsys, "store", "restore", later, "--db", db).code == 0
    assert traces(mirror) == []


def test_erasing_earlier_rules_spares_a_file_named_after_rules(db, mirror, secret, erase, capsys):
    (rules := mirror.folder / "policy").mkdir()
    for description in ("Mind the zanzibar nuts.", "Mind the nuts."):
        (rules / "rules.yaml").write_text(json.dumps(rule("warn", "*", description=description)))
        cli(capsys, "store", "rules", rules, "--db", db)
    (draft := mirror.folder / "memories" / "house-rules.md").write_text("No shoes indoors.\n")

    done = erase(secret, "--also", "zanzibar", "--yes")

    assert "rules: warn" in done.out
    assert (draft.exists(), (rules / "rules.yaml").exists()) == (True, True)
    assert "house-rules.md has an edit" not in done.out
