"""What a table would make of a memory: its next content, and the account of it."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from mnemo.errors import LimitExceeded
from mnemo.formats.agendas import update as agendas
from mnemo.formats.agendas.columns import find_columns
from mnemo.formats.agendas.items import read_items
from mnemo.formats.calendar_in import CalendarSummary
from mnemo.formats.rosters.people import People, read_people
from mnemo.formats.rosters.titles import Offer
from mnemo.formats.rosters.update import Update, named, update_people
from mnemo.formats.tables.remarks import Remarks
from mnemo.formats.tables.table import Table
from mnemo.records.content import schema_of
from mnemo.records.imports import (
    MOST_LISTED,
    AgendaRead,
    Differences,
    FileKind,
    PersonRead,
    RosterRead,
)
from mnemo.records.redaction import redact
from mnemo.records.resource import Resource
from mnemo.records.roster import ROSTER_SCHEMA, ReadWith, Roster
from mnemo.records.schemas import parse_structured
from mnemo.records.secret_shapes import SecretKind
from mnemo.service.arguments import MAX_STRUCTURED
from mnemo.service.import_targets import Target
from mnemo.store.content_terms import Indexed, indexed


@dataclass(frozen=True)
class Draft:
    content: str
    is_different: bool
    keeps_old_facts: bool = False
    changes: Differences | None = None
    roster: RosterRead | None = None
    agenda: AgendaRead | None = None
    calendar: CalendarSummary | None = None
    secrets: frozenset[SecretKind] = frozenset()
    is_known_valid: bool = False
    indexed: Indexed | None = None


def vetted(draft: Draft, kind: FileKind, *, to_be_stored: bool) -> Draft:
    """With no secret, checked as far as it can be without the store, and with its search terms.

    This takes as long as the reading does, so it is done in the same process.
    """
    if len(draft.content) > MAX_STRUCTURED:
        advice = "export a shorter period" if draft.calendar else "leave out some rows or columns"
        raise LimitExceeded(
            f"the {kind} takes {len(draft.content):,} characters to store, and at most "
            f"{MAX_STRUCTURED:,} fit; {advice}."
        )
    content, secrets = redact(draft.content)
    if is_roster := schema_of(content) == ROSTER_SCHEMA:
        parse_structured(content)
    is_known_valid = is_roster or kind == "calendar"
    return replace(
        draft,
        content=content,
        secrets=frozenset(secrets),
        is_known_valid=is_known_valid,
        indexed=indexed(content) if to_be_stored else None,
    )


def roster_in(target: Target) -> Roster | None:
    if target.facts:
        return target.facts.roster
    return Roster.parse(target.fields) if target.kind == "roster" else None


def draft_roster(
    table: Table, offer: Offer, read_with: ReadWith, target: Target, remarks: Remarks
) -> Draft | None:
    """None if there is a question to answer first."""
    read = read_people(table, offer, remarks)
    if read is None:
        return None
    old = roster_in(target) or Roster(people=[])
    in_file = [each.person for each in read.registrations]
    update = update_people(
        old.people, in_file, target.next_version, ranked=read.ranked, ids_only=target.is_revoked
    )
    kept = Roster(people=[]) if target.is_revoked else old
    ranked = read.ranked if any(person.choices for person in in_file) else kept.ranked
    roster = kept.model_copy(update={"people": update.people, "ranked": ranked})
    is_different = roster != old
    if read_with != ReadWith():
        roster = roster.model_copy(update={"read_with": read_with})
    fields = {"schema": ROSTER_SCHEMA, "ranked": ranked} | roster.model_dump(exclude_defaults=True)
    if target.facts:
        fields = {n: v for n, v in target.fields.items() if n != "participants"} | {
            "roster": fields
        }
    summary = _roster_read(read, update, ranked, offer)
    remarks.warn_of("unknown_choices", titles=summary.unknown_choices)
    remarks.warn_of("kept_by_hand", names=(person.name for person in update.edited_by_hand))
    before = sum(bool(p.imported) and p.status == "attending" for p in old.people)
    if update.missing * 2 > before:
        remarks.warn("most_left", left=update.missing, before=before)
    return Draft(
        _as_text(fields),
        is_different,
        keeps_old_facts=bool(target.facts or summary.added_by_hand or update.edited_by_hand),
        changes=update.differences if old.people else None,
        roster=summary,
    )


def draft_agenda(table: Table, target: Target, remarks: Remarks) -> Draft | None:
    """None if there is a question to answer first."""
    # A brief's activities have their lengths, so a table may bring their sizes or rooms alone.
    find_columns(table, remarks, needs_lengths=target.facts is None)
    if remarks.questions:
        return None
    items = read_items(table, list(target.facts.days) if target.facts else [], remarks)
    empty = {"schema": agendas.AGENDA_SCHEMA, "activities": []}
    old = target.fields if target.facts else empty
    resources: dict[str, Resource] = dict(target.facts.resources) if target.facts else {}
    is_ordered = bool(table.having("order", "break_minutes"))
    new = agendas.with_agenda(old, resources, items, remarks, is_ordered=is_ordered)
    earlier = target.fields if _lists_activities(target.fields.get("activities")) else None
    return Draft(
        _as_text(new),
        is_different=new != target.fields,
        keeps_old_facts=target.facts is not None,
        changes=(earlier and agendas.differences(earlier, new)) or None,
        agenda=AgendaRead(
            minutes=sum(activity["minutes"] for activity in new["activities"]),
            activities=new["activities"],
            resources=new.get("resources") or {},
            pins=new.get("pins") or [],
        ),
    )


def _lists_activities(value: object) -> bool:
    """A stored agenda may have been edited into anything."""
    return isinstance(value, list) and all(
        isinstance(each, dict)
        and isinstance(each.get("id"), str)
        and isinstance(each.get("title"), str)
        for each in value
    )


def _roster_read(read: People, update: Update, ranked: bool, offer: Offer) -> RosterRead:
    rows = {id_: each.row for id_, each in zip(update.ids, read.registrations, strict=True)}
    in_file = [person for person in update.people if person.id in rows]
    attending = [person for person in update.people if person.status == "attending"]
    chosen = Counter(title for person in attending for title in person.choices)
    return RosterRead(
        attending=len(attending),
        ranked=ranked,
        choices=dict(chosen.most_common(MOST_LISTED)),
        unknown_choices=_first([t for t in chosen if offer.titles and not offer.find(t)]),
        people=[
            PersonRead(
                **dict(named(person)),
                **person.model_dump(include={"email", "group", "choices", "status"}),
                row=rows[person.id],
            )
            for person in _first(in_file)
        ],
        cancelled=_first([named(p) for p in in_file if p.status == "cancelled"]),
        merged=_first(read.merged),
        added_by_hand=_first([named(p) for p in update.people if not p.imported]),
    )


def _first(items: Sequence[Any]) -> list[Any]:
    return list(items[:MOST_LISTED])


def _as_text(fields: dict[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
