"""Mark the fields that hold a key, and read those marks.

A field declared as `Annotated[Keys, KeyOf.ROOM]` is checked against the brief's rooms, follows a
key that an erasure renames, and is indexed for search as other keys of its kind are.
"""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple, get_args

from pydantic import BaseModel


class KeyOf(Enum):
    """What a key names. The value describes it in an error message."""

    ROOM = "the key of a room"
    PERSON = "the key of a person"
    PERSON_OR_EQUIPMENT = "the key of a person or of equipment"
    ACTIVITY = "the id of an activity"
    SESSION = "the id of a session"
    PARTICIPANT = "the id of someone in the roster"


RESOURCE_KEYS = (KeyOf.ROOM, KeyOf.PERSON, KeyOf.PERSON_OR_EQUIPMENT)


class Reference(NamedTuple):
    """One key, and the path of the field that holds it, such as `pins[2].room`."""

    path: str
    key: str
    kind: KeyOf


def key_fields(model: type[BaseModel], *kinds: KeyOf) -> frozenset[str]:
    """Return the names of the fields with keys of these kinds, in a model and those inside it."""
    return frozenset(
        name for name, leaf in _leaves_by_field(model) if isinstance(leaf, KeyOf) and leaf in kinds
    ).union(*(key_fields(inner, *kinds) for _, inner in _inner_models(model)))


def fields_containing(model: type[BaseModel], kind: KeyOf) -> tuple[str, ...]:
    """Return the names of a model's fields whose objects hold a key of this kind."""
    return tuple(name for name, inner in _inner_models(model) if key_fields(inner, kind))


def references_in(record: BaseModel, path: str = "") -> Iterator[Reference]:
    """Yield every key that a record holds, at any depth, in the order of its fields."""
    for name, kind in _fields_with_keys(type(record)).items():
        for place, item in _items(getattr(record, name)):
            if kind and isinstance(item, str):
                yield Reference(f"{path}{name}", item, kind)
            elif isinstance(item, BaseModel):
                yield from references_in(item, f"{path}{name}{place}.")


@cache
def _fields_with_keys(model: type[BaseModel]) -> dict[str, KeyOf | None]:
    """Map each marked field to its mark, and each field with marks further down to None."""
    return {
        name: leaf if isinstance(leaf, KeyOf) else None
        for name, leaf in _leaves_by_field(model)
        if isinstance(leaf, KeyOf) or key_fields(leaf, *KeyOf)
    }


def _inner_models(model: type[BaseModel]) -> Iterator[tuple[str, type[BaseModel]]]:
    return ((name, leaf) for name, leaf in _leaves_by_field(model) if not isinstance(leaf, KeyOf))


def _leaves_by_field(model: type[BaseModel]) -> Iterator[tuple[str, KeyOf | type[BaseModel]]]:
    """Yield the marks and the models in each field's type, through unions and containers."""
    for name, field in model.model_fields.items():
        parts = [*field.metadata, field.annotation]
        for part in parts:
            if isinstance(part, KeyOf) or (isinstance(part, type) and issubclass(part, BaseModel)):
                yield name, part
            parts += get_args(part)


def _items(value: object, place: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _items(item, f"{place}[{index}]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _items(item, f"{place}.{key}")
    else:
        yield place, value
