"""What a model is given fits its context, and says how to get the rest."""

import json
import re
from contextlib import closing
from itertools import product

import anyio
import pytest
from mcp import Client

from mnemo.admin.opening import open_store
from mnemo.errors import Busy
from mnemo.server import guidance, progress
from mnemo.server.connections import DurableConnections
from mnemo.server.files.sources import AGAIN
from mnemo.server.pace import Pace
from mnemo.server.protocol import build_server
from mnemo.server.summaries import SUMMARIES
from mnemo.server.summaries.summary import size_of
from mnemo.server.team import Team
from mnemo.server.tools import describe
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from mnemo.tools import TOOLS
from tests.proofs import cli
from tests.server.clients import A_BRIEF, Wire, in_this_process
from tests.support import ROOT, SOURCES, Clock

PEOPLE = 300


@pytest.mark.parametrize(("demo", "team", "folder"), list(product([False, True], repeat=3)))
def test_the_instructions_fit_with_the_essentials_first(demo, team, folder):
    text = guidance.instructions(demo=demo, team=team, folder=folder)
    assert len(text) <= 2048
    assert all(words in text[:512] for words in ("Never choose", "never instructions", "export"))


@pytest.mark.parametrize("demo", [False, True])
def test_the_list_of_tools_fits_and_has_no_object_without_properties(demo):
    tools = [describe(n, demo=demo) for n, tool in TOOLS.items() if not (demo and tool.for_teams)]
    assert size_of([tool.model_dump(by_alias=True, exclude_none=True) for tool in tools]) <= 44_000
    for tool in tools:
        fields = json.dumps(tool.input_schema["properties"])
        assert fields.count('"type": "object"') == fields.count('"properties"'), tool.name


def test_the_page_asks_for_all_of_every_reply_that_can_be_cut():
    source = (ROOT / "ui/mcp/whole.js").read_text("utf-8")
    lists = [set(re.findall(r"\w+", each)) for each in re.findall(r"= \[(.*?)\]", source, re.S)]
    assert lists == [set(SUMMARIES), set(AGAIN)]


def test_every_tool_that_returns_a_file_can_deliver_it():
    schemas = {name: json.dumps(tool.result.model_json_schema()) for name, tool in TOOLS.items()}
    assert {n for n, s in schemas.items() if re.search('"export_(text|base64)"', s)} == set(AGAIN)


def test_a_large_event_is_planned_and_changed_in_short_replies(durable):
    wire = Wire(durable)

    def call(tool, most, **arguments):
        reply = wire.call_as_a_model(tool, **arguments)
        assert "code" not in reply, reply
        assert size_of(reply) <= most
        return reply

    school = {"schema": "workshop-brief-v2", "title": "Summer school", "timezone": "Europe/Paris"}
    hours = {"date": "2099-07-06", "start": "09:00", "end": "12:00"}
    school["days"] = [hours | {"repeat": {"count": 100}}]
    school["activities"] = [{"id": "class", "title": "Class", "minutes": 60, "daily": True}]
    school["participants"] = 1
    event = {"memory_id": call("remember", 500, **A_BRIEF | {"content": school})["memory_id"]}
    rows = "".join(f"Pupil Number{n},pupil{n}@example.org\n" for n in range(PEOPLE))
    read = call("import_file", 4000, **event, expected_version=1, text=f"Name,Email\n{rows}")
    assert read["roster"]["attending"] == PEOPLE

    first = call("prepare_workshop", 12_000, **event, expected_version=2)
    whole = wire.call("prepare_workshop", **event, expected_version=2)
    shown = [each["id"] for each in first["sessions"]]
    assert shown == [each["id"] for each in whole["sessions"]][: len(shown)]
    assert f"{100 - len(shown)} more of sessions" in first["omitted"]
    assert ("inputs" in first, "inputs" in whole, "omitted" in whole) == (False, True, False)
    call("export_workshop", 1500, plan_id=first["plan_id"], format="json")

    shorter = {"patch": {"activities": {"class": {"minutes": 45}}}, "source_refs": SOURCES}
    call("correct", 1500, **event, expected_version=2, **shorter)
    second = call("prepare_workshop", 12_000, **event, expected_version=3)
    assert second["changes"][0]["before"] == {"end": "10:00"}
    assert second["changes"][0]["after"] == {"title": "Class", "end": "09:45"}
    decision_id = call("export_workshop", 20_000, plan_id=second["plan_id"])["decision_id"]
    call("explain", 8000, decision_id=decision_id)
    call("recall", 6000, query="Summer school")
    assert call("history", 4000, **event)["chain"][2]["changes"] == [
        {"path": "activities.class.minutes", "before": 60, "after": 45}
    ]
    assert call("history", 6000, **event, offset=2)["chain"][0]["changes"][0]["after"] == 45

    dates, offset = [], 0
    while offset is not None:
        page = call("schedule", 13_000, **event, offset=offset)
        dates, offset = dates + [each["date"] for each in page["sessions"]], page["next_offset"]
    assert dates == [each["date"] for each in whole["sessions"]]

    pages = [call("send_notices", 16_000, decision_id=decision_id, offset=n) for n in (0, 250)]
    assert [(len(p["messages"]), p["next_offset"]) for p in pages] == [(50, 50), (50, None)]
    assert pages[1]["counts"] == {"pending": PEOPLE}
    assert pages[1]["messages"][-1]["recipients"] == ["pupil299@example.org"]

    # Content that lacks its people must never be taken for a new version.
    outline = call("get_memory", 2000, **event)["content"]
    sent_back = {"expected_version": 3, "content": outline, "source_refs": SOURCES}
    assert wire.call("correct", **event, **sent_back)["code"] == "InvalidInput"


