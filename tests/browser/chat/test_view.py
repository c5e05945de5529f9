"""The plan's view, in the official `app-bridge`, under the specification's content policy."""

import os
import subprocess
from base64 import b64decode
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.inspection import VIOLATIONS
from tests.browser.steps import downloaded, stored_template
from tests.browser.test_full_workshop import away_all_day
from tests.server.clients import HTTP
from tests.server.test_asking import require_a_person
from tests.support import ROOT, SOURCES, brief, eventually

MARKUP = "<img src=x> Pottery"
_PAGE = """<!doctype html>
<style>body { margin: 0 } iframe { display: block; width: 100%; border: 0 }</style>
<main></main>"""
_DARK = {
    "--color-background-primary": "light-dark(#fff, #262624)",
    "--color-background-secondary": "light-dark(#f5f4ed, #30302e)",
    "--color-text-primary": "light-dark(#141413, #faf9f5)",
}


@pytest.fixture(scope="module")
def host_script():
    esbuild = ROOT / "node_modules" / ".bin" / "esbuild"
    bundle = [esbuild, Path(__file__).with_name("host.js"), "--bundle", "--minify"]
    return subprocess.run(bundle, capture_output=True, encoding="utf-8", check=True).stdout


class Chat:
    def __init__(self, page, url, script, context, *capabilities, token=""):
        page.route(f"{url}/chat", lambda route: route.fulfill(body=_PAGE, content_type="text/html"))
        page.goto(f"{url}/chat#{token}")
        page.add_script_tag(content=script)
        self.page, self.view = page, page.frame_locator("iframe")
        offered = ("serverTools", "updateModelContext", *capabilities)
        self._host = {"context": context, "capabilities": {name: {} for name in offered}}

    def prepare(self, memory_id, version, result=None, **arguments):
        args = {"memory_id": memory_id, "expected_version": version, **arguments}
        return self.page.evaluate("chat.prepare", self._host | {"args": args, "result": result})

    def call(self, tool, **arguments):
        return self.page.evaluate("([tool, args]) => chat.call(tool, args)", [tool, arguments])

    def last(self, kind):
        eventually(lambda: self.page.evaluate(f"chat.{kind}.length"))
        return self.page.evaluate(f"chat.{kind}.at(-1)")

    def __getitem__(self, selector):
        return self.view.locator(selector)

    def inspect(self, state):
        """axe has no complaint, and the frame holds the whole view."""
        frame = self.page.frames[-1]
        frame.wait_for_function("() => Math.abs(innerHeight - document.body.offsetHeight) < 2")
        if folder := os.environ.get("MNEMO_SCREENSHOTS"):
            width = self.page.viewport_size["width"]
            self.page.screenshot(path=Path(folder) / f"{width}-chat-{state}.png", full_page=True)
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(AXE_SCRIPT)
        assert frame.evaluate(VIOLATIONS) == [], state
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth"), state
        text = frame.inner_text("main")
        assert [word for word in ("undefined", "NaN", "[object") if word in text] == [], state


def test_a_stale_plan_is_refused_and_the_organisers_own_clicks_release_its_repair(
    durable, visit, mnemo, host_script
):
    memory_id, rooms = stored_template(mnemo, linked=["lea"])
    page = visit("about:blank", width=760, color_scheme="dark")
    chat = Chat(page, durable, host_script, {"theme": "light", "locale": "en-GB"}, "downloadFile")
    first = chat.prepare(memory_id, 1)
    expect(chat["#plan .lane h3"]).to_have_count(4)
    expect(chat["body"]).to_have_css("background-color", "rgb(246, 244, 239)")
    chat.inspect("ready")
    chat["#release"].click()
    expect(chat["#plan .chip"]).to_have_text("Release 1")

    mnemo.correct(rooms["lea"], 1, source_refs=SOURCES, patch=away_all_day(mnemo, memory_id))
    chat["#pdf"].click()
    expect(chat["#refusal"]).to_contain_text("A fact has changed")
    expect(chat["#news"]).to_contain_text("Léa")
    expect(chat["#choice-repair ins"]).to_have_text(["Sam"] * 3)
    expect(chat["#release"]).to_have_count(0)
    assert page.evaluate("chat.files") == []
    chat.inspect("stale")

    chat.prepare(memory_id, 1)
    chat["#choose-repair"].wait_for()
    expect(chat["#later"]).to_have_count(0)
    chat["#choose-repair"].click()
    expect(chat["#plan .moved"]).to_have_count(3)
    chat.inspect("chosen")
    chat["#release"].click()
    expect(chat["#plan .chip"]).to_have_text("Release 2")
    decision_id = mnemo.prepare_workshop(memory_id, 1).last_release.decision_id
    told = mnemo.explain(decision_id)
    assert (told.strategy, told.chosen_in) == ("repair", "view")
    assert decision_id in chat.last("told")["content"][0]["text"]
    chat["#pdf"].click()
    assert b64decode(chat.last("files")["contents"][0]["resource"]["blob"]).startswith(b"%PDF")

    # The first message, when the chat is opened again, and then in the dark.
    chat.prepare(memory_id, 1, result=first)
    expect(chat["#later"]).to_be_visible()
    expect(chat["#plan .chip"]).to_have_text("Release 2")
    page.evaluate("chat.bridge.setHostContext({ theme: 'dark', locale: 'en-GB' })")
    expect(chat["body"]).to_have_css("background-color", "rgb(18, 23, 21)")
    chat["#told summary"].click()
    chat.inspect("released")


