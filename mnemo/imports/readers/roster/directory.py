"""Finding people on a list by their names as friends write them: "Ben", "ben a.", "Benn Adler"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mnemo.imports.readers.roster.answers import is_nothing, tick_in
from mnemo.imports.readers.tables.cells import EMAIL, fold, phrases, words

_SEPARATOR = re.compile(r"(?i)[,;|/\n&+]| (?:and|or|et|ou|und|oder|y|e|en) ")
_FILLER = words(
    "i want would like to be with my best friend friends please from in class of the thanks "
    "sister brother cousin je veux voudrais etre avec mon ma ami amie copain copine soeur frere "
    "de la en classe svp stp merci mit aus bitte"
)
_NOBODY = phrases(
    "nobody, noone, anyone, anybody, whoever, any, idk, dont know, don t know, i don t know, "
    "don t mind, i don t mind, don t care, personne, n importe qui, je ne sais pas, egal, niemand"
)
_MAX_NAMES = 20
_MAX_WORDS = 8
_MAX_WORD = 30
_SHORTEST_NICKNAME = 3
_SHORTEST_MISSPELT = 4


class Listed(NamedTuple):
    name: str
    group: str | None = None
    email: str | None = None


class Found(NamedTuple):
    """The people whom a name may mean, by their position. Unless `is_whole`, a word fits nobody."""

    written: str
    people: list[int]
    is_whole: bool


class Directory:
    def __init__(self, people: Iterable[Listed]) -> None:
        self._initials: list[set[str]] = []
        self._addresses: dict[str, set[int]] = defaultdict(set)
        self._whole: dict[frozenset[str], set[int]] = defaultdict(set)
        self._exact: dict[str, set[int]] = defaultdict(set)
        self._near: dict[str, set[str]] = defaultdict(set)
        self._groups: dict[str, set[int]] = defaultdict(set)
        for index, person in enumerate(people):
            said = words(person.name)
            self._initials.append({word[0] for word in said})
            self._whole[said].add(index)
            self._addresses[(person.email or "").casefold()].add(index)
            self._groups[fold(person.group or "").replace(" ", "")].add(index)
            for word in said:
                self._exact[word].add(index)
        for word in self._exact:
            nicknames = (word[:n] for n in range(_SHORTEST_NICKNAME, min(len(word), _MAX_WORD)))
            for key in (*(f"{each}-" for each in nicknames), *_misspellings(word)):
                self._near[key].add(word)

    def find_all(self, cell: str, asker: int) -> list[Found]:
        """Find each of the people that a cell names. Nobody names themselves."""
        # "Adler, Ben" is one name.
        if self._whole.get(words(cell)):
            return [self._find(cell, asker)]
        pieces = [piece.strip() for piece in _SEPARATOR.split(cell, _MAX_NAMES)]
        found = []
        while pieces:
            is_one = len(pieces) > 1 and pieces[1] and self._whole.get(words(" ".join(pieces[:2])))
            written, pieces = (
                (" ".join(pieces[:2]), pieces[2:]) if is_one else (pieces[0], pieces[1:])
            )
            if written in self._exact or not _names_nobody(written) or fold(written) in self._exact:
                found.append(self._find(written, asker))
        return found

    def _find(self, written: str, asker: int) -> Found:
        if address := EMAIL.search(written):
            return Found(
                written, sorted(self._addresses.get(address[0].casefold(), set()) - {asker}), True
            )
        if same := self._whole.get(words(written)):
            return Found(written, sorted(same - {asker}), True)
        said = fold(written).split()[:_MAX_WORDS]
        said = [word for word in said if word not in _FILLER or word in self._exact]
        initials = {word for word in said if len(word) == 1 and word.isalpha()}
        for is_loose in (False, True):
            each = [self._having(word, is_loose) for word in said if word not in initials]
            common = set.intersection(*each) - {asker} if each else set()
            if people := sorted(n for n in common if initials <= self._initials[n]):
                return Found(written, people, True)
        closest = min((people for people in each if people - {asker}), key=len, default=set())
        return Found(written, sorted(closest - {asker}), False)

    def _having(self, word: str, is_loose: bool) -> set[int]:
        """The people with a word in their name or for their group; if loose, nearly that word."""
        people = self._exact.get(word) or self._groups.get(word, set())
        if not is_loose:
            return people
        near = (self._near.get(key, ()) for key in (f"{word}-", *_misspellings(word)))
        return people.union(*(self._exact[each] for spellings in near for each in spellings))


def _misspellings(word: str) -> Iterator[str]:
    """The word, and the word less each letter: two spellings one slip apart share one of these."""
    yield word
    if _SHORTEST_MISSPELT <= len(word) <= _MAX_WORD and word.isalpha():
        yield from (word[:n] + word[n + 1 :] for n in range(len(word)))


def _names_nobody(text: str) -> bool:
    return not text or is_nothing(text) or fold(text) in _NOBODY or tick_in(text) is not None
