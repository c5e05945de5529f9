"""Files on their way to a real server."""

from base64 import b64encode
from pathlib import Path

import pytest
from mcp import Client

from tests.imports.files import ROSTERS
from tests.server.clients import MODERN, Wire, fail, over_stdio, prepare, succeed
from tests.support import run


@pytest.mark.anyio
async def test_a_desktop_chat_imports_from_the_shared_folder_alone(db, tmp_path):
    folder = tmp_path / "shared"
    folder.mkdir()
    (folder / "list.xlsx").write_bytes((ROSTERS / "french-excel-ticks.xlsx").read_bytes())
    (tmp_path / "private.csv").write_text("Name\nAnn Lee\n")
    async with Client(over_stdio("--db", db, "--files", folder)) as client:
        stored = await succeed(client, "import_file", filename="list.xlsx")
        mistyped = await fail(client, "import_file", filename="lsit.xlsx")
        outside = await fail(client, "import_file", filename="../private.csv")
        (folder / "mnemo.db.key").write_text("Name\nA secret\n")
        key = await fail(client, "import_file", filename="mnemo.db.key", dry_run=True)
        saved = await client.call_tool(
            "export_workshop", {"plan_id": await prepare(client), "format": "xlsx"}
        )
    workbook = saved.structured_content
    assert b64encode(Path(workbook["path"]).read_bytes()).decode() == workbook["export_base64"]
    assert workbook["export_base64"] not in saved.content[0].text
    assert (stored["status"], stored["roster"]["attending"]) == ("recorded", 5)
    assert "did you mean list.xlsx" in mistyped["message"]
    assert (outside["code"], key["code"]) == ("InvalidInput", "NotFound")


def test_without_a_folder_a_name_reads_nothing(durable):
    error = Wire(durable).call("import_file", filename=str(ROSTERS / "french-excel.csv"))
    assert "--files DIR" in error["message"]


def test_the_demo_takes_no_folder(tmp_path):
    assert "never opens a folder" in run("serve", "--demo", "--files", tmp_path).stderr


def test_five_megabytes_go_in_over_http(durable):
    rows = "".join(f"Person {n},{'x' * 50_000}\n" for n in range(101))
    file = b64encode(f"Name,Comments\n{rows}".encode()).decode()
    assert Wire(durable).call("import_file", base64=file)["roster"]["attending"] == 101


def test_a_visitor_to_the_demo_can_begin_with_a_file(demo):
    visitor = Wire(demo, MODERN)
    visitor.call("import_file", text="Name\nAnn Lee")
    assert visitor.call("stats")["memories"] == 1
