"""The tools as MCP lists them: descriptions, schemas and annotations."""

from functools import cache

from mcp import types
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from mnemo.core.writes.results import Proposed
from mnemo.model.entries.memory import TRAITS
from mnemo.server import guidance
from mnemo.server.connections import OPEN_A_WORKSPACE
from mnemo.tools import TOOLS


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
        description=tool.description,
        input_schema=arguments,
        output_schema=result,
        annotations=types.ToolAnnotations(
            title=tool.title,
            read_only_hint=tool.is_read_only,
            # The ledger only grows: no tool can destroy anything.
            destructive_hint=False,
            idempotent_hint=tool.idempotent and not (saves_files and tool.saves_files),
            open_world_hint=tool.reaches_out and not demo,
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
