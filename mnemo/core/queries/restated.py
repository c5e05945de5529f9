"""Detecting a version that only repeats the one before it, and so changes no fact."""

import json

from mnemo.common.content import as_object
from mnemo.common.validation import Record
from mnemo.core.queries.links import parsed_if_valid
from mnemo.ledger.entry import Entry
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_version


def changed_under(log: Log, seq: int) -> list[int]:
    """The versions in a decision's basis, at any depth, whose facts have changed since."""
    return [
        at for at in graph.outdated_under(log, seq) if not _is_only_restated(log, log.entry(at))
    ]


def restates(old: Entry, new: Entry) -> bool:
    """Whether two versions have the same title, content and basis, sources and traits aside."""
    if any(entry.erased or entry.header.kind != "memory" for entry in (old, new)):
        return False
    before, after = read_version(old), read_version(new)
    return (
        before.title == after.title
        and {*old.header.cites("basis")} == {*new.header.cites("basis")}
        and (before.content == after.content or _meaning(before.content) == _meaning(after.content))
    )


def _is_only_restated(log: Log, entry: Entry) -> bool:
    """Whether each later version says the same, or was undone. Forgetting is never undone."""
    later = graph.later_versions(log, entry.header)
    if not later or graph.revocation_reaching(log, later[-1]) is not None:
        return False
    undone_after = len(later) + entry.header.version
    for version in map(log.entry, reversed(later)):
        is_undone = version.header.version > undone_after
        if version.header.kind != "memory" or not (is_undone or restates(entry, version)):
            return False
        if not is_undone:
            undone_after = read_version(version).restores or undone_after
    return True


def _meaning(content: str) -> object:
    """Content without its spacing, the order of its keys, or the defaults that it spells out."""
    if isinstance(parsed := parsed_if_valid(content), Record):
        return parsed.model_dump()
    fields = as_object(content)
    return content.split() if fields is None else json.dumps(fields, sort_keys=True)
