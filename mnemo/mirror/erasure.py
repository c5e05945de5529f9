"""Remove from a mirror everything that may hold erased text. A refresh then rewrites it."""

from collections.abc import Collection, Iterable

from mnemo.ledger.entry import ERASURE_PREFIX, MEMORY_KINDS, Entry
from mnemo.mirror.folder import INDEX, MirrorFolder
from mnemo.mirror.markdown import page
from mnemo.store.log import Log


def pending_erasures(log: Log, mirror: MirrorFolder) -> set[str]:
    """The ids of the erasures that the mirror has not been cleaned of."""
    label = mirror.label()
    erasures = {entry.header.subject for entry in log.latest_of_each(ERASURE_PREFIX)}
    return erasures.difference(label.erasures if label else ())


def drop_erased(log: Log, mirror: MirrorFolder, erasures: Collection[str]) -> list[str]:
    """Delete the Git history and erased memories' files, and return the edited ones among them.

    Copies of a memory's file go too, whatever their name, such as an editor's backups. It does not
    run Git, and is idempotent.
    """
    positions = (seq for each in erasures for seq in log.version(each, 1).header.cites("erases"))
    erased = _memories_among(map(log.entry, positions))
    written = {each.path: each.stamp for each in mirror.cache().memories.values()}
    mirror.drop_history()
    mirror.remove(INDEX)
    dropped = []
    for path in mirror.every_file():
        data = mirror.read(path) or b""
        if _ids_of(path, data) & erased:
            if written and written.get(path) != mirror.stamp(path):
                dropped.append(path)
            mirror.remove(path)
        elif page.is_a_memory(data) and (bare := page.without_notes(data)) != data:
            mirror.write(path, bare)
    return dropped


def edits_to_be_lost(mirror: MirrorFolder, going: Iterable[Entry]) -> list[str]:
    """The changed files that erasing these entries would remove."""
    touched, subjects = mirror.touched(), _memories_among(going)
    return [p for p in touched if not _ids_of(p, mirror.read(p) or b"").isdisjoint(subjects)]


def _memories_among(entries: Iterable[Entry]) -> set[str]:
    """Return the memory ids among these entries.

    Only memories have files, and the subject `rules` would match a file called house-rules.md.
    """
    return {entry.header.subject for entry in entries if entry.header.kind in MEMORY_KINDS}


def _ids_of(path: str, data: bytes) -> set[str | None]:
    """Return the memory ids in a file's name and in its front matter."""
    return {path.rpartition("-")[2].partition(".")[0], page.memory_named(data)}
