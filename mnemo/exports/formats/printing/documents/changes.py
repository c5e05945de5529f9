"""What changed since an earlier release, for one audience or for the organiser."""

from dataclasses import replace

from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing import pack
from mnemo.exports.formats.printing.sheets import Sheet, joined


def sheets(document: PlanDocument) -> list[Sheet]:
    say, whose = document.say, document.audience_name
    if document.baseline is None:
        return [Sheet("changes", say("changes"), whose or "", notes=[say("no_earlier_release")])]
    sheet = pack.changes(document)
    # A participant's place on the waiting list is among their remarks, and not their changes.
    notes = document.differences.for_audience(document.audience) or sheet.notes
    return [replace(sheet, subtitle=joined(whose, sheet.subtitle), notes=notes)]
