"""What a release changed and who must be told, worked out from the ledger."""

from dataclasses import replace

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.queries.releases import Released
from mnemo.describe.notices import Notice, notices
from mnemo.describe.programme import SessionChange
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Release
from mnemo.planning.documents import Archive, edition_of
from mnemo.store.tenant import Tenant


class Told(Record):
    since: str | None = Field(default=None, description="The release that these are told from.")
    since_release: int | None = None
    notices: list[Notice] = Field(default=[], description="Who must be told, and what.")
    session_changes: list[SessionChange] = []


def told(tenant: Tenant, released: Released, since: int | None, say: Phrasebook) -> Told:
    """Nothing can be told of a release whose facts have been erased."""
    with tenant.read() as log:
        try:
            edition = replace(edition_of(log, released.release, say), since=since)
        except NotFound:
            return Told()
    edition = Archive(tenant, say).recorded(edition, released, released.entry.header.at)
    stamp = edition.baseline.stamp if edition.baseline else None
    return Told(
        since=stamp.decision_id if stamp else None,
        since_release=stamp.release if stamp else None,
        notices=notices(edition.differences),
        session_changes=edition.differences.session_changes(),
    )


def foretold(
    tenant: Tenant, draft: Release, latest: Released | None, say: Phrasebook
) -> dict[str, list[SessionChange] | list[Notice]]:
    """A preview's `changes` and `notices`: what releasing the draft would change in `latest`."""
    if latest is None:
        return {}
    with tenant.read() as log:
        edition = edition_of(log, draft, say)
    edition = Archive(tenant, say).foreseen(edition, latest, "")
    differences = edition.differences_from(edition.previous)
    return {"changes": differences.session_changes(), "notices": notices(differences)}
