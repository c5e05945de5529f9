"""The `markdown` format, for a wiki or a message: no door signs, slips or lines to sign."""

import re
from collections.abc import Iterator, Sequence

from mnemo.common.text import one_line
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.printout import printout_of
from mnemo.exports.formats.printing.sheets import Sheet, Table, joined
from mnemo.i18n.phrases import Phrasebook

# Anywhere: emphasis, code, links, cells and formulas, and what turns a bare address into a link.
# At the start: what begins a list or underlines a heading.
_MARKUP = re.compile(r"[\\`*_\[\]|~#$]|:(?=//)|(?<=www)\.|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def render(document: PlanDocument) -> str:
    say, stamp = document.say, document.stamp
    blocks = [f"# {_escaped(document.full_title)}"]
    for sheet in printout_of(document).sheets:
        if document.kind or _is_wanted(document, sheet):
            blocks += _sheet(document, sheet)
    foot = document.stamp_line
    if stamp:
        foot = foot.replace(stamp.decision_id, f"`{stamp.decision_id}`")
    blocks += ["---", foot, say("field", name=say("zone"), value=f"`{document.timezone}`")]
    return "\n\n".join(blocks) + "\n"


def _is_wanted(document: PlanDocument, sheet: Sheet) -> bool:
    if sheet.kind == "sign_in":
        return document.has_names or split_audience(document.audience).kind == "session"
    if sheet.kind == "door":
        return document.audience is not None
    return sheet.kind != "schedule" or document.audience is not None


def _sheet(document: PlanDocument, sheet: Sheet) -> Iterator[str]:
    said = (document.title, document.audience_name)
    headings = [each for each in (sheet.title, sheet.subtitle) if each and each not in said]
    yield from (f"## {_escaped(each)}" for each in headings[:1])
    yield from map(_escaped, [*headings[1:], *sheet.letterhead, *sheet.notes])
    if sheet.facts:
        facts = (document.say("field", name=name, value=value) for name, value in sheet.facts)
        yield "\n".join(f"- {_escaped(fact)}" for fact in facts)
    for table in sheet.tables:
        if table.caption:
            yield f"## {_escaped(table.caption)}"
        if table.columns[0] != "number" or document.kind:
            yield _table(document.say, table)
        elif document.has_names:
            yield "\n".join(f"{row.cells[0]}. {_escaped(row.cells[1])}" for row in table.rows)
    for about, lines in sheet.details:
        yield f"### {_escaped(about)}"
        yield from map(_escaped, lines)
    if sheet.changes:
        yield f"### {document.say('changes')}"
        yield "\n".join(f"- {_escaped(line)}" for line in sheet.changes)
    yield from map(_escaped, sheet.closing)


def _table(say: Phrasebook, table: Table) -> str:
    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(cells)} |"

    headings = [table.heading(say, column) for column in table.columns]
    has_notes = any(row.notes for row in table.rows)
    headings += [say("column_notes")] if has_notes else []
    lines = [line(headings), line(["---"] * len(headings))]
    for row in table.rows:
        first, *others = map(_escaped, [*row.cells, *([joined(*row.notes)] if has_notes else [])])
        lines.append(line([f"{first} **{row.mark}**" if row.mark else first, *others]))
    return "\n".join(lines)


def _escaped(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", one_line(text).strip())
    return _LIST_NUMBER.sub(r"\1\\\2", escaped).translate(_ENTITIES)
