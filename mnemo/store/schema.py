"""Define a store's tables, and detect which format a database holds."""

from typing import Literal

from mnemo.errors import StoreUnavailable
from mnemo.store.db.database import Database, Sql
from mnemo.store.db.dialect import POSTGRES, SQLITE, dialect_of
from mnemo.store.db.postgres import tables as postgres
from mnemo.store.db.sqlite import SqliteDatabase

FORMAT = 6
NEW_IN_FORMAT_2 = ("nodes", "revocations", "revoked", "traits", "backings", "topics", "embeddings")
NEW_IN_FORMAT_4 = ("sources", "revocations", "backings", "bookings", "resources")
NEW_IN_FORMAT_6 = ("periods",)

Contents = Literal["empty", "current", "earlier", "legacy"]

_LEDGER = (
    """CREATE TABLE logs (
        number INTEGER PRIMARY KEY, log TEXT NOT NULL UNIQUE,
        size INTEGER NOT NULL, last_hash TEXT NOT NULL)""",
    # `subject` and `version` repeat the header so that they can be indexed; reads compare them.
    """CREATE TABLE entries (
        log TEXT NOT NULL, seq INTEGER NOT NULL, subject TEXT NOT NULL, version INTEGER NOT NULL,
        entry_hash TEXT NOT NULL, header TEXT NOT NULL,
        PRIMARY KEY (log, seq), UNIQUE (log, subject, version))""",
    """CREATE TABLE bodies (
        log TEXT NOT NULL, seq INTEGER NOT NULL, salt BLOB NOT NULL, body TEXT NOT NULL,
        PRIMARY KEY (log, seq))""",
)

_REFUSAL = "BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"
_DELETE_ONLY_ERASED = f"""
    CREATE TRIGGER bodies_no_delete BEFORE DELETE ON bodies
    WHEN NOT EXISTS (SELECT 1 FROM links
                     WHERE log = OLD.log AND target = OLD.seq AND relation = 'erases')
    {_REFUSAL}"""
_TRIGGERS = (
    f"CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries {_REFUSAL}",
    f"CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries {_REFUSAL}",
    f"CREATE TRIGGER bodies_no_update BEFORE UPDATE ON bodies {_REFUSAL}",
    _DELETE_ONLY_ERASED,
    # INSERT OR REPLACE removes the row in its way without firing a delete trigger.
    f"""CREATE TRIGGER entries_no_replace BEFORE INSERT ON entries
        WHEN EXISTS (SELECT 1 FROM entries WHERE log = NEW.log AND seq = NEW.seq)
          OR EXISTS (SELECT 1 FROM entries
                     WHERE log = NEW.log AND subject = NEW.subject AND version = NEW.version)
        {_REFUSAL}""",
    f"""CREATE TRIGGER bodies_no_replace BEFORE INSERT ON bodies
        WHEN EXISTS (SELECT 1 FROM bodies WHERE log = NEW.log AND seq = NEW.seq) {_REFUSAL}""",
)

_LINKS_BY_ENTRY = "CREATE INDEX links_by_entry ON links (log, seq) WHERE relation = 'basis'"

