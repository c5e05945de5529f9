"""What a reader is not given: people's details, whichever tool is called.

A tool reads a screened log, so that it cannot cut, quote, compare or confirm a detail. One that
judges plans needs the facts' content whole. Every reply and every error is screened on its way out.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.validation import Input
from mnemo.core.caller import Caller
from mnemo.errors import MnemoError
from mnemo.model.entries.roles import Role, reaches
from mnemo.model.entries.sources import source_key
from mnemo.model.personal import without_details
from mnemo.store.log import Log
from mnemo.store.screened import PlanningEntry, ScreenedEntry, ScreenedLog, ScreenedTenant
from mnemo.verify.proof_page import is_proof

# Whoever may correct a roster has to read it whole.
SEES_DETAILS: Role = "contributor"


def is_screened(caller: Caller) -> bool:
    return caller.role is not None and not reaches(caller.role, SEES_DETAILS)


def as_shown_to(caller: Caller, log: Log) -> Log:
    """The same snapshot, for the stored text that a tool which judges plans also quotes."""
    return ScreenedLog(log.sql, log.tenant) if is_screened(caller) else log


def answer(
    caller: Caller, run: Callable[[Caller, Any], BaseModel], request: Input, *, judges_plans: bool
) -> dict[str, Any]:
    """Run a tool, and give its reply as this caller may see it."""
    if not is_screened(caller):
        return run(caller, request).model_dump(mode="json")
    if getattr(request, "include_personal", False):
        caller.require(SEES_DETAILS, "include_personal")
    form = PlanningEntry if judges_plans else ScreenedEntry
    caller = replace(
        caller, tenant=ScreenedTenant(caller.tenant.database, caller.tenant.name, form)
    )
    try:
        reply = run(caller, request).model_dump(mode="json")
    except MnemoError as error:
        raise type(error)(
            without_details(error.message), **without_details(error.details)
        ) from None
    # A proof withholds for itself, and one changed character would break it.
    proof = {"export_text": text} if is_proof(text := reply.get("export_text") or "") else {}
    screened: dict[str, Any] = without_details(reply | dict.fromkeys(proof))
    return screened | proof


def hides_source(caller: Caller, log: Log, source: str, citing: Iterable[int]) -> bool:
    """A reader may look up only a source that they are shown, or they could confirm a guess."""
    if not is_screened(caller):
        return False
    bodies = (json.loads(entry.body) for entry in map(log.entry, citing) if not entry.erased)
    shown = (source_key(each) for body in bodies for each in body.get("source_refs", ()))
    return source_key(without_secrets(source)) not in shown
