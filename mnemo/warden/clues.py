"""Choose the clues that an erasure records as marks, and find its target again from them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mnemo.core.erased.marks import Clue, Marks
from mnemo.core.erased.people import clues_to
from mnemo.core.erased.plain_text import JOINED_FROM, addresses_in, orders_of, words_of
from mnemo.ledger.entry import Entry
from mnemo.memories.erased_text import pieces_of
from mnemo.store.log import Log, read_version
from mnemo.warden.people import PersonRow, Registrant, name_in
from mnemo.warden.scanner import texts_of
from mnemo.warden.traces import Traces

_MAX_PIECES = 200


def clues_of(
    traces: Traces, phrases: Iterable[str], gone_whole: Sequence[Entry]
) -> frozenset[Clue]:
    """Collect the names, addresses, phrases and pieces of text that an erasure marks.

    `gone_whole` are the last versions of the memories that are erased entirely.
    """
    clues: set[Clue] = {("phrase", " ".join(words_of(each))) for each in phrases}
    for registrant in traces.own:
        clues.update(("row", place) for place in _places(registrant))
        clues.update(clue for row in registrant.rows for clue in clues_to(row.name, row.email))
        for name in registrant.names:
            joined = (each for each in map("".join, orders_of(name)) if len(each) >= JOINED_FROM)
            clues.update(("name", each) for each in (" ".join(sorted(name)), *joined))
    for other in traces.others:
        if any(map(other.has_name_of, traces.own)):
            clues.update(("namesake", place) for place in _places(other))
    for entry in gone_whole:
        pieces = islice(pieces_of(read_version(entry)), _MAX_PIECES)
        clues.update(("piece", each) for each in pieces)
    return frozenset(clues)


def lengths_of(clues: frozenset[Clue]) -> tuple[int, ...]:
    lengths = {len(text.split()) for kind, text in clues if kind in ("name", "phrase")}
    return tuple(sorted(lengths - {0}))


def find_marked(
    log: Log, marks: Marks, subject: str, everyone: list[Registrant]
) -> tuple[list[Registrant], list[str]]:
    """Find the person and the phrases that an erasure marked, in a ledger that predates it."""
    texts = (text for entry in log.entries() for text in texts_of(entry))
    found = sorted(marks.found_in(texts))
    own = [each for each in everyone if _is_them(marks, each)]
    # A note may name them though no roster lists them yet, or by a name that they took later.
    unlisted = Registrant(subject)
    for kind, text in found:
        if kind != "phrase":
            name, email = (text, "") if kind == "name" else ("", text)
            unlisted.add(PersonRow("", name, email, is_staff=False))
    phrases = [text for kind, text in found if kind == "phrase"]
    return ([*own, unlisted] if unlisted.rows else own), phrases


def _is_them(marks: Marks, registrant: Registrant) -> bool:
    places = list(_places(registrant))
    if any(marks.has("row", place) for place in places):
        return True
    if any(marks.has("namesake", place) for place in places):
        return False
    names = [name for name in registrant.names if marks.has_name(name)]
    if registrant.addresses:
        return bool(names) and any(marks.has("address", each) for each in registrant.addresses)
    return any(len(name) > 1 for name in names)


def _places(registrant: Registrant) -> Iterator[str]:
    """Yield a key for each of a person's rows: the memory, the id, and a name or an address.

    An id alone may be reused for someone else, so it is used alone only if the row has neither.
    """
    for row in registrant.rows:
        known_by = {" ".join(name_in(row)), *addresses_in(row.email)} - {""} or {""}
        yield from (f"{registrant.memory_id} {row.id} {each}" for each in known_by)
