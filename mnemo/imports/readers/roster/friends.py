"""Who wishes to be with whom, and who is to be kept apart."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Literal

from mnemo.imports.readers.roster import headers
from mnemo.imports.readers.roster.directory import Directory, Found, Listed
from mnemo.imports.readers.roster.event import Event
from mnemo.imports.readers.roster.evidence import MOSTLY
from mnemo.imports.readers.roster.names import could_be_a_name, read_names
from mnemo.imports.readers.tables.cells import EMAIL, words
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Column, Table, first_value
from mnemo.model.event.roster import Pairs, Person

Relation = Literal["together", "apart"]
RELATIONS: tuple[Relation, ...] = ("together", "apart")

_SAMPLE = 40
_MAX_CANDIDATES = 12


def find_friend_columns(table: Table, event: Event, remarks: Remarks) -> None:
    """Find the columns that name other people. Only a header tells a friend from a foe."""
    columns = [
        column
        for column in table.unread()
        if headers.relation_in(column.header) or _may_name_people(column)
        if column.share(could_be_a_name) > 0 and column.share(event.offer.find) < 0.5
    ]
    if not columns:
        return
    names, addresses = read_names(table), table.having("email")
    in_file = [Listed(name, None, first_value(addresses, n)) for n, name in enumerate(names)]
    known = set(names)
    directory = Directory([*in_file, *(Listed(name) for name in event.names if name not in known)])
    for column in columns:
        relation, share = (
            headers.relation_in(column.header),
            _naming_others(column, names, directory),
        )
        if relation and (share or not headers.is_about_choices(column.header)):
            column.role = relation
        elif share >= MOSTLY:
            remarks.ask("what_names", [column], *RELATIONS)


def _may_name_people(column: Column) -> bool:
    has_figures = column.share(lambda cell: "@" not in cell and any(map(str.isdecimal, cell)))
    return has_figures < MOSTLY and not headers.is_aside(column.header)


def _naming_others(column: Column, names: Sequence[str], directory: Directory) -> float:
    """The share of a column's cells that name someone else on the list."""
    filled = ((n, cell) for n, cell in enumerate(column.cells) if could_be_a_name(cell))
    sample = list(islice(filled, _SAMPLE))
    hits = sum(
        words(cell).isdisjoint(words(names[n])) or " " in cell or bool(EMAIL.search(cell))
        for n, cell in sample
        if words(cell) != words(names[n])
        and any(each.is_whole and each.people for each in directory.find_all(cell, n))
    )
    return hits / (len(sample) or 1)


def read_pairs(
    relation: Relation,
    wishes: Mapping[str, str],
    people: Sequence[Person],
    rows: Mapping[str, int],
    remarks: Remarks,
) -> Pairs:
    """Turn what people wrote, by their id, into pairs of ids. An ambiguous name is asked about."""
    if not wishes:
        return []
    directory = Directory(Listed(each.name or "", each.group, each.email) for each in people)
    found = {
        n: directory.find_all(wishes[person.id], n)
        for n, person in enumerate(people)
        if person.id in wishes and person.status != "cancelled"
    }
    named_by = {n: {other for each in all_ for other in each.people} for n, all_ in found.items()}
    pairs, unknown = [], []
    for asker, wish in ((n, wish) for n, all_ in found.items() for wish in all_):
        likely = [n for n in wish.people if people[n].status != "cancelled"] or wish.people
        mutual = [n for n in likely if asker in named_by.get(n, ())]
        if wish.is_whole and (len(likely) == 1 or len(mutual) == 1):
            friend: str | None = people[(mutual or likely)[0]].id
        elif likely:
            row = rows[people[asker].id]
            friend = _ask_who(
                relation, people[asker], row, wish, [people[n] for n in likely], remarks
            )
        else:
            friend = "nobody"
        if friend == "nobody":
            unknown.append(f"{people[asker].name}: {wish.written}")
        elif friend:
            pairs.append([people[asker].id, friend])
    remarks.warn_of("friends_not_found", wishes=unknown)
    return _once_each(pairs)


def _ask_who(
    relation: Relation, asker: Person, row: int, wish: Found, likely: list[Person], remarks: Remarks
) -> str | None:
    classmates_first = sorted(likely, key=lambda person: person.group != asker.group)
    labels = {each.id: _label(each) for each in classmates_first[:_MAX_CANDIDATES]}
    return remarks.choose(
        "which_friend" if relation == "together" else "which_apart",
        labels | {"nobody": remarks.say("answer_nobody")},
        # The answer is stored, so it holds ids and no names.
        about=f"{asker.id}:{likely[0].id}:{len(wish.written)}",
        name=asker.name,
        row=row,
        value=listed([wish.written]),
    )


def _label(person: Person) -> str:
    detail = person.group or person.email or person.id
    return f"{person.name} ({detail})"


def updated_pairs(kept: Pairs, before: Pairs, now: Pairs, ids: Collection[str]) -> Pairs:
    """Apply to a roster's pairs what changed between two files, so that edits by hand stay."""
    earlier, later = (set(map(frozenset, each)) for each in (before, now))
    staying = (each for each in kept if frozenset(each) in later or frozenset(each) not in earlier)
    new = (each for each in now if frozenset(each) not in earlier)
    present = ([id_ for id_ in each if id_ in ids] for each in (*staying, *new))
    return _once_each(each for each in present if len(each) > 1)


def _once_each(pairs: Iterable[list[str]]) -> Pairs:
    first: dict[frozenset[str], list[str]] = {}
    for each in pairs:
        first.setdefault(frozenset(each), each)
    return list(first.values())
