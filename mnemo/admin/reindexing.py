"""Rebuilding the derived tables from the ledger."""

from mnemo.store import schema
from mnemo.store.db.database import Database
from mnemo.store.derived import rows
from mnemo.verify.chain import check_chain
from mnemo.verify.report import logs_of


def reindex(database: Database, tenant: str | None = None) -> int:
    """Rebuild the derived tables in one transaction, and return the number of entries indexed.

    A broken chain raises first.
    """
    with database.write(tenant) as sql:
        schema.require_current(sql)
        logs = logs_of(sql, tenant)
        entries = sum(map(check_chain, logs))
        if tenant is None:
            schema.recreate_derived_tables(sql)
        for log in logs:
            rows.delete_rows(log)
            for entry in log.entries():
                rows.insert_rows(log, entry)
    return entries
