"""Keeping a folder of Markdown files, and its Git history, in step with a log."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path

from pydantic import Field

from mnemo import clock
from mnemo.common.validation import Record
from mnemo.core.caller import OPERATOR
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import ERASURE_PREFIX, MEMORY_KINDS, Entry
from mnemo.mirror.erasure import drop_erased
from mnemo.mirror.folder import INDEX, LABEL, Cache, Label, MirrorFolder, Stamp, labelled
from mnemo.mirror.git import require_git
from mnemo.mirror.markdown import index
from mnemo.mirror.pages import MirrorPages
from mnemo.store.derived import catalog, graph
from mnemo.store.files.permissions import make_folder
from mnemo.store.log import Log, read_version
from mnemo.store.members import settings
from mnemo.store.tenant import Tenant

_SETTING = "mirror"


class Mirrored(Record):
    """Paths are relative to the mirror's folder."""

    memories: int
    committed: list[str] = Field(description="The files in the new commit, if one was made.")
    kept: list[str] = Field(description="Left alone: they hold an edit that is not imported.")
    strays: list[str] = Field(description="Among the memories, but not written by the mirror.")
    fresh_history: bool = Field(description="True if an erasure made the history start again.")
    dropped: list[str] = Field(description="Edited files that went with their erased memory.")


def folder_of(tenant: Tenant) -> Path | None:
    with tenant.read() as log:
        remembered = settings.get(log, _SETTING)
    return None if remembered is None else Path(remembered)


def start(tenant: Tenant, folder: Path) -> Mirrored:
    """Mirror into a folder, and remember it in place of any other."""
    require_git()
    folder = folder.expanduser().resolve()
    if not str(folder).isprintable():
        raise InvalidInput("the folder's name has a character that cannot be shown; rename it.")
    try:
        make_folder(folder.parent)
    except OSError as error:
        raise InvalidInput(f"cannot make {folder.parent}: {error.strerror}.") from None
    mirror = MirrorFolder(folder)
    with mirror.locked(), tenant.read() as log:
        mirror.claim(log.id)
    # Before any text is written there, so that an erasure knows where to look.
    if folder_of(tenant) != folder:
        _remember(tenant, str(folder))
    return refresh(tenant)


def stop(tenant: Tenant) -> None:
    _remember(tenant, None)


def refresh(tenant: Tenant, imported: Mapping[str, bytes] | None = None) -> Mirrored:
    """Update the mirror's files and commit them. Call it outside any transaction.

    Files that still hold what was `imported` are replaced.
    """
    if (folder := folder_of(tenant)) is None:
        raise InvalidInput("no mirror is set; the operator sets one with `mnemo store mirror DIR`.")
    mirror = MirrorFolder(folder)
    # The snapshot is taken under the lock, so an older one never follows a newer one.
    with mirror.locked(), tenant.read() as log:
        mirror.claim(log.id)
        return _refresh(log, mirror, imported or {})


def _remember(tenant: Tenant, folder: str | None) -> None:
    with tenant.write(OPERATOR) as log:
        settings.put(log, _SETTING, folder)


def _refresh(log: Log, mirror: MirrorFolder, imported: Mapping[str, bytes]) -> Mirrored:
    erasures = tuple(entry.header.subject for entry in log.latest_of_each(ERASURE_PREFIX))
    label, pages = Label(log=log.id, erasures=erasures), MirrorPages(log)
    pending_erasures = set(erasures) - set((mirror.label() or Label(log="")).erasures)
    is_fresh = bool(pending_erasures and (mirror.stamps() or mirror.cache().memories))
    dropped = drop_erased(log, mirror, pending_erasures) if pending_erasures else []
    branch = mirror.repository.open_branch()
    for path, data in imported.items():
        if mirror.read(path) == data:
            mirror.remove(path)

    cache, stamps = _usable(mirror.cache(), log, label), mirror.stamps()
    listed, kept = dict(cache.memories), []
    files = {LABEL: labelled(label)}
    for memory_id in _outdated(log, cache, stamps):
        listing, data = pages.written(memory_id)
        found = mirror.read(listing.path)
        if found not in (None, data) and pages.holds_an_edit(found or b"", memory_id):
            listed[memory_id] = listing
            kept.append(listing.path)
            continue
        if found != data:
            mirror.write(listing.path, data)
        files[listing.path] = data
        listed[memory_id] = listing._replace(stamp=mirror.stamp(listing.path))

    contents = index.write((each.title, each.path, each.status) for each in listed.values())
    if (found := mirror.read(INDEX)) and found != contents and not index.is_untouched(found):
        kept.append(INDEX)
    else:
        files[INDEX] = contents
        if found != contents:
            mirror.write(INDEX, contents)
    if mirror.label() != label:
        mirror.write(LABEL, labelled(label))

    size, last_hash = log.tip
    at = datetime.fromisoformat(log.entry(size).header.at) if size else clock.now()
    committed = mirror.repository.commit(branch, files, f"Mirror the log up to entry {size}", at)
    mirror.save(Cache(label=label, size=size, last_hash=last_hash, memories=listed))
    return Mirrored(
        memories=len(listed),
        committed=committed,
        kept=sorted(kept),
        strays=sorted(stamps.keys() - {each.path for each in listed.values()}),
        fresh_history=is_fresh,
        dropped=dropped,
    )


def _usable(cache: Cache, log: Log, label: Label) -> Cache:
    """Return the cache if it matches the log, or an empty one, as after a restore."""
    stored = log.label(cache.size)
    return cache if cache.label == label and stored and stored[2] == cache.last_hash else Cache()


def _outdated(log: Log, cache: Cache, stamps: Mapping[str, Stamp]) -> list[str]:
    """List the memories whose file may be out of date."""
    if not cache.size:
        return catalog.memory_ids(log)
    changed, named = set(), set()
    for entry in _affected_entries(log, cache.size):
        header = entry.header
        if header.kind in MEMORY_KINDS:
            changed.add(header.subject)
            named |= {link.memory_id for link in read_version(entry).links}
        named |= {log.entry(target).header.subject for target in header.cites("confirms")}
    affected = {
        memory_id
        for memory_id, each in cache.memories.items()
        if each.stamp is None
        or each.stamp != stamps.get(each.path)
        or not changed.isdisjoint(each.links)
    }
    return sorted(changed | named | affected)


def _affected_entries(log: Log, since: int) -> Iterator[Entry]:
    """Yield the entries after `since`, and all that their revocations and reinstatements reach."""
    for seq in range(since + 1, log.tip.size + 1):
        yield (later := log.entry(seq))
        if (header := later.header).kind in ("revocation", "reinstatement"):
            story = log.versions(header.subject, 1, header.version)
            named = {target for entry in story for target in entry.header.cites("revokes")}
            yield from map(log.entry, graph.resting_on(log, named))
