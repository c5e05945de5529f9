"""What an operator types into variables, and a host's settings. They are read, and never used."""

import json
import os
import shutil
from http.client import HTTPConnection
from unittest.mock import patch
from urllib.request import Request

import pytest

from mnemo.cli.connect.hosts import claude_desktop_file
from mnemo.common.decoding import decode_text
from mnemo.common.origins import is_loopback
from mnemo.errors import MnemoError
from mnemo.store.members import regions
from mnemo.upkeep.endpoint import Endpoint
from mnemo.webhooks import hooks
from tests.docs.stage import mnemo_says
from tests.fuzz.mutations import as_json, mutated, mutated_text, saved
from tests.fuzz.trials import fuzz, sendable
from tests.webhooks.conftest import PATH, SECRET

ORIGINS = ["https://chat.example:8443", "http://127.0.0.1:8080", "http://[::1]:8080"]
SETTINGS = {
    "theme": "été",
    "zoom": 1.25,
    "mcpServers": {"notes": {"command": "notes", "args": ["--port", 8080], "env": {"KEY": "k"}}},
}


def typed(random, text):
    """As a process finds it in its arguments or its environment."""
    data = mutated_text(random, text).encode(errors="surrogatepass")
    return os.fsdecode(data.replace(b"\0", b""))


def assert_is_private(url):
    """The library that would post to it reads the host that was checked. Nothing is opened."""
    request = Request(url)
    host = HTTPConnection(request.host).host
    assert host.encode("idna")
    assert request.type == "https" or is_loopback(host)


def test_webhooks():
    def trial(random):
        url, secret = random.choice(ORIGINS), SECRET
        if random.random() < 0.8:
            url = typed(random, url)
        else:
            secret = typed(random, secret)
        given = {"MNEMO_WEBHOOK_TEAM": url + PATH, "MNEMO_WEBHOOK_TEAM_SECRET": secret}
        with patch.dict(os.environ, given):
            try:
                hook = hooks.listed()["team"]
            except MnemoError as refusal:
                said = refusal.as_text()
                assert PATH not in said
                assert SECRET[-12:] not in said
                raise
        assert_is_private(hook.url)
        sendable(hook.signed("msg_1", 1, b"{}"))

    fuzz(trial, 100)


def test_a_models_endpoint():
    def trial(random):
        usual = [f"{random.choice(ORIGINS)}/v1", "tiny:1b", "key-1"]
        url, name, key = (random.choice([each, typed(random, each)]) for each in usual)
        with patch.dict(os.environ, MNEMO_LLM_KEY=key):
            endpoint = Endpoint.named(url, name)
        assert_is_private(endpoint.url)
        sendable([endpoint.model, endpoint.key])

    fuzz(trial, 50)


def test_only_a_tenants_own_region_is_given_its_text(store):
    def trial(random):
        home, here = (random.choice([each, typed(random, each)]) for each in ("eu-1", " EU-1"))
        mnemo_says("store", "region", "--db", str(store.path), "--", home)
        with patch.dict(os.environ, MNEMO_REGION=here):
            mnemo_says("store", "export", "--db", str(store.path))
            assert regions.declared() in (None, home.strip().lower())
        assert here.strip().lower() in ("", home.strip().lower())

    store.remember("The hall seats 40.")
    fuzz(trial, 10)


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    return claude_desktop_file()


def test_connecting_adds_one_server_or_changes_nothing(settings):
    def read(data):
        """As a host does, to which `NaN` is a mistake and every number a float."""
        text = decode_text(data)[0].strip() or "{}"
        return json.loads(text, parse_int=float, parse_constant=lambda word: [word])

    def trial(random):
        shutil.rmtree(settings.parent, ignore_errors=True)
        settings.parent.mkdir(parents=True)
        text = as_json(random, mutated(random, SETTINGS))
        before = saved(random, random.choice([text, mutated_text(random, text)]))
        settings.write_bytes(before)
        try:
            mnemo_says("connect", "--write")
        except MnemoError:
            assert [file.read_bytes() for file in settings.parent.iterdir()] == [before]
            raise
        after = read(settings.read_bytes())
        del after["mcpServers"]["mnemo"]
        assert after == {"mcpServers": {}} | read(before)

    fuzz(trial, 20)
