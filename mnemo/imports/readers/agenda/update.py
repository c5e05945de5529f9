"""Putting an agenda's rows in a brief, as its activities."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count, pairwise
from typing import Any

from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.times import DAY_MINUTES, clock_of, minutes_of
from mnemo.errors import InvalidInput
from mnemo.imports.readers.agenda.items import Item
from mnemo.imports.readers.results import Changed, Differences, Named
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.model.event.brief import SESSION_LISTS, Activity
from mnemo.model.event.keys import KeyOf, key_fields
from mnemo.model.event.resource import Resource

AGENDA_SCHEMA = "agenda-v1"
_WORKING_DAY_MINUTES = 8 * 60
_KEY_LENGTH = 32

Fields = dict[str, Any]


def with_agenda(
    old: Fields,
    resources: Mapping[str, Resource],
    items: list[Item],
    remarks: Remarks,
    *,
    is_ordered: bool,
    is_partial: bool,
) -> Fields:
    """Return a brief or a stored agenda with the table's rows as its activities.

    `old` is a full brief or a stored agenda, and `resources` are its own, links followed.

    An activity that keeps its title keeps its id, and whatever the table does not speak of. A
    partial table leaves the other activities as they are, and its new ones come after them.
    """
    keys = _Keys(old, resources)
    placed = []
    for item in items:
        activity = keys.activity(item.title)
        if item.minutes or "minutes" in activity:
            placed.append((item, activity))
        else:
            remarks.leave_out(item.row, "no_length")
    if not placed:
        raise InvalidInput("no row of the table has both a title and a length.")
    is_new = ["minutes" not in activity for _, activity in placed]
    for item, activity in placed:
        _fill(activity, item, keys)
    audience = _audience(old, [item for item, _ in placed], is_ordered)
    activities = [activity for _, activity in placed]
    is_timed = any(item.start is not None for item, _ in placed)
    in_order = audience == "all" and not is_timed and (any(is_new) or _is_a_chain(old))
    if is_partial:
        in_order = in_order and any(is_new) and _is_a_chain(old)
        activities = list(
            {each["id"]: dict(each) for each in old["activities"] + activities}.values()
        )
    if in_order:
        _chain(activities)
    if any(is_new) and (in_order or audience == "open"):
        remarks.warn("in_order" if in_order else "side_by_side")
    has_people = old["schema"] == AGENDA_SCHEMA or old.get("participants") or old.get("roster")
    for (item, activity), new in zip(placed, is_new, strict=True):
        if new and not item.is_break:
            activity["audience"] = audience if has_people else "open"
        try:
            Activity.parse(activity)
        except InvalidInput as error:
            raise InvalidInput(f"row {item.row}: {error.message}", **error.details) from None
    fields = {"activities": activities, "resources": keys.resources, "pins": _pins(old, placed)}
    return _without_dangling_ids(old | {name: v for name, v in fields.items() if v or name in old})


def differences(old: Fields, new: Fields) -> Differences:
    before, after = _with_their_pins(old), _with_their_pins(new)
    changed = [
        Changed(id=id_, name=now["title"], fields=fields)
        for id_, now in after.items()
        if id_ in before and (fields := _changed_fields(before[id_], now))
    ]
    came, left = (
        [Named(id=id_, name=each["title"]) for id_, each in these.items() if id_ not in those]
        for these, those in ((after, before), (before, after))
    )
    return Differences.of(came, left, changed)


class _Keys:
    """Finds what the brief already has by its name, and gives a key to what is new."""

    def __init__(self, old: Fields, resources: Mapping[str, Resource]) -> None:
        self.resources: Fields = dict(old.get("resources") or {})
        self._by_name = {(each.kind, fold(key)): key for key, each in resources.items()}
        self._by_name |= {(each.kind, fold(each.name)): key for key, each in resources.items()}
        self._ids = {activity["id"] for activity in old["activities"]}
        self._people = {key for key, each in resources.items() if each.kind == "person"}
        self._numbers = defaultdict[tuple[bool, str], Iterator[int]](lambda: count(1))
        self._by_title = defaultdict(list)
        for activity in old["activities"]:
            self._by_title[fold(activity["title"])].append(activity)

    def activity(self, title: str) -> Fields:
        if same := self._by_title[fold(title)]:
            return dict(same.pop(0))
        self._ids.add(id_ := self._new_key(title, "activity", self._ids))
        return {"id": id_}

    def resource(self, kind: Any, name: str) -> str:
        if (kind, fold(name)) not in self._by_name:
            # Keys are stored in releases, which hold nobody's name.
            key = self._new_key(name if kind == "room" else "speaker", kind, self.resources)
            self._by_name[kind, fold(name)] = key
            self.resources[key] = {"kind": kind, "name": name[:200].strip()}
            self._people |= {key} if kind == "person" else set()
        return self._by_name[kind, fold(name)]

    def is_person(self, key: str) -> bool:
        return key in self._people

    def _new_key(self, name: str, kind: str, taken: Collection[str]) -> str:
        """Make an unused key from a name. Numbering goes on from the last key of that stem."""
        stem = _stem(name) or kind
        numbers = self._numbers[kind == "activity", stem]
        return next(k for n in numbers if (k := stem if n == 1 else f"{stem}-{n}") not in taken)


def _stem(name: str) -> str:
    # A secret could no longer be recognised once it is part of a key.
    words = fold(without_secrets(name)).split()
    plain = "-".join(word for word in words if word.isascii() and word.isalnum())
    return plain[: _KEY_LENGTH + 1].rpartition("-")[0] if len(plain) > _KEY_LENGTH else plain


def _fill(activity: Fields, item: Item, keys: _Keys) -> None:
    activity |= {"title": item.title, "minutes": item.minutes or activity["minutes"], **item.sizes}
    if item.is_break:
        activity["break"] = True
    if item.speakers:
        # `led_by` is one of several; every speaker after the first is needed as well.
        first, *others = (keys.resource("person", name) for name in item.speakers)
        if (activity.get("led_by") or [None])[0] != first:
            activity["led_by"] = [first]
        equipment = [key for key in activity.get("needs") or [] if not keys.is_person(key)]
        if others or activity.get("needs"):
            activity["needs"] = others + equipment
    if item.room:
        room = keys.resource("room", item.room)
        if (activity.get("rooms") or [None])[0] != room:
            activity["rooms"] = [room]


def _audience(old: Fields, items: list[Item], is_ordered: bool) -> str:
    """Choose the new activities' audience: everyone, unless the rows cannot follow one another."""
    spans = sorted((i.date or "", i.start, i.minutes or 0) for i in items if i.start is not None)
    if spans:
        pairs = pairwise(spans)
        return "open" if any(a[0] == b[0] and a[1] + a[2] > b[1] for a, b in pairs) else "all"
    if old.get("rounds") and not is_ordered and any(item.sizes for item in items):
        return "choice"
    hours = (minutes_of(day["end"]) - minutes_of(day["start"]) for day in old.get("days", []))
    available = sum(each % DAY_MINUTES for each in hours) or _WORKING_DAY_MINUTES
    fits = sum(item.minutes or 0 for item in items) <= available
    return "all" if is_ordered or fits or not any(item.speakers for item in items) else "open"


