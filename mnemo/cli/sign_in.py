"""`mnemo store client` and `mnemo store sign-in`."""

import json
from contextlib import closing
from typing import Annotated

import typer

from mnemo.admin.opening import open_store
from mnemo.cli.common import AnyTenant, AsJson, Db, errors_as_json, store_address, tell
from mnemo.cli.token import print_table
from mnemo.store.members.clients import Client
from mnemo.teams.sign_in import clients, grants
from mnemo.teams.sign_in.redirects import destination_of

_LISTED = ("id", "client", "client_name", "redirect_uri", "origin", "created_at", "renewed_at")

client_app = typer.Typer(
    no_args_is_help=True, help="Add, list and remove OAuth clients that cannot register themselves."
)
sign_in_app = typer.Typer(no_args_is_help=True, help="See and end members' OAuth sign-ins.")


@client_app.command()
def add(
    name: Annotated[str, typer.Argument(help="As the consent page will show it.")],
    redirect: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Where it has members sent back to. Repeatable."),
    ] = None,
    public: Annotated[bool, typer.Option("--public", help="It cannot keep a secret.")] = False,
    discovery: Annotated[
        bool,
        typer.Option("--discovery", help="It lists the tools without a member, as Alexa+ does."),
    ] = False,
    db: Db = None,
) -> None:
    """Print a new client's id and secret, as JSON. The secret is shown this once."""
    with closing(open_store(store_address(db), "write")) as database:
        client, secret = clients.add_client(
            database, name, redirect or (), public=public, discovers=discovery
        )
    print(json.dumps({"client_id": client.id, "client_secret": secret}, indent=2))
    tell(f"Added {client.name}." + (" Its secret will not be shown again." if secret else ""))
    if discovery:
        tell("From now on a 401 has no WWW-Authenticate header, as Alexa+ asks.")


@client_app.command("list")
def list_clients(db: Db = None, as_json: AsJson = False) -> None:
    """List the clients that were added. Those that register themselves are not stored."""
    with errors_as_json(as_json), closing(open_store(store_address(db), "read")) as database:
        found = clients.list_clients(database)
    if as_json:
        print(json.dumps(list(map(_client_data, found)), indent=2, ensure_ascii=False))
    elif found:
        print_table(
            ("ID", "NAME", "KIND", "ADDED", "REDIRECTS"),
            [(c.id, c.name, _kind(c), c.added_at[:10], " ".join(c.redirect_uris)) for c in found],
        )
    else:
        tell("No client has been added.")


@client_app.command()
def remove(which: Annotated[str, typer.Argument(metavar="NAME|ID")], db: Db = None) -> None:
    """Remove a client, and end every sign-in through it at once."""
    with closing(open_store(store_address(db), "write")) as database:
        client = clients.remove_client(database, which)
    print(f"Removed {client.id}: {client.name}.")


@sign_in_app.command("list")
def list_sign_ins(db: Db = None, tenant: AnyTenant = None, as_json: AsJson = False) -> None:
    """List who is signed in, and through what."""
    with errors_as_json(as_json), closing(open_store(store_address(db), "read")) as database:
        found = grants.list_sign_ins(database, tenant)
    if as_json:
        print(json.dumps(list(map(_sign_in_data, found)), indent=2, ensure_ascii=False))
    elif found:
        # The client's name comes last, so that it cannot pass for another column.
        print_table(
            ("ID", "TENANT", "NAME", "ROLE", "SINCE", "RENEWED", "SENT TO", "CLIENT"),
            [
                (
                    *(grant.id, member.tenant, member.name, member.role),
                    *(grant.created_at[:10], grant.renewed_at[:10]),
                    *(_sent_to(grant.redirect_uri), grant.client_name or "-"),
                )
                for member, grant in found
            ],
        )
    else:
        tell("Nobody is signed in by OAuth.")


@sign_in_app.command()
def end(
    which: Annotated[
        str,
        typer.Argument(metavar="NAME|ID", help="A member, for all of theirs, or a sign-in's id."),
    ],
    db: Db = None,
    tenant: AnyTenant = None,
) -> None:
    """End sign-ins at once, on every server of the store. The member's token stays valid."""
    with closing(open_store(store_address(db), "write")) as database:
        ended = grants.end_sign_ins(database, which, tenant)
    for member, grant in ended:
        print(f"Ended {grant.id}: {member.name} in {member.tenant}, by {grant.client_name or '-'}.")


def _sent_to(redirect_uri: str) -> str:
    return destination_of(redirect_uri).name if redirect_uri else "-"


def _kind(client: Client) -> str:
    return "discovery" if client.discovers else "confidential" if client.secret_hash else "public"


def _client_data(client: Client) -> dict[str, object]:
    fields = ("id", "name", "redirect_uris", "added_at")
    return {field: getattr(client, field) for field in fields} | {"kind": _kind(client)}


def _sign_in_data(sign_in: grants.SignIn) -> dict[str, str]:
    member, grant = sign_in
    who = {"tenant": member.tenant, "name": member.name, "role": member.role, "token": member.id}
    return {field: getattr(grant, field) for field in _LISTED} | who
