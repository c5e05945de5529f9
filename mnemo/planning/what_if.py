"""The corrections that a preview supposes: checked as `correct` checks them, and never stored."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from mnemo.common.content import as_object
from mnemo.common.validation import Input, sized
from mnemo.core.arguments import Handle, Patch, as_objects
from mnemo.core.caller import Caller
from mnemo.core.queries.links import link, parsed_if_valid
from mnemo.core.queries.releases import Released
from mnemo.core.queries.versions import find_latest, last_text
from mnemo.core.receipts.local import Receipts
from mnemo.core.screening import SEES_DETAILS, is_screened
from mnemo.core.writes.changes.versions import pending_version, require_reusable
from mnemo.core.writes.edits.content import check_content, patched, title_after
from mnemo.core.writes.edits.erased_ids import require_fresh_ids
from mnemo.core.writes.redact import Redactor
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.roster import Roster
from mnemo.model.personal import content_without_details
from mnemo.planning.forecast import as_entry
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_body, read_version
from mnemo.store.supposed import SupposedLog, SupposedTenant
from mnemo.verify.chain import latest_version

MAX_CORRECTIONS = 20


class Correction(Input):
    memory_id: Handle
    patch: Patch


# Written out, since some hosts reject a schema that has a `$ref`.
_CORRECTION = {
    "type": "object",
    "properties": {"memory_id": {"type": "string"}, "patch": {"type": "object"}},
    "required": ["memory_id", "patch"],
    "additionalProperties": False,
}
Corrections = Annotated[
    list[Correction],
    sized(0, MAX_CORRECTIONS),
    BeforeValidator(as_objects),
    WithJsonSchema({"type": "array", "items": _CORRECTION}),
]


def supposed_versions(
    caller: Caller, log: Log, brief_id: str, corrections: Sequence[Correction]
) -> list[Entry]:
    """Work out the versions that these corrections would write, one after the other."""
    added: list[Entry] = []
    for number, correction in enumerate(corrections):
        try:
            added.append(_next_version(caller, SupposedLog(log, added), correction))
        except (InvalidInput, LimitExceeded) as error:
            message = f"what_if[{number}]: {error.message}"
            raise type(error)(message, **error.details, what_if=number) from None
    if is_screened(caller) and _probes_people(log, added, brief_id):
        caller.require(SEES_DETAILS, "a what_if about who comes to this event, or sits with whom,")
    return added


def supposing(caller: Caller, added: Sequence[Entry]) -> Caller:
    """The same caller, reading those versions, with receipts that end with the call."""
    stored = caller.tenant
    tenant = SupposedTenant(stored.database, stored.name, stored=stored, added=added)
    return replace(caller, tenant=tenant, receipts=Receipts())


def _next_version(caller: Caller, log: Log, correction: Correction) -> Entry:
    redactor = Redactor()
    patch, start = redactor.fields(correction).patch, find_latest(log, correction.memory_id)
    earlier = last_text(log, start)
    old = read_body(earlier, Version)
    require_reusable(log, earlier)
    if is_screened(caller):
        _require_no_details(caller, old.content, patch)
    content = redactor.text(patched(old.content, patch))
    check_content(log, content, replacing=read_version(start).content)
    require_fresh_ids(log, earlier, content)
    version = Version(title=title_after(old.title, old.content, content), content=content)
    return as_entry(log, pending_version(log, version.following(old), start, None))


def _require_no_details(caller: Caller, content: str, patch: dict[str, object]) -> None:
    """Refuse a reader's patch that adds or uncovers a detail.

    It is tried first on the text that they may read, so a right guess fails as a wrong one does.
    """
    shown = patched(content_without_details(content), patch)
    if content_without_details(shown) != shown or as_object(shown) != as_object(
        content_without_details(patched(content, patch))
    ):
        caller.require(SEES_DETAILS, "a what_if about people's details")


def _probes_people(log: Log, added: Sequence[Entry], brief_id: str) -> bool:
    """Whether a series of such trials could show who has a tag, or who is kept from whom.

    The events in `affected_plans` count too, since their reasons would tell as much.
    """
    supposed = SupposedLog(log, added)
    found = (catalog.latest_releases(log, resting_on=id_) for id_ in supposed.supposed)
    resting = (log.entry(seq) for positions in found for seq in positions)
    briefs = {brief_id, *supposed.supposed, *(Released.of(each).release.brief for each in resting)}
    both = ((_facts(log, id_), _facts(supposed, id_)) for id_ in briefs)
    return any(
        after and _has_private_rules(after) and (not before or _places(before) != _places(after))
        for before, after in both
    )


def _facts(log: Log, memory_id: str) -> Facts | None:
    brief = parsed_if_valid(read_version(find_latest(log, memory_id)).content)
    try:
        find = partial(latest_version, log)
        return link(brief, find).facts if isinstance(brief, FullBrief) else None
    except InvalidInput:
        return None


def _has_private_rules(facts: Facts) -> bool:
    roster = facts.roster
    return roster is not None and bool(
        roster.apart
        or roster.together
        or any(person.never for person in roster.people)
        or any(activity.only_tags for activity in facts.brief.activities)
    )


def _places(facts: Facts) -> tuple[Roster | None, dict[str, list[str]]]:
    """Who comes, and who is put in a session by hand."""
    return facts.roster, {pin.session: pin.people for pin in facts.brief.pins if pin.people}
