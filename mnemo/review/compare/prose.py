"""Comparing two notes. A false alarm costs more than a miss, so any doubt gives no verdict."""

from collections.abc import Iterable, Sequence
from itertools import product

from mnemo.review.compare.lexicon import GENERIC, WEAK
from mnemo.review.compare.notes import ParsedNote
from mnemo.review.compare.several import may_be_two
from mnemo.review.compare.statements import ClauseStatement
from mnemo.review.compare.values import Value
from mnemo.review.compare.verdict import Clash, Said, Verdict

# In a text this long, one word in place of another is a rewording and not another subject.
_SHARED_FOR_EACH_REWORDING = 20
_SHARED_FOR_EACH_ADDITION = 3


def compare_notes(one: ParsedNote, other: ParsedNote) -> Verdict:
    if are_told_apart(one, other):
        return None
    return _clash(one, other) or ("duplicate" if _repeats(one, other) else None)


def are_told_apart(one: ParsedNote, other: ParsedNote) -> bool:
    """Whether two notes are about different things, by their titles' dates or their labels.

    For example, one is about group A and the other about group B.
    """
    if _all_differ(one.title_dates, other.title_dates):
        return True
    nouns = ({mark.split()[0] for mark in n.marks if " " in mark} for n in (one, other))
    shared = {mark.split()[0] for mark in one.marks & other.marks}
    return bool(set.intersection(*nouns) - shared)


def _clash(one: ParsedNote, other: ParsedNote) -> Clash | None:
    ours, theirs = (
        [(each, each.words | note.title) for each in note.statements if not _is_asked(each)]
        for note in (one, other)
    )
    pairs = [
        (first, second)
        for (first, has), (second, also_has) in product(ours, theirs)
        if first.needed <= also_has
        and second.needed <= has
        and _same_subject(first, one, second, other)
    ]
    if not pairs:
        return None
    # Two notes that both list the 10:30 break and the 15:00 break do not disagree.
    agreed = {each for pair in pairs if _say_the_same(*pair) for each in pair}
    other_occasion = _all_differ(_dates(one), _dates(other))
    for first, second in pairs:
        if first not in agreed and second not in agreed:
            clash = _denial(first, second) or _other_value(first, one, second, other)
            if clash and (clash.differs == "date" or not other_occasion):
                return clash
    return None


def _is_asked(*statements: ClauseStatement) -> bool:
    return any(statement.sentence.endswith("?") for statement in statements)


def _same_subject(
    first: ClauseStatement, one: ParsedNote, second: ClauseStatement, other: ParsedNote
) -> bool:
    """Whether two statements have the same subject, given that each has the other's key words.

    They do not if each also has a word that the other lacks.
    """
    ours, theirs = first.words | one.title, second.words | other.title
    only_first = first.words - theirs - GENERIC
    only_second = second.words - ours - GENERIC
    if only_first and only_second:
        return False
    shared = (first.words & theirs | second.words & ours) - WEAK
    return bool(ours & theirs) and _titles_agree(one, other, shared)


def _titles_agree(one: ParsedNote, other: ParsedNote, shared: frozenset[str]) -> bool:
    """Whether two titles may name the same thing, given the subject words the texts share."""
    ours = one.title - other.title - other.words - WEAK
    theirs = other.title - one.title - one.words - WEAK
    if ours & one.marks or theirs & other.marks:
        return False
    if ours and theirs:
        # "Pottery course" and "Weaving course" are two things; "Door code" and "Access" may be one.
        anchors = one.title | other.title | one.proper_names | other.proper_names
        return len(shared) > 1 and bool(shared & anchors) and one.title.isdisjoint(other.title)
    return bool(shared) or not (ours or theirs)


def _denial(first: ClauseStatement, second: ClauseStatement) -> Clash | None:
    if first.denied == second.denied or first.past != second.past:
        return None
    no, yes = (first, second) if first.denied else (second, first)
    # "Not on Mondays" is an exception to a rule, and does not deny it.
    if _unmatched(_values(no), _values(yes)) or (no.words - yes.words - WEAK) - no.needed:
        return None
    return Clash("negation", Said(first.sentence, first.quote), Said(second.sentence, second.quote))


