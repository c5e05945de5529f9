import pytest
from mcp import Client

from mnemo.admin.opening import open_store
from mnemo.notices import sending
from mnemo.server.connections import DurableConnections
from mnemo.server.visitors import LOCAL_DEMO, Visitors
from mnemo.store.tenant import Tenant
from tests.notices.school import brief
from tests.server.clients import fail, in_this_process, succeed
from tests.support import SOURCES, run

pytestmark = [pytest.mark.anyio, pytest.mark.sqlite_only]


async def test_a_long_run_goes_on_at_the_next_call(school, post_office, db, monkeypatch):
    school.replace_lea()
    monkeypatch.setattr(sending, "SECONDS_FOR_A_CALL", -1)
    asked = {"decision_id": school.decision, "audiences": ["group:A"], "send": True}
    with in_this_process(DurableConnections(Tenant(open_store(db)))) as url:
        async with Client(f"{url}/mcp", mode="legacy") as client:
            replies = [await succeed(client, "send_notices", **asked) for _ in range(2)]
    assert [(each["counts"], each["unfinished"]) for each in replies] == [
        ({"sent": 1, "pending": 1}, True),
        ({"sent": 2}, False),
    ]


async def test_the_demo_shows_messages_and_never_sends_them(post_office):
    with in_this_process(Visitors(LOCAL_DEMO)) as url:
        async with Client(f"{url}/mcp", mode="legacy") as client:

            async def release(stored):
                version = {"memory_id": stored["memory_id"], "expected_version": stored["version"]}
                plan = await succeed(client, "prepare_workshop", **version)
                file = await succeed(client, "export_workshop", plan_id=plan["plan_id"])
                return version, file["decision_id"]

            told = {"source_refs": SOURCES}
            stored = await succeed(client, "remember", title="Day", content=brief(), **told)
            version, _ = await release(stored)
            stored = await succeed(client, "correct", **version, patch={"title": "Fair"}, **told)
            _, decision = await release(stored)
            shown = await succeed(client, "send_notices", decision_id=decision)
            refusal = await fail(client, "send_notices", decision_id=decision, send=True)
    assert (shown["can_send"], shown["sender"], shown["counts"]["pending"]) == (False, None, 6)
    assert "the demo never sends mail" in str(refusal)
    assert post_office.addresses == []


def test_a_server_with_half_a_set_up_does_not_start(db):
    settings = {"MNEMO_SMTP": "smtp://desk:tulip@127.0.0.1:1", "MNEMO_MAIL_FROM": ""}
    done = run("serve", "--db", db, "--port", "0", env=settings)
    assert done.returncode != 0
    assert "MNEMO_MAIL_FROM must be one address" in done.stderr
    assert "tulip" not in done.stderr
