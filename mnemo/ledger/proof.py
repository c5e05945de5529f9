"""The format of a proof, and its check. `verify/proof_page/check.js` makes the same check."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mnemo.errors import ChainBroken, InvalidInput
from mnemo.ledger.checkpoint import Checkpoint, origin_of
from mnemo.ledger.entry import DECISION_KINDS, Entry, Header, hash_body, hash_header
from mnemo.ledger.note import Note, Signer, Verifier, to_base64
from mnemo.ledger.tree_proofs import is_included

# A checkpoint has three lines and a statement two, so neither can pass for the other.
_STATEMENT_HEADING = "mnemo standing\n"
_Hex32 = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class _ProofModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class Body(_ProofModel):
    salt: _Hex32
    text: str


class Included(_ProofModel):
    """An entry as hashed, and its path to the root. An erased or withheld one has no body."""

    header: str
    path: tuple[_Hex32, ...]
    body: Body | None

    @classmethod
    def of(cls, entry: Entry, path: list[bytes], *, with_body: bool = True) -> "Included":
        shown = with_body and not entry.erased
        return cls(
            header=entry.sealed.header.decode(),
            path=tuple(node.hex() for node in path),
            body=Body(salt=entry.sealed.salt.hex(), text=entry.body.decode()) if shown else None,
        )


class Withheld(_ProofModel):
    """An entry that is proved by its hash alone, since its text has people's details.

    `outline` is its body without them, as JSON. `holds` is the schema of a roster or a calendar.
    """

    seq: int
    holds: str | None
    outline: str


class Statement(_ProofModel):
    """The server's word when it made the proof. It is signed, but no entry bears it out.

    `replaced` has the positions of the versions in the basis that were no longer the latest.
    """

    decision: _Hex32
    root: str
    at: str
    standing: str
    replaced: tuple[int, ...]
    throwaway_key: bool
    withheld: tuple[Withheld, ...] = ()

    def signed_by(self, signer: Signer, origin: str) -> Note:
        return signer.sign(f"{_STATEMENT_HEADING}{self.model_dump_json()}\n", origin)


class Proof(_ProofModel):
    """`entries` are a decision and its basis at any depth.

    `erasures` are headers alone: those of erasures, and of the records that the decision repeats.
    """

    v: Literal[1]
    key: str
    checkpoint: str
    statement: str
    entries: tuple[Included, ...]
    erasures: tuple[Included, ...]


class Proven(NamedTuple):
    decision: Header
    entries: int
    erased: int
    public_key: bytes
    checkpoint: Checkpoint
    statement: Statement


def check_proof(proof: Proof) -> Proven:
    """Check a proof's signatures, hashes and completeness, or raise `ChainBroken`.

    This cannot show who owns the signing key.
    """
    try:
        verifier = Verifier.parse(proof.key)
        checkpoint = Checkpoint.of(_signed(proof.checkpoint, verifier, "checkpoint"))
        said = _signed(proof.statement, verifier, "statement").text
        statement = Statement.model_validate_json(said.removeprefix(_STATEMENT_HEADING))
        entries = dict(_open(each, checkpoint) for each in proof.entries)
        erasures = dict(_open(each, checkpoint) for each in proof.erasures)
    except (InvalidInput, ValidationError):
        raise ChainBroken("the proof's key, notes or headers are damaged.") from None
    if statement.root != to_base64(checkpoint.root) or verifier.name != checkpoint.origin:
        raise ChainBroken("the proof's key, statement and checkpoint do not belong together.")
    headers = {entry_hash: header for entry_hash, (header, _) in entries.items()}
    decision = headers.get(statement.decision)
    is_first = next(iter(headers), None) == statement.decision
    if decision is None or decision.kind not in DECISION_KINDS or not is_first:
        raise ChainBroken("the proof does not begin with its decision.")
    if 1 + sum(1 for _ in _basis_of(decision, headers)) != len(proof.entries):
        raise ChainBroken("the proof holds an entry that the decision does not rest on.")
    record = decision
    while repeated := [cited for relation, _, cited in record.deps if relation == "repeats"]:
        if repeated[0] not in erasures:
            raise _broken_error(record, "repeats a record that is missing from the proof")
        record, _ = erasures[repeated[0]]
    erased = {
        cited
        for header, _ in erasures.values()
        for relation, _, cited in header.deps
        if (header.kind, relation) == ("erasure", "erases")
    }
    bodiless = {header.seq: hash_ for hash_, (header, body) in entries.items() if body is None}
    for withheld in statement.withheld:
        if bodiless.pop(withheld.seq, None) is None:
            raise ChainBroken("the proof does not withhold the texts that its statement names.")
    for entry_hash in bodiless.values():
        if entry_hash not in erased:
            raise _broken_error(headers[entry_hash], "has lost its text, and no erasure names it")
    return Proven(decision, len(entries), len(bodiless), verifier.public_key, checkpoint, statement)


def _signed(text: str, verifier: Verifier, what: str) -> Note:
    note = Note.parse(text)
    # Another signature would be text on the page that no one checked.
    if len(note.signatures) != 1 or not verifier.has_signed(note):
        raise ChainBroken(f"the proof's {what} does not match its signature.")
    return note


def _open(entry: Included, checkpoint: Checkpoint) -> tuple[str, tuple[Header, Body | None]]:
    header, body = Header.model_validate_json(entry.header), entry.body
    entry_hash, path = hash_header(entry.header.encode()), list(map(bytes.fromhex, entry.path))
    if origin_of(header.log) != checkpoint.origin or not is_included(
        bytes.fromhex(entry_hash), header.seq - 1, checkpoint.size, path, checkpoint.root
    ):
        raise _broken_error(header, "is not in the ledger that was signed")
    if body and hash_body(bytes.fromhex(body.salt), body.text.encode()) != header.body:
        raise _broken_error(header, "is not the text that was recorded")
    return entry_hash, (header, body)


def _basis_of(decision: Header, headers: dict[str, Header]) -> Iterator[Header]:
    waiting, seen = [decision], set[str]()
    while waiting:
        header = waiting.pop()
        for relation, seq, cited in header.deps:
            if relation == "basis" and cited not in seen:
                if cited not in headers:
                    raise _broken_error(
                        header, f"rests on entry {seq}, which is missing from the proof"
                    )
                seen.add(cited)
                waiting.append(headers[cited])
                yield headers[cited]


def _broken_error(header: Header, problem: str) -> ChainBroken:
    return ChainBroken(
        f"{header.subject}, version {header.version}, {problem}.",
        seq=header.seq,
        subject=header.subject,
        version=header.version,
    )
