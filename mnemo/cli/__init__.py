"""The `mnemo` command. It parses arguments, calls the library, and prints."""

import gc
import io
import sys
from typing import Annotated

import typer

from mnemo import __version__
from mnemo.cli import (
    connect,
    maintain,
    mirror,
    models,
    plan,
    region,
    reinstate,
    review,
    rules,
    serve,
    shred,
    sign_in,
    store,
    token,
    trust,
    verify,
    warden,
    webhooks,
)
from mnemo.cli.common import BAD_INPUT, REFUSED, checked_output, tell
from mnemo.errors import ChainBroken, MnemoError
from mnemo.server.logs import log_to_standard_error

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(connect.connect)
app.command()(plan.plan)
app.command()(verify.verify)
store.app.command()(reinstate.reinstate)
store.app.command()(review.review)
store.app.command()(maintain.maintain)
store.app.command()(rules.rules)
store.app.command()(webhooks.webhooks)
store.app.command()(models.embed)
store.app.command()(trust.trust)
store.app.command()(mirror.mirror)
store.app.command()(warden.erase)
store.app.command()(warden.hold)
store.app.command()(shred.shred)
store.app.command()(region.region)
store.app.add_typer(token.app, name="token")
store.app.add_typer(sign_in.client_app, name="client")
store.app.add_typer(sign_in.sign_in_app, name="sign-in")
app.add_typer(store.app, name="store")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"mnemo {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Plan workshops from versioned facts, and never export a plan whose facts have changed."""


def main(command: str | None = None) -> None:
    """Run the command line. A launcher script passes the `command` that it stands for."""
    # Modules live until the process ends. Searching them for garbage, while more are imported and
    # again at exit, takes a sixth of a short command's time.
    gc.freeze()
    gc.set_threshold(10_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    log_to_standard_error()
    try:
        with checked_output():
            app([command, *sys.argv[1:]] if command else None, prog_name="mnemo")
    except MnemoError as error:
        tell(error.as_text())
        sys.exit(REFUSED if isinstance(error, ChainBroken) else BAD_INPUT)
