"""Putting an agenda's rows in a brief, as its activities."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import median_low

from mnemo.common.times import DAY_MINUTES, clock_of
from mnemo.errors import InvalidInput
from mnemo.imports.readers.agenda import day_parts, examples, fit, matching, usual_resources
from mnemo.imports.readers.agenda.audience import Audiences
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields, Keys
from mnemo.imports.readers.agenda.read import Agenda
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.unreadable import Unreadable
from mnemo.model.event.brief import SESSION_LISTS, Activity
from mnemo.model.event.facts import Facts
from mnemo.model.event.keys import KeyOf, key_fields
from mnemo.model.event.resource import Resource

AGENDA_SCHEMA = "agenda-v1"
_USUAL_LENGTHS = (15, 30, 45, 60, 90, 120, 180)

Placed = dict[Item, Fields]


def with_agenda(
    old: Fields, facts: Facts | None, agenda: Agenda, remarks: Remarks, *, is_partial: bool
) -> Fields | None:
    """Return a brief or a stored agenda with the file's rows as its activities.

    A partial file leaves the other activities as they are. None if there is a question.
    """
    audiences = Audiences(old, facts, agenda)
    items = audiences.items
    matches = matching.match(old["activities"], items)
    fictional = examples.activities_in(old, items)
    if not _give_lengths(items, matches, fictional, audiences, remarks):
        return None
    items = [item for item in items if item.minutes or item in matches]
    own = {item: each for item, each in matches.items() if each["id"] not in fictional}
    others = _others(old, matches, fictional, items, is_partial=is_partial)
    base = examples.without(old, fictional, [*own.values(), *others], remarks)
    keys = Keys(base, resources_of(base, facts))
    pins = {pin["session"]: pin for pin in base.get("pins") or []}
    placed: Placed = {}
    for item in items:
        id_ = matches[item]["id"] if item in matches else keys.activity(item.title)
        placed[item] = dict(own[item]) if item in own else {"id": id_}
    audiences.settle(placed, keys, remarks)
    is_rechained = audiences.is_in_order and (len(own) < len(items) or _is_a_chain(old))
    is_moved = False
    for (item, activity), above in zip(placed.items(), _rows_above(placed), strict=True):
        changed = matching.take_changes(activity, item, above, agenda.roles, is_partial=is_partial)
        _fill(activity, item, changed, keys)
        if "time" in changed:
            is_repeated = sum(each.title == item.title for each in items) > 1
            _fix_in_time(activity, item, pins, is_repeated=is_repeated)
        is_moved |= "place" in changed
        if "place" in changed and not is_partial and (is_rechained or _was_imported(own, item)):
            _follow(activity, above, is_in_order=audiences.is_in_order)
    added = [activity for item, activity in placed.items() if item not in own]
    usual_resources.hand_on(old, added, items, keys, remarks)
    activities = _in_order(old, placed, others, follows_the_file=is_moved and not is_partial)
    if is_partial and is_rechained and _is_a_chain(old):
        _follow_the_others(activities, {placed[item]["id"] for item in items if item not in own})
    fields = {"activities": activities, "resources": keys.resources, "pins": list(pins.values())}
    new = base | audiences.fields | {name: v for name, v in fields.items() if v or name in old}
    if any(item.rooms for item in items):
        _drop_former_rooms(old, new, remarks)
    fit.fit_to_the_agenda(new, facts, placed, list(own), remarks, was_a_template=bool(fictional))
    for item, activity in placed.items():
        try:
            Activity.parse(activity)
        except InvalidInput as error:
            raise InvalidInput(f"row {item.row}: {error.message}", **error.details) from None
    return _without_dangling_ids(new)


def resources_of(fields: Fields, facts: Facts | None) -> Mapping[str, Resource]:
    """The resources of a brief or of a stored agenda, with links followed."""
    own = fields.get("resources") or {}
    return {key: facts.resources[key] if facts else Resource.parse(own[key]) for key in own}


def _drop_former_rooms(old: Fields, new: Fields, remarks: Remarks) -> None:
    """Remove the rooms that only an earlier file named. One that is more than a name stays."""
    imported = (each for each in old["activities"] if each.get("imported"))
    before = {key for each in imported for key in each.get("rooms") or []}
    used = {key for each in new["activities"] for key in each.get("rooms") or []}
    used |= {pin.get("room") for pin in new.get("pins") or []}
    former = [
        key
        for key, room in new["resources"].items()
        if key in before - used and room.keys() == {"kind", "name"}
    ]
    remarks.warn_of("former_rooms", names=[new["resources"].pop(key)["name"] for key in former])


def _give_lengths(
    items: list[Item], matches: Placed, fictional: set[str], audiences: Audiences, remarks: Remarks
) -> bool:
    """Give a length to the rows that need one, or leave them out. False if it must be asked."""
    for item, activity in matches.items():
        if activity["id"] in fictional:
            item.minutes = item.minutes or activity["minutes"]
    lacking = [item for item in items if not item.minutes and item not in matches]
    known = [item.minutes for item in items if item.minutes and not item.is_break]
    usual = median_low(known) if known else audiences.length_of_a_choice
    if lacking and not usual:
        labels = {str(each): f"{each} min" for each in _USUAL_LENGTHS}
        if not (answer := remarks.choose("how_long", labels)):
            return False
        usual = int(answer)
    # Among rows with lengths, a title and nothing else is a heading or a note.
    sessions = [item for item in lacking if not known or item.is_more_than_a_title]
    for item in lacking:
        if item in sessions:
            item.minutes, item.is_length_assumed = usual, True
        else:
            remarks.leave_out(item.row, "no_length")
    if sessions and (known or audiences.length_of_a_choice):
        remarks.warn(
            "length_assumed", titles=listed(each.title for each in sessions), minutes=usual
        )
    if not any(item.minutes or item in matches for item in items):
        raise Unreadable("no_activity")
    return True


def _others(
    old: Fields, matches: Placed, fictional: set[str], items: list[Item], *, is_partial: bool
) -> list[Fields]:
    """The activities that stay although the file does not list them."""
    gone = fictional | {each["id"] for each in matches.values()}
    unlisted = [dict(each) for each in old["activities"] if each["id"] not in gone]
    if is_partial:
        return unlisted
    if any(each.get("imported") for each in old["activities"]):
        return [each for each in unlisted if not each.get("imported")]
    # A list of talks says nothing against the lunch that the organiser has set up.
    has_breaks = any(item.is_break or item.start is not None for item in items)
    return [each for each in unlisted if each.get("break") and not has_breaks]


def _fill(activity: Fields, item: Item, changed: set[str], keys: Keys) -> None:
    plain = {"title": item.title, "minutes": item.minutes, "break": item.is_break, **item.details}
    for name in changed - {"speakers", "rooms", "time", "place"}:
        _set(activity, name, plain.get(name))
    activity.setdefault("minutes", item.minutes)
    if "speakers" in changed:
        people = [keys.resource("person", name) for name in item.speakers]
        # `led_by` is one of several, or one for each group. Other speakers are needed as well.
        count = len(people) if activity.get("simultaneous") else 1
        leaders = people[:count] + [keys.resource("person", name) for name in item.substitutes]
        equipment = [key for key in activity.get("needs") or [] if not keys.is_person(key)]
        _prefer(activity, "led_by", leaders)
        _set(activity, "needs", people[count:] + equipment)
    if "rooms" in changed:
        _prefer(activity, "rooms", [keys.resource("room", name) for name in item.rooms])


def _set(activity: Fields, name: str, value: object) -> None:
    if value:
        activity[name] = value
    else:
        activity.pop(name, None)


def _prefer(activity: Fields, name: str, keys: list[str]) -> None:
    """Set a list of rooms or leaders, unless it already starts so and has second choices."""
    if len(keys) != 1 or (activity.get(name) or [])[:1] != keys:
        _set(activity, name, keys)


def _fix_in_time(activity: Fields, item: Item, pins: Fields, *, is_repeated: bool) -> None:
    """Pin a lone session. An activity with several gets a window, which holds for them all."""
    if item.date or is_repeated:
        activity.pop("daily", None)
        for session in [each for each in pins if each.startswith(f"{activity['id']}/")]:
            if activity.get("audience") not in ("choice", "each_group"):
                del pins[session]
    fixed = {"date": item.date} if item.date else {}
    if item.start is not None:
        fixed["start"] = clock_of(item.start % DAY_MINUTES)
        activity.pop("within", None)
    if activity.get("daily") or activity.get("audience") in ("choice", "each_group"):
        if item.start is not None:
            end = item.until or item.start + activity["minutes"]
            fixed["end"] = clock_of(end % DAY_MINUTES)
        _set(activity, "within", fixed | item.window)
        return
    if item.window or day_parts.is_a_window(activity.get("within")):
        _set(activity, "within", dict(item.window))
    pin = pins.get(activity["id"], {"session": activity["id"]})
    pins[activity["id"]] = {k: v for k, v in pin.items() if k not in ("date", "start")} | fixed
    if len(pins[activity["id"]]) == 1:
        del pins[activity["id"]]


def _is_a_step(activity: Fields) -> bool:
    """Whether it has one place in a running order. What is daily, chosen or rotated has not."""
    is_shared = activity.get("audience", "all") == "all" or activity.get("simultaneous")
    return bool(is_shared and not activity.get("daily"))


def _rows_above(placed: Placed) -> list[str]:
    """For each row, the id of the last step before it."""
    above = [""]
    for activity in placed.values():
        above.append(activity["id"] if _is_a_step(activity) else above[-1])
    return above[:-1]


def _was_imported(own: Placed, item: Item) -> bool:
    return item in own and bool(own[item].get("imported"))


def _follow(activity: Fields, above: str, *, is_in_order: bool) -> None:
    if _is_a_step(activity):
        _set(activity, "after", [above] if above and is_in_order else None)


def _follow_the_others(activities: list[Fields], added: set[str]) -> None:
    for above, activity in pairwise(filter(_is_a_step, activities)):
        if activity["id"] in added:
            activity["after"] = [above["id"]]


def _is_a_chain(old: Fields) -> bool:
    pairs = pairwise(filter(_is_a_step, old["activities"]))
    return all(one["id"] in (other.get("after") or []) for one, other in pairs)


def _in_order(
    old: Fields, placed: Placed, others: list[Fields], *, follows_the_file: bool
) -> list[Fields]:
    """List the activities as before, or as the file does with the others after their neighbours."""
    by_id = {each["id"]: each for each in (*placed.values(), *others)}
    earlier = [each["id"] for each in old["activities"] if each["id"] in by_id]
    if not follows_the_file:
        return [by_id[id_] for id_ in dict.fromkeys([*earlier, *by_id])]
    order = [each["id"] for each in placed.values()]
    for above, id_ in pairwise([None, *earlier]):
        if id_ not in order:
            is_first = id_ == old["activities"][0]["id"]
            order.insert(order.index(above) + 1 if above else 0 if is_first else len(order), id_)
    return [by_id[id_] for id_ in order]


def _without_dangling_ids(fields: Fields) -> Fields:
    ids = {activity["id"] for activity in fields["activities"]}
    for name in key_fields(Activity, KeyOf.ACTIVITY):
        for activity in fields["activities"]:
            if activity.get(name):
                activity[name] = [id_ for id_ in activity[name] if id_ in ids]
    for name in SESSION_LISTS:
        if fields.get(name):
            fields[name] = [e for e in fields[name] if e["session"].partition("/")[0] in ids]
    return fields
