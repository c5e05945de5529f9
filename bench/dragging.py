"""What a drag on the timeline costs the page: `python -m bench.dragging`.

The figure is the CPU time of Chromium's main thread for each move of the mouse, drawing included.
"""

import os
import shutil
from typing import Any

from playwright.sync_api import Page, sync_playwright

from bench.harness import running, scratch

SIZES = (20, 200)
MOVES = 200
FRAME_MS = 1000 / 60


def conference(talks: int) -> dict[str, Any]:
    rooms = {f"r{n}": {"kind": "room", "name": f"Room {talks}.{n}"} for n in range(8)}
    activities = [
        {"id": f"t{n}", "title": f"Talk {n}", "minutes": 45, "audience": "open"}
        for n in range(talks)
    ]
    return {
        "schema": "workshop-brief-v2",
        "title": f"{talks} talks",
        "timezone": "Europe/Paris",
        "days": [{"date": f"2999-03-0{n}", "start": "09:00", "end": "18:00"} for n in (1, 2, 3)],
        "resources": rooms,
        "activities": activities,
    }


def milliseconds_per_move(page: Page) -> float:
    talk = page.locator("#plan [data-session]").first
    talk.evaluate("(element) => element.scrollIntoView({ block: 'center', behavior: 'instant' })")
    box = talk.bounding_box()
    assert box is not None
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable")

    def seconds() -> float:
        metrics = browser.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    x, y = box["x"] + 10, box["y"] + 10
    page.mouse.move(x, y)
    page.mouse.down()
    started = seconds()
    for move in range(1, MOVES + 1):
        # Each move reaches another time, and every other one another room.
        page.mouse.move(x + move % 8 * 70, y + move % 15 * 12)
    spent = seconds() - started
    assert page.locator(".outline").is_visible()
    return spent * 1000 / MOVES


def main() -> None:
    program = os.environ.get("MNEMO_BROWSER") or shutil.which("chromium-headless-shell")
    with (
        scratch() as folder,
        running("mnemo", "serve", f"--db={folder}/mnemo.db", "--model=none") as server,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=program).new_page()
        for talks in SIZES:
            brief = conference(talks)
            server.session.reconnect()
            stored = server.session.call(
                "remember", title=brief["title"], content=brief, source_refs=["bench:dragging"]
            )
            page.goto("about:blank")
            page.goto(f"http://127.0.0.1:{server.port}/#/workshops/{stored['memory_id']}")
            cost = milliseconds_per_move(page)
            print(f"{talks} talks: {cost:.1f} ms a move, {cost / FRAME_MS:.0%} of a frame at 60 Hz")


if __name__ == "__main__":
    main()
