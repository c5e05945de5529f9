"""Writes docs/tools.md from the tools that the server lists. `make docs` runs it."""

from mnemo.server.tools import added_to_the_result, arguments_of, describe
from mnemo.tools import TOOLS
from tests.support import ROOT

PAGE = ROOT / "docs" / "tools.md"
OPENING = """\
# Tools

<!-- Written by `make docs` from the server's own descriptions and schemas. Do not edit. -->

These are the words that an assistant is given.
[Calls, errors and Python](api.md) says what holds for every tool. [The role](teams.md#roles) is the
least that a token needs, and counts only with `--auth`. Required arguments are in bold.
"""
MORE = {
    "remember": "trust.md",
    "correct": "full-brief.md#editing",
    "confirm": "trust.md#trust",
    "recall": "recall.md",
    "report": "review.md#report",
    "check_memories": "review.md#check_memories",
    "prepare_workshop": "workshops.md#preparing",
    "export_workshop": "exports.md",
    "check_plans": "repairs.md",
    "workshop_template": "full-brief.md",
    "import_file": "importing.md",
    "record_decision": "accountability.md#decisions",
    "explain": "accountability.md#explain",
    "impact": "accountability.md#impact",
    "revoke_source": "accountability.md#revoking-a-source",
    "list_proposals": "proposals.md",
    "review_proposal": "proposals.md#reviewing",
    "check_rules": "rules.md#trying-a-call",
}


def reference():
    overview = table(
        ("Tool", "Does", "Writes", "Role"),
        [
            (f"[`{name}`](#{name})", tool.title, "No" if tool.is_read_only else "Yes", tool.role)
            for name, tool in TOOLS.items()
        ],
    )
    return "\n\n".join([OPENING.strip(), overview, *map(section, TOOLS)]) + "\n"


def section(name):
    listed, tool = describe(name, demo=False), TOOLS[name]
    required = listed.input_schema.get("required", [])
    rows = [
        (
            f"**`{argument}`**" if argument in required else f"`{argument}`",
            form(schema)
            + (f"; default {as_code(schema['default'])}" if "default" in schema else ""),
            schema.get("description", ""),
        )
        for argument, schema in arguments_of(name, demo=False)["properties"].items()
    ]
    results = tool.result.model_json_schema(mode="serialization")["properties"]
    closing = [f"Returns {', '.join(map(as_code, results))}."]
    if added := [each for each in added_to_the_result(name, demo=False) if each not in results]:
        closing.append(f"[Over MCP](replies.md) it may add {', '.join(map(as_code, added))}.")
    if tool.for_teams:
        closing.append("It is listed only where tokens or rules are in use.")
    if name in MORE:
        closing.append(f"[More]({MORE[name]}).")
    arguments = [table(("Argument", "Form", "Meaning"), rows)] if rows else []
    return "\n\n".join([f"## {name}", listed.description, *arguments, " ".join(closing)])


def form(schema):
    if "enum" in schema:
        return ", ".join(map(as_code, schema["enum"]))
    if schema["type"] == "array":
        return f"list of {form(schema['items'])}"
    if "properties" in schema:
        return as_code("{" + ", ".join(schema["properties"]) + "}")
    if "minimum" in schema and "maximum" in schema:
        return f"{schema['type']}, {schema['minimum']:,} to {schema['maximum']:,}"
    return schema["type"]


def as_code(value):
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |" for cells in lines
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