# Key columns come first, or the integrity check of SQLite 3.40 reports NULLs that are not there.
_DERIVED = {
    "heads": (
        """CREATE TABLE heads (
            log TEXT NOT NULL, seq INTEGER NOT NULL, subject TEXT NOT NULL,
            version INTEGER NOT NULL, first_seq INTEGER NOT NULL, retired INTEGER NOT NULL,
            content_schema TEXT, PRIMARY KEY (log, seq), UNIQUE (log, subject)) WITHOUT ROWID""",
        "CREATE INDEX heads_by_age ON heads (log, first_seq, retired, content_schema)",
        "CREATE INDEX heads_by_schema ON heads (log, content_schema) WHERE content_schema NOT NULL",
    ),
    "links": (
        """CREATE TABLE links (
            log TEXT NOT NULL, target INTEGER NOT NULL, relation TEXT NOT NULL,
            seq INTEGER NOT NULL, PRIMARY KEY (log, target, relation, seq)) WITHOUT ROWID""",
        _LINKS_BY_ENTRY,
    ),
    "sources": (
        """CREATE TABLE sources (
            log TEXT NOT NULL, source TEXT NOT NULL, seq INTEGER NOT NULL,
            PRIMARY KEY (log, source, seq)) WITHOUT ROWID""",
    ),
    # One row for each memory in a release's basis, the brief included.
    "releases": (
        """CREATE TABLE releases (
            log TEXT NOT NULL, memory TEXT NOT NULL, brief TEXT NOT NULL, seq INTEGER NOT NULL,
            PRIMARY KEY (log, memory, brief, seq)) WITHOUT ROWID""",
    ),
    # The same for a full plan, with the time from its first session to its last.
    "bookings": (
        """CREATE TABLE bookings (
            log TEXT NOT NULL, ends INTEGER NOT NULL, starts INTEGER NOT NULL, seq INTEGER NOT NULL,
            memory TEXT NOT NULL, brief TEXT NOT NULL,
            PRIMARY KEY (log, ends, starts, seq, memory)) WITHOUT ROWID""",
    ),
    # One row for each release, so that those that are over need not be read.
    "periods": (
        """CREATE TABLE periods (
            log TEXT NOT NULL, ends INTEGER NOT NULL, starts INTEGER NOT NULL, seq INTEGER NOT NULL,
            brief TEXT NOT NULL, PRIMARY KEY (log, ends, starts, seq)) WITHOUT ROWID""",
    ),
    # The rooms, people and equipment that a version defines, inline or on their own.
    "resources": (
        """CREATE TABLE resources (
            log TEXT NOT NULL, identity TEXT NOT NULL, away_until TEXT NOT NULL,
            seq INTEGER NOT NULL, memory TEXT NOT NULL,
            PRIMARY KEY (log, identity, away_until, seq)) WITHOUT ROWID""",
        "CREATE INDEX resources_by_memory ON resources (log, memory, identity)",
    ),
    "nodes": (
        """CREATE TABLE nodes (
            log TEXT NOT NULL, seq INTEGER NOT NULL, level INTEGER NOT NULL, hash BLOB NOT NULL,
            PRIMARY KEY (log, seq, level)) WITHOUT ROWID""",
    ),
    # The revocations that still stand, and every version and decision that each one reaches.
    "revocations": (
        """CREATE TABLE revocations (
            log TEXT NOT NULL, source TEXT NOT NULL, seq INTEGER NOT NULL,
            PRIMARY KEY (log, source, seq)) WITHOUT ROWID""",
    ),
    "revoked": (
        """CREATE TABLE revoked (
            log TEXT NOT NULL, target INTEGER NOT NULL, seq INTEGER NOT NULL,
            PRIMARY KEY (log, target, seq)) WITHOUT ROWID""",
    ),
    "traits": (
        """CREATE TABLE traits (
            log TEXT NOT NULL, trait TEXT NOT NULL, seq INTEGER NOT NULL,
            PRIMARY KEY (log, trait, seq)) WITHOUT ROWID""",
    ),
    # `seq` is a confirmation and `target` its version, whose own rows have an empty `source`.
    "backings": (
        """CREATE TABLE backings (
            log TEXT NOT NULL, target INTEGER NOT NULL, seq INTEGER NOT NULL,
            witness TEXT NOT NULL, category TEXT NOT NULL, source TEXT NOT NULL,
            at TEXT NOT NULL, trusted INTEGER NOT NULL,
            PRIMARY KEY (log, target, seq, witness, category, source)) WITHOUT ROWID""",
    ),
    "topics": (
        """CREATE TABLE topics (
            log TEXT NOT NULL, topic INTEGER NOT NULL, seq INTEGER NOT NULL, words BLOB NOT NULL,
            PRIMARY KEY (log, topic, seq)) WITHOUT ROWID""",
        "CREATE INDEX topics_by_entry ON topics (log, seq)",
    ),
    # Filled after the entry's transaction, and only where a model is in use.
    "embeddings": (
        """CREATE TABLE embeddings (
            log TEXT NOT NULL, seq INTEGER NOT NULL, model TEXT NOT NULL,
            characters INTEGER NOT NULL, vectors BLOB NOT NULL, PRIMARY KEY (log, seq, model))""",
    ),
    # Text is folded and stemmed before it gets here, so the tokenizer only splits on spaces.
    "search": (
        """CREATE VIRTUAL TABLE search USING fts5(
            log UNINDEXED, seq UNINDEXED, title, content, tokenize = 'ascii')""",
    ),
}

_OPERATIONAL = (
    "CREATE TABLE mnemo_format (version INTEGER NOT NULL)",
    "CREATE TABLE tenants (name TEXT PRIMARY KEY, log TEXT NOT NULL UNIQUE)",
    """CREATE TABLE idempotency_keys (
        log TEXT NOT NULL, key_hash TEXT NOT NULL, request_hash TEXT NOT NULL,
        seq INTEGER NOT NULL, PRIMARY KEY (log, key_hash)) WITHOUT ROWID""",
)


