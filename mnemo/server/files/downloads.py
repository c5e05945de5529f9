"""`GET /download/SECRET`: a file, made again as its caller, through the gate and the rules."""

from collections.abc import Awaitable, Callable, Sequence

import anyio
from starlette.requests import Request
from starlette.responses import Response

from mnemo import clock
from mnemo.errors import (
    BookingConflict,
    Busy,
    ChainBroken,
    MnemoError,
    Revoked,
    RuleDenied,
    StoreUnavailable,
    VersionConflict,
)
from mnemo.i18n.phrases import Phrasebook, preferred_language
from mnemo.server.connections import Call
from mnemo.server.files.delivery import ByUrl
from mnemo.server.files.sources import Json, bytes_of, file_in
from mnemo.server.files.tickets import Ticket, Tickets
from mnemo.server.live import NEVER_KEPT, as_a_download
from mnemo.sharing import page
from mnemo.store.db.database import Database
from mnemo.store.members import grants, tokens
from mnemo.store.members.tokens import Token


class Downloads:
    """The secret is the only guard, since a browser sends no token when it follows a link."""

    def __init__(
        self,
        database: Database | None,
        origins: Sequence[str],
        answer: Callable[[Call, Json], Awaitable[Json]],
    ) -> None:
        self._database, self._origins, self._answer = database, origins, answer
        self._tickets = Tickets(database)

    def channel_for(self, request: Request | None) -> ByUrl:
        host = request.headers.get("host", "") if request else ""
        return ByUrl(self._tickets, host, self._origins)

    async def respond(self, request: Request) -> Response:
        ticket = None
        try:
            ticket, token = await anyio.to_thread.run_sync(
                self._find, request.path_params["secret"]
            )
            if ticket:
                call = Call(ticket.tool, None, ticket.workspace, token)
                if file := file_in(await self._answer(call, ticket.arguments)):
                    return as_a_download(bytes_of(file), file["filename"], file["content_type"])
        except (VersionConflict, BookingConflict, Revoked):
            return _refusal(409, "stale", request, ticket)
        except RuleDenied:
            return _refusal(403, "denied", request, ticket)
        except (Busy, StoreUnavailable, ChainBroken):
            return _refusal(503, "unavailable", request, ticket)
        except MnemoError:
            pass  # its workspace has ended, or what it showed has been erased
        return _refusal(404, "gone", request, ticket)

    def _find(self, secret: str) -> tuple[Ticket | None, Token | None]:
        """A ticket that still holds, and its member's token."""
        ticket = self._tickets.find(secret)
        if not (ticket and ticket.token_hash and ticket.role and self._database):
            return ticket, None
        with self._database.read() as sql:
            token = tokens.find(sql, ticket.token_hash)
            if ticket.grant and not grants.find(sql, "id", ticket.grant, clock.timestamp()):
                return None, None
        return (ticket, token._replace(role=ticket.role)) if token else (None, None)


def _refusal(status: int, reason: str, request: Request, ticket: Ticket | None) -> Response:
    asked = ticket.arguments.get("language") if ticket else None
    language = preferred_language(asked, request.headers.get("accept-language", ""))
    say = Phrasebook(language, "download")
    headers = NEVER_KEPT | {"Content-Security-Policy": page.policy()}
    body = page.notice(say(f"{reason}_title"), say(reason), language)
    return Response(body, status, headers, "text/html")
