"""The keys of the activities, people and rooms that an agenda names."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

from mnemo.common.secrets.redaction import without_secrets
from mnemo.imports.readers.tables.cells import fold
from mnemo.model.event.resource import Resource

_KEY_LENGTH = 32

Fields = dict[str, Any]


class Keys:
    """Finds what the brief already has by its name, and gives a key to what is new."""

    def __init__(self, old: Fields, resources: Mapping[str, Resource]) -> None:
        self.resources: Fields = dict(old.get("resources") or {})
        self._known = resources
        self._by_name: dict[tuple[str, str], str] = {
            (each.kind, fold(key)): key for key, each in resources.items()
        }
        self._by_name |= {(each.kind, fold(each.name)): key for key, each in resources.items()}
        self.room_names = {fold(each.name) for each in resources.values() if each.kind == "room"}
        self._ids = {activity["id"] for activity in old["activities"]}
        self._people = {key for key, each in resources.items() if each.kind == "person"}
        self._numbers = defaultdict[tuple[bool, str], Iterator[int]](lambda: count(1))
        firsts = defaultdict(list)
        for key in self._people:
            firsts["person", fold(resources[key].name).split()[0]].append(key)
        # "Maya" is the brief's one Maya.
        self._by_name = {
            name: keys[0] for name, keys in firsts.items() if len(keys) == 1
        } | self._by_name

    def activity(self, title: str) -> str:
        self._ids.add(id_ := self._new_key(title, "activity", self._ids))
        return id_

    def resource(self, kind: Any, name: str) -> str:
        if (kind, fold(name)) not in self._by_name:
            # Keys are stored in releases, which hold nobody's name.
            key = self._new_key(name if kind == "room" else "speaker", kind, self.resources)
            self._by_name[kind, fold(name)] = key
            self.resources[key] = {"kind": kind, "name": name[:200].strip()}
            self._people |= {key} if kind == "person" else set()
        return self._by_name[kind, fold(name)]

    def name_of(self, key: str) -> str:
        """The name of a resource that the brief already had."""
        return self._known[key].name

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