# By tenant's name, since a tenant may have tokens before it has a log.
_TEAMS = (
    """CREATE TABLE actors (
        actor TEXT PRIMARY KEY, tenant TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (tenant, name))""",
    """CREATE TABLE tokens (
        token_hash TEXT PRIMARY KEY, actor TEXT NOT NULL, role TEXT NOT NULL,
        created_at TEXT NOT NULL, revoked_at TEXT)""",
    """CREATE TABLE settings (
        tenant TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (tenant, name))""",
)

# Not derived from the ledger, and new in format 5 or later.
_BESIDE_THE_LEDGER = {
    "shares": (
        """CREATE TABLE shares (
            tenant TEXT NOT NULL, brief TEXT NOT NULL, handle TEXT NOT NULL UNIQUE,
            secret BLOB NOT NULL, PRIMARY KEY (tenant, brief))""",
    ),
    "revoked_links": (
        """CREATE TABLE revoked_links (
            handle TEXT NOT NULL, digest TEXT NOT NULL, generation INTEGER NOT NULL,
            PRIMARY KEY (handle, digest))""",
    ),
    "outbox": (
        """CREATE TABLE outbox (
            tenant TEXT NOT NULL, brief TEXT NOT NULL, decision TEXT NOT NULL,
            recipient TEXT NOT NULL, release INTEGER NOT NULL, since INTEGER NOT NULL,
            state TEXT NOT NULL, attempts INTEGER NOT NULL, cause TEXT NOT NULL, at TEXT NOT NULL,
            PRIMARY KEY (tenant, brief, decision, recipient))""",
    ),
    "oauth_clients": (
        """CREATE TABLE oauth_clients (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, redirect_uris TEXT NOT NULL,
            secret_hash TEXT NOT NULL, discovers INTEGER NOT NULL, added_at TEXT NOT NULL)""",
    ),
    "oauth_grants": (
        """CREATE TABLE oauth_grants (
            id TEXT PRIMARY KEY, tenant TEXT NOT NULL, token_hash TEXT NOT NULL,
            client TEXT NOT NULL, client_name TEXT NOT NULL, origin TEXT NOT NULL,
            scope TEXT NOT NULL, redirect_uri TEXT NOT NULL, names_redirect INTEGER NOT NULL,
            challenge TEXT NOT NULL, code_hash TEXT NOT NULL UNIQUE, created_at TEXT NOT NULL,
            renewed_at TEXT NOT NULL, expires_at TEXT NOT NULL, family_hash TEXT UNIQUE,
            refresh_hash TEXT NOT NULL)""",
    ),
    # `holder` is a grant or, for discovery, a client.
    "oauth_access": (
        """CREATE TABLE oauth_access (
            access_hash TEXT PRIMARY KEY, holder TEXT NOT NULL, origin TEXT NOT NULL,
            expires_at TEXT NOT NULL)""",
        "CREATE INDEX oauth_access_by_holder ON oauth_access (holder, expires_at)",
    ),
    "webhooks": (
        """CREATE TABLE webhooks (
            tenant TEXT NOT NULL, hook TEXT NOT NULL, topic TEXT NOT NULL, entry_hash TEXT NOT NULL,
            seq INTEGER NOT NULL, rule TEXT NOT NULL, id TEXT NOT NULL, queued_at TEXT NOT NULL,
            state TEXT NOT NULL, attempts INTEGER NOT NULL, due TEXT NOT NULL, cause TEXT NOT NULL,
            PRIMARY KEY (tenant, hook, topic, entry_hash))""",
        "CREATE INDEX webhooks_waiting ON webhooks (due) WHERE state = 'waiting'",
    ),
}


def table_names(sql: Sql) -> set[str]:
    rows = sql.execute(dialect_of(sql).table_names)
    return {name for (name,) in rows if not name.startswith("sqlite_")}


def identify(sql: Sql) -> Contents:
    """Detect what a database holds, without writing to it.

    Raises for another program's database, and for a format newer than this Mnemo reads.
    """
    tables = table_names(sql)
    is_file = dialect_of(sql) is SQLITE  # only files are older than format 3
    if "mnemo_format" in tables:
        if format_of(sql) in range(1 if is_file else 3, FORMAT):
            return "earlier"
        require_current(sql)
        return "current"
    if is_file and {"memories", "versions"} <= tables:
        return "legacy"
    if tables:
        raise StoreUnavailable("this database is not a Mnemo store; check --db.")
    return "empty"


