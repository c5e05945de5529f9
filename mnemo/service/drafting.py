"""Planning a brief from a file, with no store. A draft passes no gate, and says so."""

from typing import BinaryIO

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.formats import plan_text
from mnemo.formats.phrases import Language, Phrasebook
from mnemo.formats.text_files import read_lines
from mnemo.planner.simple import plan_brief
from mnemo.records.brief import parse_brief
from mnemo.records.plan import Adaptation
from mnemo.service.arguments import MAX_CONTENT
from mnemo.service.preparing import Preview, preview


class Draft(Preview):
    draft_text: str


def draft_workshop(file: BinaryIO, strategy: Adaptation | None, language: Language) -> Draft:
    brief = parse_brief(_read(file))
    outcome, say = plan_brief(brief, strategy), Phrasebook(language)
    return Draft(
        **dict(preview(say, brief, outcome)),
        draft_text=plan_text.render_draft(say, brief, outcome),
    )


def _read(file: BinaryIO) -> str:
    lines, size = [], 0
    for line in read_lines(file):
        lines.append(line)
        size += len(line) + 1
        if size > MAX_CONTENT:
            raise LimitExceeded(f"the file is over {MAX_CONTENT:,} characters; is it a brief?")
    text = "\n".join(lines)
    if not text.strip():
        raise InvalidInput("the file is empty; expected a workshop brief as JSON.")
    return text
