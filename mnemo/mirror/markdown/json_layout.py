"""Spread one-line JSON over several lines for editing, and join it again.

Tokens are moved and never parsed, so `1.10` stays `1.10`.
"""

import json
import re
from collections.abc import Iterator

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}\[\],:]|[^\s{}\[\],:"\ufeff]+')
_SPACED = {",": ", ", ":": ": "}
_WIDTH = 100


def spread(text: str) -> str:
    """Lay JSON out with one field or item to a line. A short one, such as a person, stays whole."""
    tokens = [_readable(token) for token in _TOKEN.findall(text)]
    return "".join(_pieces(tokens))


def gathered(text: str, like: str) -> str:
    """Put valid JSON back on one line, with the spacing and the escapes of an earlier text."""
    earlier = _TOKEN.findall(like)
    readable, tokens = list(map(_readable, earlier)), _TOKEN.findall(text)
    if readable == list(map(_readable, tokens)):
        return like
    spelling = dict(zip(readable, earlier, strict=True))
    if ":" not in earlier or "".join(earlier) != like:
        spelling |= _SPACED
    return "".join(spelling.get(token, token) for token in tokens)


def _readable(token: str) -> str:
    if "\\u" not in token:
        return token
    decoded = json.dumps(json.loads(token), ensure_ascii=False)
    return decoded if decoded.isprintable() else token


def _pieces(tokens: list[str]) -> Iterator[str]:
    depth = position = 0
    while position < len(tokens):
        token = tokens[position]
        if token in "{[" and depth and (short := _on_one_line(tokens, position)):
            yield "".join(short)
            position += len(short)
            continue
        depth += (token in "{[") - (token in "}]")
        new_line = "\n" + "  " * depth
        if token in "{[,":
            yield token + new_line
        else:
            yield new_line + token if token in "}]" else _SPACED.get(token, token)
        position += 1


def _on_one_line(tokens: list[str], start: int) -> list[str] | None:
    """Return a value's tokens if it fits on one line, or None.

    A list of objects never does, so that adding an object adds a line.
    """
    pieces: list[str] = []
    depth = width = 0
    for token in tokens[start : start + _WIDTH]:
        if token == "{" and pieces[-1:] == ["["]:
            return None
        pieces.append(_SPACED.get(token, token))
        width += len(pieces[-1])
        depth += (token in "{[") - (token in "}]")
        if width > _WIDTH:
            return None
        if not depth:
            return pieces
    return None
