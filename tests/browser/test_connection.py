import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.steps import downloaded, fill, press, say, stop_watching, stored_workshop
from tests.support import serving


def port_of(server):
    return server.url.rpartition(":")[2]


def test_the_page_is_an_ordinary_mcp_client_and_shows_its_messages(visit, demo):
    page, requests = visit(f"{demo}/healthz"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(demo)
    page.click("#prepare")
    page.click("#shrink")
    page.click("#try-old")
    expect(page.locator("#refusal")).to_be_visible()

    assert all(request.url.startswith(demo) for request in requests)
    assert {r.url for r in requests if r.resource_type == "fetch"} == {
        f"{demo}/mcp",
        f"{demo}/session-info",
    }
    hello, *others = [request for request in requests if request.method == "POST"]
    assert [r.post_data_json["method"] for r in (hello, others[0])] == [
        "initialize",
        "notifications/initialized",
    ]
    assert {(r.headers["mcp-session-id"], r.headers["mcp-protocol-version"]) for r in others} == {
        (hello.response().headers["mcp-session-id"], "2025-11-25")
    }

    page.click("#traffic-panel > summary")
    refused = page.locator(".exchanges li", has_text="export_workshop")
    refused.locator("summary").click()
    [sent] = [r.post_data_json for r in others if "export_workshop" in r.post_data]
    assert json.loads(refused.locator("pre").first.inner_text()) == sent
    expect(refused.locator("pre").last).to_contain_text('"isError": true')


def test_two_demo_visitors_see_only_their_own_data_even_after_a_reload(visit, demo):
    one, other = visit(demo), visit(f"{demo}/#/memories")
    expect(one.locator("#storage")).to_contain_text("Temporary demo: fictional data only")
    one.click("#prepare")
    expect(one.locator("#plan")).to_be_visible()
    for page in (one, other):
        page.reload()
    expect(one.locator("#plan")).to_be_visible()
    expect(other.locator(".empty")).to_be_visible()
    other.goto(one.url)
    expect(other.locator("main")).to_contain_text("not in this store")


def test_a_durable_store_carries_on_after_a_restart(visit, mnemo, db):
    with serving("--db", db) as server:
        page = visit(
            f"{server.url}/#/workshops/{stored_workshop(mnemo, capacity=6)}", saves_data=False
        )
        stop_watching(page)
        page.click("#choose-split")
        expect(page.locator("#download")).to_be_visible()
    with serving("--db", db, port=port_of(server)):
        assert "11:00–11:45" in downloaded(page, lambda: page.click("#download"))[1]
        expect(page.locator("#banner")).to_contain_text("Nothing was lost")


def test_a_stopped_server_is_announced_and_typed_text_is_kept(visit, mnemo, db):
    with serving("--db", db) as server:
        page = visit(f"{server.url}/#/memories/new", "fr-FR", saves_data=False)
        fill(page, title="Clés", content="À l’accueil.")
        say(page, "aide")
        # The view that follows the save must not be cut off while it is being fetched.
        page.evaluate("import('/memories/memory-view.js').then(() => {})")
    expect(page.locator("#banner")).to_contain_text("Le serveur ne répond pas")
    page.click("#save")
    expect(page.locator("main [role=alert]")).to_contain_text("Votre texte est toujours là")
    assert "ne répond pas" in say(page, "que sais-tu sur les clés")
    expect(page.locator("#say")).to_have_value("que sais-tu sur les clés")
    page.get_by_role("button", name="Réessayer").click()

    with serving("--db", db, port=port_of(server)):
        expect(page.locator("#banner")).to_contain_text("Rien n’est perdu")
        page.click("#save")
        expect(page.locator("#content")).to_have_text("À l’accueil.")
    assert mnemo.stats().memories == 1


def test_a_view_whose_code_was_cut_off_asks_for_a_reload(visit, demo):
    page = visit(demo)
    page.route("**/memories/memories-view.js", lambda route: route.abort(), times=1)
    page.click("#tab-memories")
    expect(page.locator("main")).to_contain_text("Part of this page did not arrive")
    press(page, "Reload the page")
    expect(page.locator("#query")).to_be_visible()


def test_a_save_whose_answer_was_lost_is_stored_once(visit, durable, mnemo):
    page = visit(f"{durable}/#/memories/new")
    fill(page, title="Keys", content="At reception.")

    def lose_the_answer(route):
        if "remember" not in route.request.post_data:
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route("**/mcp", lose_the_answer)
    page.click("#save")
    expect(page.locator("main [role=alert]")).to_be_visible()
    page.unroute_all(behavior="wait")
    page.click("#save")
    expect(page.locator("#content")).to_be_visible()
    assert mnemo.stats().entries == 1


def test_an_expired_demo_says_so_and_a_draft_can_still_be_saved(visit, demo):
    page = visit(demo)
    page.click("#prepare")
    page.click("#edit")
    fill(page, title="Typed before the end")
    session = json.loads(page.evaluate("sessionStorage['mnemo:session']"))
    httpx.delete(f"{demo}/mcp", headers={"Mcp-Session-Id": session["id"]}).raise_for_status()
    expect(page.locator("#banner")).to_contain_text("its data was deleted")
    page.click("#save")
    page.click("#save-apart")
    expect(page.locator("#title")).to_have_text("Typed before the end")


@pytest.fixture
def framing_site():
    """Another site, which frames the address in its query."""

    class Framer(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            sandbox = "allow-scripts allow-same-origin allow-forms allow-downloads"
            source = self.path.partition("?")[2]
            frame = f'<iframe src="{source}" sandbox="{sandbox}" width=1200 height=760></iframe>'
            self.wfile.write(frame.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Framer) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://localhost:{site.server_port}"
        site.shutdown()


def test_the_demo_works_in_another_sites_frame_with_no_cookie_or_storage(visit, demo, framing_site):
    page = visit(f"{demo}/healthz")
    page.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"])
             Object.defineProperty(window, area, { get() { throw new Error("denied"); } });"""
    )
    page.goto(f"{framing_site}/?{demo}/")
    frame = page.frame_locator("iframe")
    for control in ("#prepare", "#shrink", "#choose-split"):
        frame.locator(control).click()
    assert "11:00–11:45" in downloaded(page, frame.locator("#download").click)[1]
    assert page.context.cookies() == []
