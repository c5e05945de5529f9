"""Class lists: where each of a group's people goes in each round, and who is in each activity."""

from collections.abc import Iterable, Iterator, Sequence

from mnemo.common.grouping import grouped
from mnemo.common.text import alphabetical
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Named, Session
from mnemo.errors import InvalidInput
from mnemo.exports.formats.printing.sheets import Row, Sheet, Table, hours, joined, trainers
from mnemo.exports.formats.printing.tables import period, table_of

_ROUNDS_ACROSS = 4


def sheets(document: PlanDocument) -> list[Sheet]:
    if not document.has_names:
        raise InvalidInput(
            "a class list needs names, and this plan has a head count; add a roster."
        )
    kind = split_audience(document.audience).kind
    attended = [each for each in document.sessions if each.people and not each.is_break]
    if kind == "":
        found = [*_groups(document), *_activities(document, [s for s in attended if s.round])]
    else:
        found = list(_groups(document) if kind == "group" else _activities(document, attended))
    say = document.say
    return found or [Sheet("class_list", say("class_list"), notes=[say("nobody_listed")])]


def _groups(document: PlanDocument) -> Iterator[Sheet]:
    say, sessions, named = document.say, document.sessions, document.on_a_roll
    theirs = grouped(sessions, lambda each: each.people)
    groups = grouped(_by_name(theirs), lambda person: [document.groups.get(person.id, "")])
    rounds = sorted({n for each in sessions for n in _rounds_of(document, each)})
    pages = [rounds[n : n + _ROUNDS_ACROSS] for n in range(0, len(rounds), _ROUNDS_ACROSS)]
    for group in sorted(groups, key=alphabetical):
        for shown in pages or [[]]:
            rows = [
                Row((str(n), named(p), *(_place(document, theirs[p], r) for r in shown)))
                for n, p in enumerate(groups[group], start=1)
            ]
            headings = {f"round{r}": _round_name(document, r) for r in shown}
            yield Sheet(
                "class_list",
                say("group_named", group=group) if group else say("column_people"),
                joined(period(say, sessions), say("head_count", participants=len(rows))),
                tables=[Table(("number", "name", *headings), rows, headings=headings)],
                reader=f"group:{group}" if group else None,
            )


def _rounds_of(document: PlanDocument, session: Session) -> Sequence[int]:
    facts, activity = document.programme.facts, document.programme.activity(session.activity)
    # After an erasure, the facts may be those of a later version, with fewer rounds.
    if not (session.round and activity) or session.round > len(facts.round_starts):
        return ()
    return facts.rounds_taken(activity, session.round)


def _place(document: PlanDocument, sessions: Sequence[Session], number: int) -> str:
    own = (each for each in sessions if number in _rounds_of(document, each))
    return next((joined(each.title, each.room and each.room.name) for each in own), "–")


def _round_name(document: PlanDocument, number: int) -> str:
    say, start = document.say, document.zoned(document.programme.facts.round_starts[number - 1])
    day = say.short_date(start.date().isoformat()) if len(document.days) > 1 else None
    return joined(f"{say('column_round')} {number}", day, f"{start:%H:%M}")


def _activities(document: PlanDocument, sessions: Sequence[Session]) -> Iterator[Sheet]:
    """A list for each activity. Sessions of it that have the same people share one."""
    say, together = document.say, grouped(sessions, lambda each: [(each.activity, each.people)])
    for own in sorted(together.values(), key=lambda own: alphabetical(own[0].title)):
        first = own[0]
        lines = [
            {
                "number": str(n),
                "name": document.on_a_roll(p),
                "group": document.groups.get(p.id, ""),
            }
            for n, p in enumerate(_by_name(first.people), start=1)
        ]
        setting = (hours(document, first), first.room and first.room.name, trainers(first))
        yield Sheet(
            "class_list",
            first.name if len(own) == 1 else first.title,
            joined(period(say, own), *(setting if len(own) == 1 else ())),
            tables=[table_of(lines)],
        )


def _by_name(people: Iterable[Named]) -> list[Named]:
    return sorted(people, key=lambda person: alphabetical(person.name))
