"""Following a full brief's links to the memories that hold its resources, roster and calendars."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial

from mnemo.common.times import DAY_MINUTES, minutes_around, moment_of
from mnemo.common.validation import Problem, input_error, problem
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.ledger.entry import Entry
from mnemo.model.calendar.busy import busy_times
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA, Calendar
from mnemo.model.entries.attachment import attachment_in
from mnemo.model.entries.memory import Version
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts, Taken
from mnemo.model.event.references import reference_problems
from mnemo.model.event.resource import RESOURCE_SCHEMA, Resource
from mnemo.model.event.roster import ROSTER_SCHEMA, Roster
from mnemo.model.event.schemas import names_a_schema, parse_structured
from mnemo.model.event.simple_brief import BRIEF_SCHEMA, Brief
from mnemo.store.log import Log, read_body, read_version
from mnemo.verify.chain import latest_version

Find = Callable[[str], Entry | None]


@dataclass(frozen=True)
class Linked:
    """A brief's facts, with its links resolved.

    `entries` are the versions that the links led to, by the path of the field that has each. A
    calendar, which several resources may share, is there once, as `calendars.ID`.
    """

    facts: Facts
    entries: dict[str, Entry]
    calendars: dict[str, Calendar] = field(default_factory=dict)


def link(brief: FullBrief, find: Find) -> Linked:
    """Resolve a brief's links.

    Raises `InvalidInput`, naming the field, if a link or a key leads nowhere.
    """
    links = brief.links()
    entries = {path: entry for path, id_ in links.items() if (entry := find(id_)) is not None}
    targets = {path: _target(entry) for path, entry in entries.items()}
    if problems := list(_link_problems(links, entries, targets)):
        raise input_error(problems, "the brief is not valid: ")

    named = {key: targets.get(f"resources.{key}", own) for key, own in brief.resources.items()}
    resources = {key: each for key, each in named.items() if isinstance(each, Resource)}
    roster = targets.get("roster", brief.roster)
    facts = Facts(brief, resources, roster if isinstance(roster, Roster) else None)
    if problems := reference_problems(facts):
        raise input_error(problems, "the brief is not valid: ")
    return Linked(facts, entries)


def link_calendars(linked: Linked, find: Find) -> Linked:
    """Resolve the resources' calendars.

    This is a step of its own, since a calendar can be large and a past release does not need it.
    """
    calendars: dict[str, Calendar] = {}
    entries = dict(linked.entries)
    for key, resource in linked.facts.resources.items():
        found = find_calendars(resource, find, f"resources.{key}.", known=calendars)
        for id_, (entry, calendar) in found.items():
            entries[f"calendars.{id_}"], calendars[id_] = entry, calendar
    return Linked(linked.facts, entries, calendars)


def find_calendars(
    resource: Resource, find: Find, path: str = "", known: Collection[str] = ()
) -> dict[str, tuple[Entry, Calendar]]:
    found = {}
    for id_ in (each for each in resource.calendars if each not in known):
        entry = find(id_)
        calendar = _target(entry) if entry else None
        if entry is None or not isinstance(calendar, Calendar):
            wanted = f"the id of a {CALENDAR_SCHEMA} memory, which import_file makes"
            fault = _dead_link(f"{path}calendars", id_, entry, wanted)
            raise input_error([fault], f"the {'brief' if path else 'resource'} is not valid: ")
        found[id_] = entry, calendar
    return found


def live_handouts(brief: FullBrief, find: Find) -> dict[str, Entry]:
    """A brief's attachments, by id. A plan does without one that is forgotten or erased."""
    found = ((id_, find(id_)) for id_ in brief.handouts())
    return {id_: e for id_, e in found if e and attachment_in(read_version(e).content)}


def require_handouts(brief: FullBrief, find: Find, excused: Collection[str]) -> None:
    """Refuse a handout that is not an attachment in use, unless it is `excused`."""
    wanted = 'the id of an attachment, which import_file makes with kind "attachment"'
    for id_, path in brief.handouts().items():
        if id_ not in excused and not ((e := find(id_)) and attachment_in(read_version(e).content)):
            raise input_error([_dead_link(path, id_, e, wanted)], "the brief is not valid: ")


