"""What the manual's examples take for granted: files, ids, keys and servers."""

import re
import shutil
import sys
from contextlib import closing
from functools import cached_property
from io import BufferedReader, BytesIO, TextIOWrapper
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.cli import app
from mnemo.cli.connect.hosts import claude_desktop_file
from mnemo.server.connections import DurableConnections
from mnemo.store.tenant import Tenant
from mnemo.teams.tokens import holder_of
from tests.members import member
from tests.receiver import completion, receiving
from tests.server.clients import in_this_process
from tests.support import CASES, ROOT, SOURCES, legacy_file

STORE = "events.db"
_NEEDS = {}


def needed_by(pattern):
    """Runs before an example that matches. What it returns, if anything, replaces the match."""
    return lambda make: _NEEDS.setdefault(pattern, make)


class Said(NamedTuple):
    stdout: str
    stderr: str


def mnemo_says(*words, stdin=None):
    """Runs a command in this process. Typer's runner has a standard input that cannot be peeked."""
    piped = TextIOWrapper(BufferedReader(BytesIO((stdin or "").encode())), "utf-8")
    out, err = (TextIOWrapper(BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with patch.multiple(sys, stdin=piped, stdout=out, stderr=err):
        status = app(list(words), prog_name="mnemo", standalone_mode=False)
    said = Said(out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
    assert not status, f"mnemo {' '.join(words)}: {said}"
    return said


class Stage:
    """The current folder, set for one example."""

    def __init__(self, fixture, exits):
        self.fixture, self.exits = fixture, exits

    def set_for(self, example):
        self.mnemo.remember("Studio", "It has 12 seats.", SOURCES)
        for pattern, make in _NEEDS.items():
            if re.search(pattern, example) and (real := make(self)) is not None:
                example = re.sub(pattern, lambda _, real=real: real, example)
        self.mnemo.close()
        return example

    @cached_property
    def mnemo(self):
        return Mnemo(STORE)

    @cached_property
    def checkpoint(self):
        return mnemo_says("store", "checkpoint")


@needed_by(r"\bexamples/")
def the_checkouts_examples(_):
    shutil.copytree(ROOT / "examples", "examples")


@needed_by(r"(?<=[ =])(~|/mnt|/etc|/var|/srv)/")
def a_folder_elsewhere(_):
    Path("elsewhere/mnemo").mkdir(parents=True)
    return f"{Path.cwd()}/elsewhere/"


@needed_by(r"mnemo connect")
def a_desktop_host(stage):
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        stage.fixture("monkeypatch").setenv(name, str(Path.cwd()))
    claude_desktop_file().parent.mkdir(parents=True)


@needed_by(r"(?<=--endpoint )\S+")
def a_model(stage):
    server = stage.exits.enter_context(receiving())
    server.answer = lambda _: completion("{}")
    return server.url


@needed_by(r"postgresql://\S+")
def a_database(stage):
    return f"'{stage.fixture('postgres_db')}'"


@needed_by(r"mem_1a2b3c4d5e6f7081")
def a_roster(stage):
    return stage.mnemo.import_file(text="Name\nAnn Lee\nBo Cedar\n", filename="list.csv").memory_id


@needed_by(r"act_1a2b3c4d5e6f7081")
def a_store_that_was_moved(_):
    secret = mnemo_says("store", "token", "add", "Amina", "--role", "editor", "--db", "old.db")
    with closing(open_store(Path("old.db"))) as database:
        actor = holder_of(database, secret.stdout.strip()).actor
    with Mnemo("old.db") as old:
        member(old, actor, "editor").remember("A", "B", SOURCES)
    ledger = mnemo_says("store", "export", "--db", "old.db").stdout
    mnemo_says("store", "import", "-", "--db", "new.db", stdin=ledger)
    return actor


@needed_by(r"--auth --db centre\.db")
def a_teams_store(_):
    open_store(Path("centre.db")).close()


@needed_by(r"reinstate")
def a_revoked_source(stage):
    stage.mnemo.revoke_source("email:agency", "Another event.")


@needed_by(r"answers\.csv")
def a_forms_answers(_):
    Path("answers.csv").write_text('Name,Workshops\nAnn Lee,"Salt, Fat and Heat, Yoga"\n')


@needed_by(r"memory\.jsonl")
def the_reference_servers_file(_):
    shutil.copy(CASES / "server-memory.jsonl", "memory.jsonl")


@needed_by(r"# upgrades it")
def a_store_of_mnemo_1_2(_):
    legacy_file(Path(), "v1.2").rename("mnemo.db")


@needed_by(r"ledger\.jsonl")
def an_exported_ledger(stage):
    stage.mnemo.remember("Été", "À l’ombre.", SOURCES)
    mnemo_says("store", "export", "ledger.jsonl")


@needed_by(r"--checkpoint monday\.checkpoint")
def a_checkpoint(stage):
    Path("monday.checkpoint").write_text(stage.checkpoint.stdout, "utf-8")


@needed_by(r"mnemo/log_…[^']+")
def the_verifier_key(stage):
    return re.search(r"mnemo/log_\w+\+\S+", stage.checkpoint.stderr)[0]


@needed_by(r"3f9a 07c2 …")
def the_fingerprint(stage):
    return re.search(r"(?:[0-9a-f]{4} ){15}[0-9a-f]{4}", stage.checkpoint.stderr)[0]


@needed_by(r"proof-dec_1a2b3c4d5e6f7081\.html")
def a_proof(stage):
    fact = stage.mnemo.remember("Lunch", "Three trays.", SOURCES)
    decision = stage.mnemo.record_decision("Order", based_on=[fact]).decision_id
    proof = stage.mnemo.explain(decision, format="html").export_text
    Path("proof-dec_1a2b3c4d5e6f7081.html").write_text(proof, "utf-8")


@needed_by(r"http://127\.0\.0\.1:8799(?=/(mcp|healthz))")
def a_server(stage):
    connections = DurableConnections(Tenant(open_store(Path(STORE))))
    return stage.exits.enter_context(in_this_process(connections))
