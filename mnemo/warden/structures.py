"""Taking someone out of a roster, a brief, a resource or a release, and leaving it valid.

Their name becomes one pseudonym everywhere, so that keys which named each other still do.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from mnemo.common.content import as_json
from mnemo.core.queries.links import parsed_if_valid
from mnemo.ledger.entry import MEMORY_PREFIX
from mnemo.model.entries.release import Release
from mnemo.model.event.brief import SESSION_LISTS, FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.keys import RESOURCE_KEYS, KeyOf, key_fields
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.resource import CONTACT_FIELDS
from mnemo.model.event.roster import Roster
from mnemo.warden.people import PersonRow, has_identifying_id, resources_in, roster_in, rows_in
from mnemo.warden.spelling import Span, replaced
from mnemo.warden.traces import Traces

Fields = dict[str, Any]

# Mnemo's own words are no one's name, not even for a Paris, a Sun or a May.
_FIXED = {"schema", "timezone", "kind", "status", "audience", "weekdays", "calendars", "apart"}
_FIXED |= {"date", "day", "start", "end", "declared_end", "strategy", "together"}
_FIELD_NAME = re.compile(r"[a-z_]+")
_RESOURCE_FIELDS = key_fields(FullBrief, *RESOURCE_KEYS) | key_fields(FullPlan, *RESOURCE_KEYS)
_PARTICIPANT_FIELDS = key_fields(FullPlan, KeyOf.PARTICIPANT)


class Structures:
    def __init__(self, traces: Traces, pseudonym: str) -> None:
        self._traces, self._pseudonym = traces, pseudonym
        self._rows: dict[str, set[PersonRow]] = defaultdict(set)
        for each in traces.own:
            self._rows[each.memory_id].update(each.rows)
        self._new_ids: dict[str, str] = {}
        self._other_staff = {each.memory_id for each in traces.others if not each.row.id}

    def lists_them(self, memory_id: str, fields: Fields) -> bool:
        own = self._rows.get(memory_id)
        return bool(own and any(row in own for row, _ in rows_in(fields)))

    def text(self, text: str) -> str:
        return replaced(text, self._traces.spans(text), self._pseudonym)

    def content(self, memory_id: str, fields: Fields) -> Fields:
        """Return a memory's fields without the person.

        A participant is removed. A trainer keeps their place in the timetable, unnamed.
        """
        keys, fields = self._resource_keys(memory_id, fields), deepcopy(fields)
        own, gone = self._rows.get(memory_id, set()), set()
        for row, written in rows_in(fields):
            if row in own and row.is_staff:
                written["name"] = self._pseudonym
                for name in CONTACT_FIELDS:
                    written.pop(name, None)
                for absence in written.get("busy") or []:
                    absence.pop("reason", None)
            elif row in own:
                gone.add(row.id)
        if gone:
            roster = roster_in(fields)
            roster["people"] = [each for each in roster["people"] if _id_of(each) not in gone]
            if roster.get("apart"):
                roster["apart"] = [pair for pair in roster["apart"] if gone.isdisjoint(pair)]
            if roster.get("together"):
                lists = ([id_ for id_ in ids if id_ not in gone] for ids in roster["together"])
                roster["together"] = [ids for ids in lists if len(ids) > 1]
        # A plain id in a linked roster may have been someone else's when this version was written.
        gone |= self._telling_ids(lambda memory_id: memory_id == fields.get("roster"))
        fields = _with_pinned_people(fields, lambda id_: id_ not in gone)
        cleaned: Fields = self._walk(fields, keys, {})
        return cleaned

    def release(self, release: Release, brief: Fields, basis: Mapping[str, int]) -> Release:
        """Return a release without the person. `basis` has the position of each version in it."""
        if not isinstance(release.plan, FullPlan):
            return release
        # An id can also be that of someone else, in the version that this release was made from.
        taken = {
            each.row.id
            for each in self._traces.others
            if basis.get(each.memory_id) in each.positions and not each.row.is_staff
        }
        telling = self._telling_ids(basis.__contains__)
        ids = {id_: self._renamed(id_) for id_ in sorted(telling - taken)}
        keys = self._resource_keys(release.brief, brief)
        plan = self._walk(release.plan.model_dump(mode="json"), keys, ids)
        options = self._walk([each.model_dump(mode="json") for each in release.options], keys, ids)
        return Release.model_validate({**dict(release), "plan": plan, "options": options})

    def _telling_ids(self, is_listed_in: Callable[[str], bool]) -> set[str]:
        """Their ids as a participant that give their name away, in the memories chosen."""
        return {
            each.row.id
            for each in self._traces.own
            if is_listed_in(each.memory_id) and has_identifying_id(each) and not each.row.is_staff
        }

    def _renamed(self, id_: str) -> str:
        return self._new_ids.setdefault(id_, f"{self._pseudonym}-{len(self._new_ids) + 1}")

    def _resource_keys(self, memory_id: str, brief: Fields) -> dict[str, str]:
        """What each trainer's key becomes, whether they are inline or linked."""
        keys: dict[str, str] = {}
        for key, resource in resources_in(brief).items():
            is_linked = isinstance(resource, str)
            where = (resource, "") if is_linked else (memory_id, key)
            staff = (each for each in self._traces.own if each.row.is_staff)
            if own := next((s for s in staff if (s.memory_id, s.row.id) == where), None):
                keys[key] = self._renamed(key) if has_identifying_id(own, key) else key
            elif resource in self._other_staff if is_linked else _is_a_person(resource):
                keys[key] = key
        return keys

    def _walk(
        self, value: Any, keys: Mapping[str, str], ids: Mapping[str, str], field: str = ""
    ) -> Any:
        if isinstance(value, list):
            return [self._walk(item, keys, ids, field) for item in value]
        if isinstance(value, str):
            if field in _PARTICIPANT_FIELDS:
                return ids.get(value, value)
            if field in _RESOURCE_FIELDS and value in keys:
                return keys[value]
            return (
                value
                if field in _FIXED or value.startswith(f"{MEMORY_PREFIX}_")
                else self.text(value)
            )
        if not isinstance(value, dict):
            return value
        if field in ("resources", "groups", "trimmed"):
            inside = "people" if field == "groups" else ""
            renamed = keys if field == "resources" else {}
            return {
                renamed.get(key) or self.text(key): self._walk(item, keys, ids, inside)
                for key, item in value.items()
            }
        someone = field == "people" or _is_a_person(value)
        return {
            (key if _FIELD_NAME.fullmatch(key) else self.text(key)): (
                self._someone_elses(key, item)
                if someone and key in ("id", "name", "email")
                else self._walk(item, keys, ids, key)
            )
            for key, item in value.items()
        }

    def _someone_elses(self, field: str, value: Any) -> Any:
        """Keep another person's field, less what the operator named: "Bob (guest of Ann Lee)"."""
        if field != "name" or not isinstance(value, str):
            return value
        parts = (span for span in self._traces.forced.spans(value) if span != Span(0, len(value)))
        return replaced(value, parts, self._pseudonym)


