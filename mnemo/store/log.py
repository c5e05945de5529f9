"""Read one tenant's log inside a transaction, checking the hashes of every entry returned."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from mnemo.common.cache import recent
from mnemo.errors import ChainBroken, NotFound
from mnemo.ledger.entry import (
    ERASURE_PREFIX,
    GENESIS,
    REVOCATION_PREFIX,
    RULES_SUBJECT,
    Entry,
    Header,
    Sealed,
    broken_entry_error,
    unseal,
)
from mnemo.model.entries.memory import Version
from mnemo.store.db.database import Rows, Sql
from mnemo.store.db.dialect import POSTGRES, SQLITE, dialect_of

Body = TypeVar("Body", bound=BaseModel)

_SELECT = {
    dialect: f"""
        SELECT e.seq, e.subject, e.version, e.entry_hash, {dialect.bytes_of_text("e.header")},
               {dialect.blob("coalesce(b.salt, '')")},
               {dialect.bytes_of_text("coalesce(b.body, '')")}
        FROM entries e {dialect.body_join}
        WHERE e.log = ?"""
    for dialect in (SQLITE, POSTGRES)
}
_WITH_PREFIX = "AND e.subject > ? AND e.subject < ? ORDER BY e.subject, e.version"

# Most logs have none of these, and then no call needs to look for them.
RARE_PREFIXES = (ERASURE_PREFIX, REVOCATION_PREFIX, RULES_SUBJECT)
_HAS = "EXISTS (SELECT 1 FROM entries WHERE log = t.log AND subject >= '{0}' AND subject < '{0}~')"
_LAST = "(SELECT {} FROM entries WHERE log = t.log ORDER BY seq DESC LIMIT 1)"
# One statement, since each costs a round trip to PostgreSQL, often under the write lock.
_OPENING = f"""
    SELECT f.version, t.log, l.number, l.size, l.last_hash, {_LAST.format("seq")},
           {_LAST.format("entry_hash")}, {", ".join(map(_HAS.format, RARE_PREFIXES))}
    FROM (SELECT max(version) AS version FROM mnemo_format) f
         LEFT JOIN tenants t ON t.name = ? LEFT JOIN logs l ON l.log = t.log"""


class Tip(NamedTuple):
    """Where a log ends."""

    size: int
    last_hash: str


class Log:
    """A read-only view of one tenant's log.

    A tenant that has never written has no log id yet, and reads as an empty log.
    """

    def __init__(self, sql: Sql, tenant: str) -> None:
        self.sql = sql
        self.dialect = dialect_of(sql)
        self.tenant = tenant
        row = sql.execute(_OPENING, (tenant,)).fetchone()
        self.format: int = row[0]  # it is out of date only in a store opened read-only
        self._check_format()
        log_id, number, size, last_hash = ("", 0, 0, GENESIS) if row[1] is None else row[1:5]
        if not isinstance(size, int):
            raise ChainBroken("the record of where the log ends is lost; use a backup.")
        self.id: str = log_id
        self.number: int = number
        self.tip = Tip(size, last_hash)
        self._last_entry = Tip(0, GENESIS) if row[5] is None else Tip(*row[5:7])
        self._absent = {each for each, has in zip(RARE_PREFIXES, row[7:], strict=True) if not has}
        self._shared: dict[int, Entry] = {}
        # By memory, the latest versions that are not stored. Only a `SupposedLog` has any.
        self.supposed: Mapping[str, Entry] = {}

    def _check_format(self) -> None:
        """Any format that opens can be read."""

    def may_have(self, prefix: str) -> bool:
        """False if the log is known to have no entry whose subject has this prefix."""
        return prefix not in self._absent

    def entry(self, seq: int) -> Entry:
        """Return the entry at a position, or raise `ChainBroken` if it is missing."""
        for entry in self._select("AND e.seq = ?", seq):
            return entry
        raise broken_entry_error("is missing", seq)

    def shared_entry(self, seq: int) -> Entry:
        """Return an entry, cached for the transaction.

        A revocation can be large, and many versions lead to the same one.
        """
        if seq not in self._shared:
            self._shared[seq] = self.entry(seq)
        return self._shared[seq]

    def entries(self, prefix: str = "") -> Iterator[Entry]:
        """Every entry in order, or those whose subject has a prefix."""
        having, bounds = (
            ("AND e.subject > ? AND e.subject < ?", _bounds(prefix)) if prefix else ("", ())
        )
        query = f"{_SELECT[self.dialect]} {having} ORDER BY e.seq"
        rows = self.dialect.stream(self.sql, query, (self.id, *bounds))
        return (self._open(row, once=True) for row in rows)

    def latest(self, subject: str) -> Entry | None:
        return next(
            self._select("AND e.subject = ? ORDER BY e.version DESC LIMIT 1", subject), None
        )

    def versions(self, subject: str, first: int, last: int) -> Iterator[Entry]:
        """Versions `first` to `last` of a subject, all of which must exist."""
        found = self._select(
            "AND e.subject = ? AND e.version BETWEEN ? AND ? ORDER BY e.version",
            subject,
            first,
            last,
        )
        for version in range(first, last + 1):
            entry = next(found, None)
            if entry is None or entry.header.version != version:
                raise missing_version_error(subject, version)
            yield entry

    def versions_after(self, subject: str, seq: int) -> Iterator[Entry]:
        return self._select("AND e.subject = ? AND +e.seq > ? ORDER BY e.version", subject, seq)

    def version(self, subject: str, version: int) -> Entry:
        [entry] = self.versions(subject, version, version)
        return entry

    def latest_of_each(self, prefix: str) -> list[Entry]:
        """The latest version of each subject that has a prefix, oldest first."""
        found = self._select(_WITH_PREFIX, *_bounds(prefix)) if self.may_have(prefix) else ()
        latest = {entry.header.subject: entry for entry in found}
        return sorted(latest.values(), key=lambda entry: entry.header.seq)

    def latest_hashes(self, prefix: str) -> list[tuple[int, str]]:
        """The positions and hashes stored for `latest_of_each`, without reading the entries."""
        query = f"SELECT subject, seq, entry_hash FROM entries e WHERE log = ? {_WITH_PREFIX}"
        rows = self.sql.execute(query, (self.id, *_bounds(prefix))) if self.may_have(prefix) else ()
        return sorted({subject: (seq, entry_hash) for subject, seq, entry_hash in rows}.values())

    def erasure_of(self, seq: int) -> Header | None:
        """Return the header of the erasure that removed an entry's body, if any.

        The erasure's own body may have been erased since.
        """
        return self._erasures.get(seq)

    def records_of(self, header: Header) -> list[Header]:
        """Return an entry's header, then the headers of the erased entries that it repeats.

        The last one gives the original author and time. No body is read: during an import, those
        bodies are missing before their erasure has arrived.
        """
        found = [header]
        while repeated := found[-1].cites("repeats"):
            row = self._rows("AND e.seq = ?", repeated[0]).fetchone()
            if row is None or repeated[0] >= found[-1].seq:
                raise broken_entry_error("is missing", repeated[0])
            found.append(unseal(Sealed(*row[3:]), repeated[0], erased=True).header)
        return found

    def first_record(self, entry: Entry) -> Header:
        return self.records_of(entry.header)[-1]

    def erased_positions(self) -> list[int]:
        return list(self._erasures)

    def erased_versions(self, subject: str) -> list[int]:
        """Return the positions of a subject's erased versions, without reading any body."""
        query = "SELECT seq FROM entries WHERE log = ? AND subject = ? ORDER BY version"
        rows = self.sql.execute(query, (self.id, subject)) if self._erasures else ()
        return [seq for (seq,) in rows if seq in self._erasures]

    def label(self, seq: int) -> tuple[str, int, str] | None:
        """The subject, version and hash stored at a position, without reading the entry."""
        row: tuple[str, int, str] | None = self.sql.execute(
            "SELECT subject, version, entry_hash FROM entries WHERE log = ? AND seq = ?",
            (self.id, seq),
        ).fetchone()
        return row

    def grew_from(self, earlier: Tip) -> bool:
        """Whether the log still has the entry that it once ended with. A restore can take it."""
        label = self.label(earlier.size)
        return label is not None and label[2] == earlier.last_hash

    def position(self, subject: str, version: int) -> int | None:
        row = self.sql.execute(
            "SELECT seq FROM entries WHERE log = ? AND subject = ? AND version = ?",
            (self.id, subject, version),
        ).fetchone()
        return None if row is None else int(row[0])

    def count_after(self, seq: int) -> int:
        query = "SELECT count(*) FROM entries WHERE log = ? AND seq > ?"
        return int(self.sql.execute(query, (self.id, seq)).fetchone()[0])

    def check_tip(self) -> None:
        """Check that the log ends at its recorded tip. Otherwise truncation would go unnoticed."""
        size, last_hash = self._last_entry
        if isinstance(size, int) and size < self.tip.size:
            raise broken_entry_error(f"is missing from a log of {self.tip.size} entries", size + 1)
        if size != self.tip.size:
            raise broken_entry_error("lies past the recorded end of the log", self.tip.size + 1)
        if last_hash != self.tip.last_hash:
            raise broken_entry_error("is not the entry that the log ended with", size)

    @cached_property
    def _erasures(self) -> dict[int, Header]:
        if not self.may_have(ERASURE_PREFIX):
            return {}
        rows = self._rows(_WITH_PREFIX, *_bounds(ERASURE_PREFIX))
        headers = (unseal(Sealed(*row[3:]), row[0], erased=True).header for row in rows)
        return {
            seq: header
            for header in sorted(headers, key=lambda header: -header.seq)
            if header.kind == "erasure"
            for seq in header.cites("erases")
        }

    def _select(self, clause: str, *values: object) -> Iterator[Entry]:
        return map(self._open, self._rows(clause, *values))

    def _rows(self, clause: str, *values: object) -> Rows:
        return self.sql.execute(f"{_SELECT[self.dialect]} {clause}", (self.id, *values))

    def _open(self, row: tuple[Any, ...], *, once: bool = False) -> Entry:
        """Turn a row into a checked entry. `once` skips the cache, for a pass over the log."""
        seq, subject, version, entry_hash, header, salt, body = row
        sealed, erased = Sealed(entry_hash, header, salt, body), not body and seq in self._erasures
        entry = unseal(sealed, seq, erased=erased) if once or erased else _unseal(body, sealed, seq)
        said = entry.header
        if said.subject != subject or said.version != version or said.log != self.id:
            raise entry.broken_error(
                "is filed under another log, subject or version than its header's"
            )
        return entry


