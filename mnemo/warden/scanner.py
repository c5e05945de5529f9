"""Scan each body for text to erase, and work out what would remain of it."""

import json
import re
from typing import Any, NamedTuple, TypeVar

from mnemo.common.content import as_object, schema_of
from mnemo.core.queries.releases import surviving
from mnemo.core.writes.changes import NewVersion
from mnemo.core.writes.proposals import Proposal, Review
from mnemo.ledger.entry import MEMORY_KINDS, Entry
from mnemo.memories.erased_text import strings_in
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.attachment import FILE_FIELD, attachment_in
from mnemo.model.entries.custody import Erasure
from mnemo.model.entries.decisions import Decision, Revocation
from mnemo.model.entries.memory import Confirmation, NamedLink, Version
from mnemo.model.entries.release import Release
from mnemo.model.entries.rules import RuleSet
from mnemo.model.event.schemas import names_a_schema
from mnemo.store.log import Log, read_body, read_version
from mnemo.warden.prose import ERASED, note_without
from mnemo.warden.spelling import replaced
from mnemo.warden.structures import Structures
from mnemo.warden.traces import Traces

_NOT_WRITTEN_BY_HAND = ("basis", "origin", "kind", "verdict", "sought", FILE_FIELD)
_A_FILE = re.compile(rf'(?<=,)"{FILE_FIELD}":"[A-Za-z0-9+/=]*+"'.encode())

Remainder = Version | Release | Decision | Revocation | Confirmation | Review | Erasure | RuleSet
_Decided = TypeVar("_Decided", Release, Decision)
_PASSED_A_RULE = "passed a rule whose name has the text"


class Verdict(NamedTuple):
    """Why a body is erased, and what remains of it for a successor, if anything."""

    why: str
    remainder: Remainder | None = None


