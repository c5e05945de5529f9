"""Where a store is: a file's path, or the URL of a PostgreSQL database."""

import re
import sys
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

import platformdirs

from mnemo.errors import InvalidInput
from mnemo.store.files.appdata import out_of_appdata

_MEANT_AS_URL = re.compile(
    r"\s*postgres(ql)?(\+\w+)?:|.*(://|\bpassword *=)", re.IGNORECASE | re.DOTALL
)
_HOST = r"(?:\[[\w:.%]+\]|[^\s/?@:,\[\]]*)(?::\d*)?"
# Strict, because libpq would take part of a badly escaped password for a host, and quote it.
_URL = re.compile(
    rf"""(?P<scheme>postgres(?:ql)?://) (?:(?P<user>[^:/?@]*) (?::[^/@]*)? @)?
         (?P<place>{_HOST}(?:,{_HOST})* (?:/[^?@]*)?) (?:\?(?P<options>[^@]*))?""",
    re.VERBOSE,
)
_OPTIONS_SHOWN = ("host=", "port=", "dbname=", "service=", "options=")


@dataclass(frozen=True, repr=False)
class ServerUrl:
    """A PostgreSQL URL that prints without its password."""

    with_password: str
    shown: str

    @classmethod
    def parse(cls, text: str) -> "ServerUrl":
        url = _URL.fullmatch(text) if text.isprintable() else None
        if url is None:
            raise unreadable_url_error()
        user = f"{url['user']}@" if url["user"] else ""
        options = [o for o in (url["options"] or "").split("&") if o.startswith(_OPTIONS_SHOWN)]
        return cls(text, f"{url['scheme']}{user}{url['place']}?{'&'.join(options)}".rstrip("?"))

    def __repr__(self) -> str:
        return self.shown


Address = Path | ServerUrl


def address_of(given: str | PathLike[str] | ServerUrl) -> Address:
    if isinstance(given, ServerUrl):
        return given
    text = fspath(given)
    return ServerUrl.parse(text.strip()) if _MEANT_AS_URL.match(text) else Path(text).expanduser()


def data_folder() -> Path:
    usual = platformdirs.user_data_path("mnemo", appauthor=False)
    return out_of_appdata(usual, Path.home() / ".mnemo") if sys.platform == "win32" else usual


def place_on_disk(store: Address) -> Path:
    """The path that a store's key and backups are kept beside, and named after."""
    return store if isinstance(store, Path) else data_folder() / "postgresql"


def unreadable_url_error() -> InvalidInput:
    return InvalidInput(
        "--db takes the path of an SQLite file, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE "
        "with libpq's options. In a password, write @ as %40, / as %2F, % as %25, a space as %20."
    )
