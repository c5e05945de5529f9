"""Store the OAuth clients that the operator has added. A secret is kept only as its hash."""

import json
from typing import Any, NamedTuple

from mnemo.store.db.database import Sql

_SELECT = "SELECT id, name, redirect_uris, secret_hash, discovers, added_at FROM oauth_clients"


class Client(NamedTuple):
    """An application that members can sign in to."""

    id: str
    name: str
    redirect_uris: tuple[str, ...]
    secret_hash: str = ""
    """Empty for a public client, which cannot keep a secret."""
    discovers: bool = False
    """Whether it may list the tools before any member has signed in."""
    added_at: str = ""
    """Empty for a client that registered itself."""


def find(sql: Sql, client_id: str) -> Client | None:
    row = sql.execute(f"{_SELECT} WHERE id = ?", (client_id,)).fetchone()
    return None if row is None else _client(*row)


def every(sql: Sql) -> list[Client]:
    return [_client(*row) for row in sql.execute(f"{_SELECT} ORDER BY name, id")]


def add(sql: Sql, client: Client) -> None:
    row = client._asdict() | {"redirect_uris": json.dumps(client.redirect_uris)}
    sql.execute("INSERT INTO oauth_clients VALUES (?, ?, ?, ?, ?, ?)", list(row.values()))


def drop(sql: Sql, client_id: str) -> None:
    sql.execute("DELETE FROM oauth_clients WHERE id = ?", (client_id,))


def _client(id_: str, name: str, uris: str, secret_hash: str, discovers: Any, at: str) -> Client:
    return Client(id_, name, tuple(json.loads(uris)), secret_hash, bool(discovers), at)
