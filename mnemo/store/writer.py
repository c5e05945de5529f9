"""The one write path: every entry reaches a log through `LogWriter.extend`."""

import secrets
from collections.abc import Iterable

from pydantic import BaseModel

from mnemo import clock
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import (
    GENESIS,
    SALT_BYTES,
    Dependency,
    Entry,
    Header,
    Kind,
    hash_body,
    seal,
)
from mnemo.store import schema
from mnemo.store.db.database import Sql
from mnemo.store.derived import rows
from mnemo.store.log import Log, Tip


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(8)}"


class LogWriter(Log):
    """A log whose write lock is held: what it reads stays true until the transaction ends."""

    def __init__(self, sql: Sql, tenant: str, actor: str) -> None:
        super().__init__(sql, tenant)
        self.check_tip()
        self.actor = actor
        self.now = clock.timestamp()
        self.kinds_written: set[Kind] = set()

    def _check_format(self) -> None:
        """A newer Mnemo may have migrated the store since this process opened it."""
        schema.check_format(self.format)

    def append(
        self,
        kind: Kind,
        subject: str,
        version: int,
        record: BaseModel,
        deps: Iterable[Dependency] = (),
    ) -> Entry:
        """Build a new entry from a record, hash it and store it."""
        salt = secrets.token_bytes(SALT_BYTES)
        body = record.model_dump_json(exclude_defaults=True).encode()
        header = Header(
            v=1,
            log=self.id or new_id("log"),
            seq=self.tip.size + 1,
            prev=self.tip.last_hash,
            at=self.now,
            kind=kind,
            subject=subject,
            version=version,
            actor=self.actor,
            deps=tuple(deps),
            body=hash_body(salt, body),
        )
        entry = seal(header, salt, body)
        self.extend(entry)
        return entry

    def extend(self, entry: Entry) -> None:
        """Store the log's next entry with its derived rows. The first entry sets the log's id."""
        header, sealed = entry
        if not self.id:
            self._begin(header.log)
        if (header.log, header.seq - 1, header.prev) != (self.id, *self.tip):
            raise entry.broken_error("does not follow the entry before it")
        as_text = self.dialect.text_of_bytes("?")
        self.sql.execute(
            f"INSERT INTO entries VALUES (?, ?, ?, ?, ?, {as_text})",
            (self.id, header.seq, header.subject, header.version, entry.hash, sealed.header),
        )
        if not entry.erased:
            self.sql.execute(
                f"INSERT INTO bodies VALUES (?, ?, ?, {as_text})",
                (self.id, header.seq, sealed.salt, sealed.body),
            )
        self._absent = {each for each in self._absent if not header.subject.startswith(each)}
        if header.kind == "erasure":
            self._erasures |= dict.fromkeys(set(header.cites("erases")) - {*self._erasures}, header)
        self.tip = self._last_entry = Tip(header.seq, entry.hash)
        self.kinds_written.add(header.kind)
        rows.insert_rows(self, entry)
        self.sql.execute(
            "UPDATE logs SET size = ?, last_hash = ? WHERE log = ?", (*self.tip, self.id)
        )

    def find_key(self, key_hash: str) -> tuple[int, str] | None:
        """The position and request hash that an idempotency key was first used with."""
        row: tuple[int, str] | None = self.sql.execute(
            "SELECT seq, request_hash FROM idempotency_keys WHERE log = ? AND key_hash = ?",
            (self.id, key_hash),
        ).fetchone()
        return row

    def keep_key(self, key_hash: str, request_hash: str, seq: int) -> None:
        self.sql.execute(
            "INSERT INTO idempotency_keys VALUES (?, ?, ?, ?)",
            (self.id, key_hash, request_hash, seq),
        )

    def copy_keys(self, source: Log) -> None:
        """Copy the idempotency keys from a copy of this log, so that no retry is written twice."""
        query = "SELECT log, key_hash, request_hash, seq FROM idempotency_keys WHERE log = ?"
        for row in source.dialect.stream(source.sql, query, (source.id,)):
            self.sql.execute(
                "INSERT INTO idempotency_keys VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING", row
            )

    def _begin(self, log_id: str) -> None:
        if self.sql.execute("SELECT 1 FROM logs WHERE log = ?", (log_id,)).fetchone():
            raise InvalidInput("another tenant of this store already holds that ledger.")
        [(self.number,)] = self.sql.execute(
            "INSERT INTO logs (log, size, last_hash) VALUES (?, 0, ?) RETURNING number",
            (log_id, GENESIS),
        )
        self.sql.execute("INSERT INTO tenants VALUES (?, ?)", (self.tenant, log_id))
        self.id = log_id
