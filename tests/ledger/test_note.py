from dataclasses import replace

import pytest

from mnemo import InvalidInput
from mnemo.ledger.checkpoint import Checkpoint
from mnemo.ledger.note import Note, Signer, Verifier
from tests.proofs import example_note

SIGNER = Signer(bytes(range(32)))
VERIFIER = Verifier("mnemo/log_1", SIGNER.public_key)
CHECKPOINT = Checkpoint("mnemo/log_1", 12, bytes(32))
NOTE = str(CHECKPOINT.signed_by(SIGNER))


def test_the_example_of_the_specification(shared_data):
    key, text = example_note(shared_data)
    verifier, note = Verifier.parse(key), Note.parse(text)
    assert (verifier.key_id.hex(), str(verifier), str(note)) == ("530d903a", key, text)
    assert verifier.has_signed(note)
    assert not verifier.has_signed(replace(note, text=note.text.rstrip()))


def test_a_checkpoint_is_read_back_and_only_its_key_vouches_for_it():
    note = Note.parse(NOTE)
    assert note.text == f"mnemo/log_1\n12\n{'A' * 43}=\n"
    assert Checkpoint.of(note) == CHECKPOINT
    assert Verifier.parse(str(VERIFIER)).has_signed(note)
    assert not replace(VERIFIER, public_key=Signer(bytes(32)).public_key).has_signed(note)
    assert not VERIFIER.has_signed(Note.parse(NOTE.replace("\n12\n", "\n13\n")))


def test_other_keys_signatures_are_ignored_and_a_bad_one_of_ours_is_not():
    note = Note.parse(NOTE + "— witness AAAAAAAA\n" * 16)
    assert VERIFIER.has_signed(note)
    bad = note.signatures[0]._replace(value=bytes(64))
    assert not VERIFIER.has_signed(replace(note, signatures=(*note.signatures, bad)))


@pytest.mark.parametrize(
    ("old", "new"),
    [("\n12\n", f"\n{size}\n") for size in ("012", "+12", "1_2", " 12", "١٢", "-1", "9" * 5000)]
    + [("\n", "\r\n"), ("\n\n", "\n"), ("—", "-"), ("A=\n\n", "B=\n\n"), ("AAAA=", "=")],
    ids=lambda text: repr(text[:8]),
)
def test_signed_text_has_one_spelling(old, new):
    assert old in NOTE
    with pytest.raises(InvalidInput):
        Checkpoint.of(Note.parse(NOTE.replace(old, new)))


def test_a_verifier_key_with_a_wrong_id_or_cut_short_is_refused():
    for key in (str(VERIFIER).replace("log_1", "log_2"), str(VERIFIER)[:-1]):
        with pytest.raises(InvalidInput, match="verifier key"):
            Verifier.parse(key)
