import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from mnemo.admin.opening import open_store
from mnemo.server import addresses
from mnemo.server.connections import DurableConnections
from mnemo.server.team import Team
from mnemo.server.visitors import LOCAL_DEMO, Visitors
from mnemo.store.tenant import Tenant
from tests.browser.profiles import Profiles
from tests.browser.team import Centre
from tests.server.clients import in_this_process

# The headless shell is the same engine without the windows, and opens a page for much less.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A full Chromium builds its own hidden interface for each window, which costs more than the page.
_UNUSED = (
    "InitialWebUI,MediaRouter,OptimizationHints,PaintHolding,PreloadTopChromeWebUI,Translate,"
    "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup"
)
_LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    f"--disable-features={_UNUSED}",
]
_SAVE_DATA = "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
# The page's own copy of a module, which is under the same folder as its script.
_PAGE_MODULE = "pageModule = (path) => import(new URL(path, document.scripts[0].src))"
_WAIT_MS = 30_000


@pytest.fixture(scope="package")
def browser():
    program = os.environ.get("MNEMO_BROWSER") or next(filter(None, map(shutil.which, _NAMES)), None)
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=program, args=_QUIET + _LEAN)
        except Error:
            pytest.skip(
                "No browser: install Chromium, set MNEMO_BROWSER to one, or run "
                "`.venv/bin/playwright install chromium`."
            )
        expect.set_options(timeout=_WAIT_MS)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def profiles(browser):
    return Profiles(browser)


@pytest.fixture
def visit(profiles):
    """Open a page as a new visitor. A script error or a breach of the policy fails the test.

    A browser that `saves_data` fetches only the views that it shows, which is much quicker.
    A `cold` one has nothing in its cache.
    """
    faults = []

    def visit(url, locale="en-GB", width=1280, saves_data=True, cold=False, **options):
        options |= {"locale": locale, "viewport": {"width": width, "height": 800}}
        page = profiles.new_page(url, options | {"reduced_motion": "reduce"}, cold=cold)
        page.context.set_default_timeout(_WAIT_MS)
        page.add_init_script(_PAGE_MODULE)
        if saves_data:
            page.add_init_script(_SAVE_DATA)
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", note_fault)
        page.goto(url)
        return page

    def note_fault(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    yield visit
    profiles.take_back()
    assert faults == []


@pytest.fixture(scope="package")
def demo():
    with in_this_process(Visitors(LOCAL_DEMO)) as url:
        yield url


@pytest.fixture(scope="package")
def listener():
    """Each test's server takes this port in turn, since a browser caches files by their address."""
    with addresses.listen("127.0.0.1", 0) as listener:
        yield listener


@pytest.fixture
def durable(mnemo, db, listener):
    """A server on the file that the `mnemo` fixture has open, as a second client."""
    with in_this_process(DurableConnections(Tenant(open_store(db))), listener.dup()) as url:
        yield url


@pytest.fixture(scope="package")
def shared(tmp_path_factory):
    """One server with tokens, and the centres that tests have opened on it."""
    db = tmp_path_factory.mktemp("team") / "mnemo.db"
    with closing(open_store(db)) as database, in_this_process(Team(database)) as url:
        yield (url, db, database), []


@pytest.fixture
def new_centre(shared):
    server, centres = shared

    def new_centre():
        centres.append(Centre(*server, f"centre-{len(centres) + 1}"))
        return centres[-1]

    yield new_centre
    for centre in centres:
        centre.mnemo.close()
