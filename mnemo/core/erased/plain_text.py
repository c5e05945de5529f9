"""The plain form of a text: no case, no accents, and no JSON, URL or HTML escapes."""

import html
import json
import re
import unicodedata
from urllib.parse import unquote

from mnemo.store.search.terms import fold

# JSON inside JSON doubles its backslashes.
ESCAPE = re.compile(
    r"(?:(?<!\\)\\+u[0-9a-fA-F]{4})+|(?<!\\)\\+[nrt]|(?:%[0-9a-fA-F]{2})+|&#?\w{2,8};"
)
ADDRESS = re.compile(r"(?<![\w.+%-])\w[\w.+'%-]{0,63}@[\w-]+(?:\.[\w-]+)+")
# From this many letters, a name's words put together cannot be another word, as Li Na's are.
JOINED_FROM = 8
WORD = re.compile(r"[^\W_]+")

Words = tuple[str, ...]


class _PlainLetters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = unicodedata.normalize("NFKD", fold(chr(code))).replace("’", "'")
        return self[code]


_PLAIN = _PlainLetters()


def plain(text: str) -> str:
    return folded(ESCAPE.sub(lambda escape: decoded(escape[0]), text))


def words_of(text: str) -> Words:
    return tuple(WORD.findall(plain(text)))


def addresses_in(text: str) -> set[str]:
    return set(ADDRESS.findall(plain(text))) if "@" in text else set()


def orders_of(words: Words) -> list[Words]:
    """A name as it is written, and with its surname at the other end."""
    return [words[start:] + words[:start] for start in range(len(words))]


def folded(text: str) -> str:
    return text.lower() if text.isascii() else text.translate(_PLAIN)


def decoded(escape: str) -> str:
    if escape[0] == "\\":
        return str(json.loads('"' + re.sub(r"\\+", r"\\", escape) + '"'))
    if escape[0] == "&":
        return html.unescape(escape)
    try:
        return unquote(escape, errors="strict")
    except UnicodeDecodeError:
        return unquote(escape, "latin-1")