def without_lost_sessions(fields: Fields, roster: Roster) -> Fields:
    """Drop what names someone who has gone, or a session that went with a group's last member."""
    sessions = Facts(FullBrief.parse(fields), {}, roster).named_sessions
    fields = _with_pinned_people(fields, {person.id for person in roster.people}.__contains__)

    def exists(item: Fields) -> bool:
        return item["session"] in sessions or re.sub(r"/[b-z]$", "", item["session"]) in sessions

    lists = (name for name in SESSION_LISTS if fields.get(name))
    return fields | {name: list(filter(exists, fields[name])) for name in lists}


def _with_pinned_people(fields: Fields, stays: Callable[[str], bool]) -> Fields:
    """Keep only some people in a brief's pins. A pin that is left with nothing to fix goes."""
    if not fields.get("pins") or not isinstance(parsed_if_valid(as_json(fields)), FullBrief):
        return fields
    pins = []
    for pin in fields["pins"]:
        if not all(map(stays, pin.get("people") or ())):
            pin = pin | {"people": list(filter(stays, pin["people"]))}
            if not any(value for name, value in pin.items() if name != "session"):
                continue
        pins.append(pin)
    return fields | {"pins": pins}


def _id_of(person: Any) -> str | None:
    return str(person.get("id") or "") if isinstance(person, dict) else None


def _is_a_person(resource: Any) -> bool:
    return isinstance(resource, dict) and resource.get("kind") == "person"
