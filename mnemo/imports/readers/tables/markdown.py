"""Markdown tables and outlines, made into plain lines. Each line keeps its number."""

import re

from mnemo.imports.readers.tables.reshape import starts_with_a_time

_RULE = re.compile(r"^[ |:-]{0,9}\|[ :]{0,2}---[ |:-]*\r?$", re.MULTILINE)
_SUBPOINT = re.compile(r"(?:[ ]{2,12}|\t{1,3})(?:[-*+•–◦]|\d\d?[.)]) +(\S.*)")
_LONGEST_OUTLINE = 200_000


def with_even_bars(text: str) -> str:
    """Remove a table's rule. The bar that opens a row is optional, so give it to all or none."""
    if not (rule := _RULE.search(text)):
        return text
    header = text[: rule.start()].rstrip().rpartition("\n")[2]
    opening = "|" if header.lstrip().startswith("|") else ""
    lines = _RULE.sub("", text).split("\n")
    return "\n".join(opening + n.lstrip().removeprefix("|") if "|" in n else n for n in lines)


def without_subpoints(text: str) -> tuple[str, dict[int, str]]:
    """Take out the points that are indented under a line with a time, and list them by its number.

    They say what a session covers. One with a time of its own is a session.
    """
    lines = re.split(r"\r\n?|\n", text) if len(text) <= _LONGEST_OUTLINE else []
    points: dict[int, list[str]] = {}
    session = depth = 0
    for index, line in enumerate(lines):
        point, indent = _SUBPOINT.fullmatch(line), len(line) - len(line.lstrip())
        if starts_with_a_time(line):
            session, depth = index + 1, indent
        elif point and session and indent > depth:
            points.setdefault(session, []).append(point[1])
            lines[index] = ""
        elif line.strip():
            session = 0
    notes = {number: "\n".join(each) for number, each in points.items()}
    return "\n".join(lines) if notes else text, notes
