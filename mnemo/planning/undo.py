"""Finding the timetable that an undo goes back to.

A plan starts from the last release, so what a repair moved would stay moved. Once a memory is
restored, planning starts instead from the release that stood when it had that text.
"""

from collections.abc import Iterator
from itertools import islice

from mnemo.core.queries.releases import Released
from mnemo.model.event.plan import FullPlan
from mnemo.store.log import Log, read_version

MAX_RELEASES_BACK = 100


def release_before_the_mistake(log: Log, last: Released) -> Released | None:
    """Return the release to go back to, if a fact under `last` has been restored since."""
    found = []
    for item in last.release.basis:
        latest = log.latest(item.memory_id)
        version = latest.header.version if latest else item.version
        if version > item.version and (
            released := _standing_at(log, last, item.memory_id, version)
        ):
            found.append(released)
    oldest = min(found, key=lambda each: each.release.release, default=last)
    return oldest if oldest is not last and oldest.full_plan else None


def keeps_the_past(plan: FullPlan, last: FullPlan, now: int) -> bool:
    """Whether going back to a plan changes nothing that has begun, and sets nothing in the past."""
    begun = ([s for s in each.sessions if s.starts < now] for each in (plan, last))
    restored, released = ({slot.id: slot for slot in slots} for slots in begun)
    return restored == released


def _standing_at(log: Log, last: Released, memory_id: str, version: int) -> Released | None:
    """The latest release that rests on a version or an earlier one, skipping what was undone."""
    for released in islice(_latest_first(log, last), MAX_RELEASES_BACK):
        basis = {item.memory_id: item.version for item in released.release.basis}
        if (cited := basis.get(memory_id)) is None:
            return None
        version = _without_undone(log, memory_id, cited, version)
        if cited <= version:
            return released
    return None


def _without_undone(log: Log, memory_id: str, cited: int, version: int) -> int:
    """Follow the restorations made after the version `cited`, and up to `version`."""
    number = version
    while number > cited:
        entry = log.version(memory_id, number)
        # What an erasure writes again is no new undo.
        if (restores := read_version(entry).restores) and not entry.header.cites("repeats"):
            version = number = restores
        else:
            number -= 1
    return version


def _latest_first(log: Log, released: Released) -> Iterator[Released]:
    yield released
    while (seq := released.predecessor_seq) and not (entry := log.entry(seq)).erased:
        yield (released := Released.of(entry))
