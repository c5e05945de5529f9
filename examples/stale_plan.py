"""A room shrinks: a cached preview goes wrong, and the export refuses.

    python examples/stale_plan.py         starts its own server, on a throwaway store
    python examples/stale_plan.py URL     uses a durable server that is already running

The workshop is fictional.
"""

import asyncio
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mcp import Client

BRIEF = {
    "schema": "workshop-brief-v1",
    "title": "Bike repair workshop (fictional)",
    "participants": 12,
    "capacity": 12,
    "event_date": "2027-05-11",
    "timezone": "Europe/Paris",
    "start": "10:00",
    "end": "12:00",
    "session_minutes": 45,
    "transition_minutes": 15,
}


class Refused(Exception):
    pass


async def call(client: Client, tool: str, **arguments: Any) -> Any:
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        error = (result.meta or {})["mnemo/error"]
        raise Refused(f"{error['code']}: {error['message']}")
    return result.structured_content


async def story(url: str) -> None:
    async with Client(url) as organiser, Client(url) as colleague:
        stored = await call(
            organiser, "remember", title=BRIEF["title"], content=BRIEF, source_refs=["form:sign-up"]
        )
        brief = {"memory_id": stored["memory_id"]}
        cached = await call(organiser, "prepare_workshop", **brief, expected_version=1)
        [session] = cached["sessions"]
        print(f"1. The plan is {cached['status']}: {session['participants']} people at once.")

        smaller = {"content": BRIEF | {"capacity": 6}, "source_refs": ["email:venue"]}
        await call(colleague, "correct", **brief, expected_version=1, **smaller)
        print("2. A colleague records that the room now has 6 seats.")
        print(f"3. The cached preview still sends {session['participants']} people into it.")
        try:
            await call(organiser, "export_workshop", plan_id=cached["plan_id"])
        except Refused as refusal:
            print(f"4. The export is refused. {refusal}")

        choice = await call(organiser, "prepare_workshop", **brief, expected_version=2)
        print(f"5. Prepared again, the status is {choice['status']}:")
        for option in choice["options"]:
            waiting, minutes = option["waitlisted_participants"], option["required_minutes"]
            print(f"   {option['strategy']}: {waiting} waiting, {minutes} minutes")

        plan = await call(
            organiser, "prepare_workshop", **brief, expected_version=2, strategy="split"
        )
        file = await call(organiser, "export_workshop", plan_id=plan["plan_id"])
        print(f"6. The organiser chooses split, and gets {file['filename']}:\n")
        print(file["export_text"])


@contextmanager
def own_server() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mnemo", "serve", "--port=0", "--model=none"]
        command.append(f"--db={folder}/story.db")
        checkout = Path(__file__).parent.parent
        with subprocess.Popen(command, cwd=checkout, stderr=subprocess.PIPE, text=True) as server:
            try:
                addresses = (re.search(r"http\S+/mcp", line) for line in server.stderr or ())
                yield next(found[0] for found in addresses if found)
            finally:
                server.terminate()


if __name__ == "__main__":
    if len(sys.argv) > 1:
        asyncio.run(story(sys.argv[1]))
    else:
        with own_server() as address:
            asyncio.run(story(address))
