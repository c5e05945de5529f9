"""One release of a shared event, read once for all who follow it."""

from collections.abc import Iterator
from dataclasses import replace

from mnemo.core.queries.releases import Released, last_release
from mnemo.core.queries.versions import find_latest
from mnemo.describe.document import PlanDocument
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.planning.documents import Archive, document_of
from mnemo.sharing.holders import Holder, holders_ever
from mnemo.store.log import Log
from mnemo.store.tenant import Tenant


def release_to_share(log: Log, brief: str) -> Released:
    """An event's latest release. Raises `NotFound` if it has none, or is forgotten or erased."""
    latest = find_latest(log, brief)
    if latest.erased or latest.header.kind == "retirement":
        raise NotFound(f"{brief} has been forgotten or erased, so it has no links.")
    if (released := last_release(log, brief)) is None:
        raise NotFound(f"{brief} has no release to share; prepare it and export a plan first.")
    return released


def identity_of(log: Log, released: Released) -> tuple[str, int]:
    """What tells one edition from another. An erasure rewords releases that it does not replace."""
    return released.entry.hash, len(log.erased_positions())


class Edition:
    """Earlier releases are read when they are first needed, so call it outside any transaction."""

    def __init__(self, tenant: Tenant, log: Log, released: Released) -> None:
        self.identity = identity_of(log, released)
        self._tenant, self._released = tenant, released
        self._released_at = log.first_record(released.entry).at
        self._bare = document_of(log, released.release, Phrasebook("en"))
        self.facts = self._bare.programme.facts
        self._documents: dict[Language, PlanDocument] = {}

    def document(self, language: Language) -> PlanDocument:
        if language not in self._documents:
            say = Phrasebook(language)
            worded = replace(self._bare, programme=replace(self._bare.programme, say=say))
            archive = Archive(self._tenant, say)
            self._documents[language] = archive.recorded(worded, self._released, self._released_at)
        return self._documents[language]

    def holders(self) -> Iterator[Holder]:
        return holders_ever(self.document("en").history())
