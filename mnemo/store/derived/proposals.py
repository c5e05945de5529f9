"""Finding proposals from their headers, without reading their bodies."""

from mnemo.ledger.entry import PROPOSAL_PREFIX, Sealed, unseal
from mnemo.store.log import Log

_PROPOSALS = """
    SELECT e.seq, e.entry_hash, e.header FROM entries e
    WHERE e.log = ? AND e.subject > ? AND e.subject < ? AND e.version = 1"""
_UNREVIEWED = """AND NOT EXISTS (
    SELECT 1 FROM entries r WHERE r.log = e.log AND r.subject = e.subject AND r.version = 2)"""


def positions(log: Log, *, actor: str | None = None, pending: bool = False) -> list[int]:
    """Return the positions of proposals, oldest first. An erased one is never pending."""
    rows = log.sql.execute(
        f"{_PROPOSALS} {_UNREVIEWED if pending else ''}",
        (log.id, f"{PROPOSAL_PREFIX}_", f"{PROPOSAL_PREFIX}_~"),
    ).fetchall()
    return sorted(
        seq
        for seq, entry_hash, header in rows
        if not (pending and log.erasure_of(seq))
        and (actor is None or actor == _actor(seq, entry_hash, header))
    )


def _actor(seq: int, entry_hash: str, header: str | bytes) -> str:
    written = header.encode() if isinstance(header, str) else header
    return unseal(Sealed(entry_hash, written, b"", b""), seq, erased=True).header.actor
