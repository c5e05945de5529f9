"""Which day of an event became which, when its list of days has changed."""

from collections.abc import Sequence
from datetime import date
from itertools import islice

from mnemo.model.event.days import MAX_DAYS, EventDay, meetings_of

Moves = dict[date, date]


def day_moves(old: Sequence[EventDay], new: Sequence[EventDay], *, by_row: bool = True) -> Moves:
    """The new date of each day that has another. A day that was only removed is not there.

    There are two readings of 11-12 becoming 12-13: the days slid, or the 11th gave way to the 13th.
    With `by_row`, the list was edited in place, so a row that kept its date is the same day.
    So is each meeting that a series keeps; if the series starts anew, they all follow in order.
    """
    before, after = _hours_by_date(old), _hours_by_date(new)
    was_series, is_series = _series(old), _series(new)
    gone, come = sorted(before.keys() - after.keys()), sorted(after.keys() - before.keys())
    if not (gone and come):
        return {}
    replaced = _slid(gone, come) or dict(zip(gone, come, strict=False))
    unedited = {a for a, b in zip(before, after, strict=False) if a == b and by_row}
    for kept in was_series.keys() & is_series.keys():
        unedited |= was_series[kept] & is_series[kept]
    edited = sorted(before.keys() - unedited), sorted(after.keys() - unedited)
    slid, in_order = _slid(*edited), dict(zip(*edited, strict=False))

    def hours_kept(moves: Moves) -> int:
        return sum(hours == after.get(moves.get(day, day)) for day, hours in before.items())

    # The days' hours tell the readings apart; if they do not, the first is taken.
    has_restarted = was_series.keys() - is_series.keys() and is_series.keys() - was_series.keys()
    likeliest_first = (in_order, replaced) if has_restarted else (slid, replaced, in_order)
    readings = [each for each in likeliest_first if each and not _merges(each, before)]
    return {a: b for a, b in max(readings, key=hours_kept).items() if a != b}


def _hours_by_date(days: Sequence[EventDay]) -> dict[date, tuple[str, str]]:
    meetings = islice(meetings_of(days), MAX_DAYS + 1)
    return {date.fromisoformat(day.date): (day.start, day.end) for day in meetings}


def _series(days: Sequence[EventDay]) -> dict[tuple[str, int], set[date]]:
    """The meetings of each day that repeats, by its first date and its rhythm."""
    return {(d.date, d.repeat.weeks): set(_hours_by_date([d])) for d in days if d.repeat}


def _slid(old: list[date], new: list[date]) -> Moves:
    """Days that kept their distance from the first, with or without counting weekends."""
    for number in (date.toordinal, _working_day):
        places = {number(day) - number(new[0]): day for day in new}
        moves = {day: places[n] for day in old if (n := number(day) - number(old[0])) in places}
        if len(moves) == len({*moves.values()}) == min(len(old), len(new)):
            return moves
    return {}


def _working_day(day: date) -> int:
    weeks, weekday = divmod(day.toordinal() - 1, 7)
    return weeks * 5 + min(weekday, 5)


def _merges(moves: Moves, before: dict[date, tuple[str, str]]) -> bool:
    """Whether a day would land on another that has nowhere to go."""
    return any(day in before and day not in moves for day in moves.values())
