"""A store as one release left it, with what that release answered about it.

`python -m tests.promises.frozen STORE.db` adds a pair to `stores/`. For a new format, start from
the latest store there, and first write one entry of each new kind in it. All that those stores
hold is fictional, and the secrets in `tokens.json` open nothing else.
"""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

from mnemo import Mnemo, MnemoError, clock
from mnemo.store import schema

STORES = Path(__file__).parent / "stores"
ASKED_AT = datetime.fromisoformat("2027-01-05T12:00Z")


def thaw(number, path):
    path.write_bytes(gzip.decompress((STORES / f"format-{number}.db.gz").read_bytes()))
    return path


def recorded_answers(number):
    return json.loads(gzip.decompress((STORES / f"format-{number}.json.gz").read_bytes()))


def answer(mnemo, method, arguments):
    with patch.object(clock, "now", lambda: ASKED_AT):
        try:
            return getattr(mnemo, method)(*arguments).model_dump(mode="json")
        except MnemoError as refusal:
            return {"error": type(refusal).__name__}


def questions(db):
    yield "list_memories", [100]
    yield "check_plans", [True]
    yield "list_proposals", ["all"]
    yield "check_rules", []
    with closing(sqlite3.connect(db)) as sql:
        entries = sql.execute("SELECT subject, version FROM entries ORDER BY log, seq").fetchall()
    for subject, version in entries:
        if subject.startswith("mem_"):
            yield "get_memory", [subject, version]
        if subject.startswith("mem_") and version == 1:
            yield "history", [subject]
        if subject.startswith("dec_") and version == 1:
            yield "explain", [subject]


def freeze(db):
    with Mnemo(db) as mnemo:
        answers = [
            [method, arguments, answer(mnemo, method, arguments)]
            for method, arguments in questions(db)
            if hasattr(mnemo, method)
        ]
    for suffix, data in ("db", db.read_bytes()), ("json", json.dumps(answers).encode()):
        with (STORES / f"format-{schema.FORMAT}.{suffix}.gz").open("xb") as file:
            file.write(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
