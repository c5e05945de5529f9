"""What must hold of any screen. Set MNEMO_SCREENSHOTS to a folder to look at each one."""

import os
from pathlib import Path
from zlib import crc32

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

LOOKS = [
    pytest.param({"locale": "en-GB", "width": 1280, "color_scheme": "light"}, id="en-wide-light"),
    pytest.param({"locale": "fr-FR", "width": 360, "color_scheme": "dark"}, id="fr-narrow-dark"),
]
_OTHER_WIDTH = {1280: 360, 360: 1280}

VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def in_one_look(test):
    """Run a test in one of the looks, by its name, or in both if EVERY_LOOK is set."""
    one = [LOOKS[crc32(test.__name__.encode()) % len(LOOKS)]]
    return pytest.mark.parametrize("look", LOOKS if os.environ.get("EVERY_LOOK") else one)(test)


def inspect(page, state):
    """axe judges the page as it is; the page must also fit the other width."""
    size = page.viewport_size
    page.evaluate("scrollTo(0, 0)")
    if folder := os.environ.get("MNEMO_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{size['width']}-{state}.png", full_page=True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    violations = page.evaluate(VIOLATIONS)
    assert violations == [], (state, violations)
    text = page.inner_text("main")
    assert [word for word in ("undefined", "NaN", "[object") if word in text] == [], state
    for width in (_OTHER_WIDTH[size["width"]], size["width"]):
        page.set_viewport_size(size | {"width": width})
        assert page.evaluate("document.documentElement.scrollWidth") <= width, state
        if not any(path in page.url for path in ("/live/", "/authorize")):
            expect(page.locator("#storage")).to_be_in_viewport()
