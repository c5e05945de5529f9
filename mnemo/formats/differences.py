"""What differs from the last release, indexed so that each of thousands can be told their part."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mnemo.formats.audiences import split_audience
from mnemo.formats.notices import about_places, describe
from mnemo.formats.programme import Programme
from mnemo.records.changes import Change, changes_between
from mnemo.records.full_plan import FullPlan


@dataclass(frozen=True)
class Differences:
    programme: Programme
    old: FullPlan | None
    new: FullPlan

    @cached_property
    def marks(self) -> dict[str, str]:
        """A word for each session that is new or has changed, by its id."""
        say = self.programme.say
        running = (change for change in self._changes if change.after)
        return {c.session: say("mark_changed" if c.before else "mark_new") for c in running}

    def for_audience(self, audience: str | None) -> list[str]:
        """A sentence for each change to a session that is or was theirs, or to their place."""
        kind, key = split_audience(audience)
        if kind == "person":
            lines = [*self._about_places.get(key, ()), *self._by_person.get(key, ())]
        else:
            changes = self.programme.changes(self.old, self.new, audience)
            lines = [self._sentences[change.session] for change in changes]
        return lines + [line for line, told in self._renamed.items() if audience in told]

    def about_people(self, among: Iterable[str]) -> list[tuple[str, str]]:
        """Each name with a sentence, for those who changed session, group or waiting place."""
        told = self._about_places
        return [(self.programme.person(id_), line) for id_ in among for line in told.get(id_, ())]

    @cached_property
    def _changes(self) -> list[Change]:
        return changes_between(self.old, self.new)

    @cached_property
    def _sentences(self) -> dict[str, str]:
        return {change.session: describe(self.programme, change) for change in self._changes}

    @cached_property
    def _by_person(self) -> dict[str, list[str]]:
        lines = defaultdict(list)
        for session, *slots in self._changes:
            for person in {id_ for slot in slots if slot for id_ in (*slot.people, *slot.staff)}:
                lines[person].append(self._sentences[session])
        return lines

    @cached_property
    def _renamed(self) -> dict[str, set[str | None]]:
        """A sentence for each new title, with the audiences of its sessions."""
        programme, told = self.programme, defaultdict[str, set[str | None]](set)
        earlier = programme.earlier.activities if programme.earlier else {}
        groups = self.new.group_by_person()
        for slot in self.new.sessions:
            was, title = earlier.get(slot.activity), programme.title(slot.activity)
            if was and was.title != title:
                told[programme.say("renamed", before=was.title, after=title)] |= {
                    None,
                    f"session:{slot.id}",
                    f"room:{slot.room}",
                    *(f"group:{groups.get(id_)}" for id_ in slot.people),
                    *(f"person:{id_}" for id_ in (*slot.people, *slot.staff)),
                }
        return told

    @cached_property
    def _about_places(self) -> dict[str, list[str]]:
        if self.old is None or self.new.cancelled:
            return {}
        lines = defaultdict(list)
        for audience, line in about_places(self.programme, self.old, self.new):
            lines[split_audience(audience).key].append(line)
        return lines
