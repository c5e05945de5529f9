"""The manual's pages, and the fenced blocks in them."""

import re
from textwrap import dedent
from typing import NamedTuple

from tests.support import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
_FENCED = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```$", re.MULTILINE)


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def blocks(*languages):
    """Those in any of these languages, or all of them."""
    return [
        Block(page.name, text.count("\n", 0, found.start()) + 1, found[1], dedent(found[2]))
        for page in PAGES
        for text in [page.read_text("utf-8")]
        for found in _FENCED.finditer(text)
        if not languages or found[1] in languages
    ]


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))