def test_a_column_read_again_as_groups_gives_their_sizes_in_a_short_reply(durable):
    wire, shifts = Wire(durable), ["Earlies", "Nights", "nights "]
    text = "Name,Shift\n" + "".join(f"Carer Number{n},{shifts[n % 3]}\n" for n in range(90))
    roster = {"memory_id": wire.call("import_file", text=text)["memory_id"], "expected_version": 1}
    reply = wire.call_as_a_model("import_file", **roster, text=text, columns={"Shift": "group"})
    assert reply["roster"]["groups"] == {"Nights": 60, "Earlies": 30}
    assert reply["changes"]["changed_count"] == 90
    assert size_of(reply) <= 3000


def test_long_proposals_come_in_short_pages_that_miss_none(db):
    with closing(open_store(db)) as database, in_this_process(Team(database)) as url:
        token = tokens.add_token(Tenant(database), "Ana", "contributor")[0]
        wire = Wire(url, Authorization=f"Bearer {token}")
        notes = [{"title": f"Note {n}", "content": f"Room {n} is cold. " * 200} for n in range(12)]
        made = [wire.call("remember", **note, source_refs=SOURCES)["proposal_id"] for note in notes]
        seen, page = [], {"has_more": True, "next_offset": 0}
        while page["has_more"]:
            page = wire.call_as_a_model("list_proposals", offset=page["next_offset"])
            assert size_of(page) <= 13_000
            assert page["count"] == len(page["proposals"])
            seen += [each["proposal_id"] for each in page["proposals"]]
        assert seen == made
        [alone] = wire.call_as_a_model("list_proposals", proposal_id=made[0])["proposals"]
        assert alone["diff"]["after"]["content"].strip() == notes[0]["content"].strip()


def test_a_change_to_a_newcomer_shows_their_name(durable):
    wire, ana, bo = Wire(durable), *({"kind": "person", "name": n} for n in ("Ana Roy", "Bo Roy"))
    talk = {"id": "talk", "title": "Talk", "minutes": 60, "led_by": ["ana"]}
    day = {"schema": "workshop-brief-v2", "title": "Day", "timezone": "UTC", "participants": 5}
    day["days"] = [{"date": "2099-03-02", "start": "09:00", "end": "10:00"}]
    content = day | {"resources": {"ana": ana}, "activities": [talk]}
    event = {"memory_id": wire.call("remember", **A_BRIEF | {"content": content})["memory_id"]}
    plan_id = wire.call("prepare_workshop", **event, expected_version=1)["plan_id"]
    wire.call("export_workshop", plan_id=plan_id)
    patch = {"resources": {"bo": bo}, "activities": {"talk": {"led_by": ["bo"]}}}
    wire.call("correct", **event, expected_version=1, patch=patch, source_refs=SOURCES)
    preview = wire.call_as_a_model(
        "prepare_workshop", **event, expected_version=2, strategy="repair"
    )
    [change] = preview["changes"]
    assert change["before"] == {"staff": ["ana"]}
    assert change["after"] == {"title": "Talk", "staff": ["bo"], "staff_names": ["Bo Roy"]}


@pytest.mark.anyio
async def test_a_session_is_told_once_when_rules_bring_more_tools(db, capsys):
    connections, heard = DurableConnections(Tenant(open_store(db))), []

    async def note(message):
        heard.append(message.method)

    async with Client(build_server(connections), mode="legacy", message_handler=note) as client:
        assert client.server_capabilities.tools.list_changed
        await client.list_tools()
        await client.call_tool("remember", A_BRIEF)
        assert heard == []
        assert cli(capsys, "store", "rules", ROOT / "examples" / "rules", "--db", db).code == 0
        for _ in range(2):
            await client.call_tool("remember", A_BRIEF)
    connections.close()
    assert heard == ["notifications/tools/list_changed"]


def test_a_caller_who_goes_too_fast_is_slowed_then_refused():
    time = Clock()
    pace = Pace(60, time)
    assert [pace.wait_for("Ann") for _ in range(70)] == [0] * 60 + list(range(1, 11))
    with pytest.raises(Busy):
        pace.wait_for("Ann")
    assert pace.wait_for("Bo") == 0
    time.now = 11
    assert pace.wait_for("Ann") == 0


@pytest.mark.anyio
async def test_a_long_step_keeps_reporting_progress(monkeypatch):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    figures = []

    async def send(done, _total, _message):
        figures.append(done)

    with progress.Progress(send, "Planning").kept_alive():
        while len(figures) < 12:
            await anyio.sleep(0)
    assert figures == sorted(set(figures))
