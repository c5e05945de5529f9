"""Links on a real server: the share port, a team, the demo, and the QR codes on paper."""

import re
from contextlib import closing

import pytest

from mnemo import InvalidInput, Mnemo, RuleDenied
from mnemo.admin.opening import open_store
from mnemo.server.share_port import best_address
from mnemo.server.visitors import LOCAL_DEMO, Visitors
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.clock import set_time  # noqa: F401
from tests.events import Event
from tests.exports.files import data_of, qr_codes
from tests.server.clients import HTTP, Wire, in_this_process
from tests.server.teams import bearing
from tests.sharing.site import PUPILS, Site, craft_day, move, released, text_of
from tests.support import SOURCES, Clock, eventually, run, serving

pytestmark = pytest.mark.sqlite_only
EMBARGO = """
name: embargo
triggers: {tools: [export_workshop]}
actions: [{type: deny, message: Wait.}]
"""
ON_LOOPBACK = ("--share-port", 0, "--share-host", "127.0.0.1")


def shared_by(client, title="Craft day"):
    brief = craft_day() | {"title": title}
    memory_id = client.call("remember", title=title, content=brief, source_refs=SOURCES)[
        "memory_id"
    ]
    plan = client.call("prepare_workshop", memory_id=memory_id, expected_version=1)
    client.call("export_workshop", plan_id=plan["plan_id"])
    return client.call("share_workshop", memory_id=memory_id)


def test_the_share_port_serves_links_and_nothing_else(db):
    with serving("--db", db, *ON_LOOPBACK) as server:
        link = shared_by(Wire(server.url))["url"]
        origin = link.partition("/live/")[0]
        assert origin != server.url
        page = HTTP.get(link, headers={"Host": "laptop.example"}).raise_for_status()
        assert "noindex" in page.headers["X-Robots-Tag"]
        assert (page.headers["Referrer-Policy"], page.cookies) == ("no-referrer", {})
        assert HTTP.get(f"{link}.ics").headers["Content-Type"].startswith("text/calendar")
        assert HTTP.post(link).status_code == 405
        for path in ("/", "/mcp", "/healthz", "/session-info", "/main.js", "/live/%2e%2e/mcp"):
            assert HTTP.get(origin + path).status_code == 404
        assert HTTP.post(f"{origin}/mcp", json={}).status_code == 404


def test_the_share_origin_begins_each_link_and_opens_nothing_else(db):
    with serving("--db", db, "--share-origin", "https://Plans.example/") as server:
        shared, host = shared_by(Wire(server.url)), {"Host": "plans.example"}
        path = shared["url"].removeprefix("https://plans.example")
        assert (path[:6], shared["works_only_here"]) == ("/live/", False)
        assert HTTP.get(server.url + path, headers=host).status_code == 200
        assert HTTP.post(f"{server.url}/mcp", json={}, headers=host).status_code == 421


@pytest.mark.parametrize(
    "options", [("--share-origin", "https://plans.example/x"), ("--share-host", "127.0.0.1")]
)
def test_a_wrong_option_is_named(db, options):
    done = run("serve", "--db", db, "--port", 0, *options)
    assert (done.returncode != 0, options[0] in done.stderr) == (True, True)
    with pytest.raises(InvalidInput, match="share_origin"):
        Mnemo(db, share_origin=options[1])


def test_a_teams_links_need_no_token_and_each_shows_its_own_tenant(db):
    with closing(open_store(db)) as database:
        secrets = {n: tokens.add_token(Tenant(database, n), "Eve", "editor")[0] for n in "NS"}
    with serving("--db", db, "--auth") as server:
        links = {
            name: shared_by(Wire(server.url, **bearing(secret)), f"Day of {name}")["url"]
            for name, secret in secrets.items()
        }
        for name, link in links.items():
            assert re.findall(r"Day of (\w)", text_of(HTTP.get(link).text)) == [name]


def test_a_visitors_link_lasts_as_long_as_their_store():
    with in_this_process(Visitors(LOCAL_DEMO, clock := Clock())) as url:
        gone = shared_by(Wire(url), "First")["url"]
        clock.now += LOCAL_DEMO.idle_seconds - 1
        kept = shared_by(Wire(url), "Second")["url"]
        assert "First" in HTTP.get(gone).text
        clock.now += 1
        eventually(lambda: HTTP.get(gone).status_code == 404)
        assert "Second" in HTTP.get(kept).text


def test_a_rule_that_refuses_an_export_refuses_the_link(mnemo, db, tmp_path):
    event = released(mnemo)
    (rules := tmp_path / "rules").mkdir()
    (rules / "embargo.yaml").write_text(EMBARGO)
    assert run("store", "rules", rules, "--db", db).returncode == 0
    with pytest.raises(RuleDenied, match="Wait"):
        mnemo.share_workshop(event.id)
    assert mnemo.share_workshop(event.id, revoke=True).status == "revoked"


def test_the_code_on_a_sheet_says_whether_that_sheet_still_stands(db):
    origin = "https://plans.example"
    with Mnemo(db, share_origin=origin) as mnemo, Site.serving(mnemo) as site:
        event = Event(mnemo, craft_day())
        file = mnemo.export_workshop(event.prepare().plan_id, "pdf", document="schedules")
        codes = [code.replace(origin, site.origin) for code in qr_codes(data_of(file))]

        def verdicts():
            pages = map(site.text, codes)
            found = (re.match(r"Craft day (\w+).*(still right|out of date)", p) for p in pages)
            return dict(each.groups() for each in found)

        assert verdicts() == dict.fromkeys([*PUPILS.values(), "Omar"], "still right")
        move(event, "pottery/Reds", "14:00")
        event.release()
        stale = {name for name, verdict in verdicts().items() if verdict == "out of date"}
        assert stale == {"Quenneville", "Wojtek", "Omar"}


def test_a_sheet_has_no_code_while_links_open_only_here(mnemo):
    event = released(mnemo)
    mnemo.share_workshop(event.id)
    assert qr_codes(data_of(mnemo.export_workshop(event.prepare().plan_id, "pdf"))) == []


def test_the_address_is_that_of_the_local_network():
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.4")]
    assert best_address([*others, ("utun3", "10.8.0.2"), ("en0", "192.168.1.9")]) == "192.168.1.9"
    assert best_address(others[:1]) == "127.0.0.1"
