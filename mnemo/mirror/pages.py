"""Render a memory's file from the ledger, and detect edits in an existing file."""

import re
from typing import Any, NamedTuple

from mnemo.common.validation import quote
from mnemo.core.queries.basis import read_revocation, revocation_reaching
from mnemo.core.queries.named_links import LinkShown, backlinks_to
from mnemo.core.queries.versions import find_latest
from mnemo.core.queries.views import recorded_at
from mnemo.errors import MnemoError, NotFound
from mnemo.ledger.entry import Entry
from mnemo.mirror.folder import MEMORIES, Listed
from mnemo.mirror.markdown import edits, markup, page
from mnemo.mirror.markdown.front_matter import line_error
from mnemo.mirror.markdown.page import Page
from mnemo.model.entries.memory import NamedLink, Version
from mnemo.store.derived import backing, catalog, graph
from mnemo.store.log import Log, read_version
from mnemo.store.members import actors

_MENTION = re.compile(r"mem_[A-Za-z0-9]{1,60}")


class PageEdit(NamedTuple):
    """A file's changes to its base version. Empty if that version, or a later one, has them."""

    base: Entry
    latest: Entry
    changes: dict[str, Any]


class MirrorPages:
    """Renders and compares files for one snapshot of the log. No page depends on the time."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._listed: dict[str, tuple[Listed, int]] = {}

    def written(self, memory_id: str) -> tuple[Listed, bytes]:
        """Render a memory's file, and return it with its listing."""
        entry = find_latest(self._log, memory_id)
        version, listed = read_version(entry), self._listing(entry)
        labels = filter(None, map(self._log.label, entry.header.cites("basis")))
        basis = [(subject, number) for subject, number, _ in labels]
        mentioned = [
            each
            for each in dict.fromkeys(_MENTION.findall(version.content))
            if each != memory_id and catalog.head(self._log, each)
        ]
        backlinks = list(backlinks_to(self._log, memory_id))
        ends = [each for each in version.links if catalog.head(self._log, each.memory_id)]
        leading_to = [f"{_name(each)}: {self._link(each.memory_id)}" for each in ends]
        leading_here = [f"{self._link(each.memory_id)}: {_name(each)}" for each in backlinks]
        notes = [
            self._notice(entry, version, listed.status),
            _list("Links", leading_to),
            _list("Linked from", leading_here),
            _list("Rests on", [self._link(subject, number) for subject, number in basis]),
            _list("Refers to", [self._link(subject) for subject in mentioned]),
        ]
        named = [each.memory_id for each in ends] + [b.memory_id for b in backlinks]
        links = (*(subject for subject, _ in basis), *mentioned, *named)
        data = page.write(self.facts(entry), version, list(filter(None, notes)))
        return listed._replace(links=links), data

    def facts(self, entry: Entry) -> dict[str, str | int]:
        """The fields that no edit can change."""
        log, header, status = self._log, entry.header, self._status(entry)
        is_backed = status == "current" and backing.is_cited(log, header.seq)
        backed = backing.backing_of(log, header.seq, log.tip.size) if is_backed else None
        return {
            "id": header.subject,
            "version": header.version,
            "status": status,
            "trust": backed.trust if backed else "unverified",
            "author": actors.name_of(log, log.first_record(entry).actor),
            "recorded_at": recorded_at(entry, read_version(entry)),
            "hash": entry.hash,
        }

    def edit_in(self, found: Page) -> PageEdit:
        """Compare a file with the version that it names. Raises if it names none correctly."""
        memory_id, number = edits.single(found, "id"), edits.single(found, "version")
        try:
            latest = find_latest(self._log, memory_id)
        except NotFound:
            raise NotFound(
                f"line {found.fields['id'].line}: this store and tenant have no memory "
                f"{quote(memory_id)}. To store the file as a new one, remove that line."
            ) from None
        last = latest.header.version
        if not (re.fullmatch("[0-9]{1,9}", number) and 1 <= int(number) <= last):
            problem = f"{memory_id} has no version {quote(number)}; its last is {last}."
            raise line_error(found.fields["version"].line, problem)
        base = self._log.version(memory_id, int(number))
        if edits.single(found, "hash") != base.hash:
            raise line_error(
                found.fields["hash"].line,
                f"this is not the hash of version {number} of {memory_id}. Leave id, version and "
                "hash as they were written: they say what the edit started from.",
            )
        changes = edits.changes(found, read_version(base))
        if changes and base.erased:
            raise NotFound(f"version {number} of {memory_id} has been erased; delete this file.")
        if changes and self._was_stored(base, last, changes):
            changes = {}
        return PageEdit(base, latest, changes)

    def holds_an_edit(self, data: bytes, memory_id: str) -> bool:
        """Whether a file differs from the ledger in substance. Merely saving it is no edit."""
        try:
            found = page.read(data)
            edit = self.edit_in(found)
        except MnemoError:
            return bool(data.strip(b"\0"))  # a power cut can leave a new file empty
        is_another = edit.base.header.subject != memory_id
        extras = found.fixed_parts_edited or edits.unknown_fields(found)
        return bool(edit.changes or extras or is_another)

    def _was_stored(self, base: Entry, last: int, changes: dict[str, Any]) -> bool:
        header = base.header
        return any(
            entry.header.kind == "memory" and has(read_version(entry), changes)
            for entry in self._log.versions(header.subject, header.version + 1, last)
        )

    def _status(self, entry: Entry) -> str:
        if entry.erased:
            return "erased"
        if entry.header.kind == "retirement":
            return "forgotten"
        return "revoked" if graph.revocation_reaching(self._log, entry.header.seq) else "current"

    def _listing(self, latest: Entry) -> Listed:
        """Return a memory's path, title and status.

        The path comes from the first title, so that links and history survive a new title.
        """
        header = latest.header
        if header.subject not in self._listed:
            earlier = (self._log.version(header.subject, n) for n in range(1, header.version))
            first = next((entry for entry in earlier if not entry.erased), latest)
            name = markup.file_name(read_version(first).title, header.subject)
            title = read_version(latest).title or header.subject
            listed = Listed(f"{MEMORIES}/{name}", title, self._status(latest))
            self._listed[header.subject] = listed, header.version
        return self._listed[header.subject][0]

    def _link(self, memory_id: str, cited: int | None = None) -> str:
        if memory_id not in self._listed:
            self._listing(find_latest(self._log, memory_id))
        listed, current = self._listed[memory_id]
        link = markup.link(listed.title, listed.path.removeprefix(f"{MEMORIES}/"), listed.status)
        if cited is None:
            return link
        newer = f", now at version {current}" if current != cited else ""
        return f"{link}, version {cited}{newer}"

    def _notice(self, entry: Entry, version: Version, status: str) -> str:
        if status == "erased":
            return "**Erased.** Its text is gone for good."
        if status == "forgotten":
            return f"**Forgotten.** {markup.escaped(version.reason or '')}"
        if status == "revoked" and (revocation := revocation_reaching(self._log, entry)):
            said = read_revocation(revocation)
            why = f" Source: {said.source}. Reason: {said.reason}" if said.source else ""
            return f"**Revoked: do not rely on it.** {markup.escaped(why)}"
        return ""


def has(version: Version, arguments: dict[str, Any]) -> bool:
    """Whether a version already has all these values."""
    stored = version.model_dump(mode="json")
    return all(stored[name] == value for name, value in arguments.items())


def _name(link: NamedLink | LinkShown) -> str:
    return markup.escaped(link.relation)


def _list(label: str, links: list[str]) -> str:
    return "\n".join([f"{label}:", "", *(f"- {link}" for link in links)]) if links else ""
