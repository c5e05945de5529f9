"""A full brief to edit, with the guide that an assistant needs to edit it."""

from datetime import timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from mnemo import clock
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.tool import tool
from mnemo.model.event.templates import TemplateName, template_brief

GUIDE = """\
Replace the fictional values with the organiser's, then `remember` the brief as content.

Brief: title; timezone; organiser {name, address, contact}; days [{date, start, end, repeat}] (an \
end before the start runs past midnight; repeat is {weeks, count or until, skip: [a date or \
{from, to}]}); transition_minutes, the gap between two sessions of one room, person or group, not \
needed next to a break; step_minutes, the grid of starts (5); participants (a count) or roster; \
groups (how many); resources {key: resource}; rounds [{date, start}], the starts of choice \
activities; min_choices (who lists fewer may get an unlisted activity first); activities, in the \
order of the agenda; pins [{session, date, start, room, staff, people, cancelled}], for what the \
organiser fixes by hand; delays [{session, minutes}] when running late; cancelled.

Activity: id, title, minutes; audience: all (everyone, once), each_group, choice (people are \
placed by their choices, one activity in each round; a longer one takes several rounds) or open \
(nobody assigned; expected is its head count); rooms (one of them, first preferred; absent: any \
that fits; []: none); room_tags; led_by (one of them, first preferred, the others substitutes); \
needs (all of these people or equipment); within {date, start, end}; after and not_with (activity \
ids); track (its talks never overlap, and keep to one room); simultaneous (all groups at once, \
each with its own room and leader); break; daily; cancelled; max_size; for choice: min_size (set \
it only if asked: a run with fewer is not held), max_runs, only_tags; min_minutes allows \
`shorten`; optional allows `drop`; description, url and handouts (ids of attachments, which \
anyone with a live link to the session can download), for participants; notes and materials \
(a list), for staff.

Resource {"schema": "resource-v1"}: kind (room, person, equipment), name, site, address, url, \
email, capacity, online (a room for remote people only), max_minutes_per_day, \
max_minutes_in_a_row, tags, timezone, open [{weekdays: ["mon", …], start, end}], busy [{start, \
end, reason}] and exceptions [{start, end, capacity}] with times as 2027-03-15T09:00; calendars \
[memory_id].

Calendars: import_file stores an .ics file's busy times, without titles. Link it with a patch of \
the resource, {"calendars": {"add": ["mem_…"]}}; plans then keep clear of those times. When it \
changes, import it again with the same memory_id: the reply names the plans that it breaks.

Roster {"schema": "roster-v1"}: name, ranked, apart (pairs of ids), together (lists of ids, a \
wish), people [{id, name, email, group, tags, choices (best first; an inner list is of equal \
rank), never, remote, timezone, status: attending, waiting or cancelled}] in order of \
registration. For a registration file, remember the brief with a rough `participants`, then give \
import_file the brief's memory_id: the roster takes the count's place, and a column of teams \
makes the groups.

Sharing: a room or person with the same kind, name and site is the same one in every event. A \
release books it, and an absence given in one event reaches the others; give two different \
"Room 1"s each its site. A resource or the roster may also be the memory_id of its own memory, so \
that one correction reaches every event; a linked roster's people are booked too. While the title \
ends in "(fictional)", the names that come with the template book nothing.

Session ids: welcome, pottery/2 (the group's name or number, the round, or the date of a daily \
activity), and pottery/2/b for a later part. A group has no hours of its own: for shifts, pin \
the date and start of each group's sessions. A repair keeps to pins, so offer to move those that \
its `reasons` name.

Editing: send `correct` a patch, not the whole brief. Activities and people go by id, and null \
removes: {"activities": {"aid": {"minutes": 50}, "wrap": null}}. Other lists take add and remove: \
{"resources": {"lea": {"busy": {"add": ["2027-03-15"]}}}} makes Léa \
absent all day. Resources go by key, not by name. For a linked resource, patch its own memory: \
{"busy": {"add": […]}}. For another run of the same event, `remember` with copy_of and a patch of \
the days."""


def _as_name(value: object) -> object:
    return (
        value.strip().lower().replace("_", "-").replace(" ", "-")
        if isinstance(value, str)
        else value
    )


class GetTemplate(Input):
    name: Annotated[TemplateName, BeforeValidator(_as_name)] = Field(
        default="rotation",
        description="`rotation`: groups go round stations. `course`: lessons in order over days. "
        "`weekly-course`: the same day each week. `facilitated-day`: an agenda with breakouts. "
        "`project-day`: people choose. `conference`: talks in parallel rooms.",
    )
    language: ReplyLanguage = "en"


class Template(Record):
    name: str
    brief: dict[str, Any]
    guide: str


@tool(
    "Get a brief to edit",
    role="reader",
    description="Get a full `brief` to edit, and the `guide` to its fields. Use it for an event "
    "with several rooms, trainers, groups, activities or days, or with a roster.",
)
def workshop_template(_caller: Caller, request: GetTemplate) -> Template:
    """Date the template on a Tuesday about a month ahead, so that nothing in it has begun."""
    soon = clock.now().date() + timedelta(days=28)
    first = soon + timedelta(days=(1 - soon.weekday()) % 7)
    dates = first.isoformat(), (first + timedelta(days=1)).isoformat()
    return Template(
        name=request.name,
        brief=template_brief(request.name, dates, request.language),
        guide=GUIDE,
    )
