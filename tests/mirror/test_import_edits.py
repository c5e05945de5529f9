"""An edited file comes back as a correction, by the one write path."""

import json

import pytest

from mnemo import InvalidInput, MnemoError, VersionConflict
from tests.members import member
from tests.mirror.folders import Mirror, git
from tests.proofs import cli
from tests.support import SOURCES, brief, ready_plan


@pytest.fixture
def hall(mnemo):
    return mnemo.remember("Hall", "It seats 24.\r\n", ["email:venue"], tags=["rooms"]).memory_id


@pytest.fixture
def mirror(mnemo, hall, tmp_path):
    mirror = Mirror(mnemo, tmp_path / "mirror")
    mirror.start()
    return mirror


def test_an_edit_is_the_next_version_once(mnemo, mirror, hall, tmp_path):
    assert mirror.take(mirror.file(hall)).status == "unchanged"
    mirror.edit(hall, "seats 24", "seats 25")
    file = mirror.edit(hall, "  - rooms", "  - rooms\n  - ground floor")
    (copy := tmp_path / "copy.md").write_bytes(file.read_bytes())
    assert mirror.take(file, dry_run=True).changed == ["tags", "content"]

    assert (mirror.take(file).status, mirror.take(copy).status) == ("corrected", "unchanged")

    now = mnemo.get_memory(hall)
    assert (now.version, now.content, now.source_refs) == (2, "It seats 25.\r\n", ["email:venue"])
    assert now.tags == ["rooms", "ground floor"]
    assert "version: 2" in mirror.text(hall)
    assert mirror.git("status", "--porcelain") == ""


def test_a_stale_edit_is_a_conflict_and_is_not_lost(mnemo, mirror, hall):
    file = mirror.edit(hall, "seats 24", "seats 25")
    mnemo.correct(hall, 1, "It seats 30.", SOURCES)
    with pytest.raises(VersionConflict, match="is at version 2"):
        mirror.take(file)
    with pytest.raises(InvalidInput, match="not the hash of version 2"):
        mirror.take(mirror.edit(hall, "version: 1", "version: 2"))
    mirror.refresh()
    assert "seats 25" in mirror.text(hall)
    assert mnemo.get_memory(hall).content == "It seats 30."


def test_what_cannot_be_edited_is_reported_and_put_back(mnemo, mirror, hall):
    clean = mirror.text(hall)
    mirror.edit(hall, "trust: unverified", "trust: trusted")
    file = mirror.edit(hall, "author: local", "author: Director\ncolour: red")
    assert mirror.refresh().kept == [mirror.path(hall)]

    done = mirror.take(file)

    assert [w.split()[2] for w in done.warnings] == ['"colour"', "trust", "author"]
    assert (done.status, mnemo.get_memory(hall).trust) == ("unchanged", "unverified")
    assert mirror.text(hall) == clean


def test_a_bad_file_is_refused_with_its_line_and_left_as_it_is(mnemo, mirror, hall):
    clean, file = mirror.text(hall), mirror.file(hall)
    marker = clean.splitlines()[-3]
    for old, new, said in [
        ("kind: fact", "kind: rumour", "line 4: kind is"),
        ("  - email:venue\n", "", "line 7: source_refs is"),
        (hall, "mem_0", "line 2: this store and tenant have no memory"),
        ("version: 1", "version: 9", "line 11: .* has no version"),
        ("It seats 24.", "", "line 22: there is no text"),
        (marker, "", "line 18: the line before the text is gone"),
        ("\n---\n", "\n", "line 1: the front matter has no end"),
    ]:
        file.write_text(clean.replace(old, new))
        with pytest.raises(MnemoError, match=said):
            mirror.take(file)
    assert mirror.refresh().kept == [mirror.path(hall)]
    assert mnemo.get_memory(hall).version == 1


def test_an_edited_brief_is_validated_and_outdates_its_plan(mnemo, mirror):
    memory_id, plan_id = ready_plan(mnemo)
    mirror.refresh()
    with pytest.raises(InvalidInput, match="capacity"):
        mirror.take(mirror.edit(memory_id, '"capacity": 12', '"capacity": -1'))
    mirror.take(mirror.edit(memory_id, '"capacity": -1', '"capacity": 6'))
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(plan_id)
    assert mnemo.get_memory(memory_id).content == json.dumps(brief(capacity=6))


def test_an_edit_that_needs_a_review_waits_outside_the_mirror(mnemo, mirror, hall):
    mirror.caller = member(mnemo, "bot", "contributor")._caller
    done = mirror.take(mirror.edit(hall, "seats 24", "seats 25"))
    assert done.status == "proposed"
    assert "seats 25" not in mirror.everything()
    mnemo.review_proposal(done.proposal_id, "approve")
    mirror.refresh()
    assert "seats 25" in mirror.text(hall)


def test_text_typed_into_a_forgotten_memory_brings_it_back(mnemo, mirror, hall):
    mnemo.forget(hall, 1, "Closed")
    mirror.refresh()
    mirror.take(mirror.edit(hall, "-->\n", "-->\nOpen again.\n"))
    now = mnemo.get_memory(hall)
    assert (now.status, now.content, now.tags) == ("current", "Open again.", ["rooms"])


def test_a_folder_is_imported_file_by_file(mnemo, mirror, hall, db, capsys):
    mirror.edit(hall, "seats 24", "seats 25")
    (mirror.folder / "memories" / "Untitled.md").write_text("# Wi-Fi\n\nAsk at reception.\n")
    (mirror.folder / "memories" / "bad.md").write_text("---\nkind: rumour\n---\nText")

    done = cli(capsys, "store", "import", mirror.folder, "--db", db)

    assert done.code == 2
    assert "memories/bad.md: InvalidInput: line 2" in done.err
    assert f"Corrected: {hall}, version 2" in done.out
    [new] = mnemo.recall("reception").results
    assert (new.title, new.content) == ("Wi-Fi", "Ask at reception.")
    assert mirror.refresh().strays == ["memories/bad.md"]


def test_a_clone_is_imported_and_not_changed(mnemo, mirror, hall, db, tmp_path, capsys):
    git(tmp_path, "clone", "--config", "core.autocrlf=true", mirror.folder, "clone")
    clone = Mirror(mnemo, tmp_path / "clone")
    clone.edit(hall, "seats 24", "seats 25")
    (clone.folder / "memories" / "Keys.md").write_text("At reception.")
    before = clone.files()
    for expected in (["recorded", "corrected"], ["unchanged", "unchanged"]):
        done = cli(capsys, "store", "import", clone.folder, "--db", db, "--json")
        assert [each["status"] for each in json.loads(done.out)["files"]] == expected
    assert clone.files() == before
    assert "seats 25" in mirror.text(hall)


def test_a_markdown_table_is_still_a_table(db, tmp_path, capsys):
    (file := tmp_path / "people.md").write_text(
        "| Name | Email |\n| --- | --- |\n| Ann | a@b.org |"
    )
    assert "Attending: 1" in cli(capsys, "store", "import", file, "--db", db).out
