"""What the tests share: a brief, real processes, and ways to damage a store."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

import httpx

from mnemo.store.db.address import address_of
from mnemo.store.db.connect import connect
from mnemo.verify.report import verify_store
from tests.forks import Forked, run_forked
from tests.postgres import shell

ROOT = Path(__file__).parent.parent
CASES = Path(__file__).parent / "cases"
SOURCES = ["test:fixture"]
PATIENCE_SECONDS = 60


def brief(**changes):
    return {
        "schema": "workshop-brief-v1",
        "title": "Planning workshop",
        "participants": 12,
        "capacity": 12,
        "event_date": "2026-11-06",
        "timezone": "Europe/Paris",
        "start": "10:00",
        "end": "12:00",
        "session_minutes": 45,
        "transition_minutes": 15,
    } | changes


def ready_plan(mnemo, **changes):
    """Store a brief and prepare it: its id and the plan's."""
    memory_id = mnemo.remember("Brief", brief(**changes), SOURCES).memory_id
    return memory_id, mnemo.prepare_workshop(memory_id, 1).plan_id


def command(*arguments):
    return [sys.executable, "-m", "mnemo", *map(str, arguments)]


def run(*arguments, stdin=None, env=None):
    """With `env`, even an empty one, it is a new interpreter; otherwise a fork."""
    if env is None:
        return run_forked([*map(str, arguments)], cwd=ROOT, stdin=stdin, timeout=PATIENCE_SECONDS)
    return subprocess.run(
        command(*arguments),
        cwd=ROOT,
        input=stdin,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE_SECONDS,
    )


@contextmanager
def serving(*arguments, env=None, port=0):
    """A real `mnemo serve` process, started as by `run`. It has the attributes `url` and `said`."""
    words = ["serve", "--port", str(port), *map(str, arguments)]
    if env is None:
        process = Forked(words, cwd=ROOT)
    else:
        options = {"env": os.environ | env, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        process = subprocess.Popen(command(*words), cwd=ROOT, **options)
    with process:
        try:
            process.said = ""
            while not (found := re.search(r"Mnemo is at (\S+)/ ", process.said)):
                line = process.stderr.readline()
                assert line, f"the server stopped: {process.said}"
                process.said += line
            process.url = found[1]
            threading.Thread(target=process.stderr.read, daemon=True).start()
            httpx.get(f"{process.url}/healthz", timeout=PATIENCE_SECONDS).raise_for_status()
            yield process
        finally:
            process.terminate()
            process.wait(PATIENCE_SECONDS)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


class Clock:
    """Time that passes only when a test says so."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


def is_url(db):
    return not isinstance(address_of(db), Path)


def query(path, statement, *values):
    if is_url(path):
        with shell(path) as sql:
            rows = sql.execute(statement.replace("%", "%%").replace("?", "%s"), values)
            return rows.fetchall() if rows.description else []
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(statement, values).fetchall()


def headers(path):
    return [json.loads(text) for (text,) in query(path, "SELECT header FROM entries ORDER BY seq")]


def tamper(path, script):
    """Do what someone with the file and a SQL shell could: drop the triggers, then edit."""
    if is_url(path):
        with shell(path) as sql:
            sql.execute(f"SET session_replication_role = replica; {script}")
        return
    with closing(sqlite3.connect(path)) as sql:
        triggers = sql.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall()
        sql.executescript("".join(f"DROP TRIGGER {name};" for (name,) in triggers) + script)


def forge(path, seq, old, new):
    """Edit one entry's body or header, and give it hashes that match."""
    [(header, salt, body)] = query(
        path,
        "SELECT header, salt, body FROM entries JOIN bodies USING (log, seq) WHERE seq = ?",
        seq,
    )
    assert old in header + body
    body, fields = body.replace(old, new), json.loads(header.replace(old, new))
    fields["body"] = sha256(b"\x02" + salt + body.encode()).hexdigest()
    header = json.dumps(fields, separators=(",", ":"))
    entry_hash = sha256(b"\x00" + header.encode()).hexdigest()
    tamper(
        path,
        f"""UPDATE bodies SET body = '{body}' WHERE seq = {seq};
            UPDATE entries SET header = '{header}', entry_hash = '{entry_hash}',
                version = {fields["version"]} WHERE seq = {seq};""",
    )
    return entry_hash


@contextmanager
def holding_the_write_lock(path):
    """Another process takes the lock, and keeps it until the block ends or `release` is called."""
    if is_url(path):
        with shell(path) as sql:
            sql.execute("BEGIN; LOCK TABLE logs IN EXCLUSIVE MODE")
            yield lambda: sql.execute("ROLLBACK")
        return
    script = (
        "import sqlite3, sys; sql = sqlite3.connect(sys.argv[1]); sql.execute('BEGIN IMMEDIATE');"
        "print('locked', flush=True); sys.stdin.read()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().strip() == b"locked"
        yield process.stdin.close


def verified(path, **scope):
    with closing(connect(address_of(path), "read")) as database:
        return verify_store(database, **scope)


def legacy_file(folder, name, wal=True):
    path = folder / "old.db"
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript((CASES / "legacy" / f"{name}.sql").read_text("utf-8"))
        if wal:
            sql.execute("PRAGMA journal_mode = WAL")
    return path


def dump(path):
    if is_url(path):
        with shell(path) as sql:
            tables = sql.execute(
                "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"
            )
            rows = "SELECT t::text FROM {} t ORDER BY 1"
            return {name: sql.execute(rows.format(name)).fetchall() for (name,) in tables}
    with closing(sqlite3.connect(path)) as sql:
        return list(sql.iterdump())


def stored_bytes(db):
    return _bytes_of_tables(db) if is_url(db) else _bytes_of_files(db)


def _bytes_of_tables(url):
    """With their indexes, and the tables that hold their long values."""
    query(url, "CHECKPOINT")
    files = """SELECT pg_read_binary_file(pg_relation_filepath(file))
               FROM pg_class, unnest(ARRAY[oid, reltoastrelid]) AS file
               WHERE relnamespace = current_schema()::regnamespace AND file != 0"""
    return b"".join(data for (data,) in query(url, files))


def _bytes_of_files(db):
    """Another process reads them: closing them here would drop SQLite's locks."""
    script = "import sys\nfor p in sys.argv[1:]: sys.stdout.buffer.write(open(p, 'rb').read())"
    files = db.parent.glob(f"{db.name}*")
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", script, *files])
