"""`mnemo store rules`."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin.opening import open_store
from mnemo.admin.operator import as_operator
from mnemo.cli.common import (
    SECRETS_REPLACED,
    AsJson,
    Db,
    OneTenant,
    errors_as_json,
    store_address,
    tell,
)
from mnemo.errors import InvalidInput
from mnemo.model.entries.rules import Action
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.teams.rules.check_rules import CheckRules, RulesChecked, check_rules
from mnemo.teams.rules.load import FolderRead, RulesRecorded, read_folder, record


def rules(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="YAML files. Default: show the rules in force."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove every rule.")] = False,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    as_json: AsJson = False,
) -> None:
    """Record a folder of rules in the ledger, in place of those in force."""
    done: RulesChecked | RulesRecorded
    with errors_as_json(as_json):
        if folder and clear:
            raise InvalidInput("a folder and --clear were both given; choose one.")
        if folder:
            read = read_folder(folder)  # a bad file must not leave a new store behind
            with closing(open_store(store_address(db))) as database:
                done = record(Tenant(database, tenant), read)
        else:
            with closing(open_store(store_address(db), "write" if clear else "read")) as database:
                caller = as_operator(Tenant(database, tenant))
                done = (
                    record(caller.tenant, FolderRead())
                    if clear
                    else check_rules(caller, CheckRules())
                )
    if as_json:
        print(done.model_dump_json(indent=2))
        return
    for warning in done.warnings:
        tell(warning)
    print("\n".join(_in_force(done) if isinstance(done, RulesChecked) else _recorded(done)))


def _recorded(done: RulesRecorded) -> Iterator[str]:
    changes = {"Added": done.added, "Changed": done.changed, "Removed": done.removed}
    if any(changes.values()):
        yield f"Recorded version {done.version} of the rules. Every writer obeys it from now on."
    else:
        yield "The rules are unchanged, so nothing was recorded."
    yield from (f"  {verb}: {name}" for verb, names in changes.items() for name in names)
    if done.redacted:
        yield SECRETS_REPLACED


def _in_force(found: RulesChecked) -> Iterator[str]:
    yield f"Version {found.version} of the rules." if found.rules else "No rule is in force."
    for rule in found.rules:
        yield f"\n{rule.name} (priority {rule.priority})"
        if rule.description:
            yield f"  {rule.description}"
        yield f"  on    {', '.join(rule.tools)}"
        for place, condition in enumerate(rule.conditions):
            values = " or ".join(json.dumps(each, ensure_ascii=False) for each in condition.values)
            word = "and" if place else "if"
            yield f"  {word:5} {condition.field} {condition.operator} {values}".rstrip()
        yield from (f"  then  {_action(a)}: {a.message}".removesuffix(": ") for a in rule.actions)


def _action(action: Action) -> str:
    only = ", when a plan is broken" if action.when == "broken" else ""
    return f"{action.type} to {action.to}{only}" if action.to else action.type
