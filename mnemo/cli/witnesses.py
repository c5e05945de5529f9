"""Read the checkpoints and keys that are given to `mnemo verify`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from mnemo.cli.common import reading, tell
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput
from mnemo.ledger.note import fingerprint
from mnemo.store.db.address import Address
from mnemo.store.files import keys
from mnemo.verify.checkpoint_files import find_verifiers, read_checkpoints, read_short_lines
from mnemo.verify.checkpoints import SUFFIX, SavedCheckpoint, Witnesses

Trusted = dict[str, bytes | None]
"""Fingerprints, each with its public key if that was given too."""


def read_keys(given: list[str]) -> Trusted:
    found = [key for each in given for key in _keys_in(each)]
    return dict(found) | {name: key for name, key in found if key}


def read_witnesses(store: Address, paths: list[Path], trusted: Trusted) -> Witnesses:
    kept = [each for path in paths for each in (_in_folder if path.is_dir() else _in_file)(path)]
    if trusted and all(trusted.values()):
        return Witnesses(kept, list(filter(None, trusted.values())), keys_given=True)
    beside = keys.public_key_of(store)
    if not trusted:
        return Witnesses(kept, [beside] if beside else [])
    known = ({fingerprint(beside): beside} if beside else {}) | {
        name: key for name, key in trusted.items() if key
    }
    if unknown := trusted.keys() - known.keys():
        raise InvalidInput(
            f"no key beside the store has the fingerprint {min(unknown)}, and a checkpoint does "
            "not carry its key. Give the whole verifier key with --key."
        )
    return Witnesses(kept, [known[name] for name in trusted], keys_given=True)


def _in_file(path: Path) -> list[SavedCheckpoint]:
    with reading(path) as file:
        try:
            return [SavedCheckpoint(path.name, note) for note in read_checkpoints(file)]
        except InvalidInput as error:
            raise InvalidInput(f"{path} is not a checkpoint: {error.message}") from None


def _in_folder(folder: Path) -> list[SavedCheckpoint]:
    """Read a folder's checkpoints. Other files are skipped, unless named as checkpoints."""
    kept = []
    try:
        files = sorted(p for p in folder.iterdir() if p.is_file() and not p.name.startswith("."))
    except OSError as error:
        raise InvalidInput(f"cannot read {folder}: {error.strerror}.") from None
    for path in files:
        try:
            kept += _in_file(path)
        except InvalidInput as error:
            if path.suffix == SUFFIX:
                raise
            tell(f"Passed over: {error.message}")
    if not kept:
        raise InvalidInput(f"there is no checkpoint in {folder}.")
    return kept


def _keys_in(given: str) -> Iterator[tuple[str, bytes | None]]:
    if re.fullmatch("[0-9a-f]{64}", digits := re.sub(r"[\s:-]", "", given.lower())):
        yield bytes.fromhex(digits).hex(" ", 2), None
        return
    # Unlike `Path.is_file`, this does not raise on text that is too long to be a name.
    if os.path.isfile(given):  # noqa: PTH113
        with reading(Path(given)) as file:
            lines = list(read_short_lines(file))
        from_pem = keys.public_key_from_pem("\n".join(lines).encode())
        found = [from_pem] if from_pem else [each.public_key for each in find_verifiers(lines)]
    else:
        found = [each.public_key for each in find_verifiers([given])]
    if not found:
        raise InvalidInput(
            f"--key is {quote(given)}; expected the verifier key or the fingerprint that `mnemo "
            "store checkpoint` gives, a file that has the verifier key, or the store's .pub file."
        )
    yield from ((fingerprint(key), key) for key in found)
