"""One document as plain text, to paste into a message."""

from collections.abc import Iterator

from mnemo.common.text import one_line
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.printout import printout_of
from mnemo.exports.formats.printing.sheets import Printout, Sheet, Table, joined


def render(document: PlanDocument) -> str:
    printout = printout_of(document)
    blocks = [block for sheet in printout.sheets for block in _blocks(printout, sheet)]
    if printout.title not in (printout.sheets[0].title, printout.sheets[0].subtitle):
        blocks.insert(0, [printout.title])
    blocks.append([joined(printout.stamp_line, printout.sheets[0].timezone)])
    return "\n\n".join("\n".join(map(one_line, block)) for block in blocks if block) + "\n"


def _blocks(printout: Printout, sheet: Sheet) -> Iterator[list[str]]:
    say = printout.say
    yield list(sheet.letterhead)
    yield [line for line in (sheet.title, sheet.subtitle) if line]
    yield list(sheet.notes)
    yield [say("field", name=name, value=value) for name, value in sheet.facts]
    yield from (list(_lines(table)) for table in sheet.tables)
    yield from ([about, *(f"  {line}" for line in lines)] for about, lines in sheet.details)
    yield [say("changes"), *(f"- {line}" for line in sheet.changes)] if sheet.changes else []
    yield list(sheet.closing)


def _lines(table: Table) -> Iterator[str]:
    yield from filter(None, [table.caption])
    date = ""
    for row in table.rows:
        cells = dict(zip(table.columns, row.cells, strict=True))
        if "date" in cells:
            date = cells["date"] = cells["date"] or date
        yield joined(*cells.values(), row.mark)
        yield from (f"  {line}" for line in row.notes)
