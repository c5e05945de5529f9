"""Summaries of replies that quote memories. A brief's JSON is what makes them long."""

from mnemo.common.content import as_json, as_object
from mnemo.model.event.schemas import OWN_SCHEMAS
from mnemo.server.summaries.summary import MAX_PAGE, Json, Summary, filled, first_of

_LONG_JSON, _GLIMPSE = 600, 80
_FOR_AN_AUDIT = ("prev_hash", "legacy_receipt", "actor", "freshness", "content_length")


def shorten_content(summary: Summary, version: Json) -> None:
    """Cut long JSON to its opening. Prose stays, since it may be the answer to a question."""
    content = version.get("content") or ""
    if len(content) > _LONG_JSON and content.startswith("{"):
        version |= {"content": content[:_GLIMPSE], "truncated": True}
        summary.omit("long JSON content, which get_memory reads")


def hits(summary: Summary) -> None:
    for hit in (*summary.reply["results"], *summary.reply.get("related", ())):
        shorten_content(summary, hit)


def history(summary: Summary) -> None:
    for version in summary.reply["chain"]:
        shorten_content(summary, version)
    summary.cut("chain.changes", 400)
    summary.reply["chain"] = [filled(v, without=_FOR_AN_AUDIT) for v in summary.reply["chain"]]
    summary.omit(", ".join(_FOR_AN_AUDIT))


def proposals(summary: Summary) -> None:
    """A proposal that is asked for alone stays whole, since a verdict rests on it."""
    reply = summary.reply
    diffs = [each["diff"] for each in reply["proposals"] if each["diff"]]
    sides = [side for diff in diffs for side in (diff["before"], diff["after"]) if side]
    if reply["total"] == 1 and not any(side["truncated"] for side in sides):
        return
    for side in sides:
        shorten_content(summary, side)
    for diff in diffs:
        if (first := first_of(diff["changes"], 1000)) != diff["changes"]:
            diff |= {"changes": first, "more_changes": True}
            summary.omit("some of diff.changes, which proposal_id gives")
    summary.end_page("proposals", MAX_PAGE)
    reply |= {"count": len(reply["proposals"]), "has_more": reply["next_offset"] is not None}


def dependants(summary: Summary) -> None:
    summary.cut("memories.based_on", 300)
    summary.cut("decisions.based_on", 300)


def without_people(summary: Summary) -> None:
    """Put a remark in place of a roster's people, so that it is refused if it is sent back."""
    content = as_object(summary.reply["content"]) or {}
    roster = content.get("roster", content) if content.get("schema") in OWN_SCHEMAS else None
    if isinstance(roster, dict) and isinstance(people := roster.get("people"), list) and people:
        roster["people"] = f"{len(people)} left out"
        summary.reply |= {"content": as_json(content), "truncated": True}
        summary.omit(f"the {len(people)} people of the roster, so correct it with a `patch`")
