"""A store served with `--auth`: the token decides the tenant, the actor and the role."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property

import anyio

from mnemo import clock
from mnemo.core.receipts.local import ReceiptPool
from mnemo.core.shared_folder import Folder
from mnemo.errors import Forbidden, MnemoError
from mnemo.semantic.background import Semantics
from mnemo.server.connections import Admitted, Call, DurableConnections, HangUp, Storage
from mnemo.store.db.database import Database
from mnemo.store.members import grants, tokens
from mnemo.store.members.clients import Client
from mnemo.store.members.tokens import Token
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens as members
from mnemo.teams.sign_in import grants as sign_ins
from mnemo.teams.sign_in.clients import list_clients

logger = logging.getLogger(__name__)

NO_SUCH_TOKEN = "the token is unknown or has been revoked. Ask the operator for a new one."
# The SDK limits a server's sessions in all, and one token must not use them up.
SESSIONS_OF_A_TOKEN = 200
_LOOKUP_THREADS = 16


class Team:
    """Each actor has receipts of their own, and each tenant a receipt pool and a folder."""

    demo = False
    storage: Storage = "shared_durable"

    def __init__(
        self,
        database: Database,
        files: Folder | None = None,
        semantics: Semantics | None = None,
        process_secret: str | None = None,
    ) -> None:
        """`process_secret` is the token of a client that speaks over stdio."""
        self.hang_up: HangUp = lambda _session: None
        self.database = database
        self.files = files
        self.process_secret = process_secret
        self._semantics = semantics or Semantics()
        self._folders: dict[str, Folder | None] = {}
        self._pools: dict[str, ReceiptPool] = defaultdict(ReceiptPool)
        self._members: dict[tuple[str, str], DurableConnections] = {}
        self._owners: dict[str, Token] = {}
        # By token's hash, the least recently used first.
        self._sessions: dict[str, dict[str, None]] = defaultdict(dict)
        self._requests: dict[anyio.CancelScope, str] = {}
        for token in members.list_tokens(database):
            if token.revoked_at is None:
                self._set_up_tenant(token.tenant)

    async def sign_in(self, secret: str | None) -> Token | None:
        if not secret:
            return None
        return await anyio.to_thread.run_sync(self._holder_of, secret, limiter=self._lookups)

    async def bearer_of(self, secret: str | None, origin: str) -> Token | Client | None:
        """Who sends a member's token or an OAuth access token. A client bears one for discovery."""
        if not secret:
            return None
        return await anyio.to_thread.run_sync(self._bearer, secret, origin, limiter=self._lookups)

    async def has_discovery_client(self) -> bool:
        clients = await anyio.to_thread.run_sync(list_clients, self.database, limiter=self._lookups)
        return any(client.discovers for client in clients)

    @contextmanager
    def until_revoked(self, token: Token) -> Iterator[anyio.CancelScope]:
        with anyio.CancelScope() as scope:
            self._requests[scope] = token.credential
            try:
                yield scope
            finally:
                del self._requests[scope]

    async def drop_revoked(self) -> None:
        """End the requests and sessions of revoked tokens and grants. New ones get 401 anyway."""
        requests, owners = dict(self._requests), dict(self._owners)
        if not (requests or owners):
            return
        try:
            valid = await anyio.to_thread.run_sync(self._valid_credentials, limiter=self._lookups)
        except MnemoError as error:
            logger.debug("Tokens were not checked: %s", error.message)
            return
        for scope, credential in requests.items():
            if credential not in valid:
                scope.cancel()
        for session, token in owners.items():
            if token.credential not in valid:
                self.hang_up(session)

    def owner_of(self, connection: str) -> Token | None:
        return self._owners.get(connection)

    def begin(self, connection: str, token: Token | None = None) -> None:
        token = required(token)
        self._owners[connection] = token
        sessions = self._sessions[token.hash]
        sessions[connection] = None
        if len(sessions) > SESSIONS_OF_A_TOKEN:
            del sessions[idlest := next(iter(sessions))]
            self.hang_up(idlest)

    def end(self, connection: str) -> None:
        if token := self._owners.pop(connection, None):
            self._sessions[token.hash].pop(connection, None)

    @contextmanager
    def admit(self, call: Call) -> Iterator[Admitted]:
        token = required(call.token)
        if call.connection in (sessions := self._sessions[token.hash]):
            sessions[call.connection] = sessions.pop(call.connection)
        with self._of(token).admit(call) as admitted:
            yield Admitted(replace(admitted.caller, role=token.role))

    def store_sharing(self, handle: str) -> Database | None:
        return self.database

    def has_team_tools(self) -> bool:
        return True

    def expire(self) -> None:
        for member in self._members.values():
            member.expire()

    def close(self) -> None:
        self.database.close()

    @cached_property
    def _lookups(self) -> anyio.CapacityLimiter:
        """Threads for token lookups, apart from the tools', so that neither holds up the other."""
        return anyio.CapacityLimiter(_LOOKUP_THREADS)

    def _holder_of(self, secret: str) -> Token | None:
        if token := members.holder_of(self.database, secret):
            self._set_up_tenant(token.tenant)
        return token

    def _bearer(self, secret: str, origin: str) -> Token | Client | None:
        holder = self._holder_of(secret) or sign_ins.holder_of(self.database, secret, origin)
        if not isinstance(holder, sign_ins.SignIn):
            return holder
        self._set_up_tenant(holder.member.tenant)
        return holder.member

    def _valid_credentials(self) -> set[str]:
        with self.database.read() as sql:
            return tokens.valid_hashes(sql) | grants.valid_ids(sql, clock.timestamp())

    def _set_up_tenant(self, tenant: str) -> None:
        """Set up a tenant's folder and embedding. Two threads may both do so, which is harmless."""
        if tenant not in self._folders:
            self._folders[tenant] = self.files and self.files.of_tenant(tenant)
            if (owner := Tenant(self.database, tenant)).is_here():
                self._semantics.watch(owner)

    def _of(self, token: Token) -> DurableConnections:
        if (key := (token.tenant, token.actor)) not in self._members:
            self._members[key] = DurableConnections(
                Tenant(self.database, token.tenant),
                "store",
                self._pools[token.tenant],
                self._folders[token.tenant],
                token.actor,
            )
        return self._members[key]


def required(token: Token | None) -> Token:
    if token is None:
        raise Forbidden(NO_SUCH_TOKEN)
    return token


def require_no_tokens(database: Database, since: str) -> None:
    """Stop a server without `--auth` that was running when the store got a token.

    Revoking that token must not open the store again, so one that was valid `since` counts too.
    """
    if any(t.revoked_at is None or t.revoked_at > since for t in members.list_tokens(database)):
        raise Forbidden(
            "this store has been given tokens, and this server asks for none, so it serves nobody. "
            "The operator must start it again, with --auth.",
            auth_required=True,
        )
