"""What leaders are told of the people who join or leave their sessions."""

from collections import defaultdict
from collections.abc import Iterator

from mnemo.describe.programme import MAX_IDS, Programme
from mnemo.model.event.changes import paired
from mnemo.model.event.plan import FullPlan, Slot

_MAX_NAMES = 50

# A phrase, and the people that it is about: their ids, or for a head count the two sizes.
News = tuple[str, tuple[str, ...] | tuple[int, int]]


def about_lists(
    programme: Programme, old: FullPlan | None, new: FullPlan, *, with_names: bool
) -> dict[str, list[str]]:
    """By leader, who joins or leaves. Sessions that have the same news share a sentence."""
    if old is None or new.cancelled:
        return {}
    ids = programme.facts.people.keys() & programme.then.facts.people.keys()
    replaced = {id_ for id_ in ids if programme.is_replaced(f"person:{id_}")}
    sessions = defaultdict[tuple[str, News], list[str]](list)
    for _, before, after in paired(old, new):
        if before and after and not after.is_break:
            staying = (key for key in after.staff if key in before.staff)
            leaders = [key for key in staying if not programme.is_equipment(key)]
            for news in _news(programme, before, after, replaced) if leaders else ():
                for key in leaders:
                    sessions[programme.audience_of(key), news].append(after.id)
    told = defaultdict(list)
    for (audience, news), own in sessions.items():
        session = programme.listed([programme.session_name(id_) for id_ in own])
        told[audience].append(_sentence(programme, session, news, with_names))
    return dict(told)


def _news(programme: Programme, before: Slot, after: Slot, replaced: set[str]) -> Iterator[News]:
    if programme.facts.roster is None or programme.then.facts.roster is None:
        if len(before.people) != len(after.people):
            yield "size_changed", (len(before.people), len(after.people))
        return
    stayed = {*before.people}.intersection(after.people) - replaced
    for phrase, slot in (("people_join", after), ("people_leave", before)):
        if people := tuple(id_ for id_ in slot.people if id_ not in stayed):
            yield phrase, people


def _sentence(programme: Programme, session: str, news: News, with_names: bool) -> str:
    say, (phrase, about) = programme.say, news
    if phrase == "size_changed":
        return say(phrase, session=session, before=about[0], after=about[1])
    ids, knowing = list(map(str, about)), programme.then if phrase == "people_leave" else programme
    if with_names:
        people = programme.listed([knowing.person(id_) for id_ in ids], _MAX_NAMES)
    else:
        people = f"{say('head_count', participants=len(ids))} ({programme.listed(ids, MAX_IDS)})"
    return say(phrase, session=session, people=people)
