"""`mnemo store import` of a mirror, or of one of its files."""

from pathlib import Path

import typer

from mnemo.admin.operator import as_operator
from mnemo.cli.common import BAD_INPUT, SECRETS_REPLACED, open_tenant, tell
from mnemo.common.text import one_line
from mnemo.mirror import import_edits


def import_pages(
    db: str | None, tenant: str, file: Path, data: bytes | None, *, dry_run: bool, as_json: bool
) -> None:
    """Import one mirror file's `data`, or the whole folder if it is None, and print the result."""
    with open_tenant(db, tenant, "write") as owner:
        caller = as_operator(owner)
        if data is None:
            done = import_edits.import_folder(caller, file, dry_run=dry_run)
        else:
            done = import_edits.import_file(caller, file, data, dry_run=dry_run)
    if as_json:
        print(done.model_dump_json(indent=2))
    else:
        shown = [f for f in done.files if data or f.status != "unchanged" or f.warnings]
        for each in shown:
            _show_page(each, "" if data else f"{each.file}: ")
        if not shown:
            print("Unchanged: no file has an edit.")
        for warning in done.warnings:
            tell(warning)
    if any(each.error for each in done.files):
        raise typer.Exit(BAD_INPUT)


def _show_page(done: import_edits.PageImported, prefix: str) -> None:
    where = f"{done.memory_id}, version {done.version}"
    changed = ", ".join(done.changed)
    if done.error:
        tell(one_line(f"{prefix}{done.error['code']}: {done.error['message']}"))
        return
    outcome = {
        "corrected": f"Corrected: {where} ({changed}).",
        "recorded": f"Recorded: {where}.",
        "unchanged": f"Unchanged: {where}.",
        "proposed": f"Proposed as {done.proposal_id}, for someone else to review.",
        "preview": f"Nothing was stored. It would set: {changed}.",
    }
    print(one_line(prefix + outcome[done.status]))
    for plan in done.affected_plans:
        print(one_line(f"  {plan.title} is {plan.standing}."))
    for warning in done.warnings:
        tell(one_line(prefix + warning))
    if done.redacted:
        tell(one_line(prefix + SECRETS_REPLACED))
