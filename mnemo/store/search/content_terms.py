"""Compute the search terms of a memory's content, optionally before taking the write lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from mnemo.store.search.meaning import meaning_of
from mnemo.store.search.terms import index_terms


class Indexed(NamedTuple):
    content: str
    terms: str


_precomputed: ContextVar[Indexed | None] = ContextVar("indexed ahead", default=None)


def indexed(content: str) -> Indexed:
    known = _precomputed.get()
    if known and known.content == content:
        return known
    return Indexed(content, index_terms(meaning_of(content)))


@contextmanager
def precomputed_terms(known: Indexed | None) -> Iterator[None]:
    """Reuse search terms computed before the write lock, so that other writers wait less."""
    token = _precomputed.set(known)
    try:
        yield
    finally:
        _precomputed.reset(token)
