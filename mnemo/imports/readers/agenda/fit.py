"""Making room in a brief for the agenda that goes into it: its days, hours and changeovers."""

from collections.abc import Collection
from itertools import combinations

from mnemo.common.times import DAY_MINUTES, clock_of, minutes_of
from mnemo.imports.readers.agenda.clocks import by_day
from mnemo.imports.readers.agenda.examples import has_example_hours
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields
from mnemo.imports.readers.agenda.names import is_lunch
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.model.event.facts import Facts

_EARLIEST_LUNCH = "11:30"
_LATEST_END = 20 * 60
_QUARTER = 15


def fit_to_the_agenda(
    brief: Fields,
    facts: Facts | None,
    placed: dict[Item, Fields],
    known: Collection[Item],
    remarks: Remarks,
    *,
    was_a_template: bool,
) -> None:
    """Change the brief in place. `known` are the rows that it had already."""
    if facts is None:
        return
    items = list(placed)
    if not {item.date for item in items} <= {None, *facts.days}:
        brief["days"] = _with_the_files_dates(brief, facts, items)
    if len(facts.days) > 1:
        _put_lunch_at_midday(placed, known, facts)
    days = [_widened(day, items) for day in brief["days"]]
    if was_a_template and all(map(has_example_hours, days)):
        days = _lengthened(days, facts, placed)
    if changed := [day for day in days if day not in brief["days"]]:
        brief["days"] = days
        remarks.warn_of("hours_widened", hours=(f"{d['start']}–{d['end']}" for d in changed))
    if (gap := _shortest_gap(placed, facts.brief.transition_minutes)) is not None:
        brief["transition_minutes"] = gap
        remarks.warn("changeover_cut", minutes=gap)


def days_of(items: list[Item]) -> list[Fields]:
    """The days of a brief that would hold these rows."""
    hours = ((day[0].date, day[0].start or 0, max(i.end for i in day)) for day in by_day(items))
    return [
        _day({"date": date}, start, end) for date, start, end in sorted(h for h in hours if h[0])
    ]


def _day(day: Fields, start: int, end: int) -> Fields:
    end = min(end, start + DAY_MINUTES - 1)
    closing = "24:00" if end == DAY_MINUTES else clock_of(end % DAY_MINUTES)
    return day | {"start": clock_of(start % DAY_MINUTES), "end": closing}


def _hours(day: Fields) -> tuple[int, int]:
    start, end = minutes_of(day["start"]), minutes_of(day["end"])
    return start, end + DAY_MINUTES * (end < start)


def _with_the_files_dates(brief: Fields, facts: Facts, items: list[Item]) -> list[Fields]:
    """The file's days, and those on which the brief still has something."""
    windows = (activity.get("within") or {} for activity in brief["activities"])
    ids = {activity["id"] for activity in brief["activities"]}
    pins = (pin for pin in brief.get("pins") or [] if pin["session"].partition("/")[0] in ids)
    used = {each.get("date") for each in (*windows, *pins, *(brief.get("rounds") or ()))}
    dates = {item.date for item in items if item.date} | (used & facts.days.keys())
    usual = next(iter(facts.days.values()))
    hours = ((date, facts.days.get(date, usual)) for date in sorted(filter(None, dates)))
    return [{"date": date, "start": day.start, "end": day.end} for date, day in hours]


def _widened(day: Fields, items: list[Item]) -> Fields:
    is_one_of_many = day.get("repeat")
    spans = [
        (item.start, item.until or item.end)
        for item in items
        if item.start is not None and (item.date in (None, day["date"]) or is_one_of_many)
    ]
    start, end = _hours(day)
    if all(start <= first and last <= end for first, last in spans):
        return day
    return _day(day, min(start, *(s for s, _ in spans)), max(end, *(e for _, e in spans)))


def _put_lunch_at_midday(placed: dict[Item, Fields], known: Collection[Item], facts: Facts) -> None:
    """Where rows have no day, their order alone would let a morning begin with lunch."""
    lunches = [i for i in placed if i.is_break and is_lunch(i.title) and not (i.date or i.clocks)]
    if not all(d.start < _EARLIEST_LUNCH and d.end > "13:00" for d in facts.days.values()):
        return
    for number, item in enumerate(lunches):
        if item not in known:
            window = {"date": list(facts.days)[number]} if len(lunches) == len(facts.days) else {}
            placed[item]["within"] = window | {"start": _EARLIEST_LUNCH}


def _lengthened(days: list[Fields], facts: Facts, placed: dict[Item, Fields]) -> list[Fields]:
    """A template's days, ending late enough for a running order that is too long for them."""
    steps = {i: a for i, a in placed.items() if a.get("audience") not in ("open", "choice")}
    start, end = _hours(days[0])
    if any(item.start is not None for item in steps):
        return days
    ends = (
        each for each in range(end, _LATEST_END + 1, _QUARTER) if _fits(steps, facts, start, each)
    )
    later = next(ends, end)
    return days if later == end else [_day(day, _hours(day)[0], later) for day in days]


def _fits(steps: dict[Item, Fields], facts: Facts, start: int, end: int) -> bool:
    """Whether the rows, one after another, fit in the event's days if each has these hours."""
    dates, brief = list(facts.days), facts.brief
    day, now, gap = 0, start, 0
    for item, activity in steps.items():
        window = activity.get("within") or {}
        date = item.date or window.get("date")
        if date in dates and dates.index(date) > day:
            day, now, gap = dates.index(date), start, 0
        now += 0 if item.is_break else gap
        now += (start - now) % brief.step_minutes
        if now + activity["minutes"] > end:
            day, now = day + 1, start
        if day >= len(dates) or (date in dates and date != dates[day]):
            return False
        now = max(now, minutes_of(window.get("start") or "00:00")) + activity["minutes"]
        gap = 0 if item.is_break else brief.transition_minutes
    return True


def _shortest_gap(placed: dict[Item, Fields], changeover: int) -> int | None:
    """The least gap between sessions that share a room or people, if under `changeover`."""

    def meet(one: Item, other: Item) -> bool:
        is_open = all(placed[each].get("audience") == "open" for each in (one, other))
        shared = {*one.rooms, *one.speakers} & {*other.rooms, *other.speakers}
        return bool(shared) or not is_open

    gaps = []
    for day in by_day([item for item in placed if not item.is_break]):
        for item, later in combinations(day, 2):
            if 0 <= (gap := (later.start or 0) - item.end) < changeover and meet(item, later):
                gaps.append(gap)
    return min(gaps, default=None)
