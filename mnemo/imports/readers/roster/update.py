"""Correcting a roster from a newer file.

Each imported person carries a digest of each field as the file last gave it. A field that the file
has not changed since is left alone, so an edit made by hand survives the next import.
"""

from base64 import b32encode
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from hashlib import blake2s
from itertools import count
from typing import Literal, NamedTuple

from mnemo.imports.readers.results import Changed, Differences, Named
from mnemo.imports.readers.roster.people import Registration
from mnemo.imports.readers.tables.cells import fold
from mnemo.model.event.roster import Person

_FIELDS = ("name", "email", "group", "tags", "choices", "status", "never", "remote", "timezone")
_DIGEST_LENGTH = 6
_TYPO_SIMILARITY = 0.8
_NOBODY = Person(id="nobody")

Others = Literal["cancel", "keep", "drop"]
"""What becomes of those whom a file does not list. With `drop`, only ids are carried over."""


class Update(NamedTuple):
    people: list[Person]
    rows: dict[str, int]
    """The row of each of the file's people, by id."""
    differences: Differences
    edited_by_hand: list[Person]
    missing: int
    """How many were listed, and are taken off because the file does not list them."""
    namesakes: list[Person]
    """Those added beside someone of the same name."""
    ids: list[str]
    """The id that each registration has, in their order."""


def update_people(
    old: Sequence[Person], rows: Sequence[Registration], version: int, ranked: bool, others: Others
) -> Update:
    """Apply a file's rows to a roster's people. `version` is the one being made."""
    is_partial = others == "keep"
    new = [_as_imported(each.person, ranked) for each in rows]
    matches, fresh = _match(old, new, is_partial), _fresh_ids(old, version)
    earlier = {person.id: person for person in old if others != "drop"}
    people = {id_: p if is_partial else _as_missing(p) for id_, p in earlier.items()}
    in_file, edited, ids = {}, [], []
    for index, each in enumerate(rows):
        id_ = matches[index].id if index in matches else next(fresh)
        ids.append(id_)
        host = new[index].model_copy(update={"id": id_})
        for read in (host, *_guests(host, each.guests, ranked)):
            before = earlier.get(read.id)
            after = _merge(before, read, ranked, is_partial) if before else read
            if before and before.imported and _digests(after, ranked) != after.imported:
                edited.append(after)
            people[after.id], in_file[after.id] = after, each.row
    missing = sum(
        is_listed(p) and not is_listed(people.get(p.id)) for p in old if p.id not in in_file
    )
    names = {_name(person) for person in old if is_partial}
    namesakes = [p for n, p in enumerate(new) if n not in matches and p.email and _name(p) in names]
    return Update(
        list(people.values()), in_file, _differences(old, people), edited, missing, namesakes, ids
    )


def is_listed(person: Person | None) -> bool:
    return person is not None and person.status != "cancelled"


def _as_imported(person: Person, ranked: bool) -> Person:
    return person.model_copy(update={"imported": _digests(person, ranked)})


def _guests(host: Person, how_many: int, ranked: bool) -> Iterator[Person]:
    """Make a person for each extra place that a host booked.

    They are named by their host's id, so that erasing the host leaves no name behind.
    """
    for number in range(1, how_many + 1):
        own = {"id": f"{host.id[:58]}.{number}", "name": f"{host.id} +{number}", "email": None}
        yield _as_imported(host.model_copy(update=own), ranked)


def _fresh_ids(old: Sequence[Person], version: int) -> Iterator[str]:
    """Yield ids for new people.

    A later id names its version, so it is never that of someone since removed or erased.
    """
    taken, suffix = {person.id for person in old}, f"v{version}" if version > 1 else ""
    return (id_ for n in count(1) if (id_ := f"p{n}{suffix}") not in taken)


def _as_missing(person: Person) -> Person:
    """Cancel someone whom the file omits. They keep their id and place, and notices name them."""
    if person.imported is None or _parts(person.imported)["status"] == _digest("cancelled"):
        return person
    digests = _joined((_parts(person.imported) | {"status": _digest("cancelled")}).values())
    return person.model_copy(update={"status": "cancelled", "imported": digests})


def _differences(old: Sequence[Person], new: Mapping[str, Person]) -> Differences:
    earlier = {person.id: person for person in old}
    came, left, changed = [], [], []
    for id_ in earlier | dict(new):
        before, after = earlier.get(id_), new.get(id_)
        was, is_ = is_listed(before), is_listed(after)
        if after and is_ and not was:
            came.append(named(after))
        elif before and was and not is_:
            left.append(named(before))
        elif before and after and (fields := _changed_fields(before, after)):
            changed.append(Changed(id=id_, name=named(after).name, fields=fields))
    return Differences.of(came, left, changed)


def _changed_fields(before: Person, after: Person) -> list[str]:
    return [field for field in _FIELDS if getattr(before, field) != getattr(after, field)]


def named(person: Person) -> Named:
    return Named(id=person.id, name=person.name or person.id)


