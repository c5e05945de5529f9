"""Import an organiser's file from the command line, matching earlier imports by file name."""

from collections.abc import Mapping
from contextlib import closing

from mnemo.admin.opening import open_store, open_temporary_store, store_exists
from mnemo.admin.operator import RULE_ACTIONS, as_operator
from mnemo.core.arguments import source_of
from mnemo.core.caller import Caller
from mnemo.core.queries.versions import find_latest
from mnemo.core.receipts.local import Receipts
from mnemo.core.writes.results import Proposed
from mnemo.errors import InvalidInput
from mnemo.imports.import_file import import_contents
from mnemo.imports.reply import FileImported
from mnemo.imports.request import ImportFile
from mnemo.imports.shared_rosters import sharing_of_roster
from mnemo.imports.target import SCHEMAS, imported_before
from mnemo.store.db.address import Address
from mnemo.store.tenant import Tenant

_TRIAL_STORE_BYTES = 64 << 20


def import_as_operator(
    store: Address, tenant: str, data: bytes, options: Mapping[str, object], *, new: bool
) -> FileImported | Proposed:
    """Import a file. Unless `new`, a file name imported before corrects that memory."""
    request = ImportFile.parse(options)
    if new and request.memory_id:
        raise InvalidInput("--new and --memory were both given; choose one.")
    if not store_exists(store):
        # Neither a wrong file nor a preview may leave a new store behind.
        with closing(open_temporary_store(_TRIAL_STORE_BYTES)) as trial:
            tried = import_contents(
                Caller(Tenant(trial), Receipts(), actions=RULE_ACTIONS), request, data
            )
        if request.dry_run:
            return tried
    with closing(open_store(store)) as database:
        caller = as_operator(Tenant(database, tenant))
        if request.memory_id:
            with caller.tenant.read() as log:
                version = find_latest(log, request.memory_id).header.version
            request = request.model_copy(update={"expected_version": version})
        elif request.filename and not new:
            request = _as_a_correction(caller, request, data)
        return import_contents(caller, request, data)


def _as_a_correction(caller: Caller, request: ImportFile, data: bytes) -> ImportFile:
    """Point the request at the memory imported from a file of this name, if the contents match.

    The name alone proves nothing: every event's export may be called attendees.csv.
    """
    if request.kind == "attachment":
        return request  # it is not read, so nothing could show that they match
    with caller.tenant.read() as log:
        earlier = imported_before(log, source_of(request.filename), *SCHEMAS)
        if earlier is None:
            return request
        is_shared = len(sharing_of_roster(log, earlier.header.subject).events) > 1
    target = {"memory_id": earlier.header.subject, "expected_version": earlier.header.version}
    as_a_whole = request.model_copy(update=target | {"dry_run": True, "mode": "replace"})
    preview = import_contents(caller, as_a_whole, data)
    assert isinstance(preview, FileImported)  # a dry run proposes nothing
    differs = preview.would_change and (preview.roster or preview.agenda or preview.calendar)
    if differs and is_shared:
        raise InvalidInput(
            f"a file of this name was imported as {earlier.header.subject}, which several events "
            "use. Add --memory with one event's id, or with that id to change them all."
        )
    if differs and not _is_mostly_the_same(preview):
        raise InvalidInput(
            f"a file of this name was imported as {earlier.header.subject}, and this one differs. "
            f"Add --memory {earlier.header.subject} to correct that, or --new to keep both."
        )
    return request.model_copy(update=target)


def _is_mostly_the_same(preview: FileImported) -> bool:
    if preview.changes is None:
        return False
    activities = preview.agenda.activities if preview.agenda else []
    size = preview.roster.attending if preview.roster else len(activities)
    stayed = size - preview.changes.came_count
    return stayed >= max(preview.changes.left_count, 1)
