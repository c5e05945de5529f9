"""Refusing the id of someone erased. A release keeps it, so a newcomer would take their seat."""

from mnemo.common.content import as_object
from mnemo.common.validation import input_error, problem
from mnemo.ledger.entry import Entry
from mnemo.model.entries.release import Release
from mnemo.model.event.plan import FullPlan
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body, read_version


def require_fresh_ids(log: Log, old: Entry, new: str) -> None:
    """Refuse a new person's id if a release gave it to someone erased.

    A roster that was erased whole starts again, with whatever ids it likes.
    """
    erased = log.erased_versions(old.header.subject)
    if not erased or old.erased:
        return
    arrivals = _ids_in(new) - _ids_in(read_version(old).content)
    for entry in map(log.entry, graph.directly_on(log, erased) if arrivals else ()):
        if entry.header.kind != "release" or entry.erased:
            continue
        plan = read_body(entry, Release).plan
        seated = (*plan.placed, *plan.waiting_list) if isinstance(plan, FullPlan) else ()
        if taken := sorted(arrivals.intersection(seated)):
            expected = "a new id: a release gives that one to someone in an erased version"
            raise input_error([problem("people", taken[0], "repeated", expected)])


def _ids_in(content: str) -> set[str]:
    fields = as_object(content) or {}
    roster = fields.get("roster", fields)
    people = roster.get("people") if isinstance(roster, dict) else None
    listed = people if isinstance(people, list) else []
    return {str(person.get("id")) for person in listed if isinstance(person, dict)}
