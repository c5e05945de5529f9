"""Convert a table of people into the next content of a roster or a brief."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from mnemo.common.content import as_json
from mnemo.imports.convert import Arrival, ImportedContent
from mnemo.imports.readers.results import MAX_LISTED, Mode, PersonRead, RosterRead
from mnemo.imports.readers.roster.event import Event
from mnemo.imports.readers.roster.friends import RELATIONS, read_pairs, updated_pairs
from mnemo.imports.readers.roster.people import People, read_people
from mnemo.imports.readers.roster.titles import Offer
from mnemo.imports.readers.roster.update import Others, Update, is_listed, named, update_people
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Table
from mnemo.imports.target import Target
from mnemo.model.event.roster import ROSTER_SCHEMA, Pairs, ReadWith, Roster
from mnemo.model.event.templates import sample_briefs
from mnemo.model.removals import unpinned


def last_reading(target: Target) -> ReadWith:
    """How the file before this one was read."""
    if target.roster_is_revoked:
        return ReadWith()
    if target.facts:
        return (target.facts.roster and target.facts.roster.read_with) or ReadWith()
    return ReadWith.parse((target.kind == "roster" and target.fields.get("read_with")) or {})


def _roster_in(target: Target) -> Roster | None:
    if target.facts:
        return target.facts.roster
    return Roster.parse(target.fields) if target.kind == "roster" else None


def convert_roster(
    table: Table,
    offer: Offer,
    read_with: ReadWith,
    target: Target,
    mode: Mode | None,
    without: Collection[Arrival],
    remarks: Remarks,
) -> ImportedContent | None:
    """Convert a table into the next content of `target.for_a_roster`. None while it is in doubt."""
    stored, earlier = _roster_in(target) or Roster(people=[]), last_reading(target)
    remarks.remembered = earlier.answers
    old = _without_examples(stored, remarks)
    read = read_people(table, _event(offer, old, target), remarks)
    if read is None:
        return None
    target = target.for_a_roster
    read = _without_erased(read, without, remarks)
    update, others = _updated(old, read, target, mode, remarks)
    pairs = _pairs_in_the_file(read, update, earlier, others, remarks)
    roster = _next_roster(old, read, update, others, pairs, is_revoked=target.roster_is_revoked)
    is_different = roster != stored
    if is_different:
        _warn_if_shared(target, others, remarks)
    answers = dict(earlier.answers if mode == "add" else {}) | remarks.answered
    read_with = read_with.model_copy(update={"answers": answers, **pairs})
    roster = roster.model_copy(update={"read_with": None if read_with == ReadWith() else read_with})
    summary = _roster_read(read, update, roster, offer)
    remarks.warn_of("unknown_choices", titles=summary.unknown_choices)
    remarks.warn_of("kept_by_hand", names=(person.name for person in update.edited_by_hand))
    remarks.warn_of("two_addresses", names=(person.name for person in update.namesakes))
    keeps_pairs = any(getattr(roster, relation) != pairs[relation] for relation in RELATIONS)
    keeps_people = len(update.people) > len(update.rows) or update.edited_by_hand or keeps_pairs
    return ImportedContent(
        as_json(_fields_with(roster, stored, target)),
        is_different,
        keeps_old_facts=bool(target.facts or keeps_people),
        taken_from=target.roster if keeps_people else None,
        changes=update.differences if old.people else None,
        roster=summary,
        arrivals=_arrivals(old, update),
    )


def _event(offer: Offer, old: Roster, target: Target) -> Event:
    activities = target.facts.brief.activities if target.facts else []
    return Event(
        offer,
        tags=list(dict.fromkeys(tag for each in activities for tag in each.only_tags)),
        names=[person.name for person in old.people if person.name],
        has_groups=any(each.audience == "each_group" for each in activities),
        may_have_choices=bool(offer.titles) or not target.facts,
        groups=list(dict.fromkeys(person.group for person in old.people if person.group)),
    )


def _fields_with(roster: Roster, stored: Roster, target: Target) -> dict[str, Any]:
    """The fields of the roster, or of the brief that holds it."""
    fields = {"schema": ROSTER_SCHEMA, "ranked": roster.ranked}
    fields |= roster.model_dump(exclude_defaults=True)
    if not target.facts:
        return fields
    brief = {name: value for name, value in target.fields.items() if name != "participants"}
    gone = {person.id for person in stored.people} - {person.id for person in roster.people}
    return unpinned(brief, gone) | {"roster": fields}


def _without_examples(roster: Roster, remarks: Remarks) -> Roster:
    """Remove a template's fictional people, who would take the places of the real ones.

    Whatever else was changed, they are fictional until they have another name or an address.
    """
    real = [p for p in roster.people if p.imported or p.email or (p.id, p.name) not in _examples()]
    if len(real) == len(roster.people):
        return roster
    remarks.warn("examples_left", count=len(roster.people) - len(real))
    name = (
        None if any(roster.name == each.get("name") for each in _sample_rosters()) else roster.name
    )
    return roster.model_copy(update={"people": real, "name": name})


@cache
def _sample_rosters() -> list[dict[str, Any]]:
    return [brief["roster"] for brief in sample_briefs() if "roster" in brief]


@cache
def _examples() -> frozenset[tuple[str, str]]:
    return frozenset((p["id"], p["name"]) for each in _sample_rosters() for p in each["people"])


def _without_erased(read: People, erased: Collection[Arrival], remarks: Remarks) -> People:
    rows, who = {each.row for each in erased}, {(each.row, each.name) for each in erased}
    sharing = Counter(each.row for each in read.registrations)
    merged = (row for each in read.merged if each.kept_row in rows for row in each.rows)
    for row in sorted({*rows, *merged}):
        remarks.leave_out(row, "erased")
    return read._replace(
        registrations=[
            each
            for each in read.registrations
            if each.row not in rows
            or (sharing[each.row] > 1 and (each.row, each.person.name) not in who)
        ],
        merged=[each for each in read.merged if each.kept_row not in rows],
    )


def _updated(
    old: Roster, read: People, target: Target, mode: Mode | None, remarks: Remarks
) -> tuple[Update, Others]:
    """Update the people, and say what became of those not listed. Asks if most would leave."""

    def updating(others: Others) -> tuple[Update, Others]:
        version = target.next_version
        return update_people(old.people, read.registrations, version, read.ranked, others), others

    if target.roster_is_revoked:
        return updating("drop")
    if mode == "add":
        return updating("keep")
    sharing = target.sharing
    update, others = updating("drop" if sharing.is_inherited else "cancel")
    before = sum(map(is_listed, old.people))
    most_leave = update.missing * 2 > before
    if sharing.is_inherited and sharing.is_released and not most_leave:
        return updating("cancel")  # the same list, whose places have been given out
    # Before its release, a copy expects other people. Only a short file may be a few more of them.
    is_expected = (
        sharing.is_inherited and not sharing.is_released and len(update.rows) * 2 >= before
    )
    if most_leave and mode is None and not (is_expected or target.is_stale):
        remarks.ask_to_choose(
            "whole_list", "mode", ["add", "replace"], left=update.missing, before=before
        )
    return update, others


def _pairs_in_the_file(
    read: People, update: Update, earlier: ReadWith, others: Others, remarks: Remarks
) -> dict[str, Pairs]:
    """Whom the files so far put together and keep apart. A partial file removes no pair."""
    pairs = dict[str, Pairs]()
    ids = {person.id for person in update.people}
    by_id = dict(zip(update.ids, read.registrations, strict=True))
    for relation in RELATIONS:
        wishes = {
            id_: each.others[relation] for id_, each in by_id.items() if relation in each.others
        }
        found = read_pairs(relation, wishes, update.people, update.rows, remarks)
        before = getattr(earlier, relation) if others == "keep" else []
        pairs[relation] = updated_pairs(before, [], found, ids)
    return pairs


def _next_roster(
    old: Roster,
    read: People,
    update: Update,
    others: Others,
    pairs: dict[str, Pairs],
    *,
    is_revoked: bool,
) -> Roster:
    kept = Roster(people=[]) if is_revoked else old
    sets_ranking = any(each.person.choices for each in read.registrations) and not (
        others == "keep" and any(person.choices for person in old.people)
    )
    ids = {person.id for person in update.people}
    earlier = kept.read_with or ReadWith()
    related = {
        relation: updated_pairs(getattr(kept, relation), getattr(earlier, relation), now, ids)
        for relation, now in pairs.items()
    }
    ranked = read.ranked if sets_ranking else kept.ranked
    return kept.model_copy(update={"people": update.people, "ranked": ranked, **related})


def _warn_if_shared(target: Target, others: Others, remarks: Remarks) -> None:
    events = target.sharing.events
    if target.facts:
        remarks.warn_of("own_list", events=events)
        if others == "drop" and target.sharing.is_inherited:
            remarks.warn("new_list")
    elif len(events) > 1:
        remarks.warn("shared_list", events=listed(events))


def _arrivals(old: Roster, update: Update) -> list[Arrival]:
    rows = update.rows
    known = {(person.name, person.email) for person in old.people}
    new = (p for p in update.people if p.id in rows and (p.name, p.email) not in known)
    return [Arrival(rows[person.id], person.name, person.email) for person in new]


def _roster_read(read: People, update: Update, roster: Roster, offer: Offer) -> RosterRead:
    rows = update.rows
    in_file = [person for person in update.people if person.id in rows]
    attending = [person for person in update.people if person.status == "attending"]
    chosen = Counter(title for person in attending for title in person.titles)
    groups = Counter(person.group for person in attending if person.group)
    friends = _friends(roster)
    return RosterRead(
        attending=len(attending),
        waiting=sum(person.status == "waiting" for person in update.people),
        remote=sum(person.remote for person in attending),
        together=len(roster.together),
        groups=dict(groups.most_common(MAX_LISTED)),
        ranked=roster.ranked,
        choices=dict(chosen.most_common(MAX_LISTED)),
        unknown_choices=_first([t for t in chosen if offer.titles and not offer.find(t)]),
        people=[
            PersonRead(
                **dict(named(person)),
                **person.model_dump(exclude={"id", "name", "imported"}),
                together=friends[person.id],
                row=rows[person.id],
            )
            for person in _first(in_file)
        ],
        cancelled=_first([named(p) for p in in_file if p.status == "cancelled"]),
        merged=_first(read.merged),
        added_by_hand=_first([named(p) for p in update.people if not p.imported]),
    )


def _friends(roster: Roster) -> dict[str, list[str]]:
    names = {person.id: named(person).name for person in roster.people}
    friends = defaultdict[str, list[str]](list)
    for ids in roster.together:
        for id_ in ids:
            friends[id_] += [names[other] for other in ids if other != id_]
    return friends


def _first(items: Sequence[Any]) -> list[Any]:
    return list(items[:MAX_LISTED])
