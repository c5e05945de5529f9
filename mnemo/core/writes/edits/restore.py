"""Undoing: an earlier version of a memory, as the text of its next one."""

from mnemo import clock
from mnemo.common.validation import input_error, problem
from mnemo.core.queries.releases import last_release
from mnemo.core.writes.edits.content import check_content
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.store.log import Log, read_body, read_version


def version_to_restore(log: Log, current: Entry, number: int) -> Entry:
    """Return an earlier version, provided that it still has a text."""
    memory_id, latest = current.header.subject, current.header.version
    if number > latest:
        expected = f"a version of {memory_id}, whose last is {latest}"
        raise input_error(
            [
                problem("restore_version", number, "whole_number", expected)
                | {"min": 1, "max": latest}
            ]
        )
    entry = log.version(memory_id, number)
    if read_body(entry, Version).reason is not None:
        expected = f"a version that has a text; at this one, {memory_id} was forgotten"
        raise input_error([problem("restore_version", number, "forgotten", expected)])
    return entry


def check_replacement(log: Log, current: Entry | None, content: str, *, is_undo: bool) -> None:
    """Validate the content that is to follow a version.

    An event that was moved into the past by mistake never took place, so an undo may move it back.
    """
    if current is None or (is_undo and not _took_place(log, current.header.subject)):
        check_content(log, content)
    else:
        check_content(log, content, replacing=read_version(current).content)


def _took_place(log: Log, brief: str) -> bool:
    last = last_release(log, brief)
    ends = last.release.ends if last else None
    return ends is not None and ends <= clock.this_minute()
