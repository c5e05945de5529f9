"""What differs between two plans, and whom it touches."""

from collections import defaultdict
from typing import NamedTuple

from mnemo.model.event.plan import FullPlan, Slot


class Change(NamedTuple):
    """A session whose time, room or staff differs. A new one has no `before`."""

    session: str
    before: Slot | None
    after: Slot | None


def paired(old: FullPlan, new: FullPlan) -> list[Change]:
    """Pair each session of either plan with itself in the other, even if it was postponed."""
    before = {slot.lasting_id: slot for slot in old.sessions}
    staying = [Change(slot.id, before.pop(slot.lasting_id, None), slot) for slot in new.sessions]
    return [*staying, *(Change(slot.id, slot, None) for slot in before.values())]


def changes_between(old: FullPlan | None, new: FullPlan) -> list[Change]:
    if old is None:
        return []
    pairs = paired(old, new)
    return [c for c in pairs if not (c.before and c.after and c.before.setting == c.after.setting)]


def reseated(old: FullPlan | None, new: FullPlan) -> dict[str, tuple[list[str], list[str]]]:
    """For each person whose own sessions differ: the ids of those left, and of those joined."""
    if old is None:
        return {}
    before, after = sessions_by_person(old), sessions_by_person(new)
    became = {was.id: now.id for _, was, now in paired(old, new) if was and now}
    came_from = {now: was for was, now in became.items()}
    moves = {
        person: (
            [id_ for id_ in before[person] if became.get(id_) not in after[person]],
            [id_ for id_ in after[person] if came_from.get(id_) not in before[person]],
        )
        for person in (*new.placed, *new.waiting_list)
    }
    return {person: move for person, move in moves.items() if any(move)}


def people_affected(old: FullPlan | None, new: FullPlan) -> int:
    """Participants in a session that changed, who change session, or who now wait."""
    if old is None:
        return len(new.waiting_list)
    changes = changes_between(old, new)
    slots = [slot for change in changes for slot in (change.before, change.after) if slot]
    present = {*new.placed, *new.waiting_list}
    known = {person for slot in slots for person in slot.people if person in present}
    audiences = [max(s.expected for s in (c.before, c.after) if s) for c in changes]
    count = len(known | reseated(old, new).keys()) + sum(audiences)
    # The same people go from one open session to the next.
    return min(count, max([len(present), *audiences])) if present else count


def sessions_by_person(plan: FullPlan) -> dict[str, list[str]]:
    sessions = defaultdict(list)
    for slot in plan.sessions:
        for person in slot.people:
            sessions[person].append(slot.id)
    return sessions
