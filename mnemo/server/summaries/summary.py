"""Cutting a reply down, with an account of each cut."""

from collections.abc import Iterable
from typing import Any

from mnemo.model.personal import as_json

Json = dict[str, Any]


class Summary:
    """A reply that is being cut down, in place. A `path` is field names joined by dots."""

    def __init__(self, reply: Json) -> None:
        self.reply = reply
        self._omitted: dict[str, str] = {}

    def omit(self, what: str, way_to_it: str = "") -> None:
        self._omitted[what] = way_to_it

    def drop(self, *names: str) -> None:
        for name in names:
            if self.reply.pop(name, None):
                self.omit(name)

    def cut(self, path: str, characters: int, way_to_it: str = "") -> None:
        """Keep the first items of a list or a mapping, as many as fit in so many characters."""
        *parents, name = path.split(".")
        holder = self.reply
        for parent in parents:
            holder = holder.get(parent) or {}
        if items := holder.get(name):
            holder[name] = kept = first_of(items, characters)
            if len(kept) < len(items):
                self.omit(f"{len(items) - len(kept)} of {len(items)} {path}", way_to_it)

    def finished(self) -> Json:
        if not self._omitted:
            return self.reply
        cuts = (f"{what} ({way})" if way else what for what, way in self._omitted.items())
        return self.reply | {"omitted": f'{"; ".join(cuts)}. detail="full" gives them.'}


def size_of(value: object) -> int:
    return len(as_json(value))


def first_of(items: list[Any] | Json, characters: int) -> Any:
    kept = []
    for item in items.items() if isinstance(items, dict) else items:
        characters -= size_of(item) + 1
        if characters < 0:
            break
        kept.append(item)
    return dict(kept) if isinstance(items, dict) else kept


def filled(fields: Json, *, without: Iterable[str] = ()) -> Json:
    """The fields that say something: not those that are null, false or empty."""
    return {
        name: value
        for name, value in fields.items()
        if (value or type(value) in (int, float)) and name not in without
    }
