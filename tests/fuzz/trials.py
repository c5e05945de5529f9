"""The property: any input ends in a result that can be sent, or in a refusal that wrote nothing."""

import json
import os
import signal
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import from_json

from mnemo.admin.opening import open_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipts
from mnemo.errors import MnemoError
from mnemo.server.tools import TOOLS
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.load import read_folder, record
from tests.support import SOURCES, query, verified

SEED = os.environ.get("FUZZ_SEED", "ci")
SCALE = float(os.environ.get("FUZZ_SCALE", "1"))
_HANG_CPU_SECONDS = 20
_REFUSALS = {error.__name__ for error in MnemoError.__subclasses__()}


class Hang(BaseException):
    """Not an `Exception`, so that no handler in the product can swallow it."""


def fuzz(trial, times):
    """Call `trial(random)`, and report each distinct fault once, with how to meet it again."""
    faults, outcomes = {}, Counter()
    only = os.environ.get("FUZZ_TRIAL")
    for number in [only] if only else range(round(times * SCALE)):
        try:
            with _watched():
                outcomes[_outcome(trial, Random(f"{SEED}/{number}"))] += 1
        except (Exception, Hang) as fault:
            if only:
                raise
            frames = [f for f in traceback.extract_tb(fault.__traceback__) if "/site-" not in f[0]]
            where = "".join(traceback.format_list(frames[-4:]))
            told = f"FUZZ_SEED={SEED} FUZZ_TRIAL={number}: {ascii(fault)[:400]}\n{where}"
            if faults.setdefault((type(fault), *frames[-1][:2]), told) is told:
                print(told, flush=True)  # a long run may be stopped before its end
    print(dict(outcomes))
    if faults:
        pytest.fail("\n".join(faults.values()), pytrace=False)
    assert only or outcomes.keys() - _REFUSALS, "all was refused, so the samples lead nowhere"


def first_accepted(attempt):
    """Refusals are cheap, so a trial of what comes next draws until something gets through."""
    for _ in range(20):
        with suppress(MnemoError):
            return attempt()
    return attempt()


def sendable(value):
    """Strict JSON in UTF-8, which the official client can read from inside a message."""
    text = json.dumps({"result": {"content": value}}, ensure_ascii=False, allow_nan=False).encode()
    from_json(text)
    return text


class Store:
    """A store that is called through the table of tools, as the server calls it."""

    def __init__(self, path):
        self.path = path
        self.tenant = Tenant(open_store(path))
        self.caller = Caller(self.tenant, Receipts(), actions=RULE_ACTIONS)

    def as_role(self, role):
        other = copy(self)
        other.caller = replace(self.caller, role=role, actor=f"tok_{role}")
        return other

    def call(self, name, /, **arguments):
        tool = TOOLS[name]
        with self.all_or_nothing():
            result = tool.run(self.caller, tool.request.parse(arguments))
        sendable(reply := result.model_dump(mode="json"))
        return reply

    def attempt(self, name, /, **arguments):
        """The reply, or nothing if the call is refused."""
        with suppress(MnemoError):
            return self.call(name, **arguments)
        return {}

    def remember(self, content, **more):
        return self.call("remember", title="Sample", content=content, source_refs=SOURCES, **more)

    def obey(self, rules):
        """Record a file of rules, given as text or as bytes."""
        (folder := self.path.with_suffix(".rules")).mkdir(exist_ok=True)
        (folder / "a.yaml").write_bytes(rules.encode() if isinstance(rules, str) else rules)
        with self.all_or_nothing():
            sendable(record(self.tenant, read_folder(folder)).model_dump(mode="json"))

    @contextmanager
    def all_or_nothing(self):
        before = self._size()
        try:
            yield
        except MnemoError as error:
            _check_refusal(error)
            assert self._size() == before, "a refusal left a write behind"
            raise

    def close(self):
        self.tenant.database.close()
        report = verified(self.path)
        assert report.ok, report.note

    def _size(self):
        return query(self.path, "SELECT count(*) FROM entries")


def named(reply):
    """The arguments that name the version that a write made."""
    return {"memory_id": reply["memory_id"], "expected_version": reply["version"]}


def _outcome(trial, random):
    try:
        return trial(random) or "accepted"
    except MnemoError as error:
        _check_refusal(error)
        return error.code


def _check_refusal(error):
    assert len(sendable(error.as_data())) < 50_000, "a refusal repeats too much of its input"


@contextmanager
def _watched():
    def interrupt(*_):
        raise Hang

    earlier = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, _HANG_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)
