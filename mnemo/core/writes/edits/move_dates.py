"""Moving an event: its pins, rounds, windows and delays follow their day.

Absences stay where they are. So does what names a day that was only removed: validation then
refuses it by name, as it does anything here that is malformed.
"""

import re
from collections.abc import Hashable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice
from typing import Annotated, Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from mnemo.common.validation import sized
from mnemo.model.event.brief import SESSION_LISTS
from mnemo.model.event.day_moves import Moves, day_moves
from mnemo.model.event.days import MAX_DAYS, EventDay, meetings_of
from mnemo.model.patch import adds_or_removes, apply_patch

Fields = dict[str, Any]

_LISTS = ("rounds", *SESSION_LISTS)
_DATE_IN_ID = re.compile(r"(?<=/)[0-9]{4}-[0-9]{2}-[0-9]{2}(?=/|$)")
_ONE_DAY = timedelta(days=1)


def moved_by_content(old: Fields, new: Fields) -> Fields:
    """`new`, in which what still has the date that it had in `old` has followed its day."""
    move = _Move.between(old, new, by_row=True)
    return move.follow(old, new) if move else new


def moved_by_patch(old: Fields, patch: Fields) -> Fields:
    """`old` with the patch. What the patch itself dates stays as it is given."""
    plain: Fields = apply_patch(old, patch)
    move = _Move.between(old, plain, by_row=not adds_or_removes(patch.get("days")))
    if move is None:
        return plain
    # What a patch removes it names by the old dates, and what it adds by the new.
    edits = {name: patch[name] for name in _LISTS if isinstance(patch.get(name), dict)}
    removals = {name: _in_two(edit)[0] for name, edit in edits.items()}
    additions = {name: _in_two(edit)[1] for name, edit in edits.items()}
    left = apply_patch(old, removals)
    moved: Fields = apply_patch(move.follow(left, left), patch | additions)
    has_old_dates = any(move.is_gone(day) for each in _dated(moved) for day in each.dates)
    return move.follow(old, plain) if has_old_dates else move.in_order(moved)


def _in_two(edit: Fields) -> tuple[Fields, Fields]:
    """Split the edit of a list into what it removes and the rest."""
    if adds_or_removes(edit):
        return {"remove": edit.get("remove")}, {"add": edit.get("add")}
    removed = {key: None for key, fields in edit.items() if fields is None}
    rest = {key: fields for key, fields in edit.items() if fields is not None}
    return removed or {"remove": None}, rest or {"add": None}


class _Dated(NamedTuple):
    """A part of a brief that may name days. `name` tells it from the others, dates aside."""

    name: Hashable
    fields: Fields

    @property
    def dates(self) -> tuple[str, ...]:
        own, session = self.fields.get("date"), str(self.fields.get("session"))
        return (*_DATE_IN_ID.findall(session), *([own] if isinstance(own, str) else []))


