"""The tools that rules govern, and the fields that their arguments add to the language."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, get_args

from mnemo.audit import record_decision, revoke
from mnemo.common.validation import Input
from mnemo.core.caller import Caller
from mnemo.core.rules.fields import FIELDS, FLAG, JSON, LABELS, TEXT, Field
from mnemo.exports import export_workshop
from mnemo.imports import import_file
from mnemo.imports import request as uploads
from mnemo.memories import confirm, write
from mnemo.memories.write_models import Correct, Forget, Remember
from mnemo.model.entries.memory import TRAITS
from mnemo.model.entries.roles import Role
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.simple_brief import Brief
from mnemo.teams.rules.parser.files import Vocabulary


class Governed(NamedTuple):
    request: type[Input]
    run: Callable[[Caller, Any], object]
    needs: Role


GOVERNED_TOOLS = {
    "remember": Governed(Remember, write.remember, "contributor"),
    "correct": Governed(Correct, write.correct, "contributor"),
    "import_file": Governed(uploads.ImportFile, import_file.import_file, "contributor"),
    "forget": Governed(Forget, write.forget, "contributor"),
    "confirm": Governed(confirm.Confirm, confirm.confirm, "contributor"),
    "export_workshop": Governed(export_workshop.Export, export_workshop.export_workshop, "editor"),
    "record_decision": Governed(
        record_decision.RecordDecision, record_decision.record_decision, "editor"
    ),
    "revoke_source": Governed(revoke.RevokeSource, revoke.revoke_source, "curator"),
    "reinstate": Governed(revoke.Reinstate, revoke.reinstate, "curator"),
}
READING_TOOLS = (
    *("recall", "report", "list_memories", "get_memory", "history", "stats", "check_memories"),
    *("prepare_workshop", "workshop_template", "check_plans", "explain", "impact"),
    *("list_proposals", "check_rules"),
)
_OPERATORS_OWN = ("erase", "hold", "restore", "rules", "token")
# A text is asked about as `memory.content`, a dry run meets no rule, and the rest are handles.
_NOT_ASKED = ("content", "text", "base64", "idempotency_key", "plan_id", "dry_run")


@cache
def vocabulary() -> Vocabulary:
    fields = dict(FIELDS)
    for tool, governed in GOVERNED_TOOLS.items():
        for name, field in _arguments(governed.request):
            other = fields.get(name, replace(field, tools=()))
            choices = tuple(dict.fromkeys(other.choices + field.choices))
            fields[name] = replace(field, choices=choices, tools=(*other.tools, tool))
    ungoverned = (*READING_TOOLS, "review_proposal", *_OPERATORS_OWN)
    return Vocabulary(fields, ungoverned, {*_names(Brief), *_names(FullBrief), *TRAITS, "content"})


def _arguments(request: type[Input]) -> Iterator[tuple[str, Field]]:
    for name, schema in request.model_json_schema()["properties"].items():
        if name not in _NOT_ASKED:
            field = LABELS if name == "tags" else _field(schema)
            yield f"arguments.{name}", field
            if field.type == "json":
                yield f"arguments.{name}.*", JSON


def _field(schema: dict[str, Any]) -> Field:
    schema = schema.get("anyOf", [schema])[0]
    low, high = schema.get("minimum", TEXT.low), schema.get("maximum", TEXT.high)
    match schema.get("type"):
        case "string":
            return Field("label", choices=tuple(schema["enum"])) if "enum" in schema else TEXT
        case "integer" | "number" as number:
            return Field("count" if number == "integer" else "measure", low=low, high=high)
        case "boolean":
            return FLAG
        case "array":
            return replace(_field(schema["items"]), is_list=True)
    return JSON


def _names(annotation: object) -> Iterator[str]:
    """Of a model's fields, at any depth."""
    if isinstance(annotation, type) and issubclass(annotation, Input):
        for name, field in annotation.fields_by_name().items():
            yield from (name, *_names(field.annotation))
    for inner in get_args(annotation):
        yield from _names(inner)
