"""A store's signing key. The private half is in no table, so no backup or export carries it.

    mnemo.db.key   the private key, PKCS #8; `MNEMO_KEY` names another place for it
    mnemo.db.pub   its public half, by which a lost or a replaced key is noticed

A PostgreSQL store keeps the public half in a table, so that all its servers sign with one key or
refuse to sign. The private key is `postgresql.key` in the user's data folder, or at `MNEMO_KEY`.

Messages name these files without their folder, because a tool's caller may read them.
"""

import hmac
import logging
import os
import secrets
from contextlib import closing, suppress
from pathlib import Path

from mnemo.errors import StoreUnavailable
from mnemo.ledger.note import KEY_BYTES, Signer, fingerprint
from mnemo.store.db.address import Address, ServerUrl, place_on_disk
from mnemo.store.db.connect import connect
from mnemo.store.db.database import Sql
from mnemo.store.db.dialect import SQLITE, dialect_of
from mnemo.store.files.permissions import granted_to_others
from mnemo.store.files.write_once import write_once
from mnemo.store.schema import identify

_log = logging.getLogger(__name__)

# Temporary stores sign with a key that is written nowhere and ends with the process.
_THROWAWAY = Signer(secrets.token_bytes(KEY_BYTES))


class _PublicFile:
    def __init__(self, store: Path) -> None:
        self._path = Path(f"{store.resolve()}.pub")
        self.name = self._path.name

    def read(self) -> bytes | None:
        return _read(self._path)

    def write_once(self, pem: bytes) -> None:
        # A store on read-only media can still be signed for, with a key that is kept elsewhere.
        with suppress(OSError):
            write_once(self._path, pem)


class _PublicRow:
    name = "the row of the table signing_key"

    def __init__(self, store: ServerUrl) -> None:
        self._store = store

    def read(self) -> bytes | None:
        with closing(connect(self._store, "read")) as database, database.read() as sql:
            if identify(sql) == "empty":
                return None
            return next((bytes(pem) for (pem,) in sql.execute("SELECT pem FROM signing_key")), None)

    def write_once(self, pem: bytes) -> None:
        with closing(connect(self._store, "write")) as database, database.write_aside() as sql:
            sql.execute("INSERT INTO signing_key (pem) VALUES (?) ON CONFLICT DO NOTHING", (pem,))


def signer_for(store: Address | None) -> Signer:
    """The key of the store at an address, made if the store has never had one."""
    if store is None:
        return _THROWAWAY
    private, public = private_path(store), _public_half(store)
    # Read first: it is written last, so a key that is being made never looks lost.
    known = _read_public(public)
    if known is None and not os.path.lexists(private):
        _make(private)
    signer = _read_private(private)
    mend = (
        f"Put the key back, or set MNEMO_KEY to where it is. To go on with another key, delete "
        f"{public.name}, and give the new fingerprint to those who hold the old one."
    )
    if signer is None:
        raise StoreUnavailable(f"the store's signing key, {private.name}, is missing. {mend}")
    if known is None:
        _note_public(public, signer.public_key)
        known = _read_public(public)  # another server may have been first
    if known is not None and known != signer.public_key:
        raise StoreUnavailable(
            f"{private.name} is not the key that this store has signed with, whose fingerprint is "
            f"{fingerprint(known)}. {mend}"
        )
    return signer


def secret_from(signer: Signer) -> bytes:
    """Derive the secret that keys the marks of erased text. It reveals nothing of the key."""
    return hmac.digest(signer.seed, b"mnemo: marks of erased text", "sha256")


def secrets_at(*stores: Address) -> list[bytes]:
    """Return the mark secrets of the stores whose keys can be read. Creates no key."""
    found = []
    for path in dict.fromkeys(map(private_path, stores)):
        with suppress(StoreUnavailable):
            found += [secret_from(signer)] if (signer := _read_private(path)) else []
    return found


def secrets_of(sql: Sql) -> list[bytes]:
    """Return the mark secret of the store that a connection is open on, if its key can be read."""
    if dialect_of(sql) is not SQLITE:
        return secrets_at(ServerUrl("", ""))  # every server's key is in the same place
    [(file,)] = sql.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE seq = 0")
    return secrets_at(Path(os.fsdecode(file))) if file else [secret_from(_THROWAWAY)]


def public_key_of(store: Address) -> bytes | None:
    """Return a store's recorded public key, or None if it is missing. Writes nothing."""
    return _read_public(_public_half(store))


def public_key_from_pem(pem: bytes) -> bytes | None:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.serialization import load_pem_public_key

    with suppress(ValueError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_public_key(pem), Ed25519PublicKey):
            return key.public_bytes_raw()
    return None


def private_path(store: Address) -> Path:
    return Path(os.environ.get("MNEMO_KEY") or f"{place_on_disk(store).resolve()}.key").expanduser()


def _public_half(store: Address) -> _PublicFile | _PublicRow:
    return _PublicRow(store) if isinstance(store, ServerUrl) else _PublicFile(store)


def _make(path: Path) -> None:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = Ed25519PrivateKey.generate()
    try:
        made = write_once(
            path, key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        )
    except OSError as error:
        raise StoreUnavailable(
            f"cannot write the signing key, {path.name}: {error.strerror}. Set MNEMO_KEY to a "
            "file in a folder that can be written."
        ) from error
    if made:
        _log.info("Made a signing key, %s. No backup holds it: keep a private copy.", path)


def _note_public(public: _PublicFile | _PublicRow, public_key: bytes) -> None:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = Ed25519PublicKey.from_public_bytes(public_key)
    public.write_once(key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))


def _read_private(path: Path) -> Signer | None:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    if (pem := _read(path)) is None:
        return None
    if granted_to_others(path):
        _log.warning("Other accounts can reach the signing key; run `chmod 600 %s`.", path)
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_private_key(pem, password=None), Ed25519PrivateKey):
            return Signer(key.private_bytes_raw())
    raise StoreUnavailable(
        f"{path.name} is not an Ed25519 private key in PEM form, without a password; put back a "
        "copy of the store's signing key."
    )


def _read_public(public: _PublicFile | _PublicRow) -> bytes | None:
    pem = public.read()
    key = None if pem is None else public_key_from_pem(pem)
    if pem is not None and key is None:
        raise StoreUnavailable(
            f"{public.name} is damaged; delete it, and the next signature writes it again."
        )
    return key


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreUnavailable(f"cannot read {path.name}: {error.strerror}.") from error
