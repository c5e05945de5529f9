"""Cutting a reply down, with an account of each cut."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from mnemo.common.content import as_json
from mnemo.server.files.sources import CONTENTS, file_in

Json = dict[str, Any]

MAX_PAGE = 12_000
_ROOM_FOR_THE_ACCOUNT = 900


class Summary:
    """A copy of a reply that is being cut down.

    A `path` is field names joined by dots, and goes through each item of a list on its way.
    """

    def __init__(self, reply: Json) -> None:
        self.reply = deepcopy(reply)
        self._omitted: dict[str, None] = {}
        self._cut: Counter[str] = Counter()

    def omit(self, what: str) -> None:
        self._omitted[what] = None

    def drop(self, *names: str) -> None:
        for name in names:
            if self.reply.pop(name, None):
                self.omit(name)

    def cut(self, path: str, characters: int) -> None:
        """Keep the first items of a list or a mapping, as many as fit in so many characters."""
        for holder, name in self._places(path):
            self._keep(path, holder, name, characters)

    def fit(self, characters: int, *paths: str) -> None:
        """Cut the longest of these lists to one length, so that the whole reply fits."""
        lists = [(path, *place) for path in paths for place in self._places(path)]
        sized = sorted(((size_of(h[n]), p, h, n) for p, h, n in lists), key=lambda each: each[0])
        fixed = size_without_file(self.reply) - sum(each[0] for each in sized)
        room = characters - fixed - _ROOM_FOR_THE_ACCOUNT
        for done, (_, path, holder, name) in enumerate(sized):
            self._keep(path, holder, name, room // (len(sized) - done))
            room -= size_of(holder[name])

    def end_page(self, name: str, characters: int) -> None:
        """End a page early, after one item at least, so that `next_offset` leads to the rest."""
        items, reply = self.reply[name], self.reply
        reply[name] = first_of(items, characters) or items[:1]
        if later := len(items) - len(reply[name]):
            reply["next_offset"] = (reply["next_offset"] or reply["total"]) - later
            self.omit(f"{later} more of {name}, from next_offset")

    def finished(self) -> Json:
        cuts = [*(f"{count} more of {path}" for path, count in self._cut.items()), *self._omitted]
        account = f'{"; ".join(cuts)}. detail="full" gives all.'
        return self.reply | {"omitted": account} if cuts else self.reply

    def _places(self, path: str) -> list[tuple[Json, str]]:
        *parents, name = path.split(".")
        holders = [self.reply]
        for parent in parents:
            found = (holder.get(parent) or [] for holder in holders)
            holders = [h for each in found for h in (each if isinstance(each, list) else [each])]
        return [(holder, name) for holder in holders if holder.get(name)]

    def _keep(self, path: str, holder: Json, name: str, characters: int) -> None:
        items = holder[name]
        if size_of(items) > characters:
            holder[name] = first_of(items, characters)
            self._cut[path] += len(items) - len(holder[name])


def size_of(value: object) -> int:
    return len(as_json(value))


def size_without_file(reply: Json) -> int:
    file = file_in(reply) or {}
    return size_of(reply) - sum(size_of(file[name]) for name in CONTENTS if name in file)


def first_of(items: list[Any] | Json, characters: int) -> Any:
    kept, room = [], characters - 1
    for item in items.items() if isinstance(items, dict) else items:
        room -= size_of(item) + 1
        if room < 0:
            break
        kept.append(item)
    return dict(kept) if isinstance(items, dict) else kept


def filled(fields: Json, *, without: Iterable[str] = ()) -> Json:
    """The fields that say something: not those that are null or empty."""
    return {
        name: value
        for name, value in fields.items()
        if value not in (None, [], {}, "") and name not in without
    }


def only(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if name in fields}
