"""The mirror's first page, which lists every memory."""

import re
from collections.abc import Iterable
from hashlib import sha256

from mnemo.mirror.markdown import markup

_INTRODUCTION = (
    "# Memories\n\n"
    "Mnemo writes this folder from its store. To correct a memory, edit its file, then run\n"
    "`mnemo store import` on that file or on this folder.\n"
)
_SECTIONS = ("current", "revoked", "forgotten", "erased")
_SIGNED = re.compile(rb"(.*)<!-- mnemo (\w+): written again at each refresh -->\s*", re.DOTALL)


def write(memories: Iterable[tuple[str, str, str]]) -> bytes:
    """Write the index from each memory's title, path and status.

    It shows no versions, so a correction does not change it.
    """
    sections: dict[str, list[str]] = {status: [] for status in _SECTIONS}
    for title, path, status in sorted(memories, key=lambda each: (each[0].casefold(), each[1])):
        sections[status].append(f"- {markup.link(title, path, 'current')}\n")
    listed = (f"\n## {name.title()}\n\n{''.join(rows)}" for name, rows in sections.items() if rows)
    body = (_INTRODUCTION + "".join(listed)).encode()
    return body + f"\n<!-- mnemo {_check(body)}: written again at each refresh -->\n".encode()


def is_untouched(data: bytes) -> bool:
    found = _SIGNED.fullmatch(data.removeprefix(b"\xef\xbb\xbf"))
    return found is not None and found[2].decode() == _check(found[1])


def _check(body: bytes) -> str:
    return sha256(body.translate(None, b" \t\r\n")).hexdigest()[:8]
