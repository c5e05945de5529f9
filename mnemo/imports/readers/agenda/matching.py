"""Matching a file's rows to the activities that an earlier file made, and finding what it changed.

An imported activity carries a digest of each field as the file last gave it. A field that the file
has not changed since is left alone, so an edit made by hand survives the next import.
"""

import re
from base64 import b32encode
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from difflib import get_close_matches
from hashlib import blake2s

from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields
from mnemo.imports.readers.tables.cells import fold

# Stored digests are in this order. Each field has the roles of the columns that can clear it.
_FIELDS = {
    "title": (),
    "minutes": (),
    "break": ("title",),
    "speakers": ("speakers",),
    "rooms": ("room",),
    "time": ("date", "start"),
    "place": ("title",),
    **{name: (name,) for name in ("min_size", "max_size", "track")},
    **{name: (name,) for name in ("description", "url", "notes", "materials")},
}
_LENGTH = 4
_NOTHING = "-" * _LENGTH
_TYPO_SIMILARITY = 0.8
_MOST_COMPARISONS = 10_000


def match(activities: list[Fields], items: list[Item]) -> dict[Item, Fields]:
    """Pair rows with activities, by the firmest evidence first."""
    found: dict[Item, Fields] = {}
    free = {each["id"]: each for each in activities}
    said = {item: _digests(item, "") for item in items}

    def pair(
        of_activity: Callable[[Fields], Hashable], of_item: Callable[[Item], Hashable]
    ) -> None:
        waiting = defaultdict(list)
        for activity in free.values():
            waiting[of_activity(activity)].append(activity["id"])
        for item in items:
            if item not in found and (key := of_item(item)) and waiting[key]:
                found[item] = free.pop(waiting[key].pop(0))

    def pair_by(*names: str) -> None:
        pair(
            lambda activity: tuple(_stored(activity)[name] for name in names),
            lambda item: _NOTHING not in (key := tuple(said[item][n] for n in names)) and key,
        )

    pair_by("title", "time", "rooms")
    pair_by("title", "time")
    pair_by("title")  # as the file wrote it, whatever it was renamed to
    pair(lambda activity: fold(activity["title"]), lambda item: fold(item.title))
    # The file has corrected its title.
    pair_by("description", "speakers")
    titles = [fold(each["title"]) for each in free.values() if each.get("imported")]
    if len(titles) * (len(items) - len(found)) <= _MOST_COMPARISONS:
        pair(lambda activity: fold(activity["title"]), lambda item: _nearest(item.title, titles))
    pair_by("time", "speakers")
    return found


def _nearest(title: str, titles: list[str]) -> str | None:
    """The title that differs by a typing mistake. "Part 2" is no mistake for "Part 1"."""
    said = fold(title)
    numbers = re.compile(r"\b(?:\d+|[ivx]+|[a-z])\b").findall
    alike = [each for each in titles if numbers(each) == numbers(said)]
    return next(iter(get_close_matches(said, alike, 1, _TYPO_SIMILARITY)), None)


def take_changes(
    activity: Fields, item: Item, above: str, roles: Collection[object], *, is_partial: bool
) -> set[str]:
    """Return the fields that the file has changed, and note in the activity what it says now."""
    before, now = _stored(activity), _digests(item, above)
    for name, cleared_by in _FIELDS.items():
        is_cleared = not is_partial and any(role in roles for role in cleared_by)
        if (now[name] == _NOTHING and not is_cleared) or (name == "place" and is_partial):
            now[name] = before[name]
    activity["imported"] = "".join(now.values())
    return {name for name in _FIELDS if now[name] != before[name]}


def _stored(activity: Fields) -> dict[str, str]:
    text = str(activity.get("imported") or "").ljust(len(_FIELDS) * _LENGTH, "-")
    return {name: text[n * _LENGTH :][:_LENGTH] for n, name in enumerate(_FIELDS)}


def _digests(item: Item, above: str) -> dict[str, str]:
    said = item.details | {
        "title": item.title,
        "minutes": not item.is_length_assumed and item.minutes,
        "break": item.is_break,
        "speakers": item.speakers and (item.speakers, item.substitutes),
        "rooms": item.rooms,
        "time": (item.date or item.start is not None or item.window)
        and (item.date, item.start, item.until, *item.window.items()),
        "place": (above, item.start is None),
    }
    return {name: _digest(said.get(name)) for name in _FIELDS}


def _digest(value: object) -> str:
    if not value:
        return _NOTHING
    return b32encode(blake2s(ascii(value).encode()).digest()).decode()[:_LENGTH].lower()