def current_links(log: Log, brief: FullBrief) -> Linked:
    """A brief's links at their current versions, with the busy times of its calendars."""
    find = partial(latest_version, log)
    return _with_busy_times(link_calendars(link(brief, find), find))


def calendar_times(entry: Entry, calendar: Calendar, zone: str, facts: Facts) -> list[Taken]:
    """A calendar's busy times on the days of an event, and on the day that each may run into."""
    id_ = entry.header.subject
    days = [(start, end + DAY_MINUTES) for start, end in facts.hours.values()]
    try:
        busy = busy_times(calendar, zone, *map(moment_of, (days[0][0], days[-1][1])))
    except LimitExceeded as error:
        title = read_body(entry, Version).title
        raise LimitExceeded(f"{title} ({id_}): {error.message}", memory_id=id_) from None
    spans = (minutes_around(*interval) for interval in busy)
    return [Taken(a, b, id_) for a, b in spans if any(a < end and on < b for on, end in days)]


def _with_busy_times(linked: Linked) -> Linked:
    facts = linked.facts

    @cache
    def times(id_: str, zone: str) -> list[Taken]:
        return calendar_times(
            linked.entries[f"calendars.{id_}"], linked.calendars[id_], zone, facts
        )

    engaged = {
        key: sorted(
            {t for id_ in each.calendars for t in times(id_, each.timezone or facts.brief.timezone)}
        )
        for key, each in facts.resources.items()
        if each.calendars
    }
    return replace(linked, facts=replace(facts, engaged=engaged))


def parsed_if_valid(content: str) -> object:
    """The brief, resource, roster or calendar that a stored text is, or None."""
    try:
        return parse_structured(content) if names_a_schema(content) else None
    except (InvalidInput, LimitExceeded):
        return None  # text from an earlier program, which was never validated


def brief_in(memory_id: str, body: Version) -> Brief | FullBrief:
    """Parse a memory as a brief, or say why it cannot be planned."""
    if body.reason is not None:
        raise InvalidInput(f"{memory_id} was forgotten; `correct` it to plan it again.")
    parsed = parse_structured(body.content) if names_a_schema(body.content) else None
    if not isinstance(parsed, Brief | FullBrief):
        raise InvalidInput(
            f"{memory_id} is not a workshop brief; expected its content to be a JSON object with "
            f'"schema": "{BRIEF_SCHEMA}" and {", ".join(list(Brief.model_fields)[1:])}, or a full '
            "brief from workshop_template."
        )
    return parsed


def _target(entry: Entry) -> object:
    return parsed_if_valid(read_version(entry).content)


def _link_problems(
    links: dict[str, str], entries: dict[str, Entry], targets: dict[str, object]
) -> Iterator[Problem]:
    first_use: dict[str, str] = {}
    for path, id_ in links.items():
        model, schema = (Roster, ROSTER_SCHEMA) if path == "roster" else (Resource, RESOURCE_SCHEMA)
        wanted = f"the id of a {schema} memory, or the object itself"
        if not isinstance(targets.get(path), model):
            yield _dead_link(path, id_, entries.get(path), wanted)
        elif first_use.setdefault(id_, path) != path:
            yield problem(path, id_, "repeated", f"a memory other than that of {first_use[id_]}")


def _dead_link(path: str, id_: str, entry: Entry | None, wanted: str) -> Problem:
    if entry is None:
        return problem(path, id_, "unknown_memory", f"{wanted}; there is no such memory")
    if entry.erased:
        return problem(path, id_, "unknown_memory", f"{wanted}; that one has been erased")
    if entry.header.kind == "retirement":
        title = read_body(entry, Version).title
        return problem(path, id_, "forgotten", f"{wanted}; that one, {title}, was forgotten")
    return problem(path, id_, "wrong_schema", f"{wanted}; that memory is something else")
