"""The summary of an import: what to tell the organiser, without the file read back to them."""

from mnemo.server.summaries.summary import Summary, filled, only

_MAX_IMPORT = 8000
_LISTS = """
    columns left_out affected_plans changes.came changes.left changes.changed roster.people
    roster.groups roster.cancelled roster.merged roster.added_by_hand agenda.activities
    agenda.resources agenda.pins"""


def imported(summary: Summary) -> None:
    """Its questions and warnings are never cut."""
    reply = summary.reply
    reply["columns"] = list(map(filled, reply["columns"]))
    if roster := reply["roster"]:
        roster["people"] = list(map(filled, roster["people"]))
    if agenda := reply["agenda"]:
        agenda["activities"] = [only(a, "id", "title", "minutes") for a in agenda["activities"]]
        summary.omit("the other fields of agenda.activities")
    summary.cut("roster.people", 600)
    summary.cut("changes.came", 600)
    summary.cut("changes.changed", 600)
    summary.fit(_MAX_IMPORT, *_LISTS.split())
