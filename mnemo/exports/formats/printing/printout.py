"""A plan's sheets, with what goes around them on every page."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from mnemo.describe.audiences import PUBLIC, can_have_a_link
from mnemo.describe.document import PlanDocument
from mnemo.exports.formats.printing.pack import sheets_for
from mnemo.exports.formats.printing.sheets import Printout, Sheet


def printout_of(document: PlanDocument) -> Printout:
    link_for = cache(document.link_for)

    def linked(sheet: Sheet) -> Sheet:
        reader = sheet.reader or document.audience or PUBLIC
        page = reader if can_have_a_link(reader) else PUBLIC
        # A certificate is passed on to an employer, and outlives the plan.
        link = None if sheet.kind == "certificate" else link_for(page)
        return replace(sheet, link=link, timezone=sheet.timezone or document.timezone)

    if document.kind:
        sheets = import_module(f"{__package__}.documents.{document.kind}").sheets(document)
    else:
        sheets = sheets_for(document)
    return Printout(
        say=document.say,
        title=document.title,
        full_title=document.full_title,
        stamp_line=document.stamp_line,
        is_draft=document.stamp is None,
        paper=document.paper,
        max_pages=document.limits.pages,
        sheets=list(map(linked, sheets)),
        urls={url for each in document.sessions for url in (each.url, each.meeting_link) if url},
    )
