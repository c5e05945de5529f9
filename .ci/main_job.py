"""Start Mnemo as a desktop host does, and take a full event from a roster to its files.

python .ci/main_job.py FOLDER COMMAND...      FOLDER is the one that COMMAND shares
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters

ROSTER = Path(__file__).parent.parent / "examples" / "registrations.csv"
STARTS_WITH = {"pdf": b"%PDF", "xlsx": b"PK", "html": b"<!", "ics": b"BEGIN:VCALENDAR"}


async def main_job(client: Client, folder: Path) -> None:
    async def call(tool: str, **arguments: Any) -> Any:
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    sources = {"source_refs": ["email:venue"]}
    template = await call("workshop_template", name="rotation")
    stored = await call("remember", title="Training", content=template["brief"], **sources)
    brief = {"memory_id": stored["memory_id"]}
    stale = await call("prepare_workshop", **brief, expected_version=1)

    shutil.copy(ROSTER, folder)
    await call("import_file", filename=ROSTER.name, **brief, expected_version=1)
    refused = await client.call_tool("export_workshop", {"plan_id": stale["plan_id"]})
    assert (refused.meta or {})["mnemo/error"]["code"] == "VersionConflict", refused

    plan = await call("prepare_workshop", **brief, expected_version=2)
    for kind, start in STARTS_WITH.items():
        saved = Path((await call("export_workshop", plan_id=plan["plan_id"], format=kind))["path"])
        assert saved.parent == folder.resolve(), saved
        assert saved.read_bytes().startswith(start), saved
    assert (await call("recall", query="training"))["results"]
    # These are files, not modules, so a package could lack them.
    for resource in (await client.list_resources()).resources:
        assert (await client.read_resource(resource.uri)).contents, resource.uri
    print(f"The stale plan was refused, and the new one saved as {', '.join(STARTS_WITH)}.")


async def main(folder: str, command: str, *arguments: str) -> None:
    server = StdioServerParameters(command=command, args=list(arguments), env=dict(os.environ))
    async with Client(server, mode="legacy") as client:
        await main_job(client, Path(folder))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
