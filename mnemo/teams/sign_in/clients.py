"""OAuth clients: those that the operator adds, and those that register themselves.

Anyone may register, so a registration is not stored: the client's id spells it out. A flood then
fills nothing and pushes nobody out. The id needs no signature, because it is checked each time as
a registration is, and whoever makes one up gets only what registering would have given them.
"""

import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence

from pydantic import TypeAdapter

from mnemo import clock
from mnemo.common.text import one_line, without_case, without_extra_spaces
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, NotFound
from mnemo.store import schema
from mnemo.store.db.database import Database
from mnemo.store.members import clients, grants
from mnemo.store.members.clients import Client
from mnemo.store.members.tokens import hash_of
from mnemo.store.writer import new_id
from mnemo.teams.sign_in.redirects import checked_redirects
from mnemo.teams.tokens import checked_name, new_secret

MAX_ID_LENGTH = 2000
MAX_NAME_SHOWN = 100
_SELF_REGISTERED = "self_"
# Random digits, so that two installations are two clients; name; redirects; the secret's hash.
_REGISTRATION = TypeAdapter(tuple[str, str, tuple[str, ...], str])


def register(name: str, redirects: Sequence[str], *, public: bool) -> tuple[str, str | None]:
    """Return the id and the secret of a client that registers itself."""
    secret = None if public else new_secret()
    fields = secrets.token_hex(4), _shown(name), checked_redirects(redirects), _hash(secret)
    spelled = urlsafe_b64encode(_REGISTRATION.dump_json(fields)).decode().rstrip("=")
    if len(client_id := _SELF_REGISTERED + spelled) > MAX_ID_LENGTH:
        raise InvalidInput("the redirect addresses are too long in all; register fewer.")
    return client_id, secret


def find_client(database: Database, client_id: str) -> Client | None:
    if client_id.startswith(_SELF_REGISTERED):
        return _spelled_out(client_id)
    with database.read() as sql:
        return clients.find(sql, client_id)


def knows_its_secret(client: Client, secret: str) -> bool:
    return not client.secret_hash or hmac.compare_digest(
        client.secret_hash.encode(), hash_of(secret).encode()
    )


def add_client(
    database: Database,
    name: str,
    redirects: Sequence[str],
    *,
    public: bool = False,
    discovers: bool = False,
) -> tuple[Client, str | None]:
    """Add a client, and return it with its secret. Nothing can give the secret again."""
    if public and discovers:
        raise InvalidInput("discovery needs a secret; give --public or --discovery, not both.")
    name, secret = checked_name(name), None if public else new_secret()
    uris = checked_redirects(redirects) if redirects or not discovers else ()
    client = Client(new_id("client"), name, uris, _hash(secret), discovers, clock.timestamp())
    with database.write_aside() as sql:
        schema.require_current(sql)
        clients.add(sql, client)
    return client, secret


def list_clients(database: Database) -> list[Client]:
    with database.read() as sql:
        # A store of an earlier format, opened to be read, has no such table.
        return clients.every(sql) if schema.format_of(sql) >= 6 else []


def remove_client(database: Database, which: str) -> Client:
    """Remove a client, by its id or name, and end every sign-in through it."""
    named = [
        client
        for client in list_clients(database)
        if without_case(which) in (client.id, without_case(client.name))
    ]
    if not named:
        raise NotFound("no client has that name or id; `mnemo store client list` shows them all.")
    if len(named) > 1:
        ids = ", ".join(client.id for client in named)
        raise InvalidInput(f"several clients are called {quote(which)}; give one id of {ids}.")
    with database.write_aside() as sql:
        clients.drop(sql, named[0].id)
        grants.drop_of_client(sql, named[0].id)
    return named[0]


def _spelled_out(client_id: str) -> Client | None:
    """Read a self-registered client from its id. From here on, the id's digest stands for it."""
    if len(client_id) > MAX_ID_LENGTH:
        return None
    try:
        spelled = urlsafe_b64decode(client_id.removeprefix(_SELF_REGISTERED) + "==")
        _, name, redirects, secret_hash = _REGISTRATION.validate_json(spelled)
        uris = checked_redirects(redirects)
    except (ValueError, InvalidInput):
        return None
    return Client(_SELF_REGISTERED + hash_of(client_id)[:32], _shown(name), uris, secret_hash)


def _shown(name: str) -> str:
    """A name that a stranger chose, as one short line with nothing invisible in it."""
    visible = filter(str.isprintable, without_extra_spaces(one_line(name)))
    return "".join(visible)[:MAX_NAME_SHOWN].strip()


def _hash(secret: str | None) -> str:
    return "" if secret is None else hash_of(secret)
