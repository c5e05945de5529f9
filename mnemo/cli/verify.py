"""`mnemo verify`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import REFUSED, AsJson, Db, errors_as_json, reading, store_address
from mnemo.cli.witnesses import read_keys, read_witnesses
from mnemo.errors import InvalidInput
from mnemo.store.db.connect import connect
from mnemo.verify.proof import ProofReport, verify_proof
from mnemo.verify.proof_page import MAX_PROOF_BYTES
from mnemo.verify.report import Report, verify_store


def verify(
    db: Db = None,
    memory: Annotated[str | None, typer.Option(metavar="ID", help="Check one memory.")] = None,
    tenant: Annotated[str | None, typer.Option(metavar="NAME", help="Check one tenant.")] = None,
    as_json: AsJson = False,
    proof: Annotated[
        Path | None,
        typer.Argument(metavar="[PROOF.html]", help="Check a proof file instead of a store."),
    ] = None,
    checkpoint: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A checkpoint, or a folder of them, to hold the log to."),
    ] = None,
    key: Annotated[
        list[str] | None,
        typer.Option(
            "--key",
            metavar="KEY",
            help="The signer's verifier key, a file that has it, or its fingerprint. Repeatable.",
        ),
    ] = None,
) -> None:
    """Check a store or a proof, read-only. Exit 0: consistent. 1: broken. 2: cannot inspect."""
    report: Report | ProofReport
    with errors_as_json(as_json):
        trusted = read_keys(key or [])
        if proof is not None and (db or memory or tenant or checkpoint):
            raise InvalidInput("a proof is checked on its own; only --key and --json go with it.")
        if proof is not None:
            with reading(proof) as file:
                report = verify_proof(file.read(MAX_PROOF_BYTES + 1), trusted)
        elif trusted and not checkpoint:
            raise InvalidInput("--key goes with --checkpoint, or with a proof file.")
        else:
            store = store_address(db)
            witnesses = read_witnesses(store, checkpoint, trusted) if checkpoint else None
            with closing(connect(store, "read")) as database:
                report = verify_store(
                    database, tenant=tenant, memory_id=memory, witnesses=witnesses
                )
    if as_json:
        print(report.model_dump_json(indent=2))
    elif report.ok:
        print(f"OK: consistent ({report.format}; entries checked: {report.checked:,}).")
        print(report.note)
    else:
        print(f"BROKEN: {report.note}")
    if not report.ok:
        raise typer.Exit(REFUSED)
