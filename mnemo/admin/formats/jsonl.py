"""A whole log as JSON Lines: a manifest, then each entry exactly as it was hashed."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from mnemo.admin.formats.jsonl_values import check_values
from mnemo.common.validation import quote
from mnemo.errors import ChainBroken, InvalidInput
from mnemo.ledger.entry import GENESIS, Entry, Sealed, broken_entry_error, unseal

_FORMAT_NAME = "mnemo-ledger"
_FORMAT = 1


def write_ledger(
    size: int, last_hash: str, entries: Iterable[Entry], home: str | None = None
) -> Iterator[str]:
    """Yield the lines of a ledger export.

    They are ASCII, so no shell or editor that re-encodes them can alter a hash.
    """
    manifest = {"format": _FORMAT_NAME, "v": _FORMAT, "size": size, "last_hash": last_hash}
    yield json.dumps(manifest | ({"home": home} if home else {}))
    for entry in entries:
        yield json.dumps(
            {
                "seq": entry.header.seq,
                "entry_hash": entry.hash,
                "header": entry.sealed.header.decode(),
                "salt": entry.sealed.salt.hex(),
                "body": entry.body.decode(),
            }
            | ({"erased": True} if entry.erased else {})
        )


def is_manifest(line: dict[str, Any]) -> bool:
    return line.get("format") == _FORMAT_NAME


def read_ledger(
    manifest: dict[str, Any], lines: Iterable[tuple[int, dict[str, Any]]]
) -> Iterator[Entry]:
    """Yield an export's entries, checking their hashes.

    Raises at the end if they are not those that the manifest announces.
    """
    if manifest.get("v") != _FORMAT:
        raise InvalidInput(
            f"this export is in ledger format {quote(manifest.get('v'))} and this Mnemo reads "
            f"format {_FORMAT}; upgrade Mnemo."
        )
    size, last_hash = 0, GENESIS
    unexplained: set[int] = set()
    for size, (number, line) in enumerate(lines, start=1):
        try:
            sealed = Sealed(
                line["entry_hash"],
                line["header"].encode(),
                bytes.fromhex(line["salt"]),
                line["body"].encode(),
            )
        except (KeyError, AttributeError, TypeError, ValueError):
            problem = f"on line {number} needs entry_hash, header, salt (hex) and body, as text"
            raise broken_entry_error(problem, size) from None
        entry = unseal(sealed, size, erased=line.get("erased") is True)
        check_values(entry)
        last_hash = entry.hash
        if entry.erased:
            unexplained.add(size)
        if entry.header.kind == "erasure":
            unexplained -= set(entry.header.cites("erases"))
        yield entry
    if (manifest.get("size"), manifest.get("last_hash")) != (size, last_hash):
        raise ChainBroken(
            f"the export ends at entry {size}, which is not the end that its first line announces "
            f"({quote(manifest.get('size'))} entries). It was cut short or edited: export it again."
        )
    if unexplained:
        raise broken_entry_error("has lost its body, and no erasure names it", min(unexplained))