def _other_value(
    first: ClauseStatement, one: ParsedNote, second: ClauseStatement, other: ParsedNote
) -> Clash | None:
    if first.denied or second.denied or first.past != second.past:
        return None
    if _unmatched(first.scope, _values(second)) or _unmatched(second.scope, _values(first)):
        return None
    ours, theirs = (
        _unmatched(first.claims, _values(second)),
        _unmatched(second.claims, _values(first)),
    )
    disputed = [(a, b) for a, b in product(ours, theirs) if (a.kind, a.unit) == (b.kind, b.unit)]
    # Another day and another time is another session; another sum for another period is a rate.
    if len({(a.kind, a.unit) for a, _ in disputed}) != 1:
        return None
    a, b = disputed[0]
    if a.kind != "date" and any(value.kind == "date" for value in (*ours, *theirs)):
        return None
    is_yearly = not (first.words | second.words) & {"end", "deadline"}
    if is_yearly and a.year and b.year and a.year != b.year:
        return None
    if may_be_two(f"{one.heading} {first.quote}", a, f"{other.heading} {second.quote}", b):
        return None
    return Clash(a.kind, Said(first.sentence, a.quote), Said(second.sentence, b.quote))


def _say_the_same(first: ClauseStatement, second: ClauseStatement) -> bool:
    return first.denied == second.denied and _match(_values(first), _values(second))


def _repeats(one: ParsedNote, other: ParsedNote) -> bool:
    ours, theirs = (
        [value for statement in note.statements for value in _values(statement)]
        for note in (one, other)
    )
    if one.unread != other.unread or not _match(ours, theirs) or _mood(one) != _mood(other):
        return False
    only_one = one.words - other.words - other.title - GENERIC
    only_other = other.words - one.words - one.title - GENERIC
    added = (only_one | only_other) - WEAK
    if added & (one.marks | other.marks | one.proper_names | other.proper_names):
        return False
    # "Lou replaces Sam" has the words of "Sam replaces Lou".
    if _capitals_in_common(one, other) != _capitals_in_common(other, one):
        return False
    shared = (one.words & (other.words | other.title) | other.words & one.title) - WEAK
    for_each = _SHARED_FOR_EACH_REWORDING if only_one and only_other else _SHARED_FOR_EACH_ADDITION
    differences = len(only_one | only_other if only_one and only_other else added)
    return (
        bool(shared or (ours and one.title & other.title))
        and differences * for_each <= len(shared) + len(ours)
        and _titles_agree(one, other, shared)
    )


def _capitals_in_common(one: ParsedNote, other: ParsedNote) -> list[str]:
    """List the capitalised words that both notes have, in the order of the first."""
    theirs = set(other.capitals)
    return [word for word in one.capitals if word in theirs]


def _mood(note: ParsedNote) -> tuple[int, bool, bool]:
    """Return a note's number of denials, whether it asks, and whether it is about the past."""
    said = note.statements
    return sum(each.denied for each in said), _is_asked(*said), any(each.past for each in said)


def _values(statement: ClauseStatement) -> tuple[Value, ...]:
    return statement.claims + statement.scope


def _dates(note: ParsedNote) -> list[Value]:
    found = (value for each in note.statements for value in _values(each) if value.kind == "date")
    return [*note.title_dates, *found]


def _unmatched(values: Iterable[Value], among: Sequence[Value]) -> list[Value]:
    return [value for value in values if not any(map(value.agrees, among))]


def _match(ours: Sequence[Value], theirs: Sequence[Value]) -> bool:
    return not _unmatched(ours, theirs) and not _unmatched(theirs, ours)


def _all_differ(ours: Sequence[Value], theirs: Sequence[Value]) -> bool:
    return bool(ours and theirs) and len(_unmatched(ours, theirs)) == len(ours)
