"""Door signs: a page for each room and day."""

from mnemo.describe.document import PlanDocument
from mnemo.errors import InvalidInput
from mnemo.exports.formats.printing import pack
from mnemo.exports.formats.printing.sheets import Sheet


def sheets(document: PlanDocument) -> list[Sheet]:
    if signs := list(pack.door_signs(document)):
        return signs
    if document.audience:
        return [pack.own_schedule(document)]
    raise InvalidInput("no session of this plan has a room, so there is no door sign to print.")
