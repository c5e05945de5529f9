"""`check_rules`: the rules in force, and what they would do to a call."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from mnemo.common.content import as_object
from mnemo.common.validation import Input, Record, field_error, quote, suggest
from mnemo.core.arguments import Handle
from mnemo.core.caller import Caller
from mnemo.core.rules.book import in_force
from mnemo.core.rules.evaluate import Finding
from mnemo.core.tool import DECLARED, Tool, tool
from mnemo.core.writes.submit import DryRunEnded
from mnemo.errors import BookingConflict, Forbidden, InvalidInput, Revoked, VersionConflict
from mnemo.model.entries.rules import Rule
from mnemo.teams.rules.vocabulary import governed_tools


def _as_arguments(value: object) -> object:
    """Some clients send an object as its JSON text."""
    fields = as_object(value) if isinstance(value, str) else value
    if not isinstance(fields, dict):
        raise field_error(
            "arguments", "an object: the arguments that the tool itself would be given"
        )
    return fields


class CheckRules(Input):
    tool: Handle | None = Field(default=None, description="The tool to try. Absent: only list.")
    arguments: Annotated[dict[str, Any], BeforeValidator(_as_arguments)] | None = Field(
        default=None, description="The arguments of that call, exactly as it would be made."
    )


class RulesChecked(Record):
    version: int | None = Field(description="Of the rules in force; null if none were recorded.")
    entry_hash: str | None
    rules: list[Rule] = Field(description="All of them, highest priority first.")
    outcome: Literal["allow", "require_review", "deny", "refused"] | None = Field(
        default=None, description="Null without `arguments`. `refused`: before any rule is asked."
    )
    findings: list[Finding] = Field(default=[], description="Each action of each rule that fires.")
    reasons: list[str] = Field(default=[], description="Why it would wait, or would not be done.")
    warnings: list[str] = []
    note: str | None = None


@tool(
    "Check the rules",
    role="reader",
    for_teams=True,
    description="List the operator's rules, which every write obeys. With a `tool` and its "
    "`arguments`, also say what they would do to that call: `allow`, `require_review` or `deny`, "
    "and why. It changes nothing. When a rule refuses a call (RuleDenied), tell the user its "
    "message; never reword or split the call to get round it.",
)
def check_rules(caller: Caller, request: CheckRules) -> RulesChecked:
    with caller.tenant.read() as log:
        entry, rules = in_force(log)
    listed = RulesChecked(
        version=entry.header.version if entry else None,
        entry_hash=entry.hash if entry else None,
        rules=list(rules),
    )
    return listed.model_copy(update=_outcome(caller, request))


def _outcome(caller: Caller, request: CheckRules) -> dict[str, object]:
    name, governed = request.tool, governed_tools()
    if name is None:
        if request.arguments:
            raise InvalidInput("tool is missing; say which tool the arguments are for.")
        return {}
    if name in DECLARED and DECLARED[name].keeps_state:
        return {"note": f"{name} hands a release out, so it meets the rules of export_workshop."}
    if name in DECLARED and DECLARED[name].is_read_only:
        return {"outcome": "allow", "note": f"{name} changes nothing, so no rule applies to it."}
    if name == "review_proposal":
        return {"note": "list_proposals gives, as `obstacle`, a rule that would stop an approval."}
    if name not in governed:
        raise InvalidInput(
            f"tool is {quote(name)}{suggest(name, governed)}; rules govern {', '.join(governed)}."
        )
    if not request.arguments:
        return {"note": "Give the call's arguments to learn what the rules would do to it."}
    try:
        return _dry_run(caller, governed[name], request.arguments)
    except (Forbidden, VersionConflict, Revoked, BookingConflict) as refusal:
        return {"outcome": "refused", "reasons": [refusal.as_text()]}


def _dry_run(caller: Caller, tried: Tool, arguments: dict[str, Any]) -> dict[str, object]:
    """Run the tool itself, up to the point where it would take the lock."""
    caller.require(tried.role, tried.name)
    request = tried.request.parse(arguments)
    as_a_first_call = request.model_copy(update={"idempotency_key": None})
    try:
        tried.run(replace(caller, is_dry_run=True), as_a_first_call)
    except DryRunEnded as reached:
        judgement, reviews = reached.judgement, reached.reviews
        denials = judgement.said("deny")
        return {
            "outcome": "deny" if denials else "require_review" if reviews else "allow",
            "findings": list(judgement.findings),
            "reasons": denials or reviews,
            "warnings": [] if denials else judgement.said("warn"),
        }
    return {"outcome": "allow", "note": "This call would store nothing, so it meets no rule."}
