"""Replacing the secrets in a text. Every other character stays, and JSON stays JSON."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from pydantic_core import from_json

from mnemo.common.secrets.shapes import SecretKind, Span, find_secrets

NAMES: dict[SecretKind, str] = {
    "api_key": "API key",
    "token": "token",
    "private_key": "private key",
    "password": "password",
}
MARKER = re.compile(rf"\[redacted (?:{'|'.join(NAMES.values())})\]")

_JSON_START = re.compile(r"[\s\ufeff]*+(?=[{\[])")
_STRING = re.compile(r'"((?:[^"\\]++|\\.)*+)"')
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}


def redact(text: str) -> tuple[str, set[SecretKind]]:
    """The text with a marker in place of each secret, and the kinds that it had."""
    if "\\" in text and _is_json(text):
        spans = list(_inside_strings(text, _behind_escapes(text)))
    elif (spans := find_secrets(text)) and _is_json(text):
        spans = list(_inside_strings(text, spans))
    pieces, done = [], 0
    for start, end, kind in spans:
        pieces += [text[done:start], f"[redacted {NAMES[kind]}]"]
        done = end
    return "".join([*pieces, text[done:]]), {span.kind for span in spans}


def without_secrets(text: str) -> str:
    """Redact a text that is only shown or looked up."""
    return redact(text)[0]


def _is_json(text: str) -> bool:
    if (start := _JSON_START.match(text)) is None:
        return False
    try:
        from_json(text[start.end() :])
    except (ValueError, TypeError):
        return False
    return True


def _behind_escapes(text: str) -> list[Span]:
    """Search JSON as it reads once decoded, and give positions in it as it is written."""
    places: list[int] = []
    saved = [0]

    def decode(escape: re.Match[str]) -> str:
        places.append(escape.start() - saved[-1])
        saved.append(saved[-1] + len(escape[0]) - 1)
        return chr(int(escape[1], 16)) if escape[1] else _CONTROLS.get(escape[2], escape[2])

    def as_written(place: int) -> int:
        return place + saved[bisect_left(places, place)]

    found = find_secrets(_ESCAPE.sub(decode, text))
    return [Span(as_written(start), as_written(end), kind) for start, end, kind in found]


def _inside_strings(text: str, spans: list[Span]) -> Iterator[Span]:
    """Clip spans to the insides of JSON strings.

    A private key may be a list of lines, whose quotes and commas must stay.
    """
    strings = (string.span(1) for string in _STRING.finditer(text))
    string = next(strings, None)
    for start, end, kind in spans:
        while string is not None and string[0] < end:
            if max(start, string[0]) < min(end, string[1]):
                yield Span(max(start, string[0]), min(end, string[1]), kind)
            if string[1] > end:
                break
            string = next(strings, None)
