"""Narrow a release's letters to some audiences. A group or a session stands for its people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mnemo.describe.audiences import EVERYONE, split_audience
from mnemo.describe.document import PlanDocument
from mnemo.notices.messages import Letter
from mnemo.planning.audience_names import audience_named


def addressed_to(
    asked: Sequence[str] | None, letters: list[Letter], document: PlanDocument
) -> list[Letter]:
    if asked is None or EVERYONE in asked:
        return letters
    own = {audience for letter in letters for audience in letter.audiences}
    oldest = min((letter.since for letter in letters), default=document.number or 0)
    wanted = own.intersection(asked)
    for each in (each for each in asked if each not in own):
        wanted.update(_members(each, document, oldest))
    return [letter for letter in letters if not wanted.isdisjoint(letter.audiences)]


def _members(asked: str, document: PlanDocument, oldest: int) -> Iterator[str]:
    """Yield an audience, and who is or was in it."""
    audience = audience_named(asked, (each.programme for each in document.history())) or asked
    replace(document, audience=audience).check_audience()
    yield audience
    kind, key = split_audience(audience)
    for release in document.history():
        if (release.number or 0) < oldest:
            return
        plan, programme = release.plan, release.programme
        slots = programme.sessions_of(plan, audience) if kind == "session" else []
        people = {"group": plan.groups.get(key, ()), "waiting_list": plan.waiting_list}.get(
            kind, ()
        )
        yield from (f"person:{id_}" for id_ in (*people, *(p for s in slots for p in s.people)))
        yield from (programme.audience_of(staff) for slot in slots for staff in slot.staff)
