"""What a token of another region gets: timetables and counts, each recorded before it is given."""

from typing import Any

from pydantic import BaseModel

from mnemo.core.caller import Caller
from mnemo.errors import Forbidden
from mnemo.ledger.entry import REMOTE_READ_PREFIX
from mnemo.memories.read import GetStats, stats
from mnemo.model.entries.remote_read import RemoteRead
from mnemo.schedules.schedule import GetSchedule
from mnemo.schedules.timetable import timetable
from mnemo.store.members.tokens import Token
from mnemo.store.writer import new_id

ALLOWED = ("schedule", "stats")
# A name in a question would be confirmed by its answer, and a file is somebody's.
_REFUSED_ARGUMENTS = ("who", "room", "format")


def answer(caller: Caller, token: Token, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Answer a call of an `ALLOWED` tool. If the read cannot be recorded, nothing is given."""
    assert token.region is not None
    read = RemoteRead(
        policy="timetables_and_counts",
        tool=tool,
        home=token.home,
        region=token.region,
        token=token.id,
        sign_in=token.grant,
    )
    reply: BaseModel
    if tool == "stats":
        reply = stats(caller, GetStats.parse(arguments))
    else:
        request = GetSchedule.parse(arguments)
        if given := [name for name in _REFUSED_ARGUMENTS if getattr(request, name)]:
            raise refusal(token, f"schedule with {given[0]}")
        with caller.tenant.read() as log:
            reply, releases = timetable(log, request)
        shown = {"releases": tuple(releases), "sessions": len(reply.sessions)}
        read = read.model_copy(update=shown)
    with caller.tenant.write(token.actor) as writer:
        writer.append("remote_read", new_id(REMOTE_READ_PREFIX), 1, read)
    return reply.model_dump(mode="json")


def refusal(token: Token, what: str) -> Forbidden:
    return Forbidden(
        f"this token is for the region {token.region}, which is not this tenant's home, so it "
        f"gets only timetables and counts: `schedule` and `stats`, and not {what}.",
        home=token.home,
        region=token.region,
    )
