"""One day's sessions laid out side by side, as on a wall."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import cycle, pairwise
from math import ceil

from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.printing.sheets import Box, Grid, hours, joined, trainers

# Pale enough for black text, and to print in grey. The first is for what runs only once.
TINTS = ("#dcefe8", "#fdeccb", "#dde8f8", "#f8e0dd", "#eae2f5", "#e9f0cf", "#d8eef3", "#f7e1ee")
_MAX_LANES = 7
_MAX_GRIDS = 3


def grids_of(document: PlanDocument, sessions: Sequence[Session]) -> list[Grid]:
    """Lay out a day by group if groups rotate, else by room. No grid if a list reads better."""
    parallel = _parallel(sessions)
    if not parallel:
        return []
    by_group = all(each.group for each in parallel)
    lanes: dict[str, list[Session]] = defaultdict(list)
    used, across = {_lane(each, by_group) for each in parallel}, list[Session]()
    for each in sessions:
        lane = _lane(each, by_group)
        # Across the groups' lanes, one group's session would read as everyone's.
        is_laneless = not lane or (not by_group and (each.is_break or lane not in used))
        is_shared = each not in parallel and is_laneless
        (across if is_shared else lanes[lane]).append(each)
    count = ceil(len(lanes) / _MAX_LANES)
    if not 0 < count <= _MAX_GRIDS or any(map(_parallel, lanes.values())):
        return []
    facts = document.programme.facts
    order = facts.group_names if by_group else [*facts.resources, ""]
    keys, width = [key for key in order if key in lanes], ceil(len(lanes) / count)
    pages = (keys[first : first + width] for first in range(0, len(keys), width))
    starts = sorted({each.minutes.start for each in sessions})
    return [_grid(document, {k: lanes[k] for k in p}, across, starts, by_group) for p in pages]


def _parallel(sessions: Sequence[Session]) -> set[Session]:
    """Find the sessions that overlap another. They must be given earliest first."""
    found, longest = set[Session](), None
    for before, after in pairwise(sessions):
        longest = (
            before if longest is None or before.minutes.stop > longest.minutes.stop else longest
        )
        if after.minutes.start < longest.minutes.stop:
            found |= {longest, after}
    return found


def _lane(session: Session, by_group: bool) -> str:
    if by_group:
        return session.group or ""
    return session.room.id if session.room else ""


def _grid(
    document: PlanDocument,
    lanes: dict[str, list[Session]],
    across: list[Session],
    starts: list[int],
    by_group: bool,
) -> Grid:
    placed = [(each, range(n, n + 1)) for n, own in enumerate(lanes.values()) for each in own]
    placed += [(each, range(len(lanes))) for each in across]
    runs = Counter(each.activity for each in document.sessions if not each.is_break)
    repeated = (activity for activity, times in runs.items() if times > 1)
    tints = dict(zip(repeated, cycle(range(1, len(TINTS)))))

    def box(session: Session, spanned: range) -> Box:
        in_lane = session not in across
        room = session.room.name if session.room and (by_group or not in_lane) else ""
        details = (hours(document, session), room, trainers(session), session.track)
        # The lane says which group it is, and the row which round.
        is_plain = (by_group and in_lane) or session.round
        return Box(
            rows=range(
                starts.index(session.minutes.start), bisect_left(starts, session.minutes.stop)
            ),
            lanes=spanned,
            title=session.title if is_plain else session.name,
            details=tuple(filter(None, details)) if in_lane else (joined(*details),),
            mark=document.mark(session),
            tint=None if session.is_break or session.cancelled else tints.get(session.activity, 0),
        )

    say, name = document.say, document.programme.name
    return Grid(
        lanes=[
            say("group_named", group=key) if by_group else name(key) or say("elsewhere")
            for key in lanes
        ],
        times=[f"{document.zoned(minute):%H:%M}" for minute in starts],
        boxes=[box(*each) for each in placed],
    )
