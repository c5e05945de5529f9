"""Retrying a write without writing twice."""

from collections.abc import Callable
from hashlib import sha256

from mnemo.common.validation import quote
from mnemo.core.arguments import Write
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry
from mnemo.store.writer import LogWriter


def once(log: LogWriter, request: Write, write: Callable[[], Entry]) -> Entry:
    """Run `write`, unless the request's key has already been used: then return that entry."""
    if request.idempotency_key is None:
        return write()
    key_hash = sha256(f"{log.actor}\n{request.idempotency_key}".encode()).hexdigest()
    earlier = log.find_key(key_hash)
    if earlier is None:
        entry = write()
        log.keep_key(key_hash, _request_hash(request, entry), entry.header.seq)
        return entry
    seq, request_hash = earlier
    entry = log.entry(seq)
    if request_hash != _request_hash(request, entry):
        raise InvalidInput(
            f"idempotency_key is {quote(request.idempotency_key)}, which was already used with "
            "other arguments; expected a new key for a new write.",
            key_used_for={"id": entry.header.subject, "version": entry.header.version},
        )
    return entry


def _request_hash(request: Write, entry: Entry) -> str:
    # Salted like the body, so that it gives away no more of the text than the header does.
    arguments = f"{type(request).__name__}\n{request.model_dump_json(exclude_defaults=True)}"
    return sha256(entry.sealed.salt + arguments.encode()).hexdigest()
