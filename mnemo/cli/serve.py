"""`mnemo serve`."""

import os
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.anchor import ANCHOR_SECONDS, AnchorFolder, AnchorSeconds, anchoring
from mnemo.cli.common import Db, store_path, tell
from mnemo.cli.models import ModelName, ProgressBar, RerankerName
from mnemo.errors import InvalidInput
from mnemo.server.connections import Connections, DurableConnections, ReceiptScope
from mnemo.server.visitors import LOCAL_DEMO, PUBLIC_DEMO, Visitors
from mnemo.service.folder import Folder
from mnemo.service.opening import open_store
from mnemo.service.semantics import DEFAULT_MODEL, Semantics
from mnemo.store.tenant import Tenant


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
            help="Where --public is reached. Repeatable. Default: from SPACE_HOST.",
        ),
    ] = None,
    stdio: Annotated[
        bool, typer.Option("--stdio", help="Speak MCP on standard input and output.")
    ] = False,
    host: Annotated[str, typer.Option(help="Leaving loopback needs --public.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8799,
    receipts: Annotated[
        ReceiptScope,
        typer.Option(help="Where a plan_id works. Use store for hosts that reconnect every call."),
    ] = "connection",
    files: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The one folder where files are imported and exported."),
    ] = None,
    anchor: AnchorFolder = None,
    anchor_every: AnchorSeconds = ANCHOR_SECONDS,
    model: ModelName = DEFAULT_MODEL,
    reranker: RerankerName = None,
) -> None:
    """Serve the tools over MCP, and the browser client."""
    # The SDK takes most of a second to import, and the other commands do not need it.
    from mnemo.server import addresses, http
    from mnemo.server.stdio import serve_stdio

    given = public_origin or (_space_origins() if public else [])
    public_origins = [addresses.exact_origin(origin) for origin in given]
    if (demo or public) and db is not None:
        raise InvalidInput("the demo never opens a durable store; give --db or --demo, not both.")
    if (demo or public) and files is not None:
        raise InvalidInput("the demo never opens a folder; give --files or --demo, not both.")
    if (demo or public) and anchor is not None:
        raise InvalidInput("the demo keeps nothing to anchor; give --anchor or --demo, not both.")
    if public != bool(public_origins):
        raise InvalidInput("--public and --public-origin https://HOST go together.")
    if public and stdio:
        raise InvalidInput("--public serves HTTP, so it cannot go with --stdio.")
    if not public and not addresses.is_loopback(host):
        raise InvalidInput(
            f"--host {host} would let anyone on the network read and write the store. Stay on "
            "127.0.0.1, or serve the demo with --public."
        )

    folder = None if files is None else Folder(files)
    semantics = Semantics(model, reranker, ProgressBar())
    connect = partial(_connections, db, demo, public, receipts, folder, semantics)
    anchored = nullcontext() if anchor is None else anchoring(store_path(db), anchor, anchor_every)
    if stdio:
        connections = connect()
        with anchored, closing(semantics):
            serve_stdio(connections, semantics)
        return
    with closing(semantics), addresses.listen(host, port) as listener:
        port = listener.getsockname()[1]
        origins = addresses.allowed_origins(host, port, public_origins)
        app = http.build_app(connect(), origins, public=public, semantics=semantics)
        with anchored:
            for url in (addresses.local_url(host, port), *public_origins):
                tell(f"Mnemo is at {url}/ and its MCP endpoint is {url}/mcp")
            http.serve_http(app, listener)


def _space_origins() -> list[str]:
    """A Hugging Face Space is told its public host names, separated by commas."""
    hosts = (host.strip() for host in os.environ.get("SPACE_HOST", "").split(","))
    return [f"https://{host}" for host in hosts if host]


def _connections(
    db: str | None,
    demo: bool,
    public: bool,
    scope: ReceiptScope,
    files: Folder | None,
    semantics: Semantics,
) -> Connections:
    if demo or public:
        tell("Demo: each visitor has a temporary store. Use fictional data only.")
        return Visitors(PUBLIC_DEMO if public else LOCAL_DEMO)
    path = store_path(db)
    tell(f"Store: {path}")
    if files is not None:
        tell(f"Files: {files.path}")
    tenant = Tenant(open_store(path, upgrade_legacy=True))
    semantics.watch(tenant)
    return DurableConnections(tenant, scope, files=files)
