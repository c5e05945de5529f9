"""A store's signing key. It is in no table, so no backup or export carries it.

    mnemo.db.key   the private key, PKCS #8; `MNEMO_KEY` names another place for it
    mnemo.db.pub   its public half, by which a lost or a replaced key is noticed

Messages name these files without their folder, because a tool's caller may read them.
"""

import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path

from mnemo.errors import StoreUnavailable
from mnemo.ledger.note import KEY_BYTES, Signer, fingerprint
from mnemo.store.write_once import write_once

_log = logging.getLogger(__name__)

# Temporary stores sign with a key that is written nowhere and ends with the process.
_THROWAWAY = Signer(secrets.token_bytes(KEY_BYTES))


def signer_for(store: Path | None) -> Signer:
    """The key of the store at a path, made if the store has never had one."""
    if store is None:
        return _THROWAWAY
    private, public = _paths(store)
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
    elif known != signer.public_key:
        raise StoreUnavailable(
            f"{private.name} is not the key that this store has signed with, whose fingerprint is "
            f"{fingerprint(known)}. {mend}"
        )
    return signer


def public_key_of(store: Path) -> bytes | None:
    """Read-only. The key that a store has signed with, if its public half is still beside it."""
    return _read_public(_paths(store)[1])


def public_key_from_pem(pem: bytes) -> bytes | None:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.serialization import load_pem_public_key

    with suppress(ValueError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_public_key(pem), Ed25519PublicKey):
            return key.public_bytes_raw()
    return None


def _paths(store: Path) -> tuple[Path, Path]:
    real = store.resolve()
    return Path(os.environ.get("MNEMO_KEY") or f"{real}.key").expanduser(), Path(f"{real}.pub")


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


def _note_public(path: Path, public_key: bytes) -> None:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = Ed25519PublicKey.from_public_bytes(public_key)
    # A store on read-only media can still be signed for, with a key that is kept elsewhere.
    with suppress(OSError):
        write_once(path, key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo))


def _read_private(path: Path) -> Signer | None:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    if (pem := _read(path)) is None:
        return None
    if os.name == "posix" and path.stat().st_mode & 0o077:
        _log.warning("Other accounts can reach the signing key; run `chmod 600 %s`.", path)
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        if isinstance(key := load_pem_private_key(pem, password=None), Ed25519PrivateKey):
            return Signer(key.private_bytes_raw())
    raise StoreUnavailable(
        f"{path.name} is not an Ed25519 private key in PEM form, without a password; put back a "
        "copy of the store's signing key."
    )


def _read_public(path: Path) -> bytes | None:
    pem = _read(path)
    key = None if pem is None else public_key_from_pem(pem)
    if pem is not None and key is None:
        raise StoreUnavailable(
            f"{path.name} is damaged; delete it, and the next signature writes it again."
        )
    return key


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreUnavailable(f"cannot read {path.name}: {error.strerror}.") from error
