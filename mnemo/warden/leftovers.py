"""Report what an erasure leaves behind, and remove erased text from its reason."""

import re
from collections.abc import Mapping

from mnemo.core.erased.plain_text import ADDRESS, words_of
from mnemo.model.entries.memory import Version
from mnemo.store.log import Log
from mnemo.store.members import actors
from mnemo.store.search.stopwords import STOPWORDS
from mnemo.warden.prose import ERASED
from mnemo.warden.scanner import Verdict, texts_in, texts_of, written_in
from mnemo.warden.spelling import Finder, Span, name_pattern, replaced
from mnemo.warden.successors import Successor
from mnemo.warden.traces import Traces

_AROUND = 30


def leftovers(
    log: Log,
    traces: Traces,
    verdicts: Mapping[int, Verdict],
    successors: list[Successor],
    similar: Mapping[str, str],
    keep: frozenset[str],
) -> dict[str, str]:
    """Map each subject that stays, but may contain erased text, to the reason for suspecting it."""
    found = dict.fromkeys(sorted(keep), "is spared by --keep")
    unread: set[str] = set()

    def look(subject: str, texts: list[str]) -> None:
        for find, what in (
            (traces.whole.spans, "may be someone else"),
            (traces.hints, "may be them"),
        ):
            for text in texts:
                if subject not in found and (spans := find(text)):
                    found[subject] = f'has "{_excerpt(text, spans[0])}", which {what}'

    for model, body in successors:
        look(model.header.subject, texts_in(body.model_dump()))
        if isinstance(body, Version) and body.file_base64:
            unread.add(model.header.subject)
    for entry in log.entries():
        header = entry.header
        if header.seq in verdicts or entry.erased:
            continue
        if header.subject in similar:
            found.setdefault(header.subject, similar[header.subject])
        written = written_in(entry)
        if traces.whole.occurs_in(written) or traces.parts.occurs_in(written):
            look(header.subject, texts_of(entry))
        if header.kind != "release" and not verdicts.keys().isdisjoint(header.cites("basis")):
            found.setdefault(header.subject, "rests on an erased version, and does not name them")
        if len(written) < len(entry.body.decode()):
            unread.add(header.subject)
    for subject in sorted(unread) if traces.own else ():
        found.setdefault(subject, "has a file, which Mnemo does not read: see if they are in it")
    return found


def members_named(log: Log, traces: Traces) -> dict[str, str]:
    """Find the members whose names may be the person's, by actor id.

    A member's name is in no entry, so only renaming them removes it.
    """
    return {
        actor: name
        for actor, name in actors.names(log.sql, log.tenant).items()
        if traces.whole.occurs_in(name) or traces.hints(name)
    }


def safe_reason(log: Log, reason: str, traces: Traces, verdicts: Mapping[int, Verdict]) -> str:
    """Remove from a reason any part of the person's name, or words unique to the erased memory."""
    spans = [*traces.whole.spans(reason), *traces.any_word.spans(reason)]
    if not traces.own:
        words = {word for word in words_of(reason) if len(word) > 2 and word not in STOPWORDS}
        erased = (text for seq in verdicts for text in texts_of(log.entry(seq)))
        words &= {word for text in erased for word in words_of(text)}
        for entry in log.entries():
            if not words:
                break
            if entry.header.seq not in verdicts:
                words.difference_update(*map(words_of, texts_of(entry)))
        spans += Finder(name_pattern((word,)) for word in words).spans(reason)
    addresses = (Span(*address.span()) for address in ADDRESS.finditer(reason))
    spans += [at for at in addresses if any(at.covers(span) for span in spans)]
    marker = re.escape(ERASED)
    return re.sub(rf"{marker}(?:\W{{1,2}}{marker})+", ERASED, replaced(reason, spans, ERASED))


def _excerpt(text: str, span: Span) -> str:
    start, end = max(0, span.start - _AROUND), min(span.end, span.start + 2 * _AROUND) + _AROUND
    before, after = "…" if start > 0 else "", "…" if end < len(text) else ""
    return before + " ".join(text[start:end].split()) + after
