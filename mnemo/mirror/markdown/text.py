"""Convert a memory's content to editable text, and an edited text back to content.

Editors change line endings, trailing spaces and final newlines without being asked. So an edit is
read against the content that it started from, and what was not touched keeps its exact characters.
"""

import re
from collections import Counter, defaultdict, deque
from difflib import SequenceMatcher

from mnemo.common.content import as_object, looks_like_object, parse_object
from mnemo.common.normal_forms import normalize
from mnemo.errors import InvalidInput
from mnemo.mirror.markdown import json_layout
from mnemo.mirror.markdown.front_matter import line_error

LINE_BREAK = re.compile(r"(\r\n|\r|\n)")
_OPENING = re.compile(r"\s*(```+|~~~+) *json\s*", re.IGNORECASE)
_FENCE = re.compile(r"\s*(```|~~~)")
_BLANK = " \t\r\n\ufeff"
_MAX_LINES_ALIGNED = 300

Change = tuple[str, int, int, int, int]


def shown(content: str) -> str:
    core = _margins(content)[1]
    if as_object(content) is None:
        return _visible(core)
    laid_out = _visible(core) if LINE_BREAK.search(core) else json_layout.spread(core)
    return f"```json\n{laid_out}\n```"


def edited(content: str, text: str, first_line: int) -> str:
    """Return `content` with the edits in `text`, which starts at `first_line` of its file."""
    if _keys(text) == _keys(shown(content)):
        return content
    before, core, after = _margins(content)
    was_object = as_object(content) is not None
    if was_object or (not core and _OPENING.fullmatch(_margins(text)[1].partition("\n")[0])):
        text, is_object = _unfenced(text, first_line)
        if is_object and not LINE_BREAK.search(core):
            return before + json_layout.gathered(text, like=core) + after
    text = _margins(text)[1]
    return text and before + _merged(core, text, _usual_ending(content)) + after


def _margins(text: str) -> tuple[str, str, str]:
    """Split text into its leading blank lines, its body and its trailing blank lines."""
    start, end = len(text) - len(text.lstrip(_BLANK)), len(text.rstrip(_BLANK))
    if not end:
        return "", "", ""
    start = max(text.rfind(mark, 0, start) for mark in "\r\n\ufeff") + 1
    ending = LINE_BREAK.search(text, end)
    end = ending.start() if ending else len(text)
    return text[:start], text[start:end], text[end:]


def _visible(text: str) -> str:
    return LINE_BREAK.sub("\n", text).replace("\0", "\ufffd")


def _keys(text: str) -> list[str]:
    """Return the lines to compare, without what an editor may change unasked."""
    composed = normalize("NFC", _visible(_margins(text)[1]))
    return [line.rstrip(" \t") for line in composed.split("\n")]


def _usual_ending(content: str) -> str:
    endings: Counter[str] = Counter(LINE_BREAK.findall(content) or ["\n"])
    return endings.most_common(1)[0][0]


def _merged(old: str, new: str, usual: str) -> str:
    parts, lines = LINE_BREAK.split(old), new.split("\n")
    old_lines, old_endings = parts[::2], [*parts[1::2], usual]
    endings = [usual] * len(lines)
    for change, start, end, new_start, new_end in _changes(_keys(old), _keys(new)):
        for was, now in zip(range(start, end), range(new_start, new_end), strict=False):
            endings[now] = old_endings[was]
            if change == "equal":
                lines[now] = old_lines[was]
    for index in range(len(lines) - 2):
        # Side by side, these two endings would be read as one.
        if (endings[index], lines[index + 1], endings[index + 1]) == ("\r", "", "\n"):
            endings[index + 1] = "\r"
    return "".join(map(str.__add__, lines, [*endings[:-1], ""]))


def _changes(old: list[str], new: list[str]) -> list[Change]:
    """Diff two lists of lines. The common ends are trimmed first, since matching is quadratic."""
    head = _in_common(old, new)
    tail = _in_common(old[head:][::-1], new[head:][::-1])
    old_end, new_end = len(old) - tail, len(new) - tail
    middle = _aligned(old[head:old_end], new[head:new_end])
    return [
        ("equal", 0, head, 0, head),
        *((change, a + head, b + head, c + head, d + head) for change, a, b, c, d in middle),
        ("equal", old_end, len(old), new_end, len(new)),
    ]


def _aligned(old: list[str], new: list[str]) -> list[Change]:
    """Match two lists of lines. In a long text, each is simply paired with the next equal one."""
    if max(len(old), len(new)) <= _MAX_LINES_ALIGNED:
        return list(SequenceMatcher(None, old, new).get_opcodes())
    places: dict[str, deque[int]] = defaultdict(deque)
    for was, line in enumerate(old):
        places[line].append(was)
    pairs = ((places[line].popleft(), now) for now, line in enumerate(new) if places[line])
    return [("equal", was, was + 1, now, now + 1) for was, now in pairs]


def _in_common(one: list[str], other: list[str]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _unfenced(text: str, first_line: int) -> tuple[str, bool]:
    """Strip the code fence and validate the JSON. Also return whether the text is JSON.

    A slip around the fence raises, so that it cannot turn a brief into a note.
    """
    lines = text.split("\n")
    filled = [n for n, line in enumerate(lines) if line.strip(_BLANK)]
    if fences := [n for n in filled if _FENCE.match(lines[n])]:
        opening, closing = fences[0], fences[1] if len(fences) > 1 else len(lines)
        if outside := [n for n in filled if not opening <= n <= closing]:
            raise line_error(
                first_line + outside[0], "this is outside the JSON; move it into a field of it."
            )
        first_line += opening + 1
        text = "\n".join(lines[opening + 1 : closing])
    elif not looks_like_object(text):
        return text, False
    try:
        parse_object("\n" * (first_line - 1) + text, "the text")
    except InvalidInput as error:
        if "at line" in error.message:
            raise
        raise line_error(first_line, error.message) from None
    return text, True
