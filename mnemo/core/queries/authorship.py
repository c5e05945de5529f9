"""Who wrote an entry, and who approved it."""

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.ledger.entry import Entry
from mnemo.store.log import Log
from mnemo.store.members import actors


class Authorship(Record):
    written_by: str = Field(
        default="", description="The name of the writer's token; or `local`, or `operator`."
    )
    approved_by: str | None = Field(default=None, description="Set if it began as a proposal.")


def authorship_of(log: Log, entry: Entry) -> Authorship:
    """Name an entry's writer and approver.

    An entry that an erasure wrote again keeps the writer and the approver of the first.
    """
    first = log.first_record(entry)
    review = actors.approval_of(log, first.seq)
    approver = None if review is None else log.first_record(log.entry(review)).actor
    return Authorship(
        written_by=actors.name_of(log, first.actor),
        approved_by=approver and actors.name_of(log, approver),
    )
