"""`mnemo store token`."""

import json
from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Annotated

import typer

from mnemo.admin.opening import open_store
from mnemo.cli.common import (
    AnyTenant,
    AsJson,
    Db,
    OneTenant,
    errors_as_json,
    open_tenant,
    store_address,
    tell,
)
from mnemo.errors import ChainBroken, Forbidden
from mnemo.model.entries.roles import Role
from mnemo.store.members import regions
from mnemo.store.members.tokens import Token
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.teams import tokens

app = typer.Typer(no_args_is_help=True, help="Give, list and revoke the tokens of `serve --auth`.")

Name = Annotated[str, typer.Argument(help="A person or an assistant, as history will show them.")]
_LISTED = ("id", "tenant", "name", "role", "actor", "created_at", "revoked_at", "region")


@app.command()
def add(
    name: Name,
    role: Annotated[Role, typer.Option(help="Each role can do all that the one before it can.")],
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    region: Annotated[
        str | None,
        typer.Option(help="Where it is used. Outside the tenant's home: timetables and counts."),
    ] = None,
) -> None:
    """Print a new bearer token. Only its hash is stored, so it is shown this once."""
    tokens.checked_name(name)
    region = None if region is None else regions.checked(region)
    with closing(open_store(store_address(db), upgrade_legacy=True)) as database:
        secret, token = tokens.add_token(Tenant(database, tenant), name, role, region)
        print(secret)
        held = tokens.list_tokens(database, tenant)
        # Only an import brings actors who have no name, so one look at the log is enough.
        authors = []
        with suppress(ChainBroken, Forbidden):
            authors = tokens.authors(Tenant(database, tenant)) if len(held) == 1 else []
    tell(f"Token {token.id}: {token.name}, {role} in {tenant}. It will not be shown again.")
    if token.is_remote:
        tell(f"The home is {token.home}, so in {region} it gets only timetables and counts.")
    for other in held:
        if other.actor == token.actor and other.hash != token.hash and other.revoked_at is None:
            tell(f"Their {other.role} token {other.id} still works, until you revoke it.")
    if any(author.name is None for author in authors):
        tell(
            "This log has writers from another store, who have no name here. See `mnemo store "
            "token actors`, and name each of them before giving them a token."
        )


@app.command("list")
def list_(db: Db = None, tenant: AnyTenant = None, as_json: AsJson = False) -> None:
    """List the tokens, revoked ones too."""
    with errors_as_json(as_json), closing(open_store(store_address(db), "read")) as database:
        found = tokens.list_tokens(database, tenant)
    if as_json:
        rows = [{field: getattr(token, field) for field in _LISTED} for token in found]
        print(json.dumps(rows, indent=2, ensure_ascii=False))
    elif found:
        print_table(
            ("ID", "TENANT", "NAME", "ROLE", "CREATED", "STATUS"),
            [(t.id, t.tenant, t.name, t.role, t.created_at[:10], _status(t)) for t in found],
        )
    else:
        tell("There are no tokens.")


@app.command()
def revoke(
    which: Annotated[
        str, typer.Argument(metavar="NAME|ID", help="A name, for all its tokens, or a token's id.")
    ],
    db: Db = None,
    tenant: AnyTenant = None,
) -> None:
    """Stop tokens at once, on every server of the store. What they wrote stays."""
    with closing(open_store(store_address(db), "write")) as database:
        revoked = tokens.revoke_tokens(database, which, tenant)
    for token in revoked:
        print(f"Revoked {token.id}: {token.name}, {token.role} in {token.tenant}.")
    if not revoked:
        print("Already revoked.")


@app.command()
def actors(db: Db = None, tenant: OneTenant = DEFAULT_TENANT) -> None:
    """List the actors who have written in a log, with their names."""
    with open_tenant(db, tenant, "read") as owner:
        authors = tokens.authors(owner)
    rows = [(author.actor, author.name or "-", str(author.entries)) for author in authors]
    if rows:
        print_table(("ACTOR", "NAME", "ENTRIES"), rows)
    else:
        tell("No token has written in this log.")


@app.command("name")
def name_(
    actor: Annotated[str, typer.Argument(help="An actor's id, such as act_1a2b3c4d5e6f7081.")],
    name: Name,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Rename an actor, or give its name back to one that came with an imported ledger."""
    with open_tenant(db, tenant, "write") as owner:
        tokens.name_actor(owner, actor, name)
    print(f"{actor} is now {tokens.checked_name(name)}.")


def _status(token: Token) -> str:
    if token.revoked_at:
        return f"revoked {token.revoked_at[:10]}"
    limited = ": timetables and counts" if token.is_remote else ""
    return f"valid in {token.region}{limited}" if token.region else "valid"


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    for row in (headings, *rows):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
