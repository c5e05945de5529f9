"""Choose the pairs of facts that are worth comparing.

Two statements can only match if one has the words that the other needs. So each looks for the facts
that have its rarest such words, and stops at a few: the work grows in step with the facts.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from mnemo.review.compare.facts import ComparableFact
from mnemo.review.compare.fields import name_words
from mnemo.review.compare.lexicon import GENERIC

_MAX_FOR_A_SEARCH = 8
_MAX_FOR_A_FACT = 24
_MAX_SCANNED = 200
_RAREST_WORDS = 3

Holders = dict[Hashable, dict[int, None]]
"""For each key, the facts that have it, oldest first."""


def likely_pairs(facts: Sequence[ComparableFact]) -> list[tuple[int, int]]:
    """Return pairs of indexes into `facts`, the lower first, sorted by the higher."""
    holders: Holders = defaultdict(dict)
    for index, fact in enumerate(facts):
        for key in _keys(fact):
            holders[key][index] = None
    pairs = {
        (min(index, partner), max(index, partner))
        for index, fact in enumerate(facts)
        for partner in _partners(fact, index, holders)
    }
    return sorted(pairs, key=lambda pair: pair[::-1])


def _partners(fact: ComparableFact, index: int, holders: Holders) -> list[int]:
    """Find the facts to compare with one, taking a candidate for each statement in turn."""
    searches = dict.fromkeys(_searches(fact))
    found = (islice(_having(each, holders, index), _MAX_FOR_A_SEARCH) for each in searches)
    in_turn = dict.fromkeys(chain.from_iterable(zip_longest(*found)))
    return [partner for partner in in_turn if partner is not None][:_MAX_FOR_A_FACT]


def _keys(fact: ComparableFact) -> Iterator[Hashable]:
    yield from (fact, *fact.note.words, *fact.note.title)
    yield from (value.readings for each in fact.note.statements for value in each.scope)
    yield from (value.readings for value in fact.note.title_dates)
    if fact.fields is not None:
        yield from _identity(fact)


def _searches(fact: ComparableFact) -> Iterator[frozenset[Hashable]]:
    yield frozenset([fact])
    if fact.fields is not None:
        yield frozenset(_identity(fact))
    note = fact.note
    for statement in note.statements:
        words = statement.needed or (statement.words | note.title) - GENERIC
        yield words
        # A hundred notes may say when lunch is: labels and dates find those about the same one.
        dates = (value.readings for value in (*statement.scope, *note.title_dates))
        yield frozenset([*words, *dates, *(note.title & note.marks)])


def _identity(fact: ComparableFact) -> Iterator[Hashable]:
    yield ("name", name_words(fact.name))
    yield ("when", *(str((fact.fields or {}).get(key)) for key in ("event_date", "days")))


def _having(wanted: Iterable[Hashable], holders: Holders, but: int) -> Iterator[int]:
    # Ties are broken by a list's first and last holder, so that no order of a set shows.
    lists = sorted(
        filter(None, map(holders.get, wanted)),
        key=lambda each: (len(each), next(iter(each)), next(reversed(each))),
    )
    if lists:
        rarest, *others = lists[:_RAREST_WORDS]
        found: Iterable[int] = islice(rarest, _MAX_SCANNED)
        for each in others:
            found = filter(each.__contains__, found)
        yield from (index for index in found if index != but)
