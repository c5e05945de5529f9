"""`GET /live/TOKEN`, with `.ics` and `.svg`: an audience's page, calendar feed and QR code.
`GET /live/TOKEN/MEMORY_ID` is one of its handouts.

Each request asks the store whether anything has changed, so no answer is ever stale. If nothing
has, that one query is all that it costs.
"""

import io
import logging
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

import anyio
from starlette.datastructures import Headers, QueryParams
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from mnemo import __version__, clock
from mnemo.errors import MnemoError, NotFound
from mnemo.exports.formats.registry import render
from mnemo.i18n.phrases import Language, Phrasebook, preferred_language
from mnemo.model.entries.attachment import ANY_BYTES
from mnemo.server.connections import Connections
from mnemo.sharing import page
from mnemo.sharing.addresses import PREFIX, PRINT_MARK_LENGTH, address_of
from mnemo.sharing.following import Followed, follow
from mnemo.sharing.handouts import Handout, bytes_of
from mnemo.sharing.holders import Holder
from mnemo.sharing.tokens import TOKEN, handle_in
from mnemo.store.db.database import Database
from mnemo.store.members import shares
from mnemo.store.members.shares import Mark
from mnemo.store.tenant import Tenant

logger = logging.getLogger(__name__)

_PATH = re.compile(rf"{PREFIX}({TOKEN.pattern})(|\.ics|\.svg|/mem_[0-9a-f]{{1,60}})")
_PRINT_MARK = re.compile(rf"[0-9a-f]{{{PRINT_MARK_LENGTH}}}")
_TYPES = {"": "text/html", ".ics": "text/calendar", ".svg": "image/svg+xml"}
PRIVATE = {
    "Cache-Control": "private, no-cache",
    "Vary": "Accept-Language",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
NEVER_KEPT = PRIVATE | {"Cache-Control": "no-store"}
MAX_EVENTS = 64
_FILES_KEPT = 8
# Few, so that a crowd of phones waits its turn and the organiser's calls do not.
_THREADS = 2
# The call that has just written is still working out its reply, and goes first.
_AFTER_A_WRITE_SECONDS = 0.08


class _Asked(NamedTuple):
    token: str
    suffix: str
    language: Language
    printed: str | None


@dataclass
class _Event:
    """What is kept of one event. `files` are the last few made, by request."""

    followed: Followed | None = None
    readings: int = 0
    files: dict[_Asked, bytes] = field(default_factory=dict)
    handout: tuple[Handout, bytes] | None = None
    """The last one sent, so that a room full of phones shares one copy."""
    lock: threading.Lock = field(default_factory=threading.Lock)

    def as_of(self, tenant: Tenant, handle: str, mark: Mark, readings: int) -> Followed | None:
        """The event for a request that saw `mark` and so many `readings`. Hold the lock.

        A reading that began after the request will do, so a crowd that waits shares one.
        """
        known = self.followed
        if not (known and (self.readings > readings or _is_fresh(known, mark))):
            self.followed = None  # or a failure would leave the old state to pass for the new
            self.readings += 1
            self.files.clear()
            self.handout = None
            self.followed = follow(tenant, handle, clock.this_minute(), known)
        return self.followed


class LiveLinks:
    """Answers the paths under `/live/`, and hands any other to `app`. One event loop uses it."""

    def __init__(self, app: ASGIApp, connections: Connections, origin: str) -> None:
        self._app, self._connections, self._origin = app, connections, origin
        self._events: dict[str, _Event] = {}  # the least recently used first
        self._build = crc32(f"{__version__} {origin} {page.policy()}".encode())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope["type"] == "http" and scope["path"].startswith(PREFIX)
        await (await self._respond(scope) if is_ours else self._app)(scope, receive, send)

    async def _respond(self, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            return Response(status_code=405, headers=PRIVATE | {"Allow": "GET, HEAD"})
        headers, query = (
            Headers(scope=scope),
            QueryParams(scope["query_string"]),
        )
        language = preferred_language(query.get("lang"), headers.get("accept-language", ""))
        try:
            if path := _PATH.fullmatch(scope["path"]):
                asked = _Asked(path[1], path[2], language, _print_mark(query.get("printed")))
                if response := await self._open(asked, headers.get("if-none-match", "")):
                    return response
        except NotFound:
            pass
        except MnemoError as error:
            logger.debug("A live link was refused with %s.", error.code)
            return _page(503, page.refusal("unavailable", language), {"Retry-After": "30"})
        return _page(404, page.refusal("gone", language))

    async def _open(self, asked: _Asked, known_etags: str) -> Response | None:
        handle = handle_in(asked.token)
        database = self._connections.store_sharing(handle)
        if database is None or (mark := await self._mark_of(database, handle)) is None:
            self._events.pop(handle, None)
            return None
        event = self._events.pop(handle) if handle in self._events else _Event()
        self._events[handle] = event
        if len(self._events) > MAX_EVENTS:
            del self._events[next(iter(self._events))]
        followed = event.followed
        is_known = followed and _is_fresh(followed, mark) and asked.token in followed.readers.found
        known_etags = known_etags if asked.suffix in _TYPES else ""
        if followed and is_known and self._etag(followed, asked) in known_etags:
            return _unchanged(self._etag(followed, asked))
        tenant = Tenant(database, mark.tenant)
        current = partial(event.as_of, tenant, handle, mark, event.readings)
        if followed and followed.mark != mark:
            await anyio.sleep(_AFTER_A_WRITE_SECONDS)
        if asked.suffix not in _TYPES:
            return await anyio.to_thread.run_sync(
                _handout, tenant, event, current, asked, limiter=self._downloading
            )
        return await anyio.to_thread.run_sync(
            self._answer, event, current, asked, known_etags, limiter=self._working
        )

    async def _mark_of(self, database: Database, handle: str) -> Mark | None:
        def read() -> Mark | None:
            with database.read() as sql:
                return shares.mark_of(sql, handle)

        # A file's readers wait for nobody, and a thread would cost more than the query.
        if database.path:
            return read()
        return await anyio.to_thread.run_sync(read, limiter=self._asking)

    def _answer(
        self, event: _Event, current: Callable[[], Followed | None], asked: _Asked, known_etags: str
    ) -> Response | None:
        with event.lock:
            followed = current()
            if followed is None or (holder := followed.readers.holder_of(asked.token)) is None:
                return None
            if (etag := self._etag(followed, asked)) in known_etags:
                return _unchanged(etag)
            file = event.files.pop(asked, None) or self._render(followed, holder, asked)
            event.files[asked] = file
            if len(event.files) > _FILES_KEPT:
                del event.files[next(iter(event.files))]
        return _page(200, file, {"ETag": etag}, _TYPES[asked.suffix])

    def _etag(self, followed: Followed, asked: _Asked) -> str:
        return f'"{followed.version}-{self._build:x}-{asked.language}"'

    def _render(self, followed: Followed, holder: Holder, asked: _Asked) -> bytes:
        address = address_of(self._origin, asked.token)
        if asked.suffix == ".svg":
            return _qr_code(address)
        document = followed.view(holder, asked.language)
        if asked.suffix == ".ics":
            return render(document, "ics").data
        is_revised = followed.doubts.is_being_revised
        return page.render(document, is_revised, followed.handouts, address, asked.printed)

    @cached_property
    def _working(self) -> anyio.CapacityLimiter:
        return anyio.CapacityLimiter(_THREADS)

    @cached_property
    def _asking(self) -> anyio.CapacityLimiter:
        return anyio.CapacityLimiter(_THREADS)

    @cached_property
    def _downloading(self) -> anyio.CapacityLimiter:
        return anyio.CapacityLimiter(1)


def as_a_download(data: bytes, filename: str, content_type: str) -> Response:
    """Serve a file so that no browser runs it under the page's origin."""
    headers = NEVER_KEPT | {
        "Content-Type": content_type,
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}",
        "Content-Security-Policy": "default-src 'none'; sandbox allow-downloads",
    }
    return Response(data, headers=headers)


def _handout(
    tenant: Tenant, event: _Event, current: Callable[[], Followed | None], asked: _Asked
) -> Response | None:
    with event.lock:
        followed = current()
        if followed is None or (holder := followed.readers.holder_of(asked.token)) is None:
            return None
        if (handout := followed.handout_for(holder, asked.suffix[1:])) is None:
            say = Phrasebook(asked.language, "live")
            return _page(404, page.notice(say("no_file_title"), say("no_file"), asked.language))
        data = event.handout[1] if event.handout and event.handout[0] == handout else None
    if data is None:
        with tenant.read() as log:
            data = bytes_of(log, handout)
    event.handout = handout, data
    return as_a_download(data, handout.filename, ANY_BYTES)


def _is_fresh(followed: Followed, mark: Mark) -> bool:
    return followed.mark == mark and followed.minute == clock.this_minute()


def _print_mark(given: str | None) -> str | None:
    return given if given is None or _PRINT_MARK.fullmatch(given) else ""


def _qr_code(address: str) -> bytes:
    import segno

    image = io.BytesIO()
    segno.make_qr(address, error="m").save(image, kind="svg", scale=8, light="white")
    return image.getvalue()


def _unchanged(etag: str) -> Response:
    return Response(status_code=304, headers=PRIVATE | {"ETag": etag})


def _page(
    status: int, body: bytes, more: dict[str, str] | None = None, media_type: str = "text/html"
) -> Response:
    headers = PRIVATE | {"Content-Security-Policy": page.policy()} | (more or {})
    return Response(body, status, headers, media_type)
