"""The tools that rules govern, and the fields that their arguments add to the language."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, get_args

from mnemo.audit.revoke import Reinstate, Reinstated, reinstate
from mnemo.common.validation import Input
from mnemo.core.rules.fields import FIELDS, FLAG, JSON, LABELS, TEXT, Field
from mnemo.core.tool import DECLARED, Tool
from mnemo.model.entries.memory import TRAITS
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.simple_brief import Brief
from mnemo.teams.rules.parser.files import Vocabulary

# Rules govern it like a tool, but no client is offered it.
_REINSTATE = Tool(
    name="reinstate",
    title="Reinstate a source",
    description="Undo the revocation of a source.",
    request=Reinstate,
    result=Reinstated,
    run=reinstate,
    role="curator",
)
# Stored rules list their tools in this order, so another would make unchanged files a new version.
_STORED_ORDER = (
    *("remember", "correct", "import_file", "forget", "confirm"),
    *("export_workshop", "record_decision", "revoke_source", "reinstate"),
)
_OPERATORS_OWN = ("erase", "hold", "restore", "rules", "token")
# A text is asked about as `memory.content`, a dry run meets no rule, and the rest are handles.
_NOT_ASKED = ("content", "text", "base64", "idempotency_key", "plan_id", "dry_run")


def governed_tools() -> dict[str, Tool]:
    """Every write but `review_proposal`, whose approvals meet the rules of the proposed call."""
    writes = (tool for tool in DECLARED.values() if tool.writes and tool.name != "review_proposal")
    tools = {tool.name: tool for tool in (*writes, _REINSTATE)}
    return {name: tools[name] for name in (*_STORED_ORDER, *sorted(tools))}


@cache
def vocabulary() -> Vocabulary:
    tools = governed_tools()
    governed = tuple(tools)
    fields = {name: replace(each, tools=each.tools or governed) for name, each in FIELDS.items()}
    fields["tool"] = replace(fields["tool"], choices=governed)
    for tool in tools.values():
        for name, field in _arguments(tool.request):
            other = fields.get(name, field)
            choices = tuple(dict.fromkeys(other.choices + field.choices))
            fields[name] = replace(field, choices=choices, tools=(*other.tools, tool.name))
    ungoverned = {*DECLARED, *_OPERATORS_OWN} - tools.keys()
    json_names = {*_names(Brief), *_names(FullBrief), *TRAITS, "content"}
    return Vocabulary(fields, governed, ungoverned, json_names)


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
    """The names of a model's fields, at any depth."""
    if isinstance(annotation, type) and issubclass(annotation, Input):
        for name, field in annotation.fields_by_name().items():
            yield from (name, *_names(field.annotation))
    for inner in get_args(annotation):
        yield from _names(inner)