def _merge(before: Person, read: Person, ranked: bool, is_partial: bool) -> Person:
    """Take the fields that the file has changed. A partial file's empty fields change nothing."""
    if before.imported == read.imported:
        return before
    last, now = _parts(before.imported or _digests(_NOBODY, ranked)), _parts(read.imported or "")
    now |= {f: last[f] for f in _FIELDS if is_partial and not _gives(read, f, before)}
    news = {f: getattr(read, f) for f in _FIELDS if last[f] != now[f]}
    for field in news.keys() & {"tags", "never"}:
        if last[field] == _digest(""):  # no file gave these, so they are the organiser's own
            news[field] = list(dict.fromkeys([*getattr(before, field), *news[field]]))
    return before.model_copy(update=news | {"imported": _joined(now.values())})


def _gives(read: Person, field: str, before: Person) -> bool:
    """Whether a partial file says something of a field. To list someone is to take them back."""
    if field in ("status", "remote"):
        return field in read.model_fields_set or (field == "status" and not is_listed(before))
    return bool(getattr(read, field))


def _digests(person: Person, ranked: bool) -> str:
    values = (
        (person.name or "").casefold(),
        (person.email or "").casefold(),
        person.group or "",
        "\n".join(sorted(person.tags)),
        "\n".join(_tier_texts(person) if ranked else sorted(person.titles)),
        person.status,
        "\n".join(sorted(person.never)),
        "remote" if person.remote else "",
        person.timezone or "",
    )
    return _joined(map(_digest, values))


def _joined(digests: Iterable[str]) -> str:
    """Join digests, without those of the empty fields at the end, which most people have."""
    parts = list(digests)
    while parts and parts[-1] == _digest(""):
        parts.pop()
    return "".join(parts)


def _tier_texts(person: Person) -> Iterator[str]:
    return ("\t".join(sorted(tier)) for tier in person.tiers)


@lru_cache(maxsize=256)
def _digest(text: str) -> str:
    # Small letters and digits alone, which no scanner takes for a secret.
    return (
        b32encode(blake2s(text.encode(), digest_size=5).digest())[:_DIGEST_LENGTH].decode().lower()
    )


def _parts(digests: str) -> dict[str, str]:
    return {
        field: digests[n * _DIGEST_LENGTH : (n + 1) * _DIGEST_LENGTH] or _digest("")
        for n, field in enumerate(_FIELDS)
    }


def _match(old: Sequence[Person], new: Sequence[Person], is_partial: bool) -> dict[int, Person]:
    """The earlier record of each person in the file, from the surest sign to the weakest."""
    matches: dict[int, Person] = {}

    def pair(
        key: Callable[[Person], Hashable], agree: Callable[[Person, Person], bool] | None = None
    ) -> None:
        taken = {person.id for person in matches.values()}
        earlier, later = defaultdict(list), defaultdict(list)
        for person in old:
            if person.id not in taken:
                earlier[key(person)].append(person)
        for index, person in enumerate(new if earlier else ()):
            if index not in matches:
                later[key(person)].append(index)
        for sign in filter(None, later):
            ones, others = earlier[sign], later[sign]
            if agree is None or (len(ones) == len(others) == 1 and agree(ones[0], new[others[0]])):
                matches.update(zip(others, ones, strict=False))

    pair(lambda p: p.imported)
    pair(lambda p: _digests_up_to(p, "group"))
    pair(lambda p: _digests_up_to(p, "email"))
    pair(lambda p: p.email and (_name(p), p.email.casefold()))
    pair(lambda p: p.name and not p.email and (_name(p), p.group))
    pair(lambda p: (p.email or "").casefold(), _is_respelt if is_partial else _is_renamed)
    # Another address is a change of address only if the whole list has lost the one before.
    pair(_name, lambda a, b: bool(a.imported and not is_partial) or not (a.email and b.email))
    return matches


def _digests_up_to(person: Person, last_field: str) -> str:
    """The digests of `_FIELDS` up to `last_field`, as the file last gave them."""
    return (person.imported or "")[: (_FIELDS.index(last_field) + 1) * _DIGEST_LENGTH]


def _name(person: Person) -> tuple[str, ...]:
    return tuple(sorted(fold(person.name or "").split()))


def _is_renamed(before: Person, now: Person) -> bool:
    """Whether this is a mended spelling or a new family name, not a relative at one address."""
    if _is_respelt(before, now):
        return True
    one, other = (fold(person.name or "").split() for person in (before, now))
    return one[0] == other[0] and not _starts_with_the_family_name(before)


def _is_respelt(before: Person, now: Person) -> bool:
    one, other = (fold(person.name or "").split() for person in (before, now))
    if set(one) <= set(other) or set(other) <= set(one):
        return True
    gone, added = (" ".join(w for w in a if w not in b) for a, b in ((one, other), (other, one)))
    return SequenceMatcher(None, gone, added).ratio() >= _TYPO_SIMILARITY


def _starts_with_the_family_name(person: Person) -> bool:
    """Whether the name is written like "DUPONT Marie" or "Dupont, Marie"."""
    first = (person.name or "").split()[0]
    return first.isupper() or first.endswith(",")
