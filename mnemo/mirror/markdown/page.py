"""One memory's file: front matter, a heading, notes in a quotation, a marker, then the text.

The text comes last and runs to the end of the file, so nothing in it can be taken for anything
else, and no open fence or comment in it can hide the notes.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mnemo.common.decoding import decode_text
from mnemo.errors import InvalidInput
from mnemo.mirror.markdown import front_matter, markup, text
from mnemo.mirror.markdown.front_matter import FrontMatterField, line_error
from mnemo.model.entries.memory import Version

IDENTITY = ("id", "version", "hash")
FIXED = ("status", "trust", "author", "recorded_at")

_MARKER = "<!-- mnemo {}: the text starts below this line -->"
_MARKED = re.compile(r"\s*<!-- *mnemo *(\w*) *: the text starts")
_HASH = re.compile(r"hash: *\W?[0-9a-f]{64}")
_NOTE = re.compile(r"> (- .*\[.*\]\(.*\.md\)|\*\*(Forgotten|Revoked))")
_RULE = re.compile(r"---\s*")
_NAMES_A_MEMORY = re.compile(r"""^["']?id["']? *: *["']?(\w+)""", re.MULTILINE)
_OF_A_MEMORY = re.compile(r"""^["']?(hash|sources)["']? *:""", re.MULTILINE)


class Page(NamedTuple):
    """A parsed memory file. Lines count from 1."""

    fields: dict[str, FrontMatterField]
    heading: FrontMatterField | None
    text: str
    text_line: int
    fixed_parts_edited: bool = False


def write(facts: Mapping[str, str | int], version: Version, notes: Sequence[str]) -> bytes:
    """Render a memory's file.

    `facts` has the fields of `IDENTITY` and `FIXED`. Each note is a paragraph of Markdown.
    """
    fields = {
        "id": facts["id"],
        "title": version.title,
        "kind": version.kind,
        "tags": version.tags,
        "sources": version.source_refs,
        "confidence": version.confidence,
        "importance": version.importance,
        **({"links": link_lines(version)} if version.links else {}),
        **facts,
    }
    quoted = "\n".join(f"> {line}".rstrip() for line in "\n\n".join(notes).split("\n") if notes)
    heading = markup.escaped(version.title)
    blocks = [
        front_matter.write(fields),
        heading and f"# {heading}",
        quoted,
        _MARKER.format(_check([str(facts[name]) for name in FIXED], quoted)),
        text.shown(version.content),
    ]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()


def link_lines(version: Version) -> tuple[str, ...]:
    """Each link as its name and an id. A title would outlive the other memory's erasure."""
    return tuple(f"{link.relation} {link.memory_id}" for link in version.links)


def read(data: bytes) -> Page:
    lines = _lines(data)
    start, end = _front_matter(lines)
    if end is None and start is not None:
        raise line_error(start + 1, "the front matter has no end; close it with a line of ---.")
    source = "" if start is None else "\n".join([""] * start + lines[start + 1 : end])
    fields = front_matter.read(source)
    body = 0 if end is None else end + 1
    marker = next((n for n in range(body, len(lines)) if _MARKED.match(lines[n])), None)
    if marker is None and "id" in fields:
        raise line_error(
            body + 1, f"the line before the text is gone; put back {_MARKER.format('')} above it."
        )
    if marker is None:
        return _new_page(fields, lines, body)
    heading, notes = _between(lines, body, marker)
    if lines[marker].partition("-->")[2].strip():
        raise line_error(marker + 1, "the text goes below this line, not on it.")
    [check] = _MARKED.findall(lines[marker])[:1]
    fixed = [str(fields[name].value) if name in fields else "" for name in FIXED]
    edited = bool(check) and check != _check(fixed, notes)
    return Page(fields, heading, "\n".join(lines[marker + 1 :]), marker + 2, edited)


def is_a_memory(data: bytes) -> bool:
    """Whether a Markdown file is a memory's. Any other is imported as a table."""
    try:
        lines = _lines(data)
    except InvalidInput:
        return False
    start, end = _front_matter(lines)
    has_fields = start is not None and _OF_A_MEMORY.search("\n".join(lines[start:end]))
    return bool(has_fields) or any(map(_MARKED.match, lines))


def memory_named(data: bytes) -> str | None:
    """Return the memory id in a file, however broken the rest of it is."""
    found = is_a_memory(data) and _NAMES_A_MEMORY.search("\n".join(_lines(data)))
    return found[1] if found else None


def without_notes(data: bytes) -> bytes:
    """Remove a file's generated notes, which quote other entries. Any edit is kept."""
    lines = _lines(data)
    marker = next((n for n, line in enumerate(lines) if _MARKED.match(line)), None)
    if marker is None:
        is_ours = any(map(_HASH.match, lines))
        kept = [line for line in lines if not (is_ours and _NOTE.match(line))]
    else:
        kept = [line for line in lines[:marker] if not line.lstrip().startswith(">")]
        kept += [_MARKED.sub("<!-- mnemo: the text starts", lines[marker]), *lines[marker + 1 :]]
    return data if len(kept) == len(lines) else "\n".join(kept).encode()


def _lines(data: bytes) -> list[str]:
    return text.LINE_BREAK.split(decode_text(data)[0].rstrip("\0"))[::2]


def _front_matter(lines: list[str]) -> tuple[int | None, int | None]:
    """Return the line indexes of the two `---` around the front matter."""
    start = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if not _RULE.fullmatch(lines[start].lstrip()):
        return None, None
    for position in range(start + 1, len(lines)):
        if _RULE.fullmatch(lines[position]):
            return start, position
        if _MARKED.match(lines[position]):
            break
    return start, None


def _between(lines: list[str], start: int, marker: int) -> tuple[FrontMatterField | None, str]:
    heading, notes = None, []
    for number, line in enumerate(map(str.strip, lines[start:marker]), start + 1):
        if line.startswith("# ") and heading is None:
            heading = FrontMatterField(number, line[2:].strip())
        elif line.startswith(">"):
            notes.append(line)
        elif line:
            raise line_error(number, f"this would not be kept; move it below line {marker + 1}.")
    return heading, "\n".join(notes)


def _new_page(fields: dict[str, FrontMatterField], lines: list[str], start: int) -> Page:
    first = next((n for n in range(start, len(lines)) if lines[n].strip()), None)
    if first is None or "title" in fields or not lines[first].startswith("# "):
        return Page(fields, None, "\n".join(lines[start:]), start + 1)
    heading = FrontMatterField(first + 1, lines[first][2:].strip())
    return Page(fields, heading, "\n".join(lines[first + 1 :]), first + 2)


def _check(fixed: list[str], notes: str) -> str:
    return markup.check("".join([*fixed, notes]))
