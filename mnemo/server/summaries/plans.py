"""Summaries of a preview, of a release's explanation and messages, and of the schedule."""

from mnemo.server.summaries.memories import shorten_content
from mnemo.server.summaries.summary import MAX_PAGE, Json, Summary, filled, first_of, only

MAX_PREVIEW = 12_000
_MAX_EXPLANATION = 8000
_LISTS_OF_A_PREVIEW = """
    sessions changes notices people resources cancelled_sessions waiting_list waiting_names
    reasons warnings unmet checklist affected_plans basis brief.source_refs options.changes
    options.reasons options.dropped options.cancelled options.moved_pins options.waiting_list"""


def preview(summary: Summary) -> None:
    """A full brief's, which repeats neither the brief nor the last release."""
    reply = summary.reply
    if reply["inputs"].get("schema") != "workshop-brief-v2":
        return
    summary.drop("inputs", "released_sessions")
    for name in ("sessions", "cancelled_sessions"):
        reply[name] = list(map(_session, reply[name]))
    reply["changes"] = list(map(_change, reply["changes"]))
    reply["options"] = [_option(each, reply["strategy"]) for each in reply["options"]]
    reply["resources"] = {key: filled(each) for key, each in reply["resources"].items()}
    reply["basis"] = [only(each, "memory_id", "version") for each in reply["basis"]]
    for session in reply["sessions"]:
        if session.pop("people", None):
            summary.omit("sessions.people")
    summary.cut("sessions.names", 600)
    summary.cut("notices", 1000)
    summary.cut("options.changes", 1200)
    summary.cut("options.waiting_list", 200)
    summary.fit(MAX_PREVIEW, *_LISTS_OF_A_PREVIEW.split())


def explanation(summary: Summary) -> None:
    reply = summary.reply
    for fact in (*reply["basis"], *reply["changes"]):
        shorten_content(summary, fact)
    reply["basis"] = list(map(filled, reply["basis"]))
    reply["session_changes"] = list(map(_change, reply["session_changes"]))
    lists = ("basis", "changes", "reasons", "notices", "session_changes", "passed_over")
    summary.cut("changes.edits", 600)
    summary.fit(_MAX_EXPLANATION, *lists)


def messages(summary: Summary) -> None:
    """The first texts, and everyone on the page: the organiser agrees to who is written to."""
    listed = summary.reply["messages"]
    shown = max(1, len(first_of(listed, 2000)))
    listed[shown:] = [
        filled(only(each, "audiences", "name", "recipients", "state", "problem"))
        for each in listed[shown:]
    ]
    if listed[shown:]:
        summary.omit(f"the text of {len(listed) - shown} messages, which `audiences` also gives")


def schedule(summary: Summary) -> None:
    summary.end_page("sessions", MAX_PAGE)


def _session(session: Json) -> Json:
    implied = {
        "day": session["date"],
        "activity": session["id"].partition("/")[0],
        "group_name": session["group"],
        "is_break": False,
    }
    return filled(session, without=[name for name in implied if session[name] == implied[name]])


def _change(change: Json) -> Json:
    """A session that stays shows its title, and the fields that differ."""
    before, after = change["before"], change["after"]
    if not (before and after):
        return change | {"before": before and _session(before), "after": after and _session(after)}
    names = [n for n in before | after if n != "day" and before.get(n) != after.get(n)]
    return change | {"before": only(before, *names), "after": only(after, "title", *names)}


def _option(option: Json, chosen: str | None) -> Json:
    # What the chosen one does is at the top of the preview.
    repeated = ("changes", "waiting_list", "satisfaction") if option["strategy"] == chosen else ()
    return filled(option | {"changes": list(map(_change, option["changes"]))}, without=repeated)
