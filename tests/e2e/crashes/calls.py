"""A client's calls to a real server, which is killed while it answers them."""

import threading
from contextlib import nullcontext, suppress

import httpx

from mnemo import Mnemo
from tests.e2e.crashes import stores
from tests.e2e.crashes.commands import STORE
from tests.e2e.crashes.processes import serving
from tests.e2e.crashes.stores import assert_verifies, ledger, texts
from tests.server.clients import MODERN, Wire
from tests.support import SOURCES, brief


class Client:
    """It keeps each answer. Run again, it repeats the call that had none, with the same key."""

    def __init__(self, script):
        self._script = script
        self.answers = []

    def run(self, url):
        self._wire, self._made = Wire(url, MODERN), 0
        self._script(self)

    def write(self, tool, **arguments):
        """Each of these appends one entry."""
        self._made += 1
        if self._made > len(self.answers):
            key = {} if tool == "export_workshop" else {"idempotency_key": f"call-{self._made}"}
            self.answers.append(self.call(tool, **arguments, **key))
        return self.answers[self._made - 1]

    def export(self, stored, format):
        """A receipt dies with its server, so the plan is prepared again."""
        is_due = self._made >= len(self.answers)
        plan = self.call("prepare_workshop", **at(stored)) if is_due else {}
        self.write("export_workshop", plan_id=plan.get("plan_id"), format=format)

    def call(self, tool, **arguments):
        answer = self._wire.call(tool, **arguments)
        assert "code" not in answer, f"{tool} is refused: {answer}"
        return answer


def at(stored):
    return {"memory_id": stored["memory_id"], "expected_version": stored["version"]}


def writes(client):
    sources = {"source_refs": ["call:caretaker"]}
    first = client.write("remember", title="Keys", content=stores.note(5), **sources)
    second = client.write("correct", **at(first), content="In the drawer.", **sources)
    client.write("confirm", **at(second), source_refs=["email:office"])
    basis = [{"memory_id": second["memory_id"], "version": 2}]
    client.write("record_decision", action="Open the shed.", based_on=basis)
    client.write("forget", **at(second), reason="Moved.")
    client.write("revoke_source", source="call:caretaker", reason="Wrong.")


def exports(client):
    stored = client.write("remember", title="Brief", content=brief(), source_refs=SOURCES)
    client.export(stored, "text")
    stored = client.write("correct", **at(stored), content=brief(capacity=14), source_refs=SOURCES)
    client.export(stored, "markdown")


def imports(client):
    file = {"filename": "people.csv", "source_refs": SOURCES}
    stored = client.write("import_file", text=stores.roster(100), **file)
    client.write("import_file", text=stores.roster(120), **at(stored), **file)


class Calls:
    """With `shared`, another process has the store open through the kill."""

    def __init__(self, script, shared=False):
        self._script, self._shared = script, shared

    def prepare(self, folder):
        stores.fill(folder / STORE, notes=2)
        (folder / "files").mkdir()
        self._before = ledger(folder / STORE)

    def run(self, folder, setup, fatal_step=None, delay=None):
        """Returns the process, and the steps that follow its start-up."""
        self._client = Client(self._script)
        step = fatal_step and self._steps_to_start + fatal_step
        with (
            Mnemo(folder / STORE) if self._shared else nullcontext() as other,
            self._server(folder, setup=setup, watching=folder, fatal_step=step) as server,
        ):
            url = server.url()
            self._warm_up(Wire(url, MODERN))
            server.catch_up()
            self._steps_to_start = len(server.steps)
            timer = threading.Timer(delay or 0, server.kill)
            if delay is not None:
                timer.start()
            # A reply that the kill cuts short is not JSON.
            with suppress(httpx.TransportError, ValueError):
                self._client.run(url)
            timer.cancel()
            if other:
                assert other.stats().entries >= len(self._before) + len(self._client.answers), (
                    "an acknowledged write is lost"
                )
        return server, server.steps[self._steps_to_start :]

    def learn_the_result(self, folder):
        self._after = texts(folder / STORE)
        self._sizes = {file.suffix: file.stat().st_size for file in self._files(folder)}

    def check(self, folder, process):
        """Returns whether the call that had no answer had taken effect."""
        db, answers = folder / STORE, self._client.answers
        assert_verifies(db)
        found, acknowledged = ledger(db), len(self._before) + len(answers)
        assert len(found) >= acknowledged, "an acknowledged write is lost"
        assert len(found) <= acknowledged + 1
        for answer, (entry_hash, header, _) in zip(
            answers, found[len(self._before) :], strict=False
        ):
            assert answer.get("entry_hash") == entry_hash or any(
                str(answer.get(name)) in header
                for name in ("decision_id", "revocation_id", "confirmation_id", "memory_id")
            ), "an answer names another entry"
        assert texts(db) == self._after[: len(found)], "a write is not whole"
        for file in self._files(folder):
            assert file.stat().st_size == self._sizes[file.suffix], f"{file.name} is cut short"
        with self._server(folder) as server:
            self._client.run(server.url())
        assert texts(db) == self._after, "a retry did not write exactly once"
        assert ledger(db)[: len(found)] == found
        return len(found) > acknowledged

    def _warm_up(self, wire):
        wire.post("ping", {})

    def _server(self, folder, **options):
        return serving("--db", folder / STORE, "--files", folder / "files", **options)

    def _files(self, folder):
        return [file for file in (folder / "files").iterdir() if file.is_file()]


CALLS = {
    "server: writes": Calls(writes),
    "server: writes, store shared": Calls(writes, shared=True),
    "server: exports": Calls(exports),
    "server: import_file": Calls(imports),
}