def test_under_the_rule_the_view_and_the_page_release_what_the_assistant_may_not(
    durable, visit, mnemo, db, host_script
):
    require_a_person(db)
    content = brief(title=MARKUP, event_date="2099-05-11", participants=12, capacity=12)
    memory_id = mnemo.remember("Pottery", content, SOURCES).memory_id
    context = {"theme": "dark", "locale": "fr-FR", "styles": {"variables": _DARK}}
    chat = Chat(visit("about:blank", width=360), durable, host_script, context, "openLinks")

    too_long = [{"memory_id": memory_id, "patch": {"session_minutes": 200}}]
    chat.prepare(memory_id, 1, what_if=too_long)
    expect(chat["#blocked"]).to_contain_text("200")
    expect(chat["#choices"]).to_have_count(0)

    trial = [{"memory_id": memory_id, "patch": {"capacity": 6}}]
    chat.prepare(memory_id, 1, what_if=trial)
    chat["#choose-split"].click()
    expect(chat["#plan .chip"]).to_have_text("Essai")
    expect(chat["#release"]).to_have_count(0)
    expect(chat["body"]).to_have_css("background-color", "rgb(38, 38, 36)")
    chat.inspect("what-if")

    chat.prepare(memory_id, 1)
    expect(chat["#release"]).to_be_visible()
    expect(chat["#title"]).to_have_text(MARKUP)
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"capacity": 6})
    chat["#release"].click()
    expect(chat["#news"]).to_contain_text("Les faits ont changé")
    assert mnemo.prepare_workshop(memory_id, 2).last_release is None
    chat.inspect("facts-changed")

    plan_id = chat.prepare(memory_id, 2, strategy="split")["structuredContent"]["plan_id"]
    refused = chat.call("export_workshop", plan_id=plan_id)
    assert refused["_meta"]["mnemo/error"]["code"] == "RuleDenied"
    expect(chat["#choose-split"]).to_have_attribute("aria-pressed", "true")
    expect(chat["#plan .note"]).to_have_count(0)
    chat["#release"].click()
    chat["#pdf"].click()
    assert HTTP.get(chat.last("links")["url"]).content.startswith(b"%PDF")
    expect(chat["#file"]).to_contain_text(durable)
    chat.inspect("file")

    page = visit(f"{durable}/#/workshops/{memory_id}")
    page.click("#choose-limit")
    expect(page.locator("#replaces")).to_be_visible()
    expect(page.locator("#plan")).not_to_contain_text("person-chooses")
    downloaded(page, lambda: page.click("#download"))
    page.click("#why")
    expect(page.locator("main")).to_contain_text("On this page")


def test_on_a_teams_server_an_editor_releases_a_large_event_and_a_reader_only_looks(
    new_centre, visit, host_script
):
    centre = new_centre()
    content = centre.mnemo.workshop_template().brief
    del content["participants"], content["groups"]
    people = [{"id": f"p{n}", "name": f"Guest {n}", "group": "ABCD"[n % 4]} for n in range(200)]
    content["roster"] = {"schema": "roster-v1", "people": people}
    content["days"][0]["end"] = "16:00"
    for key, seats in {"hall": 200, "room1": 50, "room2": 50, "room3": 50, "library": 50}.items():
        content["resources"][key]["capacity"] = seats
    memory_id = centre.mnemo.remember("Safety day", content, SOURCES).memory_id

    def chat_of(role, width):
        page, token = visit("about:blank", width=width), centre.token(role, role)
        return Chat(page, centre.url, host_script, {"locale": "en-GB"}, "openLinks", token=token)

    reader, editor = chat_of("reader", 360), chat_of("editor", 760)
    reader.prepare(memory_id, 1)
    expect(reader["#for-editors"]).to_be_visible()
    expect(reader["#release, #pdf"]).to_have_count(0)
    reader.inspect("reader")

    editor.prepare(memory_id, 1)
    editor["#release"].click()
    editor["#pdf"].click()
    assert HTTP.get(editor.last("links")["url"]).content.startswith(b"%PDF")
    smaller = {"resources": {"hall": {"capacity": 120}}}
    centre.mnemo.correct(memory_id, 1, source_refs=SOURCES, patch=smaller)
    editor.prepare(memory_id, 2)
    editor["#choose-split"].click()
    expect(editor["#release"]).to_be_visible()
    editor.inspect("large")