@recent
def _unseal(_body: bytes, sealed: Sealed, seq: int) -> Entry:
    """Check an entry's hashes, with a cache.

    The row is still read every time. Only bytes identical to some that just passed skip the
    hashing.
    """
    return unseal(sealed, seq)


def _bounds(prefix: str) -> tuple[str, str]:
    return f"{prefix}_", f"{prefix}_~"


def read_body(entry: Entry, form: type[Body]) -> Body:
    if entry.erased:
        header = entry.header
        raise NotFound(f"version {header.version} of {header.subject} has been erased.")
    try:
        return _parse(entry.body, form)
    except ValidationError:
        raise entry.broken_error(f"has a body that is not that of a {entry.header.kind}") from None


@recent
def _parse(body: bytes, form: type[Body]) -> Body:
    return form.model_validate_json(body)


def read_version(entry: Entry) -> Version:
    """Parse a version for display. An erased one comes back with no title, text or source."""
    return Version(title="") if entry.erased else read_body(entry, Version)


def missing_version_error(subject: str, version: int) -> ChainBroken:
    return ChainBroken(
        f"version {version} of {subject} is missing. Use a backup that passes `mnemo verify`.",
        subject=subject,
        version=version,
    )


def tenant_names(sql: Sql) -> list[str]:
    return [name for (name,) in sql.execute("SELECT name FROM tenants ORDER BY name")]


def count_ledger_rows(sql: Sql) -> tuple[int, int]:
    """Count the entries and the bodies in the store, across all logs.

    An entry without a body counts as having one: the chain check decides whether it may lack it.
    """
    entries, strays = sql.execute(
        """SELECT (SELECT count(*) FROM entries),
                  (SELECT count(*) FROM bodies b WHERE NOT EXISTS (
                       SELECT 1 FROM entries e WHERE e.log = b.log AND e.seq = b.seq))"""
    ).fetchone()
    return entries, entries + strays
