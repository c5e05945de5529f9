"""The table of tools, and the schemas that clients are given for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from mcp import types
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from mnemo.audit import explain, impact, record_decision, revoke
from mnemo.common.validation import Input
from mnemo.core.arguments import Write
from mnemo.core.caller import Caller
from mnemo.core.writes.results import Proposed
from mnemo.exports import export_workshop
from mnemo.imports import import_file
from mnemo.imports import request as uploads
from mnemo.memories import confirm, read, write
from mnemo.memories.write_models import Correct, Corrected, Forget, Forgotten, Remember, Remembered
from mnemo.model.entries.memory import TRAITS
from mnemo.model.entries.roles import Role
from mnemo.planning import check_plans, prepare, workshop_template
from mnemo.recall import report, search
from mnemo.review import check_memories, results
from mnemo.server import guidance
from mnemo.server.connections import OPEN_A_WORKSPACE
from mnemo.teams import list_proposals, proposal_models, review_proposal
from mnemo.teams.rules import check_rules


@dataclass(frozen=True)
class Tool:
    title: str
    request: type[Input]
    result: type[BaseModel]
    run: Callable[[Caller, Any], BaseModel]
    idempotent: bool = True
    # The least that a token needs, to see the tool and to call it.
    role: Role = "curator"
    # Listed only where tokens or rules are in use.
    for_teams: bool = False
    # It needs the content of facts whole, even for a reader, whose reply is still screened.
    judges_plans: bool = False

    @property
    def writes(self) -> bool:
        return issubclass(self.request, Write)


TOOLS = {
    "remember": Tool(
        "Remember a fact",
        Remember,
        Remembered,
        write.remember,
        idempotent=False,
        role="contributor",
    ),
    "correct": Tool("Correct a memory", Correct, Corrected, write.correct, role="contributor"),
    "forget": Tool("Forget a memory", Forget, Forgotten, write.forget, role="contributor"),
    "confirm": Tool(
        "Confirm a memory",
        confirm.Confirm,
        confirm.Confirmed,
        confirm.confirm,
        idempotent=False,
        role="contributor",
    ),
    "recall": Tool("Search memories", search.Recall, search.Recalled, search.recall, role="reader"),
    "report": Tool(
        "Report on a subject",
        results.GetReport,
        results.Report,
        report.report,
        role="reader",
    ),
    "check_memories": Tool(
        "Review memories",
        results.CheckMemories,
        results.MemoriesChecked,
        check_memories.check_memories,
        role="reader",
    ),
    "list_memories": Tool(
        "List memories",
        read.ListMemories,
        read.MemoryPage,
        read.list_memories,
        role="reader",
    ),
    "get_memory": Tool(
        "Read a memory", read.GetMemory, read.Memory, read.get_memory, role="reader"
    ),
    "history": Tool("Show a history", read.GetHistory, read.History, read.history, role="reader"),
    "stats": Tool("Count memories", read.GetStats, read.Stats, read.stats, role="reader"),
    "prepare_workshop": Tool(
        "Preview a plan",
        prepare.Prepare,
        prepare.Prepared,
        prepare.prepare_workshop,
        role="reader",
        judges_plans=True,
    ),
    "export_workshop": Tool(
        "Export a plan",
        export_workshop.Export,
        export_workshop.Exported,
        export_workshop.export_workshop,
        role="editor",
    ),
    "check_plans": Tool(
        "Check released plans",
        check_plans.CheckPlans,
        check_plans.PlansChecked,
        check_plans.check_plans,
        role="reader",
        judges_plans=True,
    ),
    "workshop_template": Tool(
        "Get a brief to edit",
        workshop_template.GetTemplate,
        workshop_template.Template,
        workshop_template.workshop_template,
        role="reader",
    ),
    "import_file": Tool(
        "Import a roster, an agenda or a calendar",
        uploads.ImportFile,
        import_file.FileImported,
        import_file.import_file,
        idempotent=False,
        role="contributor",
    ),
    "record_decision": Tool(
        "Record a decision",
        record_decision.RecordDecision,
        record_decision.DecisionRecorded,
        record_decision.record_decision,
        idempotent=False,
        role="editor",
    ),
    "explain": Tool(
        "Explain a decision",
        explain.Explain,
        explain.Explained,
        explain.explain,
        role="reader",
        judges_plans=True,
    ),
    "impact": Tool(
        "Trace what rests on a fact", impact.GetImpact, impact.Impact, impact.impact, role="reader"
    ),
    "revoke_source": Tool(
        "Revoke a source",
        revoke.RevokeSource,
        revoke.SourceRevoked,
        revoke.revoke_source,
        role="curator",
    ),
    "list_proposals": Tool(
        "List proposals",
        proposal_models.ListProposals,
        proposal_models.ProposalPage,
        list_proposals.list_proposals,
        role="contributor",
        for_teams=True,
    ),
    "review_proposal": Tool(
        "Review a proposal",
        proposal_models.ReviewProposal,
        proposal_models.Reviewed,
        review_proposal.review_proposal,
        role="curator",
        for_teams=True,
    ),
    "check_rules": Tool(
        "Check the rules",
        check_rules.CheckRules,
        check_rules.RulesChecked,
        check_rules.check_rules,
        role="reader",
        for_teams=True,
    ),
}


@cache
def describe(name: str, *, demo: bool, saves_files: bool = False) -> types.Tool:
    tool = TOOLS[name]
    arguments = tool.request.model_json_schema(schema_generator=_FlatSchema)
    result = _schema_of(tool.result)
    # Rules can arrive while a client holds this schema, and a rule can call for a review.
    if tool.writes and not demo:
        result = _either(result, _schema_of(Proposed))
    arguments.pop("title")
    # Inherited, so they come first; they read better last.
    for inherited in (*TRAITS, "idempotency_key"):
        if inherited in arguments["properties"]:
            arguments["properties"][inherited] = arguments["properties"].pop(inherited)
    if demo:
        workspace = {"type": "string", "description": guidance.WORKSPACE}
        arguments["properties"]["workspace"] = workspace
        if name in OPEN_A_WORKSPACE:
            result["properties"]["workspace"] = workspace
    return types.Tool(
        name=name,
        title=tool.title,
        description=guidance.DESCRIPTIONS[name],
        input_schema=arguments,
        output_schema=result,
        annotations=types.ToolAnnotations(
            title=tool.title,
            read_only_hint=not tool.writes,
            # The ledger only grows: no tool can destroy anything.
            destructive_hint=False,
            idempotent_hint=tool.idempotent and not (saves_files and name == "export_workshop"),
            open_world_hint=False,
        ),
    )


def _schema_of(result: type[BaseModel]) -> JsonSchemaValue:
    return result.model_json_schema(mode="serialization", schema_generator=_LeanSchema)


def _either(own: JsonSchemaValue, other: JsonSchemaValue) -> JsonSchemaValue:
    """Admits both results, with every property at the root, where clients look for them."""
    properties = dict(own["properties"])
    for name, field in other["properties"].items():
        mine = properties.setdefault(name, field)
        if name == "status":
            statuses = [*mine.get("enum", [mine.get("const")]), field["const"]]
            properties[name] = {"type": "string", "enum": list(dict.fromkeys(statuses))}
        elif _without_prose(mine) != _without_prose(field):
            properties[name] = {"anyOf": [mine, field]}
    forms = [{"required": each["required"]} for each in (own, other)]
    return own | {"properties": properties, "required": ["status"], "anyOf": forms}


def _without_prose(field: JsonSchemaValue) -> JsonSchemaValue:
    return {key: value for key, value in field.items() if key not in ("description", "default")}


class _LeanSchema(GenerateJsonSchema):
    """Without the titles that only repeat a field's name."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value


class _FlatSchema(_LeanSchema):
    """Without `anyOf` or `const`, which some hosts reject: an optional field is just optional."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"type": "string", "enum": schema["expected"]}