def no_store_error(database: Database) -> StoreUnavailable:
    return StoreUnavailable(
        f"the {'file' if database.path else 'database'} is empty: it holds no store. If it held "
        "one, put a backup in its place with `mnemo store restore`."
    )


def format_of(sql: Sql) -> int:
    found: int = sql.execute("SELECT max(version) FROM mnemo_format").fetchone()[0]
    return found


def require_current(sql: Sql) -> None:
    check_format(format_of(sql))


def check_format(found: int) -> None:
    if found in range(1, FORMAT):
        raise StoreUnavailable(
            f"the store was put back to format {found}; restart Mnemo, which will migrate it."
        )
    if found != FORMAT:
        raise StoreUnavailable(
            f"this store is in format {found} and this Mnemo reads format {FORMAT}; open it with a "
            "newer Mnemo. If none has written it, it is damaged: use a backup. Nothing was changed."
        )


def initialise(database: Database) -> None:
    """Give an empty database its tables, unless another process has just done so."""
    if isinstance(database, SqliteDatabase):
        database.use_wal()
    with database.write() as sql:
        if identify(sql) == "empty":
            create_tables(sql)


def create_tables(sql: Sql) -> None:
    own = _TRIGGERS if dialect_of(sql) is SQLITE else (*postgres.TRIGGERS, *postgres.OWN)
    _define(sql, *_LEDGER, *own, *_OPERATIONAL, *_TEAMS)
    _add_missing_tables(sql)
    sql.execute("INSERT INTO mnemo_format VALUES (?)", (FORMAT,))
    recreate_derived_tables(sql)


def add_format_2(sql: Sql) -> None:
    statements = ["DROP TRIGGER IF EXISTS bodies_no_delete", _DELETE_ONLY_ERASED]
    statements += [statement for table in NEW_IN_FORMAT_2 for statement in _DERIVED[table]]
    # A store that has lost the table must still get as far as `reindex`.
    statements += [_LINKS_BY_ENTRY] if "links" in table_names(sql) else []
    for statement in (*statements, "UPDATE mnemo_format SET version = 2"):
        sql.execute(statement)


def add_format_3(sql: Sql) -> None:
    for statement in (*_TEAMS, "UPDATE mnemo_format SET version = 3"):
        sql.execute(statement)


def add_format_4(sql: Sql) -> None:
    for table in NEW_IN_FORMAT_4:
        _define(sql, f"DROP TABLE IF EXISTS {table}", *_DERIVED[table])
    sql.execute("UPDATE mnemo_format SET version = 4")


def add_format_6(sql: Sql) -> None:
    """Add the tables of formats 5 and 6."""
    _add_missing_tables(sql)
    for table in NEW_IN_FORMAT_6:
        _define(sql, f"DROP TABLE IF EXISTS {table}", *_DERIVED[table])
    sql.execute("UPDATE mnemo_format SET version = 6")


def _add_missing_tables(sql: Sql) -> None:
    # A file copied from an earlier PostgreSQL store has them already, empty.
    for table in sorted(_BESIDE_THE_LEDGER.keys() - table_names(sql)):
        _define(sql, *_BESIDE_THE_LEDGER[table])


def tables_added_after(format_: int) -> tuple[str, ...]:
    """The derived tables that a store of that format lacks, or has in an earlier form."""
    added = {2: NEW_IN_FORMAT_2, 4: NEW_IN_FORMAT_4, 6: NEW_IN_FORMAT_6}
    return tuple(table for number, tables in added.items() if number > format_ for table in tables)


def recreate_derived_tables(sql: Sql) -> None:
    if dialect_of(sql) is SQLITE:
        for table, statements in _DERIVED.items():
            _define(sql, f"DROP TABLE IF EXISTS {table}", *statements)
        return
    # A snapshot that is older than a new table would see it empty.
    present = table_names(sql)
    for table, statements in (_DERIVED | {"search": postgres.SEARCH}).items():
        _define(sql, *([f"DELETE FROM {table}"] if table in present else statements))


def _define(sql: Sql, *statements: str) -> None:
    if dialect_of(sql) is POSTGRES:
        statements = tuple(each for given in statements for each in postgres.translate(given))
    for statement in statements:
        sql.execute(statement)


def file_damage(sql: Sql) -> str | None:
    """Run SQLite's integrity check, and return its first finding, if any."""
    (finding,) = sql.execute("PRAGMA integrity_check(1)").fetchone()
    return None if finding == "ok" else " ".join(finding.split())
