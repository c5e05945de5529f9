"""A memory's named links and its backlinks, each with the other memory as it is today."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

from mnemo.common.validation import Record, input_error, problem
from mnemo.errors import ChainBroken
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import NamedLink, Version
from mnemo.store.derived import graph, traits
from mnemo.store.log import Log, read_version
from mnemo.verify.chain import latest_version

LinkStatus = Literal["current", "retired", "revoked", "erased", "damaged"]


class LinkShown(Record):
    relation: str
    memory_id: str
    title: str
    status: LinkStatus


def links_of(log: Log, version: Version) -> list[LinkShown]:
    return [_shown(log, link) for link in version.links]


def backlinks_to(log: Log, memory_id: str) -> Iterator[LinkShown]:
    """Yield the links that live memories have to this one. A damaged memory has none."""
    for seq in traits.linking_to(log, memory_id):
        with suppress(ChainBroken):
            entry = log.entry(seq)
            source, id_ = read_version(entry), entry.header.subject
            for link in (each for each in source.links if each.memory_id == memory_id):
                yield LinkShown(
                    relation=link.relation, memory_id=id_, title=source.title, status="current"
                )


def require_live_ends(log: Log, memory_id: str | None, new: Version, old: Sequence[Entry]) -> None:
    """Refuse a link to what is not in use, unless one of the `old` versions already led there."""
    known = {link.memory_id for entry in old for link in read_version(entry).links}
    problems = []
    for place, link in enumerate(new.links):
        field, id_ = f"links[{place}].memory_id", link.memory_id
        if id_ == memory_id:
            problems.append(problem(field, id_, "own_id", "the id of another memory"))
        elif id_ in known:
            continue
        elif (end := latest_version(log, id_)) is None:
            expected = "the id of a memory; find it with recall or list_memories"
            problems.append(problem(field, id_, "unknown_memory", expected))
        elif (status := _status(log, end)) != "current":
            expected = f"a memory that is in use; that one is {status}"
            problems.append(problem(field, id_, "out_of_use", expected))
    if problems:
        raise input_error(problems)


def _shown(log: Log, link: NamedLink) -> LinkShown:
    with suppress(ChainBroken):
        if end := latest_version(log, link.memory_id):
            return LinkShown(**dict(link), title=read_version(end).title, status=_status(log, end))
    return LinkShown(**dict(link), title="", status="damaged")


def _status(log: Log, latest: Entry) -> LinkStatus:
    if latest.erased:
        return "erased"
    if latest.header.kind == "retirement":
        return "retired"
    return "revoked" if graph.revocation_reaching(log, latest.header.seq) else "current"
