"""`mnemo store region`."""

import json
from contextlib import closing
from typing import Annotated

import typer

from mnemo.admin.opening import open_store
from mnemo.cli.common import AsJson, Db, OneTenant, errors_as_json, store_address, tell
from mnemo.cli.token import print_table
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import REMOTE_READ_PREFIX
from mnemo.model.entries.remote_read import RemoteRead
from mnemo.store.log import read_body
from mnemo.store.members import actors, regions, whole_tenants
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.teams import tokens

_COLUMNS = ("at", "name", "token", "region", "home", "tool", "sessions", "policy")


def region(
    home: Annotated[
        str | None, typer.Argument(metavar="[REGION]", help="Such as eu. Default: show it.")
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Give the tenant no home.")] = False,
    reads: Annotated[
        bool, typer.Option("--reads", help="List the reads from other regions.")
    ] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    as_json: AsJson = False,
) -> None:
    """Record or show a tenant's home region. A region is declared, not proven."""
    with errors_as_json(as_json):
        if (home is not None) + clear + reads > 1:
            raise InvalidInput("give one of a region, --clear and --reads.")
        home = None if home is None else regions.checked(home)
        changes = home is not None or clear
        with closing(open_store(store_address(db), "write" if changes else "read")) as database:
            owner = Tenant(database, tenant)
            with database.read() as sql:
                if tenant != DEFAULT_TENANT:  # a slip must not leave the real one without a home
                    whole_tenants.named(sql, tenant)
                was = regions.homes(sql, tenant).get(tenant)
            if reads:
                _list_reads(owner, as_json)
                return
            if changes:
                tokens.set_home(owner, home)
            held = tokens.list_tokens(database, tenant)
    now = home if changes else was
    remote = [token.id for token in held if token.is_remote and token.revoked_at is None]
    if as_json:
        print(json.dumps({"tenant": tenant, "home": now, "remote_tokens": remote}, indent=2))
        return
    print(f"The tenant {tenant} has {f'its home in {now}' if now else 'no home region'}.")
    if remote:
        print(f"Tokens of other regions, which get only timetables and counts: {len(remote):,}.")
    if home and home != was:
        tell(
            "A region is declared, not proven: set MNEMO_REGION wherever Mnemo runs. Take a new "
            f"backup, since earlier ones bear {f'the home {was}' if was else 'no home'}."
        )


def _list_reads(tenant: Tenant, as_json: bool) -> None:
    with tenant.read() as log:
        names = actors.names(log.sql, log.tenant)
        positions = sorted(seq for seq, _ in log.latest_hashes(REMOTE_READ_PREFIX))
        reads = [
            {"at": header.at, "name": names.get(header.actor, header.actor)}
            | read_body(entry, RemoteRead).model_dump()
            for entry in map(log.entry, positions)
            if (header := entry.header).kind == "remote_read" and not entry.erased
        ]
    if as_json:
        print(json.dumps(reads, indent=2, ensure_ascii=False))
    elif reads:
        rows = [[str(read[column]) for column in _COLUMNS] for read in reads]
        print_table([column.upper() for column in _COLUMNS], rows)
    else:
        tell("No read from another region is recorded.")
