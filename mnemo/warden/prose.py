"""Remove a person from a free-text note, keeping what it says about others."""

import json
import re
from typing import Any

from mnemo.common.content import as_object
from mnemo.core.erased.plain_text import words_of
from mnemo.warden.spelling import Span, replaced
from mnemo.warden.traces import Traces

ERASED = "[erased]"
_OPENS_A_SENTENCE = re.compile(r"(?:^|\n|[.!?]\s)[\s*•|>#-]*$")
_REST_OF_THE_SENTENCE = re.compile(r"[^\n]*?(?=[.!?](?:\s|$)|\n|$)")
_SAYS_WHO = {"name", "nom", "email", "mail", "courriel"}


def note_without(traces: Traces, content: str, *, is_theirs: bool) -> str | None:
    """Return a note with the traces removed, or None if nothing is left of it."""
    if not traces.spans(content, is_theirs=is_theirs):
        return content
    if (fields := as_object(content)) is not None:
        if _is_their_record(traces, fields, is_theirs):
            return None
        content = json.dumps(_json_without(traces, fields, is_theirs), ensure_ascii=False)
        return replaced(content, traces.spans(content, is_theirs=is_theirs), ERASED)
    left = _text_without(traces, content, is_theirs)
    return left if words_of(left.replace(ERASED, "")) else None


def _text_without(traces: Traces, text: str, is_theirs: bool) -> str:
    spans = traces.spans(text, is_theirs=is_theirs)
    if traces.own:
        spans = [_with_its_sentence(traces, text, span, spans) for span in spans]
    return replaced(text, spans, ERASED)


def _with_its_sentence(traces: Traces, text: str, span: Span, spans: list[Span]) -> Span:
    """Extend a span to its sentence's end if the name opens it and nobody else is named.

    Such a sentence is about that person.
    """
    rest = _REST_OF_THE_SENTENCE.match(text, span.end)
    if rest is None or not _OPENS_A_SENTENCE.search(text, max(0, span.start - 12), span.start):
        return span
    within = (Span(s - span.end, e - span.end) for s, e in spans if span.end <= s < rest.end())
    said = replaced(rest[0], within, " ")
    has_a_name = any(word.istitle() for word in re.findall(r"[^\W\d_]{2,}", said))
    return span if has_a_name or traces.names_someone_else(said) else Span(span.start, rest.end())


def _json_without(traces: Traces, value: Any, is_theirs: bool) -> Any:
    if isinstance(value, str):
        return _text_without(traces, value, is_theirs)
    if isinstance(value, list):
        kept = (item for item in value if not _is_their_record(traces, item, is_theirs))
        return [_json_without(traces, item, is_theirs) for item in kept]
    if isinstance(value, dict):
        return {
            key: _json_without(traces, item, is_theirs)
            for key, item in value.items()
            if not (_is_them(traces, key, is_theirs) or _is_their_record(traces, item, is_theirs))
        }
    return value


def _is_their_record(traces: Traces, value: Any, is_theirs: bool) -> bool:
    if not isinstance(value, dict):
        return False
    who = (item for key, item in value.items() if _SAYS_WHO.intersection(words_of(key)))
    is_them = any(_is_them(traces, item, is_theirs) for item in who)
    return is_them and not traces.names_someone_else(json.dumps(value, ensure_ascii=False))


def _is_them(traces: Traces, value: Any, is_theirs: bool) -> bool:
    spans = traces.spans(value, is_theirs=is_theirs) if isinstance(value, str) else []
    return bool(spans) and not words_of(replaced(value, spans, ""))
