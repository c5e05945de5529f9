import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.clients import Wire
from tests.support import PATIENCE_SECONDS, ROOT, command, eventually, legacy_file, run, serving


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--host", "0.0.0.0"], "--public"),
        (["--host", "0.0.0.0", "--demo"], "--public"),
        (["--demo", "--db", "x.db"], "never opens a durable store"),
        (["--stdio", "--open"], "serves no page"),
        (["--public"], "--public-origin"),
        (["--public-origin", "https://demo.example"], "--public"),
        (["--public", "--public-origin", "https://demo.example", "--stdio"], "--stdio"),
    ],
)
def test_an_unsafe_or_contradictory_start_is_refused(arguments, cause):
    done = run("serve", "--port", "0", *arguments)
    assert done.returncode == 2
    assert done.stderr.startswith("InvalidInput: ")
    assert cause in done.stderr


def test_a_port_in_use_is_explained(db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--db", db, "--port", taken.getsockname()[1])
    assert (done.returncode, db.exists()) == (2, False)
    assert "Try another --port" in done.stderr


def test_with_no_mode_the_store_is_in_the_data_folder_and_its_path_is_printed(tmp_path):
    home = {"MNEMO_DB": "", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with serving(env=home) as server:
        [store] = tmp_path.rglob("mnemo.db")
        assert f"Store: {store}" in server.said


def test_open_gives_the_page_to_a_browser_that_waits_for_it(db, tmp_path):
    page = tmp_path / "page.html"
    browser = f"curl --silent --noproxy '*' --output {page} %s"
    with serving("--db", db, "--open", env={"BROWSER": browser}):
        eventually(lambda: page.exists() and "<title>Mnemo</title>" in page.read_text("utf-8"))


def test_serving_an_old_file_upgrades_it_and_names_the_backup(tmp_path):
    with serving("--db", legacy_file(tmp_path, "v1.2")) as server:
        assert Wire(server.url).call("stats")["versions"] == 7
        [backup] = tmp_path.glob("*before-upgrade*.db")
        assert str(backup) in server.said


def test_serving_a_tampered_old_file_is_refused(tmp_path):
    done = run("serve", "--port", "0", "--db", legacy_file(tmp_path, "v1.2-tampered"))
    assert done.returncode == 1
    assert "ChainBroken: " in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("launcher", "name"),
    [("server", "serve"), ("planner", "plan"), ("store", "store"), ("verify", "verify")],
)
def test_a_launcher_runs_its_command_from_any_folder(tmp_path, launcher, name):
    shown = subprocess.check_output(
        [sys.executable, ROOT / f"{launcher}.py", "--help"], cwd=tmp_path, encoding="utf-8"
    )
    assert f"mnemo {name} " in shown


def test_ctrl_c_stops_a_stdio_server_whose_input_is_still_open(db):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command("serve", "--stdio", "--db", db), cwd=ROOT, **pipes) as server:
        server.stdin.write(b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
        server.stdin.flush()
        server.stdout.readline()
        if sys.platform == "linux":  # were it still the pipe, Windows would hang in NumPy's import
            assert Path(f"/proc/{server.pid}/fd/0").samefile(os.devnull)
        server.send_signal(signal.SIGINT)
        assert server.wait(PATIENCE_SECONDS) == 0


def test_a_space_gives_the_public_origins():
    with serving("--public", env={"SPACE_HOST": "a.example, b.example"}) as server:
        for host, status in [("a.example", 200), ("b.example", 200), ("c.example", 421)]:
            headers = {"Host": host, "Origin": f"https://{host}"}
            assert httpx.get(server.url, headers=headers).status_code == status
