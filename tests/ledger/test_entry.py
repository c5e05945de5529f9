import json
from hashlib import sha256

import pytest
import rfc8785
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from mnemo import ChainBroken
from mnemo.ledger.entry import GENESIS, Header, hash_body, seal, unseal

SALT, BODY = bytes(range(32)), '{"title":"Clé"}'.encode()
FIELDS = {
    "v": 1,
    "log": "log_1",
    "seq": 2,
    "prev": GENESIS,
    "at": "2027-05-11T08:00:00.000+00:00",
    "kind": "memory",
    "subject": "mem_1",
    "version": 2,
    "actor": "local",
    "deps": (("supersedes", 1, "a" * 64),),
    "body": hash_body(SALT, BODY),
}
ENTRY = seal(Header(**FIELDS), SALT, BODY)


def test_the_hashes_are_those_of_format_1():
    header = json.dumps(FIELDS, sort_keys=True, separators=(",", ":")).encode()
    assert ENTRY.header.body == sha256(b"\x02" + SALT + BODY).hexdigest()
    assert ENTRY.sealed.header == header
    assert ENTRY.hash == sha256(b"\x00" + header).hexdigest()


def test_a_sealed_entry_opens_again():
    assert unseal(ENTRY.sealed, 2) == ENTRY


def test_an_entry_opens_only_at_its_own_position():
    with pytest.raises(ChainBroken, match=r"entry 3 .* written as entry 2"):
        unseal(ENTRY.sealed, 3)


@given(st.sampled_from(["header", "salt", "body"]), st.integers(0, 10_000), st.integers(0, 7))
def test_any_flipped_bit_is_found(part, position, bit):
    changed = bytearray(getattr(ENTRY.sealed, part))
    changed[position % len(changed)] ^= 1 << bit
    with pytest.raises(ChainBroken):
        unseal(ENTRY.sealed._replace(**{part: bytes(changed)}), 2)


def test_bytes_cannot_move_between_the_salt_and_the_body():
    with pytest.raises(ChainBroken):
        unseal(ENTRY.sealed._replace(salt=SALT + BODY[:1], body=BODY[1:]), 2)


@pytest.mark.parametrize("field", ["log", "subject", "actor"])
def test_a_header_has_no_room_for_a_name(field):
    with pytest.raises(ValidationError):
        Header(**FIELDS | {field: "Inès Valmorin"})


@given(st.text(), st.text(), st.integers(1, 2**40 - 1))
def test_a_header_is_written_as_rfc_8785_asks_whatever_its_text(at, cited_hash, seq):
    fields = FIELDS | {"at": at, "seq": seq, "deps": (("basis", seq, cited_hash),)}
    assert seal(Header(**fields), SALT, BODY).sealed.header == rfc8785.dumps(fields)
