"""Short forms of the replies that can be long. Each says what it leaves out, in `omitted`."""

from collections.abc import Callable

from mnemo.server.summaries.summary import Json, Summary

SUMMARIES: dict[str, Callable[[Summary], None]] = {}


def summarised(tool: str, reply: Json) -> Json:
    """It is given the reply that the caller may see, so a summary cannot tell them more."""
    if tool not in SUMMARIES or reply.get("status") == "proposed":
        return reply
    summary = Summary(reply)
    SUMMARIES[tool](summary)
    return summary.finished()
