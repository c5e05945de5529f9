"""Checking a Mnemo 1.0 to 1.2 file by its own rules."""

import json
import re
from hashlib import sha256

from mnemo.ledger.entry import GENESIS
from mnemo.store.legacy import LegacyFile, OldMemory, OldVersion, broken_legacy_error


def check_legacy(file: LegacyFile) -> int:
    """Check every memory, and return how many versions the file has."""
    if orphan := file.first_orphan():
        raise broken_legacy_error("this version belongs to no memory", *orphan)
    if not file.archive_is_complete():
        raise broken_legacy_error("its archive of earlier hashes is not of the recorded size")
    return sum(check_old_memory(file, memory) for memory in file.memories())


def check_old_memory(file: LegacyFile, memory: OldMemory) -> int:
    _check_shape(memory)
    previous = archived_previous = GENESIS
    for version in memory.versions:
        if file.hash_format is not None:
            rule = _hash_format_3 if file.hash_format == "3" else _hash_format_2
            expected = (previous, rule(previous, memory, version))
            if (version.prev_hash, version.entry_hash) != expected:
                raise broken_legacy_error("it does not match its hash", memory.id, version.version)
            previous = version.entry_hash
        if receipt := memory.archived.get(version.version):
            expected = (archived_previous, _hash_format_2(archived_previous, memory, version))
            if (receipt.prev_hash, receipt.entry_hash) != expected:
                raise broken_legacy_error("its archived hash is wrong", memory.id, version.version)
            archived_previous = receipt.entry_hash
    if file.hash_format == "3" and memory.head_hash != previous:
        raise broken_legacy_error("its last version is not the one that it ended with", memory.id)
    return len(memory.versions)


def _check_shape(memory: OldMemory) -> None:
    versions = memory.versions
    if not re.fullmatch(r"[A-Za-z0-9_]{1,40}", memory.id):
        raise broken_legacy_error("this is not a memory id", memory.id)
    for number, version in enumerate(versions, start=1):
        if version.version != number:
            raise broken_legacy_error("this version is missing", memory.id, number)
    if not versions or memory.current_version != len(versions):
        raise broken_legacy_error(
            "its current version is not its last", memory.id, memory.current_version
        )
    for version in versions:
        if version.status != ("current" if version is versions[-1] else "superseded"):
            raise broken_legacy_error(
                "its status is wrong for its place", memory.id, version.version
            )
    if (memory.created_at, memory.updated_at) != (versions[0].created_at, versions[-1].created_at):
        raise broken_legacy_error("its dates differ from those of its versions", memory.id)


def _hash_format_3(previous: str, memory: OldMemory, version: OldVersion) -> str:
    hashed = version.model_dump(include={"version", "content", "source_refs", "created_at"}) | {
        "format": "3",
        "memory_created_at": memory.created_at,
        "memory_id": memory.id,
        "prev_hash": previous,
        "title": memory.title,
    }
    text = json.dumps(hashed, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return sha256(text.encode()).hexdigest()


def _hash_format_2(previous: str, memory: OldMemory, version: OldVersion) -> str:
    sources = json.dumps(version.source_refs)
    text = f"{previous}|{memory.id}|{version.version}|{version.content}|{sources}"
    return sha256(f"{text}|{version.created_at}".encode()).hexdigest()
