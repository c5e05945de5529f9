"""`mnemo serve`."""

import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin.backups.safekeeping import Safekeeping
from mnemo.admin.opening import open_store
from mnemo.cli.anchor import ANCHOR_SECONDS, AnchorFolder, AnchorSeconds, anchoring
from mnemo.cli.common import Db, store_address, tell
from mnemo.cli.models import ModelName, ProgressBar, RerankerName
from mnemo.common.origins import exact_origin, is_loopback
from mnemo.core.shared_folder import Folder
from mnemo.errors import Forbidden, InvalidInput, MnemoError
from mnemo.notices import mail_server
from mnemo.semantic.background import DEFAULT_MODEL, Semantics
from mnemo.server.connections import Connections, DurableConnections, ReceiptScope
from mnemo.server.logs import faults_logged
from mnemo.server.signals import on_ending
from mnemo.server.visitors import LOCAL_DEMO, PUBLIC_DEMO, Visitors
from mnemo.store.db.database import Database
from mnemo.store.members import regions
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from mnemo.webhooks.delivery import in_the_background

logger = logging.getLogger(__name__)


@contextmanager
def _as_a_service() -> Iterator[None]:
    """Exit with 0 when asked to stop, even before the first call, and log crashes.

    The text of an unexpected exception is never printed.
    """
    with on_ending(lambda _number: sys.exit(0)), faults_logged():
        try:
            yield
        except MnemoError:
            raise
        except Exception:
            logger.exception("The server failed")
            sys.exit(1)


@_as_a_service()
def serve(
    db: Db = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Give each visitor an empty temporary store.")
    ] = False,
    public: Annotated[
        bool, typer.Option("--public", help="The demo, with tighter limits, behind a proxy.")
    ] = False,
    public_origin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="https://HOST",
            help="Where --public or --auth is reached. Repeatable. Default: from SPACE_HOST.",
        ),
    ] = None,
    stdio: Annotated[
        bool, typer.Option("--stdio", help="Speak MCP on standard input and output.")
    ] = False,
    open_page: Annotated[
        bool, typer.Option("--open", help="Also open the page in your browser.")
    ] = False,
    host: Annotated[
        str, typer.Option(help="Leaving loopback needs --auth or --public.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8799,
    receipts: Annotated[
        ReceiptScope,
        typer.Option(help="Without --auth: use store for a host that reconnects for every call."),
    ] = "connection",
    files: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The one folder where files are imported and exported."),
    ] = None,
    anchor: AnchorFolder = None,
    anchor_every: AnchorSeconds = ANCHOR_SECONDS,
    model: ModelName = DEFAULT_MODEL,
    reranker: RerankerName = None,
    auth: Annotated[
        bool, typer.Option("--auth", help="Require a token from `mnemo store token add`.")
    ] = False,
    share_port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Serve live links, and nothing else, to the network."),
    ] = None,
    share_host: Annotated[
        str, typer.Option(help="Where --share-port listens. Default: every interface.")
    ] = "",
    share_origin: Annotated[
        str | None, typer.Option(metavar="https://HOST", help="How live links begin.")
    ] = None,
) -> None:
    """Serve the tools over MCP, and the browser client."""
    # The SDK takes most of a second to import, and the other commands do not need it.
    from mnemo.server import addresses, http
    from mnemo.server.share_port import SharePort
    from mnemo.server.stdio import serve_stdio

    given = public_origin or (_space_origins() if public else [])
    public_origins = [exact_origin(origin, plain_http=auth) for origin in given]
    if (demo or public) and db is not None:
        raise InvalidInput("the demo never opens a durable store; give --db or --demo, not both.")
    if (demo or public) and files is not None:
        raise InvalidInput("the demo never opens a folder; give --files or --demo, not both.")
    if (demo or public) and anchor is not None:
        raise InvalidInput("the demo keeps nothing to anchor; give --anchor or --demo, not both.")
    if (demo or public) and auth:
        raise InvalidInput(
            "the demo has no tokens. To serve a team behind a proxy, give --auth and "
            "--public-origin, without --demo or --public."
        )
    if not auth and public != bool(public_origins):
        raise InvalidInput(
            "--public and --public-origin https://HOST go together. To serve a durable store "
            "there, give --auth in place of --public."
        )
    if public and stdio:
        raise InvalidInput("--public serves HTTP, so it cannot go with --stdio.")
    if open_page and stdio:
        raise InvalidInput("--stdio serves no page, so it cannot go with --open.")
    if not (public or auth) and not is_loopback(host):
        raise InvalidInput(
            f"--host {host} would let anyone on the network read and write the store. Stay on "
            "127.0.0.1, require tokens with --auth, or serve the demo with --public."
        )

    if share_host and share_port is None:
        raise InvalidInput("--share-host says where --share-port listens; give that too.")

    if not (demo or public) and (mail := mail_server.configured()):
        tell(f"Notices are sent from {mail.sender}, on the organiser's word.")
    sharing = SharePort(share_host, share_port, share_origin)
    folder = None if files is None else Folder(files)
    semantics = Semantics(model, reranker, ProgressBar())
    connect = partial(_connections, db, demo, public, receipts, folder, semantics, stdio)
    if auth:
        secret = _secret_of_this_process() if stdio else None
        connect = partial(_team, db, folder, semantics, secret)
    anchored = (
        nullcontext() if anchor is None else anchoring(store_address(db), anchor, anchor_every)
    )
    kept = nullcontext() if demo or public else _safekeeping(db)
    if stdio:
        with (
            closing(semantics),
            closing(connect()) as connections,
            kept,
            anchored,
            sharing.serving(connections, public_origins, tell) as link_origin,
        ):
            serve_stdio(connections, semantics, link_origin)
        return
    with closing(semantics), addresses.listen(host, port) as listener:
        port = listener.getsockname()[1]
        own = addresses.network_url(host, port) if auth else None
        urls = [own or addresses.local_url(host, port), *public_origins]
        origins = addresses.allowed_origins(host, port, urls, plain_http=auth)
        with (
            closing(connect()) as connections,
            kept,
            anchored,
            sharing.serving(connections, [*public_origins, urls[0]], tell) as link_origin,
        ):
            app = http.build_app(
                connections, origins, public=public, semantics=semantics, link_origin=link_origin
            )
            if auth and not is_loopback(host):
                _warn_of_the_network(public_origins, has_address=own is not None)
            for url in urls:
                tell(f"Mnemo is at {url}/ and its MCP endpoint is {url}/mcp")
            if open_page:
                # Some browsers return only once closed. Their request waits at the listener.
                threading.Thread(target=_open_page, args=[f"{urls[0]}/"], daemon=True).start()
            http.serve_http(app, listener)


