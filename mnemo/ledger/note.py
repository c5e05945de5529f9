"""C2SP signed notes with Ed25519 keys. Parsing is strict, because the text is what was signed.

`cryptography` is imported on first use: most runs of the server never sign.
"""

import re
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple, Self

from mnemo.errors import InvalidInput

KEY_BYTES = 32
BASE64 = r"(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?"

_ED25519 = b"\x01"
_ID_BYTES = 4
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\ud800-\udfff]")
_SIGNATURE_LINE = re.compile(rf"— ([^\s+]+) ({BASE64})")
_VERIFIER_KEY = re.compile(r"([^\s+\ud800-\udfff]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})")


class Signature(NamedTuple):
    name: str
    key_id: bytes
    value: bytes


@dataclass(frozen=True)
class Note:
    """A text and its signatures. `text` ends with a newline, which is signed too."""

    text: str
    signatures: tuple[Signature, ...]

    @classmethod
    def parse(cls, note: str) -> Self:
        text, gap, lines = note.rpartition("\n\n")
        if not gap or not lines.endswith("\n") or _CONTROLS.search(note):
            raise InvalidInput("this is not a signed note: text, an empty line, then a signature.")
        return cls(f"{text}\n", tuple(map(_signature, lines[:-1].split("\n"))))

    def __str__(self) -> str:
        lines = (f"— {s.name} {to_base64(s.key_id + s.value)}\n" for s in self.signatures)
        return f"{self.text}\n{''.join(lines)}"


@dataclass(frozen=True)
class Verifier:
    """A public key under one name. A store has one key, and a name for each of its logs."""

    name: str
    public_key: bytes

    @classmethod
    def parse(cls, text: str) -> Self:
        found = _VERIFIER_KEY.fullmatch(text)
        verifier = found and cls(found[1], b64decode(found[3])[1:])
        if verifier is None or str(verifier) != text:
            raise InvalidInput(
                "this is not a whole Ed25519 verifier key, of the form NAME+1a2b3c4d+BASE64."
            )
        return verifier

    def __str__(self) -> str:
        return f"{self.name}+{self.key_id.hex()}+{to_base64(_ED25519 + self.public_key)}"

    @property
    def key_id(self) -> bytes:
        return sha256(f"{self.name}\n".encode() + _ED25519 + self.public_key).digest()[:_ID_BYTES]

    def claimed_by(self, note: Note) -> list[Signature]:
        """Return the note's signatures that carry this key's name and id, unverified."""
        return [s for s in note.signatures if (s.name, s.key_id) == (self.name, self.key_id)]

    def has_signed(self, note: Note) -> bool:
        from cryptography.exceptions import InvalidSignature
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

        key, claimed = Ed25519PublicKey.from_public_bytes(self.public_key), self.claimed_by(note)
        try:
            for signature in claimed:
                key.verify(signature.value, note.text.encode())
        except InvalidSignature:
            return False
        return bool(claimed)


@dataclass(frozen=True)
class Signer:
    """An Ed25519 private key, which is any 32 random bytes."""

    seed: bytes = field(repr=False)

    @property
    def public_key(self) -> bytes:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        return Ed25519PrivateKey.from_private_bytes(self.seed).public_key().public_bytes_raw()

    def sign(self, text: str, name: str) -> Note:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

        value = Ed25519PrivateKey.from_private_bytes(self.seed).sign(text.encode())
        return Note(text, (Signature(name, Verifier(name, self.public_key).key_id, value),))


def fingerprint(public_key: bytes) -> str:
    """The key's SHA-256, in groups that can be read aloud."""
    return sha256(public_key).digest().hex(" ", 2)


def to_base64(value: bytes) -> str:
    return b64encode(value).decode()


def _signature(line: str) -> Signature:
    found = _SIGNATURE_LINE.fullmatch(line)
    value = b64decode(found[2]) if found else b""
    if found is None or len(value) <= _ID_BYTES or to_base64(value) != found[2]:
        raise InvalidInput("a signature line is cut short or damaged.")
    return Signature(found[1], value[:_ID_BYTES], value[_ID_BYTES:])
