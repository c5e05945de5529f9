"""The tools that return a file: where it is in their reply, and which call makes it again."""

from base64 import b64decode
from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

CONTENTS = ("export_text", "export_base64")


def _as_a_reprint(arguments: Json, reply: Json) -> Json:
    released = {name: reply[name] for name in ("decision_id", "audience") if name in reply}
    return _without(arguments, "plan_id", "idempotency_key") | released


def _without_sending(arguments: Json, _reply: Json) -> Json:
    return _without(arguments, "send", "resend_unknown")


def _at_that_version(arguments: Json, reply: Json) -> Json:
    return arguments | {"version": reply["version"]}


def _unchanged(arguments: Json, _reply: Json) -> Json:
    return arguments


AGAIN: dict[str, Callable[[Json, Json], Json]] = {
    "export_workshop": _as_a_reprint,
    "send_notices": _without_sending,
    "schedule": _unchanged,
    "explain": _unchanged,
    "list_proposals": _unchanged,
    "get_memory": _at_that_version,
}
"""From a call's arguments and reply, those of a call that gives its file and changes nothing."""


def file_in(reply: Json) -> Json | None:
    """The part of a reply that has a file's `filename`, `content_type` and content."""
    parts = (reply, reply.get("drafts") or {})
    return next((part for part in parts if any(part.get(name) for name in CONTENTS)), None)


def bytes_of(file: Json) -> bytes:
    text: str | None = file.get("export_text")
    return text.encode() if text else b64decode(file["export_base64"])


def _without(arguments: Json, *names: str) -> Json:
    return {name: value for name, value in arguments.items() if name not in names}
