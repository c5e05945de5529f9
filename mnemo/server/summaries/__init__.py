"""Short forms of the replies that can be long. Each says what it leaves out, in `omitted`.

A summary is made from the reply that the caller may see, so it cannot tell them more.
"""

from collections.abc import Callable
from typing import NamedTuple

from mnemo.server.summaries import imports, memories, plans
from mnemo.server.summaries.summary import Json, Summary, size_without_file


class Shortening(NamedTuple):
    shorten: Callable[[Summary], None]
    past: int = 6000
    """A reply of up to this many characters, without its file, comes whole."""
    page: int | None = None
    """The `limit` of a call that gives none."""


SUMMARIES = {
    "prepare_workshop": Shortening(plans.preview, past=0),
    "explain": Shortening(plans.explanation),
    "send_notices": Shortening(plans.messages, page=50),
    "schedule": Shortening(plans.schedule),
    "import_file": Shortening(imports.imported, past=4000),
    "get_memory": Shortening(memories.without_people, past=20_000),
    "history": Shortening(memories.history, page=20),
    "recall": Shortening(memories.hits),
    "list_memories": Shortening(memories.hits),
    "list_proposals": Shortening(memories.proposals),
    "impact": Shortening(memories.dependants, page=25),
}


def with_a_short_page(tool: str, arguments: Json) -> Json:
    page = SUMMARIES[tool].page if tool in SUMMARIES else None
    return arguments | {"limit": page} if page and arguments.get("limit") is None else arguments


def summarised(tool: str, reply: Json) -> Json:
    if tool not in SUMMARIES or reply.get("status") == "proposed":
        return reply
    if size_without_file(reply) <= SUMMARIES[tool].past:
        return reply
    summary = Summary(reply)
    SUMMARIES[tool].shorten(summary)
    return summary.finished()
