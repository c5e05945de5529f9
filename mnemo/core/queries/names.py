"""Finding the room, person or group that a name means, as people type or say it."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from operator import contains
from typing import TypeVar

from mnemo.common.text import alphabetical, without_case, without_special_letters
from mnemo.common.validation import input_error, quote
from mnemo.i18n.phrases import LANGUAGES, Phrasebook
from mnemo.model.event.resource import Resource
from mnemo.model.personal import without_contacts

MAX_LISTED = 20
_SHORTEST_PART = 3
_WORD = re.compile(r"\d+|[^\W\d_]+")
# As they are said, and as they are written.
_COURTESY_TITLES = {
    "madame": "mme",
    "monsieur": "m",
    "mister": "mr",
    "doctor": "dr",
    "docteur": "dr",
    "professor": "prof",
    "professeur": "prof",
}
_ANY_TITLE = {*_COURTESY_TITLES.values(), "mrs", "ms", "miss", "mlle"}


@dataclass(kw_only=True)
class Candidate:
    """Something that a name may mean. Its `id` means it and nothing else."""

    id: str
    label: str
    names: set[str] = field(default_factory=set)
    """Each may be given in part."""
    aliases: set[str] = field(default_factory=set)
    """Other names, which count only whole, such as "Room Curie"."""
    keys: set[str] = field(default_factory=set)
    """They count after names: the key `claire` does not say which Claire is meant."""


Found = TypeVar("Found", bound=Candidate)


def matching(asked: str, candidates: Sequence[Found]) -> list[Found]:
    """Return the candidates that fit best: by id, whole name, whole words, key, then in part."""
    words, as_typed = _words(asked), without_case(asked)
    whole, joined, words_of = sorted(words), _joined(words), cache(_words)

    def any_name(fits: Callable[[list[str]], bool]) -> Callable[[Found], bool]:
        return lambda each: bool(words) and any(fits(words_of(name)) for name in each.names)

    def is_whole(name: list[str]) -> bool:
        return bool(words) and (sorted(name) == whole or _joined(name) == joined)

    def is_untitled(name: list[str]) -> bool:
        """Whether "Mme Roux" may be "Claire Roux". She is never "M. Roux"."""
        is_titled = len(words) > 1 and words[0] in _ANY_TITLE
        return is_titled and _ANY_TITLE.isdisjoint(name) and set(words[1:]) <= set(name)

    tests: tuple[Callable[[Found], bool], ...] = (
        lambda each: asked == each.id,
        lambda each: as_typed in map(without_case, each.names),
        lambda each: any(is_whole(words_of(name)) for name in each.names | each.aliases),
        any_name(lambda name: set(words) <= set(name)),
        lambda each: asked in each.keys,
        any_name(is_untitled),
        any_name(lambda name: _is_telling(*words) and _has_each(name, words, str.startswith)),
        any_name(lambda name: all(map(_is_telling, words)) and _has_each(name, words, contains)),
    )
    return next(filter(None, (list(filter(test, candidates)) for test in tests)), [])


def ambiguous_error(
    argument: str, asked: str, candidates: Sequence[Candidate], say: Phrasebook
) -> Exception:
    ordered = sorted(candidates, key=lambda each: alphabetical(each.label))
    shown = [f"{each.label} [{each.id}]" for each in ordered]
    message = _asking(say)("ambiguous", name=_quoted(asked), candidates=_listed(shown, say))
    listed = [{"name": each.label, "id": each.id} for each in ordered[:MAX_LISTED]]
    return input_error(
        [{"field": argument, "rule": "ambiguous", "message": message, "candidates": listed}]
    )


def unknown_error(
    argument: str, phrase: str, asked: str, known: Iterable[str], say: Phrasebook
) -> Exception:
    """Say that nothing has a name, and list the `known` names, the nearest first."""
    wanted = without_special_letters(asked)

    def distance(name: str) -> tuple[bool, str]:
        words = _words(name)
        return not get_close_matches(wanted, [*words, " ".join(words)]), alphabetical(name)

    names = sorted(set(known), key=distance)
    message = _asking(say)(phrase, name=_quoted(asked))
    if names:
        message += " " + _asking(say)("known", names=_listed(names, say))
    problem = {"field": argument, "rule": "unknown_name", "message": message}
    return input_error([problem | {"known": names[:MAX_LISTED]}])


def label_of(resource: Resource) -> str:
    name = without_contacts(resource.name)
    return f"{name} ({resource.site})" if resource.site else name


def names_of(resource: Resource) -> set[str]:
    """A resource's names. An address is no name: nobody may confirm one by asking for it."""
    return {without_contacts(resource.name), label_of(resource)}


def aliases_of(resource: Resource) -> set[str]:
    books = (Phrasebook(language, "asking") for language in LANGUAGES)
    names = names_of(resource) if resource.kind == "room" else ()
    return {say("room_named", room=name) for say in books for name in names}


def group_aliases(group: str) -> set[str]:
    return {Phrasebook(language)("group_named", group=group) for language in LANGUAGES}


def _words(name: str) -> list[str]:
    words = _WORD.findall(without_special_letters(name))
    return [_COURTESY_TITLES.get(words[0], words[0]), *words[1:]] if words[1:] else words


def _joined(words: list[str]) -> str:
    """Write words as one, but for two numbers: room 1-1 is not room 11."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _is_telling(*parts: str) -> bool:
    """Whether there is enough to go on: three letters, or less in a script without spaces."""
    return any(len(part) >= _SHORTEST_PART or not part.isascii() for part in parts)


def _has_each(name: list[str], parts: list[str], has: Callable[[str, str], bool]) -> bool:
    """Whether each part is in some word of a name. Room 1 is no part of room 10."""
    return all(
        part in name or (not part.isdigit() and any(has(word, part) for word in name))
        for part in parts
    )


def _asking(say: Phrasebook) -> Phrasebook:
    return Phrasebook(say.language, "asking")


def _quoted(asked: str) -> str:
    return quote(asked).strip('"')


def _listed(items: Sequence[str], say: Phrasebook) -> str:
    listed, more = ", ".join(items[:MAX_LISTED]), len(items) - MAX_LISTED
    return Phrasebook(say.language)("and_more", listed=listed, more=more) if more > 0 else listed
