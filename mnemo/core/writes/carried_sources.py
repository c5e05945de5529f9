"""Carrying sources: each stays with the text that it supplied, through every edit and copy.

A version lists what it carries after its own sources, so a revocation finds it like any other. One
whose `carried` is None does not say: there, the memory's history is read instead.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from mnemo.common.content import schema_of
from mnemo.common.secrets.redaction import without_secrets
from mnemo.core.writes.text_pieces import Pieces, edit_survives, pieces_of, says_something
from mnemo.ledger.entry import Entry
from mnemo.model.entries.memory import Version
from mnemo.model.entries.sources import each_once, source_key
from mnemo.store.derived import backing, catalog, graph
from mnemo.store.log import Log, read_version

# How far a write looks back for sources whose every word has been replaced. Older ones stay.
_MAX_VERSIONS_COMPARED = 10
_MAX_CHARACTERS_COMPARED = 30_000


class _Text(NamedTuple):
    entry: Entry
    version: Version


def carried_on(
    log: Log, version: Version, origin: Entry, taken_in: Entry | None, *, is_patch: bool
) -> Version:
    """`version`, citing also the sources of whatever it keeps of `origin`, and of `taken_in`."""
    found = _kept_sources(log, origin, version, is_patch=is_patch)
    found += _every_source(log, taken_in) if taken_in else []
    given = _own_sources(version.source_refs, read_version(origin))
    inherited = each_once([*map(without_secrets, found), *version.source_refs])
    carried = [source for key, source in inherited.items() if key not in given]
    return version.model_copy(
        update={"source_refs": (*given.values(), *carried), "carried": len(carried)}
    )


def is_tainted(log: Log, entry: Entry) -> bool:
    """Whether a version is revoked, or has text from a revoked source that it does not cite."""
    if graph.revocation_reaching(log, entry.header.seq) is not None:
        return True
    unsaid = {*_every_source(log, entry)} - {*read_version(entry).source_refs}
    return any(graph.revocation_of(log, without_secrets(source)) for source in unsaid)


def silent_heirs(log: Log, citing: set[int]) -> Iterator[int]:
    """The versions that kept a source's text from those `citing` it, and do not say so."""
    for seq in graph.replaced_outside(log, citing):
        last = log.entry(seq)
        if last.header.kind != "memory" or last.erased:
            continue
        yield from _heirs_of(log, _Text(last, read_version(last)), citing)


def _kept_sources(log: Log, origin: Entry, new: Version, *, is_patch: bool) -> list[str]:
    if is_patch and len(new.content) > _MAX_CHARACTERS_COMPARED:
        return _every_source(log, origin)
    old = pieces_of(read_version(origin).content)
    kept = old & pieces_of(new.content)
    if not (is_patch or says_something(kept)):
        return []
    return _every_source(log, origin) if kept == old else _suppliers(log, origin, new, kept)


def _own_sources(given: tuple[str, ...], old: Version) -> dict[str, str]:
    """The sources that a writer declares. Sending back the list that was read does not count."""
    own = each_once(given[: -len(old.source_refs)])
    if own and given[-len(old.source_refs) :] == old.source_refs:
        return own
    own = each_once(given)
    is_sent_back = own.keys() >= each_once(old.source_refs).keys()
    repeated = each_once(old.carried_sources if is_sent_back else ())
    return {key: source for key, source in own.items() if key not in repeated} or own


def _every_source(log: Log, entry: Entry) -> list[str]:
    version = read_version(entry)
    if version.carried is not None or entry.header.version == 1:
        return list(version.source_refs)
    return _suppliers(log, entry, version, pieces_of(version.content))


def _heirs_of(log: Log, last: _Text, citing: set[int]) -> Iterator[int]:
    later_entries = list(graph.later_versions(log, last.entry.header))
    edit = None
    for earlier, later in pairwise(chain([last], _texts(map(log.entry, later_entries)))):
        if later.version.carried is not None or _mends(log, earlier, later):
            return
        if edit is None:
            others = (t for t in _history(log, last.entry) if t.entry.header.seq not in citing)
            before = next(others, None)
            is_whole = before is None or _mends(log, before, last)
            kept = pieces_of(last.version.content)
            edit = pieces_of(before.version.content if before and not is_whole else ""), kept
        kept &= pieces_of(later.version.content)
        if not (says_something(kept) and edit_survives(*edit, kept)):
            return
        yield later.entry.header.seq


def _suppliers(log: Log, origin: Entry, new: Version, kept: Pieces) -> list[str]:
    """The sources of the `kept` pieces of `origin`, from the latest to the first."""
    depth = min(_MAX_VERSIONS_COMPARED, _MAX_CHARACTERS_COMPARED // (len(new.content) + 1))
    found: list[str] = []
    history = pairwise(chain(_history(log, origin), [None]))
    for step, (later, earlier) in enumerate(history):
        if later is None or not kept:
            break
        is_settled = later.version.carried is not None and (
            step >= depth or not earlier or not _comparable(earlier, later, new)
        )
        if earlier is None or is_settled or _mends(log, earlier, later):
            found += later.version.source_refs
            break
        before = pieces_of(earlier.version.content)
        if edit_survives(before, pieces_of(later.version.content), kept):
            found += later.version.declared_sources
        kept &= before
        if later.version.carried is None and not says_something(kept):
            break
    last = read_version(origin)
    if last.carried is None:
        return found
    still_cited = each_once(last.source_refs)
    return [source for source in found if source_key(without_secrets(source)) in still_cited]


def _comparable(earlier: _Text, later: _Text, new: Version) -> bool:
    """Whether `later` is an edit of `earlier`, with no erasure between, in the schema of `new`."""
    schemas = {schema_of(version.content) for version in (earlier.version, later.version, new)}
    follows = earlier.entry.header.version + 1 == later.entry.header.version
    is_an_edit = bool(later.version.carried) and not later.version.restores
    return is_an_edit and follows and len(schemas) == 1


def _mends(log: Log, earlier: _Text, later: _Text) -> bool:
    """Whether `later` replaced a revoked text, which only a whole new text can do."""
    revocation = graph.revocation_reaching(log, earlier.entry.header.seq)
    return revocation is not None and revocation < later.entry.header.seq


def _history(log: Log, entry: Entry) -> Iterator[_Text]:
    """A version and those before it, the latest first."""
    header = entry.header
    before = (log.version(header.subject, n) for n in range(header.version - 1, 0, -1))
    return _texts(chain([entry], before))


def _texts(entries: Iterable[Entry]) -> Iterator[_Text]:
    for entry in entries:
        if entry.header.kind == "memory" and not entry.erased:
            yield _Text(entry, read_version(entry))


def entries_citing(log: Log, source: str) -> list[int]:
    """Versions and confirmations, oldest first. A source is found with or without its secret.

    An erased entry has no sources of its own, but the one that repeats it has kept them.
    """
    found: set[int] = set()
    for spelling in {source, without_secrets(source)}:
        found.update(catalog.citing(log, spelling), backing.confirmations_citing(log, spelling))
    found.update([*silent_heirs(log, found)])
    return sorted(found | graph.repeated_by(log, found))
