"""`mnemo store doctor`."""

import json

import typer

from mnemo.admin.doctor import diagnose
from mnemo.admin.doctor.findings import Diagnosis
from mnemo.cli.common import REFUSED, AnyTenant, AsJson, Db, errors_as_json, store_address
from mnemo.store.tenant import DEFAULT_TENANT

_LABELS = {"ok": "ok", "advice": "advice", "wrong": "WRONG", "unknown": "-"}


def doctor(
    db: Db = None,
    tenant: AnyTenant = None,
    as_json: AsJson = False,
) -> None:
    """Examine the store, read-only, and say what to run. Exit 1 if something is wrong."""
    with errors_as_json(as_json):
        diagnosis = diagnose(store_address(db), tenant, needs_db=bool(db))
    if as_json:
        # Unlike pydantic, this can write a file's name that is not text.
        print(json.dumps(diagnosis.model_dump(), indent=2, default=str))
    else:
        _print(diagnosis)
    if not diagnosis.ok:
        raise typer.Exit(REFUSED)


def _print(diagnosis: Diagnosis) -> None:
    print(f"Store: {diagnosis.store}")
    has_tenants = any(each.tenant not in (None, DEFAULT_TENANT) for each in diagnosis.findings)
    for finding in diagnosis.findings:
        whose = f"[{finding.tenant}] " if has_tenants and finding.tenant else ""
        print(f"{_LABELS[finding.status]:8}{finding.check:12}{whose}{finding.says}")
        if finding.command:
            print(f"{'':20}Run: {finding.command}")
