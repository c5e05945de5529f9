from base64 import b64decode

import pytest

from mnemo import Mnemo, NotFound
from tests.attachments import NEW_SLIDES, SLIDES, as_stored, attach, file_of, replace
from tests.members import member
from tests.warden.people import ZOE, ZOES_TEXT, found_in, note, with_zoe

pytestmark = pytest.mark.new_tables


def test_erasure_takes_every_version_of_a_file_its_copies_and_its_proposals(mnemo, db, erase):
    id_ = attach(mnemo).memory_id
    replace(mnemo, id_)
    copy = attach(mnemo, filename="another name.pdf").memory_id
    attach(member(mnemo, "Ann", "contributor"), NEW_SLIDES, "proposed.pdf")
    other = attach(mnemo, b"A floor plan.").memory_id
    pieces = [as_stored(SLIDES), as_stored(NEW_SLIDES)]
    assert found_in(db, *pieces) == pieces

    erase(id_)

    assert not found_in(db, *pieces)
    with pytest.raises(NotFound, match="erased"):
        file_of(mnemo, copy)
    assert file_of(mnemo, other) == b"A floor plan."


def test_a_person_takes_the_files_named_after_them_and_the_rest_are_listed(mnemo, db, erase):
    roster = note(mnemo, with_zoe(), "Roster")
    attach(mnemo, SLIDES, f"{ZOE['name']} consent.pdf", title="Consent")
    sent = attach(mnemo, NEW_SLIDES, source_refs=[f"email:{ZOE['name']}"]).memory_id
    by_chance = b64decode("AAA+ZoeQuillevere+AA")
    sheet = attach(mnemo, by_chance, "sheet.png").memory_id
    proposal = attach(member(mnemo, "Ann", "contributor"), by_chance * 2).proposal_id

    said = erase(roster, ZOE["name"])

    assert not found_in(db, as_stored(SLIDES), ZOES_TEXT[0])
    assert (file_of(mnemo, sent), file_of(mnemo, sheet)) == (NEW_SLIDES, by_chance)
    assert mnemo.review_proposal(proposal, "approve").version == 1
    assert said.count("which Mnemo does not read") == 3


def test_a_file_goes_in_and_moves_by_the_commands(mnemo, store, tmp_path):
    (file := tmp_path / "data.json").write_bytes(SLIDES)
    store("import", file, "--kind", "attachment")
    [read] = mnemo.list_memories().results
    (ledger := tmp_path / "ledger.jsonl").write_text(store("export"))
    store("import", ledger, db=tmp_path / "moved.db")
    with Mnemo(tmp_path / "moved.db") as moved:
        assert file_of(moved, read.memory_id) == SLIDES
