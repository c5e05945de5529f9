"""Telling the organiser, with the preview, what the rules will say of its export."""

from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipt
from mnemo.core.rules.book import in_force
from mnemo.core.rules.evaluate import judge
from mnemo.core.rules.subjects import Call
from mnemo.core.writes.changes import NewRelease
from mnemo.errors import BookingConflict, Revoked, VersionConflict
from mnemo.i18n.phrases import Language, Phrasebook


def export_warnings(caller: Caller, receipt: Receipt, language: Language) -> list[str]:
    """What the rules will say of this plan's export.

    Rules on the export's arguments are left out: no format or audience is chosen yet.
    """
    call = Call("export_workshop", caller.actor, caller.role, dict, unknown=lambda _name: True)
    with caller.tenant.read() as log:
        book = in_force(log)
        if not any(call.tool in rule.tools for rule in book.rules):
            return []
        try:
            pending = NewRelease(receipt=receipt.chosen(caller.chosen_in)).draft(log)
        except (VersionConflict, Revoked, BookingConflict):
            return []  # the export will be refused before any rule is asked
        judgement = judge(log, book, call, pending)
    say = Phrasebook(language)
    if denials := judgement.said("deny"):
        return [say("export_denied", reason=each) for each in denials]
    reviews = [say("export_reviewed", reason=each) for each in judgement.reviews]
    return reviews + judgement.said("warn")
