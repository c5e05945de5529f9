"""What a release changed and who must be told, worked out from the ledger."""

from dataclasses import replace

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.core.queries.releases import Released
from mnemo.describe.notices import Notice, notices
from mnemo.describe.replies import SessionChange
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Release
from mnemo.planning.documents import Archive, document_of
from mnemo.store.tenant import Tenant


class Told(Record):
    since: str | None = Field(default=None, description="The release that these are told from.")
    since_release: int | None = None
    notices: list[Notice] = Field(default=[], description="Who must be told, and what.")
    session_changes: list[SessionChange] = []


def told(tenant: Tenant, released: Released, since: int | None, say: Phrasebook) -> Told:
    """A release's notices and session changes. There are none if its facts have been erased."""
    with tenant.read() as log:
        try:
            document = replace(document_of(log, released.release, say), since=since)
        except NotFound:
            return Told()
    document = Archive(tenant, say).recorded(document, released, released.entry.header.at)
    stamp = document.baseline.stamp if document.baseline else None
    return Told(
        since=stamp.decision_id if stamp else None,
        since_release=stamp.release if stamp else None,
        notices=notices(document.differences, with_names=True),
        session_changes=document.differences.session_changes(),
    )


def preview_changes(
    tenant: Tenant, draft: Release, latest: Released | None, say: Phrasebook
) -> dict[str, list[SessionChange] | list[Notice]]:
    """A preview's `changes` and `notices`: what releasing the draft would change in `latest`."""
    if latest is None:
        return {}
    with tenant.read() as log:
        document = document_of(log, draft, say)
    document = Archive(tenant, say).preview(document, latest, "")
    differences = document.differences_from(document.previous)
    return {"changes": differences.session_changes(), "notices": notices(differences)}
