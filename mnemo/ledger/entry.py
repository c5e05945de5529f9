"""Ledger entries, and the two hashes that protect each one.

    body_hash  = SHA-256(0x02 || salt || body)
    entry_hash = SHA-256(0x00 || header)        the RFC 6962 leaf hash

The header is RFC 8785 JSON and is kept as hashed, so a check never canonicalises it again.
"""

from hashlib import sha256
from json import JSONEncoder
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mnemo.errors import ChainBroken

GENESIS = "0" * 64
SALT_BYTES = 32

Kind = Literal[
    "memory",
    "retirement",
    "confirmation",
    "release",
    "decision",
    "revocation",
    "reinstatement",
    "erasure",
    "hold",
    "hold_release",
    "baseline",
    "proposal",
    "review",
    "rules",
    "remote_read",
]
MEMORY_KINDS: tuple[Kind, ...] = ("memory", "retirement")
DECISION_KINDS: tuple[Kind, ...] = ("release", "decision")

# Subjects of one kind share a prefix, so that they can be listed from the entries alone.
MEMORY_PREFIX = "mem"
DECISION_PREFIX = "dec"
BASELINE_PREFIX = "base"
CONFIRMATION_PREFIX = "con"
REVOCATION_PREFIX = "rev"
ERASURE_PREFIX = "era"
HOLD_PREFIX = "hold"
PROPOSAL_PREFIX = "prop"
REMOTE_READ_PREFIX = "read"
# A log has one set of rules, of which each `rules` entry is a version.
RULES_SUBJECT = "rules"

# Any other actor is a token.
TOKENLESS_ACTORS = ("local", "operator")

Relation = Literal[
    "supersedes",
    "basis",
    "confirms",
    "distinct",
    "revokes",
    "erases",
    "repeats",
    "holds",
    "approves",
]
_Position = Annotated[int, Field(ge=1, lt=2**40)]
# A header can never be erased, so it has no room for free text.
_OpaqueId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,64}$")]
Dependency = tuple[Relation, _Position, str]


class Header(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    v: Literal[1]
    log: _OpaqueId
    seq: _Position
    prev: str
    at: str
    kind: Kind
    subject: _OpaqueId
    version: _Position
    actor: _OpaqueId
    deps: tuple[Dependency, ...]
    body: str

    def cites(self, relation: Relation) -> list[int]:
        return [seq for how, seq, _ in self.deps if how == relation]


class Sealed(NamedTuple):
    """An entry as it is stored or exported. Nothing in it has been checked."""

    entry_hash: str
    header: bytes
    salt: bytes
    body: bytes


class Entry(NamedTuple):
    """An entry that matches its own hashes. Only `seal` and `unseal` make one."""

    header: Header
    sealed: Sealed

    @property
    def hash(self) -> str:
        return self.sealed.entry_hash

    @property
    def body(self) -> bytes:
        return self.sealed.body

    @property
    def erased(self) -> bool:
        return not self.sealed.body

    def cited_as(self, relation: Relation) -> Dependency:
        return (relation, self.header.seq, self.hash)

    def broken_error(self, problem: str) -> ChainBroken:
        return broken_entry_error(
            problem, self.header.seq, self.header.subject, self.header.version
        )


# A header has only ASCII keys, strings and small integers, which this writes as RFC 8785 does.
_as_canonical = JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode


def hash_body(salt: bytes, body: bytes) -> str:
    return sha256(b"\x02" + salt + body).hexdigest()


def hash_header(header: bytes) -> str:
    return sha256(b"\x00" + header).hexdigest()


def seal(header: Header, salt: bytes, body: bytes) -> Entry:
    """Hash a new entry, whose header already names `hash_body(salt, body)`."""
    canonical = _as_canonical(vars(header)).encode()
    return Entry(header, Sealed(hash_header(canonical), canonical, salt, body))


def unseal(sealed: Sealed, seq: int, *, erased: bool = False) -> Entry:
    """Check an entry found at position `seq` against its own hashes, or raise `ChainBroken`.

    `erased` leaves the body out. It is for the caller to find the erasure that allows this.
    """
    try:
        header = Header.model_validate_json(sealed.header)
    except ValidationError:
        raise broken_entry_error("has a header that is not in ledger format 1", seq) from None
    if hash_header(sealed.header) != sealed.entry_hash:
        problem = "has a header that does not match its hash"
    elif header.seq != seq:
        problem = f"is out of place: it was written as entry {header.seq}"
    elif erased:
        return Entry(header, sealed._replace(salt=b"", body=b""))
    elif not sealed.body:
        problem = "has lost its body"
    elif len(sealed.salt) != SALT_BYTES or hash_body(sealed.salt, sealed.body) != header.body:
        problem = "has a body that does not match its hash"
    else:
        return Entry(header, sealed)
    raise broken_entry_error(problem, seq, header.subject, header.version)


def broken_entry_error(
    problem: str, seq: int, subject: str | None = None, version: int | None = None
) -> ChainBroken:
    about = f" ({subject}, version {version})" if subject else ""
    return ChainBroken(
        f"entry {seq}{about} {problem}. Use a backup that passes `mnemo verify`.",
        seq=seq,
        subject=subject,
        version=version,
    )
