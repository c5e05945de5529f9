import json
from base64 import b64decode
from hashlib import sha256

import pytest

from mnemo import Forbidden, InvalidInput, LimitExceeded, NotFound, VersionConflict
from mnemo.core.shared_folder import MAX_FILE_BYTES, plain_name
from tests.attachments import NEW_SLIDES, SLIDES, as_stored, attach, file_of, replace
from tests.members import member
from tests.support import SOURCES, verified

pytestmark = pytest.mark.new_tables


def test_a_file_is_kept_whole_through_every_kind_of_change(mnemo, db):
    id_ = attach(mnemo, filename="C:\\Talks\\Glazing basics.pdf").memory_id
    read = mnemo.get_memory(id_)
    assert (read.title, read.source_refs) == ("Glazing basics", ["file:Glazing basics.pdf"])
    assert json.loads(read.content) == {
        "schema": "attachment-v1",
        "filename": "Glazing basics.pdf",
        "size": len(SLIDES),
        "sha256": sha256(SLIDES).hexdigest(),
    }
    assert replace(mnemo, id_, SLIDES, filename="Glazing basics.pdf").status == "unchanged"
    assert replace(mnemo, id_, dry_run=True).would_change
    assert replace(mnemo, id_).version == 2
    with pytest.raises(VersionConflict):
        attach(mnemo, memory_id=id_, expected_version=1)

    mnemo.correct(id_, 2, mnemo.get_memory(id_).content, SOURCES, "Glazes", tags=["clay"])
    mnemo.forget(id_, 3, "Over.")
    mnemo.correct(id_, 4, source_refs=SOURCES, restore_version=1)
    copy = mnemo.remember(source_refs=SOURCES, copy_of=id_).memory_id
    assert [file_of(mnemo, id_, n) for n in (1, 2, 3, 5)] == [
        SLIDES,
        NEW_SLIDES,
        NEW_SLIDES,
        SLIDES,
    ]
    assert file_of(mnemo, copy) == SLIDES

    found = mnemo.recall("glazing basics")
    assert id_ in [hit.memory_id for hit in found.results]
    for reply in (found, mnemo.history(id_), mnemo.list_memories(), mnemo.get_memory(id_)):
        assert as_stored(SLIDES) not in reply.model_dump_json()
    assert verified(db).ok


def test_content_cannot_part_from_its_file(mnemo):
    id_ = attach(mnemo).memory_id
    content, note = mnemo.get_memory(id_).content, mnemo.remember("Keys", "Desk.", SOURCES)
    for call in (
        lambda: mnemo.correct(id_, 1, "Some slides.", SOURCES),
        lambda: mnemo.correct(id_, 1, source_refs=SOURCES, patch={"sha256": "0" * 64}),
        lambda: mnemo.remember("Slides", content, SOURCES),
    ):
        with pytest.raises(InvalidInput, match="comes from its file"):
            call()
    for why, call in {
        "not an attachment": lambda: replace(mnemo, note.memory_id),
        "no file to download": lambda: file_of(mnemo, note.memory_id),
        "filename": lambda: attach(mnemo, filename=None),
        "for tables": lambda: attach(mnemo, sheet="A"),
    }.items():
        with pytest.raises(InvalidInput, match=why):
            call()
    with pytest.raises(LimitExceeded, match="10 MiB"):
        attach(mnemo, bytes(MAX_FILE_BYTES + 1))
    assert mnemo.stats().entries == 2


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Plan d’accès 1.2.pdf", "Plan d’accès 1.2.pdf"),
        ('a:"b"\r\n.pdf', "a__b_  .pdf"),
        ("photo\u202egnp.exe", "photo gnp.exe"),
        (".profile", "profile"),
        ("con.pdf", "_con.pdf"),
        ("..", "_"),
        ("é" * 200 + ".pdf", "é" * 90 + ".pdf"),
    ],
)
def test_a_name_is_one_that_any_system_can_save(given, kept):
    assert plain_name(given) == kept


def test_a_contributor_proposes_a_file_and_a_reader_is_not_given_it(mnemo):
    proposal = attach(member(mnemo, "Ann", "contributor"))
    assert as_stored(SLIDES) not in mnemo.list_proposals().model_dump_json()
    seen = mnemo.list_proposals(proposal_id=proposal.proposal_id, download=True)
    assert b64decode(seen.export_base64) == SLIDES
    with pytest.raises(NotFound):
        member(mnemo, "Cy", "editor").list_proposals(
            proposal_id=proposal.proposal_id, download=True
        )
    id_ = mnemo.review_proposal(proposal.proposal_id, "approve").memory_id
    assert file_of(mnemo, id_) == SLIDES
    with pytest.raises(Forbidden):
        file_of(member(mnemo, "Bo", "reader"), id_)


def test_a_proof_has_the_file_only_on_request(mnemo):
    basis = [{"memory_id": attach(mnemo).memory_id, "version": 1}]
    decision = mnemo.record_decision("Print them", basis).decision_id
    proof = mnemo.explain(decision, "html").export_text
    assert (sha256(SLIDES).hexdigest() in proof, as_stored(SLIDES) in proof) == (True, False)
    assert as_stored(SLIDES) in mnemo.explain(decision, "html", include_personal=True).export_text
