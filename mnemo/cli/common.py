"""Options and helpers that the commands share."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from mnemo.admin.opening import open_store
from mnemo.core.writes.results import Proposed
from mnemo.errors import InvalidInput, MnemoError, StoreUnavailable
from mnemo.store.db.address import Address, address_of, data_folder
from mnemo.store.db.database import Access
from mnemo.store.tenant import Tenant

REFUSED = 1
BAD_INPUT = 2

SECRETS_REPLACED = "What looked like a secret was replaced, and is not stored."

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH|URL",
        help="A file, or postgresql://…. Default: MNEMO_DB, or mnemo.db in your data folder.",
    ),
]
OneTenant = Annotated[str, typer.Option("--tenant", metavar="NAME", help="Whose log.")]
AnyTenant = Annotated[
    str | None, typer.Option("--tenant", metavar="NAME", help="One tenant. Default: all.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result, or the error, as JSON.")]


def store_address(db: str | None) -> Address:
    chosen = db or os.environ.get("MNEMO_DB")
    if not chosen:
        return data_folder() / "mnemo.db"
    address = address_of(chosen)
    return address.absolute() if isinstance(address, Path) else address


@contextmanager
def open_tenant(db: str | None, tenant: str, access: Access) -> Iterator[Tenant]:
    with closing(open_store(store_address(db), access)) as database:
        yield Tenant(database, tenant)


def waiting(proposed: Proposed) -> str:
    """Tell the operator that a change was proposed and awaits review."""
    reasons = " ".join(proposed.reasons)
    return f"Proposed as {proposed.proposal_id}, for someone else to review. {reasons}"


def show(lines: Iterable[str]) -> None:
    """Print stored text, replacing the control characters that a terminal would obey."""
    for line in lines:
        print("".join(c if c.isprintable() or c == "\xa0" else " " for c in line))


def tell(message: str) -> None:
    """Print a message on standard error, leaving standard output to the data."""
    print(message, file=sys.stderr, flush=True)


@contextmanager
def errors_as_json(wanted: bool) -> Iterator[None]:
    try:
        yield
    except MnemoError as error:
        if wanted:
            print(json.dumps({"ok": False, "error": error.as_data()}, indent=2, ensure_ascii=False))
        raise


@contextmanager
def checked_output() -> Iterator[None]:
    """Report a full disk under standard output as `StoreUnavailable`."""
    try:
        try:
            yield
        finally:
            if sys.stdout and not sys.stdout.closed:
                with suppress(BrokenPipeError):
                    sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise
        # Or Python would try to flush it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise StoreUnavailable(f"cannot write the output: {error.strerror}.") from None


@contextmanager
def reading(file: Path) -> Iterator[BinaryIO]:
    """Open a file for reading, or standard input for `-`."""
    if str(file) == "-":
        yield sys.stdin.buffer
        return
    try:
        opened = file.open("rb")
    except OSError as error:
        raise InvalidInput(f"cannot read {file}: {error.strerror}.") from None
    with opened:
        yield opened
