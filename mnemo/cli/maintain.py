"""`mnemo store maintain`."""

import sys
from typing import Annotated

import typer

from mnemo.admin.doctor import diagnose
from mnemo.admin.doctor.findings import CommandFormatter, HealthFinding, counted
from mnemo.admin.operator import as_operator
from mnemo.cli.common import REFUSED, Db, OneTenant, open_tenant, show, store_address, tell
from mnemo.store.tenant import DEFAULT_TENANT
from mnemo.upkeep.answers import most_urgent
from mnemo.upkeep.endpoint import Endpoint
from mnemo.upkeep.maintain import Upkeep


def maintain(
    endpoint: Annotated[
        str, typer.Option(metavar="URL", help="An OpenAI-compatible API. Notes are sent to it.")
    ],
    llm: Annotated[str, typer.Option(metavar="NAME", help="The model's name there.")],
    limit: Annotated[int, typer.Option(min=1, help="The most findings to take up.")] = 20,
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
) -> None:
    """Have a language model draft merges, resolutions and facts, as proposals to review."""
    model, store = Endpoint.named(endpoint, llm), store_address(db)
    findings = diagnose(store, tenant, needs_db=bool(db)).findings
    unwell = [each for each in findings if each.status in ("advice", "wrong")]
    if damage := [f for f in unwell if f.status == "wrong" and f.check in ("integrity", "index")]:
        _show_health(damage)
        tell("Nothing was sent: mend the store first.")
        raise typer.Exit(REFUSED)
    with open_tenant(db, tenant, "write") as owner:
        upkeep, proposed = Upkeep(as_operator(owner), model), 0
        questions, for_a_person = upkeep.questions()
        for question in questions[:limit]:
            says, proposal_id = upkeep.settle(question)
            proposed += bool(proposal_id)
            ids = ", ".join(ref.memory_id for ref in question.about)
            show([f"{question.kind}: {ids}", f"    {proposal_id or 'No proposal'}: {says}"])
            sys.stdout.flush()
    review = CommandFormatter(store, bool(db))("store", "review", tenant=tenant)
    print(f"{counted(proposed, 'proposal')} to review: {review}" if proposed else "No proposal.")
    if left := len(questions[limit:]):
        print(f"{counted(left, 'finding')} past --limit.")
    if for_a_person:
        print(f"{counted(for_a_person, 'finding')} for a person, in check_memories or on the page.")
    _show_health(unwell)
    if len(unwell) > 1 and (first := most_urgent(model, {f.check: f.says for f in unwell})):
        print(f"Of the doctor's findings, the model would start with {first}.")


def _show_health(findings: list[HealthFinding]) -> None:
    for each in findings:
        show([f"{each.check}: {each.says}" + (f" Run: {each.command}" if each.command else "")])
