"""A PostgreSQL server of one's own, on loopback: for the tests, the benchmarks and development.

`python -m bench.postgres FOLDER` prints its URL and runs it until Ctrl-C.
"""

import argparse
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

import psycopg
from psycopg import sql

Shutdown = Literal["fast", "immediate"]

_SIGNALS = {"fast": signal.SIGINT, "immediate": signal.SIGQUIT}
_PATIENCE_SECONDS = 60
_SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "max_connections": "300",
}
_NOT_DURABLE = {"fsync": "off", "full_page_writes": "off"}


class CannotRun(RuntimeError):
    """PostgreSQL is not installed, or would not start."""


class Postgres:
    """A server whose files are in `folder`. It is a child of this process, and never a daemon.

    Without `durable`, commits survive a crash of the server but not one of the machine.
    """

    def __init__(self, folder: Path, *, durable: bool = True, port: int | None = None) -> None:
        self.folder = folder.absolute()
        self.port = port or _free_port()
        self._programs = find_programs()
        self._settings = _SETTINGS | ({} if durable else _NOT_DURABLE)
        self._durable = durable
        self._data = self.folder / "data"
        self._log = self.folder / "server.log"
        self._password = self.folder / "password"
        self._process: subprocess.Popen[bytes] | None = None

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://mnemo:{self._password.read_text()}@127.0.0.1:{self.port}/{database}"

    def create_database(self, name: str | None = None) -> str:
        """The URL of that database, made if it is missing; without a name, of a new one."""
        name = name or f"mnemo_{secrets.token_hex(6)}"
        with (
            psycopg.connect(self.url(), autocommit=True) as connection,
            suppress(psycopg.errors.DuplicateDatabase),
        ):
            connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self.url(name)

    def start(self) -> None:
        """Return once the server accepts connections."""
        if not (self._data / "PG_VERSION").exists():
            self._initialise()
        settings = (f"--{name}={value}" for name, value in self._settings.items())
        process = self._process = self._spawn(
            "postgres", "-D", str(self._data), "-p", str(self.port), *settings
        )
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._is_ready(process.pid):
            if process.poll() is not None or time.monotonic() > deadline:
                self.stop("immediate")
                raise self._failure("PostgreSQL did not start")
            time.sleep(0.01)

    def stop(self, mode: Shutdown = "fast") -> None:
        """`immediate` is a crash: the next start has to replay the write-ahead log."""
        if process := self._process:
            process.send_signal(_SIGNALS[mode])
            process.wait(_PATIENCE_SECONDS)
            self._process = None

    def restart(self, mode: Shutdown = "fast") -> None:
        self.stop(mode)
        self.start()

    def wait(self) -> None:
        if self._process and self._process.wait():
            raise self._failure("PostgreSQL stopped")

    def _initialise(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Every user of the machine reaches loopback, and a superuser can run programs.
        self._password.touch(mode=0o600)
        self._password.write_text(secrets.token_hex(16))
        if account := _account():
            for path in (self.folder, self._password):
                os.chown(path, account["user"], account["group"])
        options = ["--username=mnemo", f"--pwfile={self._password}"]
        # SCRAM's stretching would be most of the cost of a test's short connections.
        options += ["--auth=scram-sha-256" if self._durable else "--auth=md5"]
        options += ["--encoding=UTF8", "--no-locale", *([] if self._durable else ["--no-sync"])]
        if self._spawn("initdb", "-D", str(self._data), *options).wait():
            hint = " (as root, the folder must be one that `postgres` can reach)" if account else ""
            raise self._failure(f"initdb failed{hint}")

    def _spawn(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with self._log.open("ab") as log:
            return subprocess.Popen(
                [self._programs / program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                **_account(),
            )

    def _is_ready(self, pid: int) -> bool:
        """The lock file has the pid on its first line and the state on its last."""
        try:
            lines = (self._data / "postmaster.pid").read_text().splitlines()
        except FileNotFoundError:
            return False
        return lines[:1] == [str(pid)] and lines[-1].strip() == "ready"

    def _failure(self, what: str) -> CannotRun:
        last_lines = self._log.read_text(errors="replace").splitlines()[-5:]
        return CannotRun("\n".join([f"{what}:", *last_lines]))


@contextmanager
def temporary(*, durable: bool = False, inside: Path | None = None) -> Iterator[Postgres]:
    """A running server that leaves neither a process nor a file behind."""
    with tempfile.TemporaryDirectory(prefix=".bench-postgres-", dir=inside) as folder:
        server = Postgres(Path(folder), durable=durable)
        try:
            server.start()
            yield server
        finally:
            server.stop("immediate")


def find_programs() -> Path:
    for folder in _likely_folders():
        if (folder / "initdb").is_file() and (folder / "postgres").is_file():
            return folder
    raise CannotRun("PostgreSQL is not installed: no initdb on the PATH, nor through pg_config.")


def _likely_folders() -> Iterator[Path]:
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    if pg_config := shutil.which("pg_config"):
        told = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True, check=False)
        if told.returncode == 0:
            yield Path(told.stdout.strip())
    debian = Path("/usr/lib/postgresql").glob("[0-9]*/bin")
    yield from sorted(debian, key=lambda folder: float(folder.parent.name), reverse=True)


def _account() -> dict[str, Any]:
    """PostgreSQL refuses to run as root. These are the arguments that run it as its own user."""
    if os.geteuid() != 0:
        return {}
    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        raise CannotRun("PostgreSQL will not run as root, and no user is named postgres.") from None
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
    return port


def _serve(server: Postgres) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        server.start()
        print(f"export MNEMO_DB={server.create_database('mnemo')}", flush=True)
        print(f"Its data is kept in {server.folder}. Ctrl-C stops it.", file=sys.stderr)
        server.wait()
    finally:
        server.stop()


def main() -> None:
    parser = argparse.ArgumentParser(description="Run a local PostgreSQL server until Ctrl-C.")
    parser.add_argument("folder", type=Path, help="where its data is kept")
    parser.add_argument("--port", type=int, help="a free one if absent")
    parser.add_argument("--no-fsync", action="store_true", help="for data that may be lost")
    options = parser.parse_args()
    try:
        with suppress(KeyboardInterrupt):
            _serve(Postgres(options.folder, durable=not options.no_fsync, port=options.port))
    except CannotRun as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
