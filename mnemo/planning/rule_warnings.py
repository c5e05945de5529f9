"""Telling the organiser, with the preview, what the rules will say of its export."""

from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipt
from mnemo.core.rules.book import in_force
from mnemo.core.rules.evaluate import judge
from mnemo.core.rules.subjects import Call
from mnemo.core.writes.changes import NewRelease
from mnemo.errors import BookingConflict, Revoked, VersionConflict
from mnemo.i18n.phrases import Language

_DENIED = {"en": "The export will be refused. ", "fr": "L’export sera refusé. "}
_REVIEWED = {"en": "The export will need a review. ", "fr": "L’export devra être approuvé. "}


def export_warnings(caller: Caller, receipt: Receipt, language: Language) -> list[str]:
    """Rules on the export's arguments are left out: no format or audience is chosen yet."""
    call = Call("export_workshop", caller.actor, caller.role, dict, unknown=lambda _name: True)
    with caller.tenant.read() as log:
        book = in_force(log)
        if not any(call.tool in rule.tools for rule in book.rules):
            return []
        try:
            draft = NewRelease(receipt=receipt).draft(log)
        except (VersionConflict, Revoked, BookingConflict):
            return []  # the export will be refused before any rule is asked
        judgement = judge(log, book, call, draft)
    if denials := judgement.said("deny"):
        return [_DENIED[language] + each for each in denials]
    return [_REVIEWED[language] + each for each in judgement.reviews] + judgement.said("warn")
