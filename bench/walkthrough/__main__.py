"""Start a server on an empty store and a browser, and write the two pictures to docs/."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from bench.harness import ROOT, running, scratch
from bench.walkthrough import NOW, film, story

_WALKTHROUGH = ROOT / "docs/walkthrough.gif"
_SCREENSHOT = ROOT / "docs/screenshot.png"
# The page takes the system's font, which on a bare Linux is a very wide one.
_FONTCONFIG = f"""<fontconfig>
  <dir>{film.FONTS}</dir>
  <alias binding="same">
    <family>system-ui</family><prefer><family>Noto Sans</family></prefer>
  </alias>
  <include>/etc/fonts/fonts.conf</include>
</fontconfig>"""


def main() -> None:
    expect.set_options(timeout=60_000)
    with scratch() as folder, sync_playwright() as playwright:
        options = [
            f"--db={folder}/mnemo.db",
            "--model=none",
            "--share-origin=https://plans.example",
        ]
        with running("bench.walkthrough.server", "serve", *options) as server:
            browser = playwright.chromium.launch(
                executable_path=os.environ.get("MNEMO_BROWSER")
                or shutil.which("chromium-headless-shell"),
                args=["--disable-lcd-text"],
                env={**os.environ, "FONTCONFIG_FILE": str(_fontconfig(folder))},
            )
            page, phone = _screen(browser, film.WIDTH, film.HEIGHT), _screen(browser, 380, 800)
            page.goto(f"http://127.0.0.1:{server.port}/")
            scenes = list(story.scenes(page, phone, _SCREENSHOT))
    film.save(scenes, _WALKTHROUGH)
    seconds = sum(scene.seconds for scene in scenes)
    print(f"{_WALKTHROUGH}: {seconds} s, {_WALKTHROUGH.stat().st_size / 1000:.0f} kB")


def _fontconfig(folder: Path) -> Path:
    path = folder / "fonts.conf"
    path.write_text(_FONTCONFIG, "utf-8")
    return path


def _screen(browser: Browser, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        locale="en-GB",
        timezone_id="Europe/Paris",
        reduced_motion="reduce",
    )
    page.clock.set_fixed_time(NOW)
    return page


if __name__ == "__main__":
    main()
