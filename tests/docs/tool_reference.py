"""Writes docs/tools.md from the tools that the server lists. `make docs` runs it."""

from collections import Counter
from typing import NamedTuple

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
    "remember": "memory.md#trust",
    "correct": "planning.md#change-the-facts",
    "confirm": "memory.md#trust",
    "recall": "memory.md#recall",
    "report": "memory.md#duplicates-and-contradictions",
    "check_memories": "memory.md#duplicates-and-contradictions",
    "prepare_workshop": "planning.md#prepare-and-release-a-plan",
    "export_workshop": "exports.md",
    "share_workshop": "exports.md#share-a-live-link",
    "send_notices": "exports.md#tell-people-what-changed",
    "check_plans": "planning.md#repair-a-release",
    "workshop_template": "planning.md#write-a-brief",
    "import_file": "importing.md",
    "record_decision": "memory.md#decisions-and-their-basis",
    "explain": "memory.md#decisions-and-their-basis",
    "impact": "memory.md#revoking-a-source",
    "revoke_source": "memory.md#revoking-a-source",
    "list_proposals": "teams.md#review-proposals",
    "review_proposal": "teams.md#review-proposals",
    "check_rules": "rules.md",
}
HEADINGS = ("Argument", "Form", "Meaning")


class Argument(NamedTuple):
    name: str
    form: str
    meaning: str


def reference():
    overview = table(
        ("Tool", "Does", "Writes", "Role"),
        [
            (f"[`{name}`](#{name})", tool.title, "No" if tool.is_read_only else "Yes", tool.role)
            for name, tool in TOOLS.items()
        ],
    )
    common = common_arguments()
    rows = [(as_code(name), *rest) for name, *rest in common]
    opening = [OPENING.strip(), overview, "## Common arguments", table(HEADINGS, rows)]
    return "\n\n".join([*opening, *(section(name, common) for name in TOOLS)]) + "\n"


def arguments(tool):
    for name, schema in arguments_of(tool, demo=False)["properties"].items():
        default = f"; default {as_code(schema['default'])}" if "default" in schema else ""
        yield Argument(name, form(schema) + default, schema.get("description", ""))


def common_arguments():
    """Those that several tools describe in the same words: the most usual for each name."""
    usual = {}
    for argument, tools in Counter(a for tool in TOOLS for a in arguments(tool)).most_common():
        if tools > 1:
            usual.setdefault(argument.name, argument)
    return sorted(usual.values())


def section(name, common):
    listed, tool = describe(name, demo=False), TOOLS[name]
    required = listed.input_schema.get("required", [])

    def shown(argument):
        return f"**`{argument.name}`**" if argument.name in required else f"`{argument.name}`"

    rows = [(shown(a), a.form, a.meaning) for a in arguments(name) if a not in common]
    closing = []
    if shared := [shown(a) for a in arguments(name) if a in common]:
        closing.append(f"[Common arguments](#common-arguments): {', '.join(shared)}.")
    results = tool.result.model_json_schema(mode="serialization")["properties"]
    closing.append(f"Returns {', '.join(map(as_code, results))}.")
    if added := [each for each in added_to_the_result(name, demo=False) if each not in results]:
        closing.append(f"Over MCP it may add {', '.join(map(as_code, added))}.")
    if tool.for_teams:
        closing.append("It is listed only where tokens or rules are in use.")
    if name in MORE:
        closing.append(f"[More]({MORE[name]}).")
    own = [table(HEADINGS, rows)] if rows else []
    return "\n\n".join([f"## {name}", listed.description, *own, " ".join(closing)])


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
