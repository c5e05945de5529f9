"""Moving a whole log out of a store and into another, with the same hashes."""

from collections.abc import Callable, Iterable, Iterator

from mnemo.admin.formats import jsonl
from mnemo.common.validation import Record
from mnemo.core.caller import OPERATOR
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry
from mnemo.store.log import Log
from mnemo.store.members import regions
from mnemo.store.tenant import Tenant
from mnemo.store.writer import LogWriter
from mnemo.verify.chain import check_chain, check_dependencies
from mnemo.verify.report import logs_of

# Deletes the bodies that an erasure entry names. Only the warden has one.
Eraser = Callable[[LogWriter, Entry], None]


class LedgerImported(Record):
    added: int
    already_there: int


def export_ledger(tenant: Tenant) -> Iterator[str]:
    """Read-only, from one snapshot. A broken chain is refused before the first line."""
    with tenant.database.read() as sql:
        regions.require_here(sql, tenant.name)
        [log] = logs_of(sql, tenant.name)
        check_chain(log)
        home = regions.homes(sql).get(tenant.name)
        yield from jsonl.write_ledger(*log.tip, log.entries(), home)


def import_ledger(
    tenant: Tenant, entries: Iterable[Entry], eraser: Eraser | None = None, home: str | None = None
) -> LedgerImported:
    """Fill an empty tenant, or bring an earlier copy of the same log up to date. All or nothing."""
    with tenant.write(OPERATOR) as log:
        if home:
            known = regions.homes(log.sql, tenant.name)
            regions.require_arrival({tenant.name: home}, known, is_one=True)
            regions.set_home(log.sql, tenant.name, home)
        return extend_log(log, entries, eraser)


def extend_log(log: LogWriter, entries: Iterable[Entry], eraser: Eraser | None) -> LedgerImported:
    """Append the entries that a log lacks, checking that it agrees on the others."""
    added = already_there = 0
    for entry in entries:
        if entry.header.seq <= log.tip.size:
            _require_same(log, entry)
            already_there += 1
        else:
            check_dependencies(log, entry)
            log.extend(entry)
            if entry.header.kind == "erasure":
                _carry_out(log, entry, eraser)
            added += 1
    return LedgerImported(added=added, already_there=already_there)


def _carry_out(log: LogWriter, erasure: Entry, eraser: Eraser | None) -> None:
    if all(log.entry(seq).erased for seq in erasure.header.cites("erases")):
        return
    if eraser is None:
        raise InvalidInput(
            f"entry {erasure.header.seq} erases text that this store still has, which only "
            "`mnemo store import` may do."
        )
    eraser(log, erasure)


def _require_same(log: Log, entry: Entry) -> None:
    if log.entry(entry.header.seq).hash != entry.hash:
        raise InvalidInput(
            f"this store already has another history (entry {entry.header.seq} differs), and two "
            "ledgers cannot be merged without changing their hashes. Import into a new --db or an "
            "empty --tenant."
        )
