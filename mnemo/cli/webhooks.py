"""`mnemo store webhooks`."""

import json
from typing import Annotated

import typer

from mnemo.cli.common import REFUSED, AsJson, Db, OneTenant, errors_as_json, open_tenant
from mnemo.core.rules.book import in_force
from mnemo.errors import InvalidInput
from mnemo.store.members import webhooks as outbox
from mnemo.store.members.webhooks import Message
from mnemo.store.tenant import DEFAULT_TENANT
from mnemo.webhooks import delivery, hooks

_CAUSES = {
    "unreachable": "the address cannot be reached",
    "no_tls": "no encrypted connection with a trusted certificate",
    "no_answer": "no answer came, so it may have arrived",
    "late": "nothing sent it for a day",
}
_SHOWN = {"id", "hook", "state", "attempts", "queued_at", "due", "cause"}


def webhooks(
    retry: Annotated[bool, typer.Option("--retry", help="Try the unsent ones now.")] = False,
    discard: Annotated[bool, typer.Option("--discard", help="Drop the unsent ones.")] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    as_json: AsJson = False,
) -> None:
    """Show the rules' webhooks and their unsent messages. Exit 1 if one has met a failure."""
    with errors_as_json(as_json):
        if retry and discard:
            raise InvalidInput("--retry and --discard were both given; choose one.")
        listed = hooks.listed()
        with open_tenant(db, tenant, "write") as owner:
            with owner.read() as log:
                named = {a.to for rule in in_force(log).rules for a in rule.actions if a.to}
            if retry:
                delivery.try_again(owner)
                delivery.deliver(owner.database, listed, tenant)
            if discard:
                with owner.database.write_aside(tenant) as sql:
                    for message in outbox.unsent(sql, tenant):
                        outbox.drop(sql, message)
            with owner.read() as log:
                sent, unsent = outbox.last_sent(log.sql, tenant), outbox.unsent(log.sql, tenant)
    names = sorted(named | {message.hook for message in unsent})
    if as_json:
        known = [{"name": n, "listed": n in listed, "last_sent": sent.get(n)} for n in names]
        rows = [{k: v for k, v in each._asdict().items() if k in _SHOWN} for each in unsent]
        print(json.dumps({"hooks": known, "unsent": rows}, indent=2))
    elif not names:
        print("No rule has a webhook.")
    for name in () if as_json else names:
        last = f"last sent at {sent[name]}" if name in sent else "nothing sent yet"
        absent = "" if name in listed else f" {hooks.variable_of(name)} is not set here."
        print(f"{name}: {last}.{absent}")
        for message in (each for each in unsent if each.hook == name):
            print(f"  {message.id}  {message.queued_at}  {_state(message)}")
    if any(message.cause for message in unsent):
        raise typer.Exit(REFUSED)


def _state(message: Message) -> str:
    if not message.cause:
        return "being sent" if message.attempts else "not tried yet"
    then = "given up" if message.state == "failed" else f"next at {message.due}"
    return f"{_CAUSES.get(message.cause, message.cause)} (attempts: {message.attempts}); {then}"
