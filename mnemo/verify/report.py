"""Checking a whole file, or one memory in it, and reporting what was found."""

from dataclasses import dataclass, field
from time import perf_counter

from mnemo.common.validation import Record, quote
from mnemo.errors import ChainBroken, NotFound
from mnemo.store import schema
from mnemo.store.db.database import Database, Sql
from mnemo.store.derived import catalog
from mnemo.store.legacy import LegacyFile
from mnemo.store.log import Log, count_ledger_rows, tenant_names
from mnemo.store.tenant import DEFAULT_TENANT
from mnemo.verify.chain import check_chain, check_erased, check_in_place, latest_version
from mnemo.verify.checkpoints import Extended, Witnesses, check_extension, describe_result
from mnemo.verify.derived import check_derived, check_storage, drift_error
from mnemo.verify.legacy import check_legacy, check_old_memory

_LIMIT = (
    "This shows that the store agrees with itself. Someone who can rewrite the whole store can "
    "forge a consistent history."
)
_NO_HASHES = "Mnemo 1.0 kept no hashes, so only the shape of the history was checked."


class BrokenAt(Record):
    tenant: str | None = None
    seq: int | None = None
    memory_id: str | None = None
    version: int | None = None


class Report(Record):
    ok: bool
    chain_ok: bool
    format: str
    checked: int
    broken_at: BrokenAt | None
    note: str
    chain_seconds: float
    derived_seconds: float
    checkpoints: tuple[Extended, ...] = ()


@dataclass
class _Progress:
    format: str = f"format {schema.FORMAT}"
    note: str = _LIMIT
    tenant: str | None = None
    checked: int = 0
    started: float = field(default_factory=perf_counter)
    chain_ended: float | None = None
    checkpoints: tuple[Extended, ...] = ()

    def report(self, error: ChainBroken | None = None) -> Report:
        ended = perf_counter()
        chain_ended = self.chain_ended or ended
        broken_at = None
        if error is not None:
            broken_at = BrokenAt(
                tenant=self.tenant,
                seq=error.details.get("seq"),
                memory_id=error.details.get("subject"),
                version=error.details.get("version"),
            )
        return Report(
            ok=error is None,
            chain_ok=error is None or self.chain_ended is not None,
            format=self.format,
            checked=self.checked,
            broken_at=broken_at,
            note=self.note if error is None else error.message,
            chain_seconds=round(chain_ended - self.started, 4),
            derived_seconds=round(ended - chain_ended, 4),
            checkpoints=self.checkpoints,
        )


def verify_store(
    database: Database,
    *,
    tenant: str | None = None,
    memory_id: str | None = None,
    witnesses: Witnesses | None = None,
) -> Report:
    """Verify a store, one tenant or one memory, without writing.

    A broken store gives a report. One that cannot be inspected raises.
    """
    progress = _Progress()
    try:
        with database.read() as sql:
            contents = schema.identify(sql)
            if contents == "empty":
                raise schema.no_store_error(database)
            if contents == "earlier":
                progress.format = f"format {schema.format_of(sql)}"
            if witnesses is not None:
                # First, so that a rewritten past is never reported as a mere index to rebuild.
                logs = [] if contents == "legacy" else logs_of(sql, tenant)
                progress.checkpoints = tuple(check_extension(logs, witnesses))
                progress.note = describe_result(progress.checkpoints, witnesses)
            if contents == "legacy":
                _verify_legacy(LegacyFile.open(sql), memory_id, progress)
            elif memory_id is None:
                _verify_logs(sql, tenant, progress)
            else:
                _verify_memory(logs_of(sql, tenant), memory_id, progress)
    except ChainBroken as error:
        return progress.report(error)
    return progress.report()


def logs_of(sql: Sql, tenant: str | None) -> list[Log]:
    """The log of one tenant that must exist, or those of all tenants."""
    names = tenant_names(sql)
    if tenant not in (None, DEFAULT_TENANT, *names):
        raise NotFound(f"this store has no tenant {quote(tenant)}; it has {quote(names)}.")
    return [Log(sql, name) for name in (names if tenant is None else [tenant])]


def _verify_logs(sql: Sql, tenant: str | None, progress: _Progress) -> None:
    logs = logs_of(sql, tenant)
    for log in logs:
        progress.tenant = log.tenant
        progress.checked += check_chain(log)
    progress.tenant = None
    if tenant is None and count_ledger_rows(sql) != (progress.checked, progress.checked):
        raise ChainBroken(
            "the store holds entries or bodies that are in no tenant's log; use a backup."
        )
    progress.chain_ended = perf_counter()
    for log in logs:
        progress.tenant = log.tenant
        check_derived(log)
    progress.tenant = None
    check_storage(sql)


def _verify_memory(logs: list[Log], memory_id: str, progress: _Progress) -> None:
    for log in logs:
        progress.tenant = log.tenant
        if (latest := latest_version(log, memory_id)) is None:
            continue
        for entry in log.versions(memory_id, 1, latest.header.version):
            check_in_place(log, entry)
            check_erased(log, entry)
            progress.checked += 1
        log.check_tip()
        if catalog.head(log, memory_id) != (memory_id, latest.header.version, latest.header.seq):
            raise drift_error("heads", latest)
        return
    raise _unknown_memory_error(memory_id)


def _verify_legacy(file: LegacyFile, memory_id: str | None, progress: _Progress) -> None:
    progress.format = file.program
    if file.hash_format is None:
        progress.note = _NO_HASHES
    if memory_id is None:
        progress.checked = check_legacy(file)
        return
    memory = next((memory for memory in file.memories() if memory.id == memory_id), None)
    if memory is None:
        raise _unknown_memory_error(memory_id)
    progress.checked = check_old_memory(file, memory)


def _unknown_memory_error(memory_id: str) -> NotFound:
    return NotFound(f"this store has no memory {quote(memory_id)}.")