def _is_a_chain(old: Fields) -> bool:
    pairs = pairwise(old["activities"])
    return all(one["id"] in (other.get("after") or []) for one, other in pairs)


def _chain(activities: list[Fields]) -> None:
    """Make each activity follow the one before.

    A daily activity, or one that is chosen or done by group, stays as it was set up.
    """
    previous = None
    for activity in activities:
        if activity.get("daily") or activity.get("audience") in ("choice", "each_group"):
            continue
        activity.pop("after", None)
        if previous:
            activity["after"] = [previous]
        previous = activity["id"]


def _pins(old: Fields, placed: list[tuple[Item, Fields]]) -> list[Fields]:
    pins = {pin["session"]: pin for pin in old.get("pins") or []}
    for item, activity in placed:
        fixed = {"date": item.date} if item.date else {}
        if item.start is not None:
            fixed["start"] = clock_of(item.start % DAY_MINUTES)
        if fixed:
            pins[activity["id"]] = pins.get(activity["id"], {"session": activity["id"]}) | fixed
    return list(pins.values())


def _changed_fields(before: Fields, after: Fields) -> list[str]:
    return [name for name in before | after if before.get(name) != after.get(name)]


def _with_their_pins(fields: Fields) -> dict[str, Fields]:
    pins = {pin["session"]: pin for pin in fields.get("pins") or []}
    return {each["id"]: each | {"pin": pins.get(each["id"])} for each in fields["activities"]}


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
