"""`mnemo connect`: the settings with which a desktop assistant starts this installation."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

import mnemo
from mnemo.cli.common import Db, store_address, tell
from mnemo.cli.connect.hosts import HOSTS, Host, HostName
from mnemo.cli.connect.settings_file import SettingsFile
from mnemo.core.shared_folder import Folder
from mnemo.errors import InvalidInput
from mnemo.store.db.address import Address, ServerUrl

_NAME = "mnemo"
_PACKAGE = Path(mnemo.__file__).parent
_GUARDED_BY_MACOS = ("Desktop", "Documents", "Downloads")


def connect(
    host: Annotated[HostName, typer.Argument(help="The assistant.")] = "claude-desktop",
    db: Db = None,
    files: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The one folder where files are imported and exported."),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Add them to its settings, after a backup.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="With --write: overwrite Mnemo's earlier settings.")
    ] = False,
) -> None:
    """Print the settings that connect a desktop assistant to this installation."""
    if replace and not write:
        raise InvalidInput("--replace goes with --write.")
    app, store = HOSTS[host], store_address(db)
    folder = None if files is None else Folder(files).path
    server = _server(store, folder)
    if write:
        _add(server, app, replace=replace)
    else:
        if isinstance(store, ServerUrl):
            server["env"] = {"MNEMO_DB": "YOUR POSTGRESQL URL"}  # it may hold a password
        print(json.dumps({app.servers_key: {_NAME: server}}, indent=2))
        tell(f"Add this to {app.settings_file()}, or run this command again with --write.")
    if sys.platform == "darwin":
        paths = (Path(sys.prefix), _PACKAGE, store, folder)
        for name in _guarded_folders(path for path in paths if isinstance(path, Path)):
            tell(f"macOS may keep {app.title} out of {name}. If Mnemo fails, use another folder.")


def _server(store: Address, folder: Path | None) -> dict[str, Any]:
    """Name everything in full: a host has neither this terminal's folder nor its variables."""
    arguments = [*_launcher(), "--stdio"]
    server: dict[str, Any] = {"command": sys.executable, "args": arguments}
    if folder is not None:
        arguments += ["--files", str(folder)]
    if isinstance(store, ServerUrl):
        server["env"] = {"MNEMO_DB": store.with_password}  # others can read a command line
    else:
        arguments += ["--db", str(store)]
    return server


def _launcher() -> list[str]:
    """Python's arguments for `mnemo serve`, from a checkout or once installed."""
    if Path(sys.prefix).resolve().parent.name.startswith("archive-v"):
        raise InvalidInput(
            "this copy is in uv's cache, which may be emptied at any time. Install Mnemo with "
            "`uv tool install` in place of `uvx`, then run `mnemo connect`."
        )
    if not (_PACKAGE / "ui").is_dir():  # only a wheel has the page inside the package
        return [str(_PACKAGE.parent / "server.py")]
    # Without -P, a file in the project that an editor has open could pass for a library.
    return ["-P", "-m", "mnemo", "serve"]


def _add(server: dict[str, Any], host: Host, *, replace: bool) -> None:
    path = host.settings_file()
    if not path.parent.is_dir():
        raise InvalidInput(f"there is no {path.parent}. Install {host.title}, and open it once.")
    settings = SettingsFile(path, host.servers_key)
    earlier = settings.servers.get(_NAME)
    if earlier == server:
        tell(f"{host.title} is already connected.")
        return
    if earlier is not None and not replace:
        raise InvalidInput(
            f"{path} already has other settings for Mnemo, which may name another store or a "
            "token. Nothing was changed. Add --replace to overwrite them."
        )
    settings.servers[_NAME] = server
    if backup := settings.save():
        tell(f"The earlier settings are kept in {backup}.")
    tell(f"Mnemo is in {path}. Quit {host.title} and open it again.")


def _guarded_folders(paths: Iterable[Path]) -> list[str]:
    parents = {parent for path in paths for parent in (path, *path.parents)}
    return [name for name in _GUARDED_BY_MACOS if Path.home() / name in parents]
