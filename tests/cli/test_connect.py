import json
import stat
import sys
from pathlib import Path

import anyio
import pytest
from mcp import Client, StdioServerParameters

from mnemo import Mnemo
from mnemo.cli.connect.hosts import claude_desktop_file
from mnemo.errors import InvalidInput
from tests.docs.stage import mnemo_says
from tests.server.clients import prepare, succeed

OTHERS = {"theme": "été", "mcpServers": {"notes": {"command": "notes", "env": {"KEY": "k"}}}}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MNEMO_DB", "events.db")
    for name in ("XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def settings():
    path = claude_desktop_file()
    path.parent.mkdir(parents=True)
    return path


def servers_in(path):
    return json.loads(path.read_text())["mcpServers"]


def test_the_printed_settings_start_this_store_from_any_folder(tmp_path):
    Path("Mes événements").mkdir()
    printed = mnemo_says("connect", "--files", "Mes événements").stdout
    server = json.loads(printed)["mcpServers"]["mnemo"]

    async def export():
        host = StdioServerParameters(**server, cwd="/", env={"MNEMO_MODEL": "none"})
        async with Client(host, mode="legacy") as client:
            return await succeed(client, "export_workshop", plan_id=await prepare(client))

    assert Path(anyio.run(export)["path"]).parent == tmp_path / "Mes événements"
    with Mnemo("events.db") as mnemo:
        assert mnemo.stats().versions == 1
    assert not claude_desktop_file().parent.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_writing_keeps_the_rest_and_a_backup(settings, encoding):
    before = json.dumps(OTHERS, ensure_ascii=False, indent=1).replace("\n", "\r\n").encode(encoding)
    settings.write_bytes(before)
    printed = json.loads(mnemo_says("connect").stdout)["mcpServers"]
    mnemo_says("connect", "--write")
    assert "already" in mnemo_says("connect", "--write").stderr

    assert json.loads(settings.read_text()) == OTHERS | {
        "mcpServers": OTHERS["mcpServers"] | printed
    }
    [backup] = set(settings.parent.iterdir()) - {settings}
    assert backup.read_bytes() == before
    assert {stat.S_IMODE(path.stat().st_mode) for path in (settings, backup)} == {0o600}


def test_earlier_settings_are_replaced_only_on_request_and_no_backup_ever(settings):
    settings.write_text("")
    mnemo_says("connect", "--write")
    first = settings.read_text()
    with pytest.raises(InvalidInput, match="--replace"):
        mnemo_says("connect", "--write", "--db", "other.db")
    assert settings.read_text() == first

    mnemo_says("connect", "--write", "--replace", "--db", "other.db")
    assert servers_in(settings)["mnemo"]["args"][-1] == str(Path("other.db").absolute())
    assert [path.read_text() for path in sorted(settings.parent.glob("*mnemo-*"))] == ["", first]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n// mine\n"a": 1}', "line 2"),
        ("[]", "no object"),
        ('{"mcpServers": []}', "no object"),
        ('{"zoom": 1e999}', "too large"),
        pytest.param("[" * 200_000, "too deep", id="deep"),
    ],
)
def test_a_file_that_would_not_survive_is_left_alone(settings, text, cause):
    settings.write_text(text)
    with pytest.raises(InvalidInput, match=cause):
        mnemo_says("connect", "--write")
    assert [path.read_text() for path in settings.parent.iterdir()] == [text]


def test_a_linked_file_stays_linked(settings, tmp_path):
    (kept := tmp_path / "dotfiles.json").write_text("{}")
    settings.symlink_to(kept)
    mnemo_says("connect", "--write")
    assert settings.is_symlink()
    assert list(servers_in(kept)) == ["mnemo"]


@pytest.mark.parametrize(
    ("host", "file", "key"),
    [
        ("cursor", ".cursor/mcp.json", "mcpServers"),
        ("vscode", ".config/Code/User/mcp.json", "servers"),
    ],
)
def test_another_host_must_be_installed_first(host, file, key):
    with pytest.raises(InvalidInput, match="open it once"):
        mnemo_says("connect", host, "--write")
    Path(file).parent.mkdir(parents=True)
    mnemo_says("connect", host, "--write")
    assert json.loads(Path(file).read_text())[key]["mnemo"]["command"] == sys.executable


def test_a_password_is_neither_printed_nor_on_a_command_line(settings):
    url = "postgresql://mnemo:hunter2@db.example.org/mnemo?sslmode=verify-full"
    said = [mnemo_says("connect", "--db", url, *write) for write in ([], ["--write"])]
    server = servers_in(settings)["mnemo"]
    assert server["env"] == {"MNEMO_DB": url}
    assert "hunter2" not in str([said, server["args"]])


def test_on_windows_the_file_is_the_one_that_claude_sees(tmp_path):
    name = "Claude/claude_desktop_config.json"
    usual = tmp_path / "AppData/Roaming" / name
    private = tmp_path / "AppData/Local/Packages/Claude_abc/LocalCache/Roaming" / name
    assert claude_desktop_file("win32") == usual
    private.parent.mkdir(parents=True)
    assert claude_desktop_file("win32") == private
    usual.parent.mkdir(parents=True)
    usual.touch()
    assert claude_desktop_file("win32") == usual
    private.touch()
    assert claude_desktop_file("win32") == private


def test_a_mac_is_warned_of_the_folders_that_it_guards(monkeypatch):
    Path("Documents/Events").mkdir(parents=True)
    monkeypatch.setattr(sys, "platform", "darwin")
    said = mnemo_says("connect", "vscode", "--files", "Documents/Events").stderr
    assert "Library/Application Support/Code/User/mcp.json" in said
    assert "out of Documents" in said
    assert "macOS" not in mnemo_says("connect", "vscode").stderr
