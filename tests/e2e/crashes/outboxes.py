"""Kills while messages go out, to a chat and a mail server of our own.

A webhook arrives at least once, under one id. A notice arrives once, or is shown as unknown.
"""

import os
from collections import Counter
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from mnemo import Mnemo, clock
from mnemo.teams.rules.load import read_folder, record
from tests.e2e.crashes.calls import Calls, exports
from tests.e2e.crashes.commands import STORE, Work
from tests.e2e.crashes.processes import succeed
from tests.e2e.crashes.stores import ledger, texts
from tests.notices.post_office import open_office
from tests.notices.school import School
from tests.receiver import receiving
from tests.server.clients import MODERN, Wire
from tests.support import ROOT, SOURCES, query, ready_plan
from tests.webhooks.conftest import SECRET

# By the second, a dead process's claim has lapsed.
NOW, LATER = (datetime.fromisoformat(f"2026-10-05T{time}Z") for time in ("12:00", "12:15"))


class Announcing(Calls):
    """A release and its message are written together."""

    def prepare(self, folder):
        with Mnemo(folder / STORE) as mnemo:
            _announce_releases(mnemo)
        super().prepare(folder)

    def check(self, folder, process):
        db = folder / STORE
        queued = query(db, "SELECT 1 FROM webhooks WHERE topic = 'written'")
        assert len(queued) == sum(kind == "release" for kind, *_ in texts(db)), "no message"
        return super().check(folder, process)


class Posting(Work):
    def run(self, folder, setup, **when):
        self._heard = []
        with self._chat() as variables:
            return super().run(folder, partial(_set_up, NOW, variables, setup), **when)

    def check(self, folder, process):
        was_done = not self._unsent(folder)
        with self._chat() as variables:
            succeed(*self.arguments(folder), setup=partial(_set_up, LATER, variables))
        assert not self._unsent(folder), "a message is stuck"
        ids = {id_ for (id_,) in query(folder / STORE, "SELECT id FROM webhooks")}
        assert set(self._heard) == ids, "a message is lost"
        assert len(ids) == 4, "three releases and one break are not told"
        assert len(self._heard) <= len(ids) + 1, "more than the interrupted one came twice"
        assert ledger(folder / STORE) == self._kept
        return was_done

    def _unsent(self, folder):
        return query(folder / STORE, "SELECT id FROM webhooks WHERE state <> 'sent'")

    @contextmanager
    def _chat(self):
        with receiving() as chat:
            chat.handle_error = lambda *_: None  # its client may die before the answer
            yield {"MNEMO_WEBHOOK_TEAM": chat.url, "MNEMO_WEBHOOK_TEAM_SECRET": SECRET}
        self._heard += [post.headers["webhook-id"] for post in chat.posts if post.body]


class Mailing(Calls):
    def __init__(self):
        super().__init__(lambda client: client.call("send_notices", **self._asked))

    def prepare(self, folder):
        (folder / "files").mkdir()
        with patch.object(clock, "now", lambda: NOW), Mnemo(folder / STORE) as mnemo:
            (school := School(mnemo)).replace_lea()
        self._asked = {"decision_id": school.decision, "send": True}

    def run(self, folder, setup, **when):
        self._received = Counter()
        with self._office() as variables:
            return super().run(folder, partial(_set_up, NOW, variables, setup), **when)

    def learn_the_result(self, folder):
        self._everybody = set(self._received)
        assert len(self._everybody) > 1

    def check(self, folder, process):
        was_done = set(self._received) == self._everybody
        with (
            self._office() as variables,
            self._server(folder, setup=partial(_set_up, LATER, variables)) as server,
        ):
            messages = Wire(server.url(), MODERN).call("send_notices", **self._asked)["messages"]
        states = {each["recipients"][0]: each["state"] for each in messages}
        doubtful = [address for address, state in states.items() if state != "sent"]
        assert [states[address] for address in doubtful] in ([], ["unknown"]), states
        assert set(self._received.values()) == {1}, "a notice came twice"
        assert {*self._received, *doubtful} == self._everybody, "a notice is lost"
        return was_done

    def _warm_up(self, wire):
        """Or every kill would come while the libraries that write a message load."""
        wire.call("send_notices", **self._asked | {"send": False, "drafts": True})

    @contextmanager
    def _office(self):
        variables = {}
        with open_office(SimpleNamespace(setenv=variables.__setitem__)) as office:
            yield variables
        self._received.update(office.addresses)


def _set_up(moment, variables, mutant=None):
    clock.now = lambda: moment
    os.environ.update(variables)
    if mutant:
        mutant()


def _announce_releases(mnemo):
    record(mnemo._caller.tenant, read_folder(ROOT / "examples" / "webhooks"))


def unsent_webhooks(db):
    with patch.object(clock, "now", lambda: NOW), Mnemo(db) as mnemo:
        _announce_releases(mnemo)
        for _ in range(3):
            released = mnemo.export_workshop(ready_plan(mnemo)[1])
        mnemo.correct(released.brief.memory_id, 1, source_refs=SOURCES, patch={"capacity": 6})
    return "store", "webhooks", "--retry"


OUTBOXES = {
    "server: exports, announced": Announcing(exports),
    "server: send_notices": Mailing(),
    "webhooks": Posting(unsent_webhooks),
}
