"""Taking out of a mirror all that may hold erased text. A refresh then writes it again."""

from collections.abc import Collection

from mnemo.formats.mirror import page
from mnemo.store.log import Log
from mnemo.store.mirror_folder import INDEX, MirrorFolder


def drop_erased(log: Log, mirror: MirrorFolder, erasures: Collection[str]) -> list[str]:
    """Names the edited files that went. It needs no Git, and is safe to run again.

    Copies of a memory's file count too, whatever their name, such as an editor's backups.
    """
    erased = {
        log.entry(seq).header.subject
        for erasure in erasures
        for seq in log.version(erasure, 1).header.cites("erases")
    }
    written = {each.path: each.stamp for each in mirror.cache().memories.values()}
    mirror.drop_history()
    mirror.remove(INDEX)
    dropped = []
    for path in mirror.every_file():
        data = mirror.read(path) or b""
        if memory_in(path, data) & erased:
            if written and written.get(path) != mirror.stamp(path):
                dropped.append(path)
            mirror.remove(path)
        elif page.is_a_memory(data) and (bare := page.without_notes(data)) != data:
            mirror.write(path, bare)
    return dropped


def memory_in(path: str, data: bytes) -> set[str | None]:
    """The ids that a file goes by: in its name, and in its front matter."""
    return {path.rpartition("-")[2].partition(".")[0], page.memory_named(data)}