def _open_page(url: str) -> None:
    if not webbrowser.open(url):
        tell(f"No browser could be started. Open {url} yourself.")


@contextmanager
def _safekeeping(db: str | None) -> Iterator[None]:
    with closing(Safekeeping(store_address(db))), in_the_background(store_address(db)):
        yield


def _space_origins() -> list[str]:
    """Read a Hugging Face Space's public origins from the comma-separated `SPACE_HOST`."""
    hosts = (host.strip() for host in os.environ.get("SPACE_HOST", "").split(","))
    return [f"https://{host}" for host in hosts if host]


def _warn_of_the_network(public_origins: list[str], *, has_address: bool) -> None:
    if not (public_origins or has_address):
        tell("Other machines get 421 until --public-origin names the address that they use.")
    if not public_origins or any(origin.startswith("http:") for origin in public_origins):
        tell("Over plain HTTP, tokens cross the network unencrypted. Put an HTTPS proxy in front.")


def _secret_of_this_process() -> str:
    secret = os.environ.get("MNEMO_TOKEN", "").strip()
    if not secret:
        raise InvalidInput("--auth with --stdio needs a token in MNEMO_TOKEN, which is not set.")
    return secret


def _connections(
    db: str | None,
    demo: bool,
    public: bool,
    scope: ReceiptScope,
    files: Folder | None,
    semantics: Semantics,
    stdio: bool,
) -> Connections:
    if demo or public:
        tell("Demo: each visitor has a temporary store. Use fictional data only.")
        return Visitors(PUBLIC_DEMO if public else LOCAL_DEMO)
    tenant = Tenant(_open(db, files))
    with tenant.database.read() as sql:
        regions.require_here(sql, tenant.name)
    if _has_tokens(tenant.database):
        if not stdio:
            tenant.database.close()
            raise InvalidInput(
                "this store has tokens, and without --auth anyone who reaches the server could "
                "read and write it. Give --auth. To work alone again, first revoke every token "
                "that `mnemo store token list` shows."
            )
        tell(
            "This store has tokens, but without --auth none is asked for: this process's client "
            f"can do everything in the tenant {tenant.name}."
        )
    semantics.watch(tenant)
    return DurableConnections(tenant, scope, files=files)


def _team(
    db: str | None,
    files: Folder | None,
    semantics: Semantics,
    secret: str | None,
) -> Connections:
    from mnemo.server.team import Team

    database = _open(db, files)
    if secret is not None and tokens.holder_of(database, secret) is None:
        database.close()
        raise Forbidden("the token in MNEMO_TOKEN is unknown to this store, or has been revoked.")
    if not _has_tokens(database):
        tell("There are no tokens yet, so nobody can sign in. Run `mnemo store token add`.")
    return Team(database, files, semantics, secret)


def _open(db: str | None, files: Folder | None) -> Database:
    path = store_address(db)
    tell(f"Store: {path}")
    if files is not None:
        tell(f"Files: {files.path}")
    return open_store(path, upgrade_legacy=True)


def _has_tokens(database: Database) -> bool:
    return any(token.revoked_at is None for token in tokens.list_tokens(database))
