"""Handing a tool's file to a person: by its `path` over stdio, and by a `url` over HTTP."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol

from mnemo import clock
from mnemo.common.origins import DEFAULT_PORTS, is_local
from mnemo.core.caller import Caller
from mnemo.core.shared_folder import home_folder
from mnemo.errors import MnemoError
from mnemo.server.connections import Call
from mnemo.server.files.sources import AGAIN, CONTENTS, Json, bytes_of, file_in
from mnemo.server.files.tickets import LIFETIME_SECONDS, Ticket, Tickets

MAX_INLINE = 20_000
PREFIX = "/download/"
# A chat shows the first two, and a program reads the last. Any other file has to be opened.
_OF_USE_IN_A_REPLY = ("text/plain", "text/markdown", "application/json")


class Channel(Protocol):
    def carry(self, caller: Caller, call: Call, again: Json, file: Json) -> Json:
        """Return the fields that say where the file can be had. The call `again` remakes it."""


class ByFolder:
    """For a client on this machine."""

    def carry(self, caller: Caller, call: Call, again: Json, file: Json) -> Json:
        path = file.get("path")
        if path is None:
            folder = caller.files or home_folder()
            path = str(folder.write(file["filename"], bytes_of(file)))
        return {
            "path": path,
            "delivery": "Give the user `path`. It is their own copy: no later change or erasure "
            "in Mnemo reaches it.",
        }


@dataclass(frozen=True)
class ByUrl:
    """For a client that reached the server as `host`, which is that of one of its `origins`."""

    tickets: Tickets
    host: str
    origins: Sequence[str]

    def carry(self, caller: Caller, call: Call, again: Json, file: Json) -> Json:
        ticket = Ticket(
            tool=call.tool,
            arguments=again,
            expires_at=clock.now() + timedelta(seconds=LIFETIME_SECONDS),
            workspace=call.workspace,
            token_hash=call.token.hash if call.token else None,
            role=caller.role,
            grant=call.token.grant if call.token else None,
        )
        return {
            "url": f"{self._origin()}{PREFIX}{self.tickets.issue(caller, ticket)}",
            "url_expires_at": ticket.expires_at.isoformat(timespec="seconds"),
            "delivery": f"Give the user `url`, to download within {LIFETIME_SECONDS // 60} "
            "minutes. It is not a link to pass on.",
        }

    def _origin(self) -> str:
        """A proxy may put the server's own address in `Host`, so a public origin goes first."""

        def is_asked(origin: str) -> bool:
            scheme, _, name = origin.partition("://")
            return self.host in (name, name + DEFAULT_PORTS[scheme])

        return min(self.origins, key=lambda origin: (is_local(origin), not is_asked(origin)))


def deliver(channel: Channel, caller: Caller, call: Call, arguments: Json, reply: Json) -> None:
    """Add to a reply where its file can be had, and take a large one out of it.

    The call has been carried out, so a file that cannot be delivered stays in the reply.
    """
    if call.tool not in AGAIN or (file := file_in(reply)) is None:
        return
    size = sum(len(file.get(name) or "") for name in CONTENTS)
    if size <= MAX_INLINE and file["content_type"].startswith(_OF_USE_IN_A_REPLY):
        return
    try:
        file |= channel.carry(caller, call, AGAIN[call.tool](arguments, reply), file)
    except MnemoError as error:
        file["delivery"] = f"The file stays in this reply: {error.message}"
        return
    if size > MAX_INLINE:
        file |= {name: None for name in CONTENTS if name in file}
        file["delivery"] += f" Its {size:,} characters come in the reply only with `inline`."
