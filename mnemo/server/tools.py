"""The tools as MCP lists them: descriptions, schemas and annotations.

A host may put the whole list in a model's context, so a result's schema names only the fields that
an assistant acts on. The manual lists them all.
"""

from collections.abc import Iterator
from functools import cache

from mcp import types
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from mnemo.core.arguments import MAX_NUMBER
from mnemo.core.writes.results import Proposed
from mnemo.model.entries.memory import TRAITS
from mnemo.server import guidance
from mnemo.server.connections import OPEN_A_WORKSPACE
from mnemo.server.files.sources import AGAIN, CONTENTS
from mnemo.server.replies import Form
from mnemo.server.summaries import SUMMARIES
from mnemo.server.view import document
from mnemo.tools import TOOLS

_OF_A_DELIVERY = ("path", "url", "url_expires_at", "delivery")
_FOR_THE_NEXT_CALL = (
    *("status", "memory_id", "version", "plan_id", "decision_id", "proposal_id"),
    *("next_offset", "path", "url", "workspace"),
)
# Gemini refuses an object without properties, so one that takes any field names a common one.
_COMMON_FIELD = {
    "patch": "title",
    "columns": "A",
    "answers": "date_order",
    "arguments": "memory_id",
}
_IDLE = {
    "default": (False, "summary"),
    "minItems": (1,),
    "minimum": (1,),
    "maximum": (MAX_NUMBER,),
}


@cache
def describe(name: str, *, demo: bool, saves_files: bool = False) -> types.Tool:
    tool = TOOLS[name]
    is_repeatable = tool.idempotent and not (saves_files and tool.saves_files)
    opens_the_demo = demo and name in OPEN_A_WORKSPACE
    return types.Tool(
        name=name,
        title=tool.title,
        description=f"{tool.description}\n{guidance.DEMO}" if opens_the_demo else tool.description,
        input_schema=_as_listed(arguments_of(name, demo=demo)),
        output_schema=_result_of(name, demo=demo),
        _meta=document.meta_of(name),
        annotations=types.ToolAnnotations(
            title=tool.title,
            read_only_hint=tool.is_read_only,
            destructive_hint=tool.is_irreversible,
            idempotent_hint=None if tool.is_read_only else is_repeatable,
            open_world_hint=tool.reaches_out and not demo,
        ),
    )


def arguments_of(name: str, *, demo: bool) -> JsonSchemaValue:
    """The whole schema of a tool's arguments over MCP."""
    schema = TOOLS[name].request.model_json_schema(schema_generator=_FlatSchema)
    fields = schema["properties"]
    # Inherited, so they come first; they read better last.
    for inherited in (*TRAITS, "idempotency_key"):
        if inherited in fields:
            fields[inherited] = fields.pop(inherited)
    if name in SUMMARIES and (page := SUMMARIES[name].page):
        fields["limit"]["default"] = page
    of_the_form = Form.model_json_schema(schema_generator=_FlatSchema)["properties"]
    fields |= {each: of_the_form[each] for each in Form.names_for(name)}
    if demo:
        fields["workspace"] = {"type": "string", "description": guidance.WORKSPACE}
    return schema


def added_to_the_result(name: str, *, demo: bool) -> Iterator[str]:
    """The fields that a result can have over MCP, and not in Python. All are text."""
    if name in SUMMARIES:
        yield "omitted"
    if name in AGAIN and TOOLS[name].result.model_fields.keys() & CONTENTS:
        yield from _OF_A_DELIVERY
    if name == document.TOOL:
        yield "asked"
    if demo and name in OPEN_A_WORKSPACE:
        yield "workspace"


def _as_listed(schema: JsonSchemaValue, name: str = "") -> JsonSchemaValue:
    """Without `additionalProperties`, which Gemini refuses, or what goes without saying."""
    listed = {
        keyword: value
        for keyword, value in schema.items()
        if keyword not in ("title", "additionalProperties") and value not in _IDLE.get(keyword, ())
    }
    if "items" in listed:
        listed["items"] = _as_listed(listed["items"])
    if "properties" in listed:
        listed["properties"] = {key: _as_listed(f, key) for key, f in listed["properties"].items()}
    elif name in _COMMON_FIELD:
        listed["properties"] = {_COMMON_FIELD[name]: {"type": "string"}}
    return listed


def _result_of(name: str, *, demo: bool) -> JsonSchemaValue:
    """Its main lists, what the description names, and what a later call takes.

    None is required, since a write may return a proposal instead.
    """
    tool = TOOLS[name]
    # Rules can arrive while a client holds this schema, and a rule can call for a review.
    forms: list[type[BaseModel]] = [tool.result]
    forms += [Proposed] if tool.writes and not demo else []
    found: dict[str, list[str]] = {}
    for form in forms:
        schema = form.model_json_schema(mode="serialization")
        for field, its_schema in schema["properties"].items():
            kinds = _types(its_schema, schema.get("$defs", {}))
            is_a_main_list = kinds == ["array"] and field in schema["required"] and not tool.writes
            if is_a_main_list or _is_acted_on(field, tool.description):
                found.setdefault(field, []).extend(kinds)
    for field in added_to_the_result(name, demo=demo):
        if _is_acted_on(field, tool.description):
            found.setdefault(field, ["string"])
    return {"type": "object", "properties": {f: _any_of(kinds) for f, kinds in found.items()}}


def _any_of(kinds: list[str]) -> JsonSchemaValue:
    """Not a list in `type`, which fewer clients read."""
    forms = [{"type": kind} for kind in dict.fromkeys(kinds)]
    return {"anyOf": forms} if len(forms) > 1 else forms[0]


def _is_acted_on(field: str, description: str) -> bool:
    return field in _FOR_THE_NEXT_CALL or f"`{field}`" in description


def _types(schema: JsonSchemaValue, definitions: JsonSchemaValue) -> list[str]:
    if "$ref" in schema:
        return _types(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return [kind for each in schema["anyOf"] for kind in _types(each, definitions)]
    return [schema["type"]]


class _FlatSchema(GenerateJsonSchema):
    """Without `anyOf` or `const`, which some hosts reject: an optional field is just optional."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        if schema.get("default") is None:
            return self.generate_inner(schema["schema"])
        return super().default_schema(schema)

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"type": "string", "enum": schema["expected"]}
