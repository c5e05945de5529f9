"""Finding a decision or a release by what someone copies from a printed plan."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from mnemo.common.validation import quote
from mnemo.core.arguments import Handle
from mnemo.core.queries.releases import Released
from mnemo.errors import InvalidInput, NotFound
from mnemo.ledger.entry import DECISION_KINDS, DECISION_PREFIX, Entry
from mnemo.store.log import Log
from mnemo.verify.chain import check_in_place

# No id has these letters, so they can only be digits misread from paper.
_MISREAD = str.maketrans("oil", "011", " -_.,;")
_ID_DIGITS = 16

Since = Annotated[
    Handle | None,
    BeforeValidator(lambda value: str(value) if type(value) is int else value),
    Field(
        description="The earlier release to tell changes from, by its decision id or its number. "
        "Absent: the last one that differed."
    ),
]


def find_decision(log: Log, typed: str) -> Entry:
    """Find a decision by its id, allowing for slips in copying it from paper."""
    digits = typed.lower().translate(_MISREAD)
    if len(digits) > _ID_DIGITS:
        digits = digits.removeprefix(DECISION_PREFIX)
    entry = log.latest(f"{DECISION_PREFIX}_{digits}")
    if entry is None or entry.header.kind not in DECISION_KINDS:
        raise NotFound(
            f"there is no decision {quote(typed)}; its id is dec_ and 16 characters, as printed on "
            "a plan. check_plans lists the latest releases."
        )
    check_in_place(log, entry)
    return entry


def find_release(log: Log, typed: str) -> Released:
    entry = find_decision(log, typed)
    if entry.header.kind != "release":
        raise InvalidInput(f"{entry.header.subject} is a decision, and not the release of a plan.")
    if entry.erased:
        raise NotFound(f"the plan of {entry.header.subject} has been erased.")
    return Released.of(entry)


def number_of(log: Log, since: str | None, brief: str, latest: int) -> int | None:
    """The number of the release that `since` names, which must be this brief's, up to `latest`."""
    if since is None:
        return None
    if since.isdecimal() and len(since) < _ID_DIGITS:
        its_brief, number = brief, int(since)
    else:
        release = find_release(log, since).release
        its_brief, number = release.brief, release.release
    if its_brief != brief or not 1 <= number <= latest:
        fault = "another workshop's release" if its_brief != brief else "no earlier release"
        raise InvalidInput(
            f"since is {quote(since)}, which is {fault}; expected the decision id or the number of "
            f"an earlier release of {brief}."
        )
    return number
