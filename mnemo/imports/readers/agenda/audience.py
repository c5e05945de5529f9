"""Who an agenda's new activities are for: everyone, each group, those who choose, or anyone."""

from collections import Counter
from statistics import median_low

from mnemo.common.times import DAY_MINUTES, clock_of
from mnemo.imports.readers.agenda.clocks import overlapping
from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields, Keys
from mnemo.imports.readers.agenda.names import is_in_groups, is_plenary
from mnemo.imports.readers.agenda.read import Agenda
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.model.event.facts import Facts

_LONGEST_COURSE_MINUTES = 8 * 60
_FEWEST_TALKS = 12
_MAX_ROUNDS = 20


class Audiences:
    """Decides from the file and from the kind of event that it goes into."""

    def __init__(self, old: Fields, facts: Facts | None, agenda: Agenda) -> None:
        self.items = agenda.items
        self.fields: Fields = {}
        """What the brief needs for these audiences: its `groups` or its `rounds`."""
        self._old, self._facts, self._roles = old, facts, agenda.roles
        self._at_once = overlapping(self.items)
        self._usual = self._usual_audience()
        if self._usual == "choice" and self._at_once:
            self._make_rounds()
        elif self._usual == "choice":
            self.items = _with_each_title_once(self.items)

    @property
    def is_in_order(self) -> bool:
        return self._usual == "all" and all(item.start is None for item in self.items)

    @property
    def length_of_a_choice(self) -> int | None:
        lengths = [a["minutes"] for a in self._old["activities"] if a.get("audience") == "choice"]
        return median_low(lengths) if lengths and self._usual == "choice" else None

    def settle(self, placed: dict[Item, Fields], keys: Keys, remarks: Remarks) -> None:
        """Give each new activity its audience. One for everyone opens up if it gains a rival."""
        new = [item for item, activity in placed.items() if "title" not in activity]
        groups = self._groups(new)
        named = {fold(name) for item in placed for name in item.rooms}
        rooms = len(named | keys.room_names)
        for item, activity in placed.items():
            if item in new:
                activity |= self._of(item, groups, rooms)
            elif item in self._at_once and activity.get("audience", "all") == "all":
                activity["audience"] = "open"
        split = [item for item in new if placed[item].get("simultaneous")]
        unled = [item for item in split if 0 < len(item.speakers) < groups]
        for item in unled:
            item.speakers = []
        remarks.warn_of("in_groups", titles=(item.title for item in split))
        remarks.warn_of("too_few_leaders", titles=(item.title for item in unled))
        self._drop_split_tracks(remarks)
        if new and (self.is_in_order or self._usual != "all"):
            remarks.warn(
                {"all": "in_order", "open": "side_by_side", "choice": "as_choices"}[self._usual]
            )

    def _usual_audience(self) -> str:
        sessions = [item for item in self.items if not item.is_break]
        earlier = Counter(a.get("audience") for a in self._old["activities"] if not a.get("break"))
        before = earlier.most_common(1)[0][0] if earlier else None
        is_timed = any(item.start is not None for item in sessions)
        is_sized = any(item.details.keys() & {"min_size", "max_size"} for item in sessions)
        is_an_offer = self._at_once or not (is_timed or "break_minutes" in self._roles)
        if self._old.get("rounds") and (before == "choice" or is_sized) and is_an_offer:
            return "choice"
        if is_timed:
            return "open" if before == "open" or len(self._at_once) * 2 >= len(sessions) else "all"
        if self._roles & {"order", "break_minutes"}:
            return "all"
        # A course has a few trainers and lists its breaks. A conference has many speakers.
        has_talks = len({name for item in sessions for name in item.speakers}) * 2 > len(sessions)
        has_tracks = len({item.details.get("track") for item in sessions} - {None}) > 1
        if has_talks and has_tracks:
            return "open"
        if len(sessions) < len(self.items):
            return "all"
        return "open" if before == "open" or (has_talks and self._overflows()) else "all"

    def _overflows(self) -> bool:
        minutes = sum(item.minutes or 0 for item in self.items)
        if self._facts:
            return minutes > sum(span.end - span.start for span in self._facts.hours.values())
        days = len({item.day_number for item in self.items})
        return len(self.items) >= _FEWEST_TALKS and minutes > days * _LONGEST_COURSE_MINUTES

    def _of(self, item: Item, groups: int, rooms: int) -> Fields:
        is_beside = item in self._at_once
        if item.is_break:
            return {"audience": "open"} if is_beside else {}
        people = len(self._facts.people) if self._facts else 0
        if self._facts and not (self._facts.brief.participants or self._facts.roster):
            return {"audience": "open"}
        if self._usual == "choice":
            is_chosen = is_beside or item.start is None
            return {"audience": "choice" if is_chosen else "all"}
        if not is_beside and self._is_split(item, groups):
            roomless: Fields = {"rooms": []} if not item.rooms and 0 < rooms < groups else {}
            return {"audience": "each_group", "simultaneous": True} | roomless
        if is_beside or (self._usual == "open" and not self._is_plenary(item)):
            # Any free room would be taken from a session that names it.
            return {"audience": "open"} | ({"rooms": []} if is_beside and not item.rooms else {})
        most = item.details.get("max_size")
        return {"audience": "open" if isinstance(most, int) and most < people else "all"}

    def _is_plenary(self, item: Item) -> bool:
        said = f"{item.title} {item.type} {item.details.get('track', '')}"
        return self._facts is not None and item.start is None and is_plenary(said)

    def _is_split(self, item: Item, groups: int) -> bool:
        """Whether the row is a breakout. With one leader in one room, the groups stay together."""
        if len(item.rooms) > 1 and len(item.rooms) == len(item.speakers):
            return True
        is_apart = len(item.rooms) > 1 or not (
            item.rooms or 0 < len(item.speakers) < max(groups, 2)
        )
        return is_apart and self._usual == "all" and is_in_groups(f"{item.title} {item.type}")

    def _groups(self, new: list[Item]) -> int:
        """How many groups there are. A brief with none gets one for each room of its breakouts."""
        counts = [len(i.rooms) for i in new if len(i.rooms) > 1 and self._is_split(i, 1)]
        if self._facts is None:
            return min(counts, default=1)
        is_set = any(person.group for person in self._facts.people.values())
        count = len(self._facts.group_names)
        if counts and not is_set and (count == 1 or count > min(counts)):
            self.fields["groups"] = min(counts)
        return int(self.fields.get("groups", count))

    def _make_rounds(self) -> None:
        """Make each start of parallel sessions a round, and each title one choice."""
        first: dict[str, Item] = {}
        starts = set()
        for item in sorted(self._at_once, key=lambda each: (each.date or "", each.start, each.row)):
            starts.add((item.date or self._old["rounds"][0]["date"], item.start or 0))
            choice = first.setdefault(fold(item.title), item)
            choice.until = item.end
            if choice.date != item.date:
                choice.date = choice.start = None
        self.items = [i for i in self.items if i not in self._at_once or i in first.values()]
        rounds = [{"date": day, "start": clock_of(at % DAY_MINUTES)} for day, at in sorted(starts)]
        if len(rounds) <= _MAX_ROUNDS and not all(each in self._old["rounds"] for each in rounds):
            self.fields["rounds"] = rounds

    def _drop_split_tracks(self, remarks: Remarks) -> None:
        """A track never runs side by side with itself, so one that does is only a theme."""
        by_track: dict[object, list[Item]] = {}
        for item in self.items:
            by_track.setdefault(item.details.get("track"), []).append(item)
        themes = [
            track
            for track, items in by_track.items()
            if track and (overlapping(items) or (self._usual == "choice" and len(items) > 1))
        ]
        for item in (item for track in themes for item in by_track[track]):
            del item.details["track"]
        remarks.warn_of("not_tracks", names=themes)


def _with_each_title_once(items: list[Item]) -> list[Item]:
    """A catalogue may list a choice for each of its rounds."""
    first: dict[object, Item] = {}
    for item in items:
        first.setdefault(item if item.is_break else fold(item.title), item)
    return list(first.values())