@dataclass(frozen=True)
class _Move:
    moves: Moves
    before: list[EventDay]
    after: list[EventDay]

    @classmethod
    def between(cls, old: Fields, new: Fields, *, by_row: bool) -> "_Move | None":
        if old.get("days") == new.get("days"):
            return None
        try:
            days = TypeAdapter(Annotated[list[EventDay], sized(1, MAX_DAYS)])
            before, after = (days.validate_python(each.get("days")) for each in (old, new))
        except ValidationError:
            return None
        moves = day_moves(before, after, by_row=by_row)
        was, now = (list(islice(meetings_of(each), MAX_DAYS + 1)) for each in (before, after))
        return cls(moves, was, now) if moves else None

    def follow(self, old: Fields, new: Fields) -> Fields:
        new = deepcopy(new)
        by_place = len(_objects(old.get("rounds"))) == len(_objects(new.get("rounds")))
        parts = list(_dated(new, by_place))
        untouched = self._untouched(list(_dated(old, by_place)), parts)
        for part in parts:
            follows = (part.name, part.dates) in untouched
            part.fields.update(self._redated(part.fields, only_if_gone=not follows))
        return self.in_order(new)

    def in_order(self, brief: Fields) -> Fields:
        """Sort the rounds by date, and renumber the sessions that name them.

        A day that overtakes another takes its rounds along.
        """
        rounds = _objects(brief.get("rounds"))
        order = sorted(range(len(rounds)), key=lambda n: str(rounds[n].get("date")))
        if rounds != brief.get("rounds") or order == sorted(order):
            return brief
        brief = deepcopy(brief) | {"rounds": [rounds[n] for n in order]}
        numbers = {str(was + 1): str(now + 1) for now, was in enumerate(order)}
        activities = _objects(brief.get("activities"))
        choices = {str(each.get("id")) for each in activities if each.get("audience") == "choice"}
        for each in (item for name in SESSION_LISTS for item in _objects(brief.get(name))):
            activity, *rest = str(each.get("session")).split("/")
            if activity in choices and rest and rest[0] in numbers:
                each["session"] = "/".join([activity, numbers[rest[0]], *rest[1:]])
        return brief

    def is_gone(self, day: str) -> bool:
        """Whether a date has moved, and the event no longer touches it."""
        is_kept = any(day in (each.date, _morning_after(each)) for each in self.after)
        return not is_kept and self._date_after(day) != day

    def _untouched(self, old: list[_Dated], new: list[_Dated]) -> set[Hashable]:
        """The parts that were not redated. The 12th's lunch may be the 11th's, moved by hand."""
        was, now = ({(part.name, part.dates) for part in parts} for parts in (old, new))
        becomes = {(p.name, p.dates): (p.name, self._dates_after(p)) for p in old}
        untouched = was & now
        for key in was - now:
            while (key := becomes[key]) in untouched:
                untouched.remove(key)
        return set(untouched)

    def _dates_after(self, part: _Dated) -> tuple[str, ...]:
        return _Dated(part.name, self._redated(part.fields)).dates

    def _redated(self, fields: Fields, *, only_if_gone: bool = False) -> Fields:
        def after(day: str, start: object = None) -> str:
            stays = only_if_gone and not self.is_gone(day)
            return day if stays else self._date_after(day, start)

        changed = {}
        if isinstance(session := fields.get("session"), str):
            changed["session"] = _DATE_IN_ID.sub(lambda found: after(found[0]), session)
        if isinstance(day := fields.get("date"), str):
            changed["date"] = after(day, fields.get("start"))
        return changed

    def _date_after(self, day: str, start: object = None) -> str:
        """A date once moved. The small hours of a day that runs past midnight follow that day."""
        own = [each for each in self.before if each.date == day]
        eves = [each for each in self.before if _morning_after(each) == day]
        is_night = eves and (not own or (isinstance(start, str) and start < eves[0].end))
        for owner in eves if is_night else own:
            was = date.fromisoformat(owner.date)
            return (date.fromisoformat(day) + (self.moves.get(was, was) - was)).isoformat()
        return day


def _morning_after(day: EventDay) -> str | None:
    return (date.fromisoformat(day.date) + _ONE_DAY).isoformat() if day.end < day.start else None


def _dated(brief: Fields, rounds_by_place: bool = True) -> Iterator[_Dated]:
    for place, each in enumerate(_objects(brief.get("rounds"))):
        yield _Dated(("rounds", place if rounds_by_place else str(each.get("start"))), each)
    for name in SESSION_LISTS:
        for each in _objects(brief.get(name)):
            yield _Dated((name, _DATE_IN_ID.sub("", str(each.get("session")))), each)
    for activity in _objects(brief.get("activities")):
        for window in _objects([activity.get("within")]):
            yield _Dated(("within", str(activity.get("id"))), window)


def _objects(items: object) -> list[Fields]:
    return [each for each in items if isinstance(each, dict)] if isinstance(items, list) else []