class ErasureScanner:
    """Decides whether each entry has text to erase, and what would remain of it."""

    def __init__(self, log: Log, traces: Traces, pseudonym: str) -> None:
        self._log, self._traces, self._pseudonym = log, traces, pseudonym
        self._structures = Structures(traces, pseudonym)
        self._listing = {each.memory_id for each in traces.own}
        self._names = "names them" if traces.own else "holds its text"

    def judge(self, entry: Entry) -> Verdict | None:
        """Return the verdict on an entry, or None if it can stay as it is."""
        header = entry.header
        if header.kind == "release":
            return self._release(entry)
        is_listing = header.subject in self._listing
        # A brief may give a linked trainer a key that is only their first name.
        written = written_in(entry)
        links_them = any(memory_id in written for memory_id in self._listing)
        if not (is_listing or links_them or self._traces.whole.occurs_in(written)):
            return None
        if header.kind in MEMORY_KINDS:
            return self._version(header.subject, read_body(entry, Version))
        change = read_body(entry, Proposal).change if header.kind == "proposal" else None
        if isinstance(change, NewVersion):
            memory_id = change.replaces.memory_id if change.replaces else header.subject
            if verdict := self._version(memory_id, change.version):
                return Verdict(verdict.why)
        if not any(map(self._traces.spans, texts_of(entry))):
            return None
        if header.kind == "decision":
            return self._decision(read_body(entry, Decision))
        if header.kind == "review":
            return Verdict(self._names, without_comment(entry))
        if header.kind == "erasure":
            earlier = read_body(entry, Erasure)
            reason = self._line(earlier.reason)
            return Verdict(self._names, earlier.model_copy(update={"reason": reason}))
        if header.kind != "revocation":
            return Verdict(self._names)
        said = read_body(entry, Revocation)
        left = Revocation(source=self._structures.text(said.source), reason=self._line(said.reason))
        return Verdict(self._names, left)

    def _version(self, memory_id: str, version: Version) -> Verdict | None:
        traces, content = self._traces, version.content
        fields = as_object(content) if names_a_schema(content) else None
        lists_them = fields is not None and self._structures.lists_them(memory_id, fields)
        around = (version.title, version.reason or "", *version.source_refs, *version.tags)
        left: str | None = content
        if attachment := attachment_in(content):
            # Nothing can be taken out of a file, so one that is named after them goes whole.
            if traces.spans(version.title) or traces.spans(attachment.filename):
                return Verdict("is a file named after them" if traces.own else self._names)
            is_theirs = False
        elif fields is None and schema_of(content) != CALENDAR_SCHEMA:
            is_theirs = any(map(traces.spans, (*around, content)))
            is_about_them = traces.own and traces.spans(version.title) and content
            if is_about_them and not traces.names_someone_else(f"{version.title}\n{content}"):
                return Verdict("is about them")
            left = note_without(traces, content, is_theirs=is_theirs)
        else:
            is_theirs = lists_them
            cleaned = None if fields is None else self._structures.content(memory_id, fields)
            left = content if cleaned == fields else json.dumps(cleaned, ensure_ascii=False)
        if left is None:
            return Verdict("is about them" if traces.own else "is a copy")
        sources = [
            replaced(source, traces.spans(source, is_theirs=is_theirs), self._pseudonym)
            for source in version.source_refs
        ]
        # Two sources may have become one.
        carried = set(sources).difference(sources[: len(version.declared_sources)])
        remainder = version.model_copy(
            update={
                "title": self._line(version.title, is_theirs),
                "content": left,
                "source_refs": tuple(dict.fromkeys(sources)),
                "carried": version.carried and len(carried),
                "tags": tuple(t for t in version.tags if not traces.spans(t, is_theirs=is_theirs)),
                "links": self._links(version, is_theirs),
                "reason": version.reason and self._line(version.reason, is_theirs),
            }
        )
        if remainder == version:
            return None
        return Verdict("lists them" if lists_them else self._names, remainder)

    def _links(self, version: Version, is_theirs: bool) -> tuple[NamedLink, ...]:
        reworded = (
            link.model_copy(update={"relation": self._line(link.relation, is_theirs)})
            for link in version.links
        )
        return tuple(dict.fromkeys(reworded))

    def _release(self, entry: Entry) -> Verdict | None:
        release = read_body(entry, Release)
        basis = {
            item.memory_id: self._log.position(item.memory_id, item.version) or 0
            for item in release.basis
        }
        rests_on_them = not self._listing.isdisjoint(basis)
        if not (rests_on_them or self._traces.whole.occurs_in(entry.body.decode())):
            return None
        brief = as_object(read_version(surviving(self._log, release.basis[0])).content) or {}
        left = self._structures.release(release, brief, basis)
        why = _PASSED_A_RULE if left == release else "has an id or a key that names them"
        left = self._with_clean_rule_names(left)
        return None if left == release else Verdict(why, left)

    def _decision(self, decision: Decision) -> Verdict:
        """Judge a decision. It is kept if the text is only in the name of a rule that it passed."""
        if any(map(self._traces.spans, (decision.action, *decision.passed_over))):
            return Verdict(self._names)
        return Verdict(_PASSED_A_RULE, self._with_clean_rule_names(decision))

    def _with_clean_rule_names(self, decided: _Decided) -> _Decided:
        if (rules := decided.rules) is None:
            return decided
        rules = rules.model_copy(update={"names": tuple(map(self._line, rules.names))})
        return decided.model_copy(update={"rules": rules})

    def _line(self, text: str, is_theirs: bool = False) -> str:
        return replaced(text, self._traces.spans(text, is_theirs=is_theirs), ERASED)


def without_comment(review: Entry) -> Review | None:
    """Return what remains of a review without its comment.

    An approval needs no body, since its header names what it approved.
    """
    verdict = read_body(review, Review).verdict
    return None if verdict == "approve" else Review(verdict=verdict)


def written_in(entry: Entry) -> str:
    """Return a body as text, without an attachment's bytes, which could spell any short name."""
    return _A_FILE.sub(b'"":""', entry.body).decode()


def texts_of(entry: Entry) -> list[str]:
    has_none = entry.erased or entry.header.kind in ("release", "baseline", "remote_read")
    return [] if has_none else texts_in(json.loads(written_in(entry)))


def texts_in(body: dict[str, Any]) -> list[str]:
    """List the texts that people wrote in a body. JSON content gives each of its values."""
    written = {name: value for name, value in body.items() if name not in _NOT_WRITTEN_BY_HAND}
    if fields := as_object(written.get("content", "")):
        written["content"] = {name: value for name, value in fields.items() if name != "schema"}
    return list(strings_in(written))
