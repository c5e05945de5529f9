"""The Python API: each tool as a typed method of `Mnemo`, with the results and the errors."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from mnemo.admin.backups.safekeeping import Safekeeping
from mnemo.admin.opening import open_store
from mnemo.admin.operator import WITHOUT_A_SERVER
from mnemo.audit.explain import Explain, Explained, explain
from mnemo.audit.impact import LISTED_BY_DEFAULT, GetImpact, Impact, impact
from mnemo.audit.record_decision import DecisionRecorded, RecordDecision, record_decision
from mnemo.audit.revoke import RevokeSource, SourceRevoked, revoke_source
from mnemo.common.progress import Control
from mnemo.core.caller import Caller, LinkOrigin
from mnemo.core.receipts.local import Receipts
from mnemo.core.shared_folder import Folder
from mnemo.core.writes.proposals import Verdict
from mnemo.core.writes.results import Proposed
from mnemo.describe.document import Paper
from mnemo.errors import (
    BookingConflict,
    Busy,
    ChainBroken,
    Forbidden,
    InvalidInput,
    LimitExceeded,
    MnemoError,
    NotFound,
    Revoked,
    RuleDenied,
    SolverUnavailable,
    StoreUnavailable,
    VersionConflict,
    WorkspaceRequired,
)
from mnemo.exports.export_workshop import Export, Exported, export_workshop
from mnemo.exports.formats.kinds import DocumentKind
from mnemo.exports.formats.registry import ExportFormat
from mnemo.exports.formats.term_file import TermFormat
from mnemo.i18n.phrases import Language
from mnemo.imports.import_file import import_file
from mnemo.imports.reply import FileImported
from mnemo.imports.request import GivenKind, ImportFile
from mnemo.memories.confirm import Confirm, Confirmed, confirm
from mnemo.memories.read import (
    GetHistory,
    GetMemory,
    GetStats,
    History,
    ListMemories,
    Memory,
    MemoryPage,
    Stats,
    get_memory,
    history,
    list_memories,
    stats,
)
from mnemo.memories.write import correct, forget, remember
from mnemo.memories.write_models import Correct, Corrected, Forget, Forgotten, Remember, Remembered
from mnemo.model.entries.memory import MemoryKind
from mnemo.notices.send_notices import Notices, SendNotices, send_notices
from mnemo.planning.check_plans import CheckPlans, PlansChecked, check_plans
from mnemo.planning.prepare import Prepare, Prepared, prepare_workshop
from mnemo.planning.workshop_template import GetTemplate, Template, workshop_template
from mnemo.recall.report import report
from mnemo.recall.search import Recall, Recalled, recall
from mnemo.review.check_memories import check_memories
from mnemo.review.results import CheckMemories, GetReport, MemoriesChecked, Report
from mnemo.schedules.find_time import FindTime, FreeTime, find_time
from mnemo.schedules.schedule import SESSIONS_BY_DEFAULT, GetSchedule, Schedule, schedule
from mnemo.semantic.background import Semantics
from mnemo.sharing.addresses import given_origin
from mnemo.sharing.share_workshop import Shared, ShareWorkshop, share_workshop
from mnemo.store.db.address import address_of
from mnemo.store.db.database import BUSY_TIMEOUT_SECONDS
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.teams.list_proposals import list_proposals
from mnemo.teams.proposal_models import ListProposals, ProposalPage, Reviewed, ReviewProposal
from mnemo.teams.review_proposal import review_proposal
from mnemo.teams.rules.check_rules import CheckRules, RulesChecked, check_rules

__all__ = [
    "BookingConflict",
    "Busy",
    "ChainBroken",
    "Confirmed",
    "Corrected",
    "DecisionRecorded",
    "Explained",
    "Exported",
    "FileImported",
    "Forbidden",
    "Forgotten",
    "FreeTime",
    "History",
    "Impact",
    "InvalidInput",
    "LimitExceeded",
    "MemoriesChecked",
    "Memory",
    "MemoryPage",
    "Mnemo",
    "MnemoError",
    "NotFound",
    "Notices",
    "PlansChecked",
    "Prepared",
    "ProposalPage",
    "Proposed",
    "Recalled",
    "Remembered",
    "Report",
    "Reviewed",
    "Revoked",
    "RuleDenied",
    "RulesChecked",
    "Schedule",
    "Shared",
    "SolverUnavailable",
    "SourceRevoked",
    "Stats",
    "StoreUnavailable",
    "Template",
    "VersionConflict",
    "WorkspaceRequired",
]

# Each is `{memory_id, version}`, or a result that has both, such as a hit.
Versions = Sequence[dict[str, Any] | BaseModel]
# Each is `{relation, memory_id}`, or a link as a read gave it.
Links = Sequence[dict[str, Any] | BaseModel]


class Mnemo:
    """A connection to a store, which is created, or upgraded from Mnemo 1.x, if need be.

    Threads may share one, and processes may share its file. Its receipts are its own.

        with Mnemo("events.db") as mnemo:
            fact = mnemo.remember("Keys", "At reception from 8:00.", ["call:caretaker"])
            mnemo.recall("keys").results[0].content
    """

    def __init__(
        self,
        db: str | PathLike[str],
        *,
        tenant: str = DEFAULT_TENANT,
        busy_timeout: float = BUSY_TIMEOUT_SECONDS,
        files: str | PathLike[str] | None = None,
        model: str | PathLike[str] | None = None,
        reranker: str | PathLike[str] | None = None,
        share_origin: str | None = None,
    ) -> None:
        links = LinkOrigin() if share_origin is None else given_origin(share_origin, "share_origin")
        folder = None if files is None else Folder(Path(files))
        database = open_store(db, upgrade_legacy=True, busy_timeout=busy_timeout)
        store = Tenant(database, tenant)
        semantics = Semantics(fspath(model or ""), fspath(reranker or ""))
        semantics.watch(store)
        self._caller = Caller(
            store,
            Receipts(),
            files=folder,
            semantics=semantics,
            actions=WITHOUT_A_SERVER,
            link_origin=links,
            may_send_mail=True,
        )
        self._safekeeping = Safekeeping(address_of(db), on_its_first_day=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._safekeeping.close()
        self._caller.semantics.close()
        self._caller.receipts.clear()
        self._caller.tenant.database.close()

    def embed(self) -> None:
        """Wait until the `model` has loaded and every memory is embedded. Recall does not wait."""
        self._caller.semantics.catch_up(self._caller.tenant)

    def remember(
        self,
        title: str | None = None,
        content: str | dict[str, Any] | None = None,
        source_refs: Sequence[str] | None = None,
        *,
        copy_of: str | None = None,
        patch: dict[str, Any] | None = None,
        based_on: Versions | None = None,
        kind: MemoryKind | None = None,
        tags: Sequence[str] | None = None,
        confidence: float | None = None,
        importance: float | None = None,
        links: Links | None = None,
        idempotency_key: str | None = None,
    ) -> Remembered | Proposed:
        """Store a new fact, or a workshop brief, as version 1 of a new memory."""
        return remember(self._caller, Remember.parse(_arguments(locals())))

    def correct(
        self,
        memory_id: str,
        expected_version: int,
        content: str | dict[str, Any] | None = None,
        source_refs: Sequence[str] | None = None,
        title: str | None = None,
        *,
        patch: dict[str, Any] | None = None,
        restore_version: int | None = None,
        based_on: Versions | None = None,
        kind: MemoryKind | None = None,
        tags: Sequence[str] | None = None,
        confidence: float | None = None,
        importance: float | None = None,
        links: Links | None = None,
        idempotency_key: str | None = None,
    ) -> Corrected | Proposed:
        """Add the next version, or raise `VersionConflict` if someone else already has."""
        return correct(self._caller, Correct.parse(_arguments(locals())))

    def forget(
        self,
        memory_id: str,
        expected_version: int,
        reason: str,
        *,
        idempotency_key: str | None = None,
    ) -> Forgotten | Proposed:
        """Take a memory out of recall and plans. Its history stays; `correct` brings it back."""
        return forget(self._caller, Forget.parse(_arguments(locals())))

    def confirm(
        self,
        memory_id: str,
        expected_version: int,
        source_refs: Sequence[str],
        *,
        distinct_from: str | None = None,
        idempotency_key: str | None = None,
    ) -> Confirmed | Proposed:
        """Back the current version with another source, or tell it from the one it resembles."""
        return confirm(self._caller, Confirm.parse(_arguments(locals())))

    def recall(
        self,
        query: str,
        limit: int = 5,
        include_superseded: bool = False,
        *,
        include_retired: bool = False,
        kind: MemoryKind | None = None,
        tags: Sequence[str] | None = None,
        influence_only: bool = False,
    ) -> Recalled:
        """Read-only. Search: `results` answer the query, `related` only touch it."""
        return recall(self._caller, Recall.parse(_arguments(locals())))

    def report(self, query: str, limit: int = 5, *, language: Language = "en") -> Report:
        """Read-only. What is stored on a subject, quoted and cited."""
        return report(self._caller, GetReport.parse(_arguments(locals())))

    def check_memories(self, limit: int = 10, offset: int = 0) -> MemoriesChecked:
        """Read-only. The duplicates, contradictions and stale facts among the live memories."""
        return check_memories(self._caller, CheckMemories.parse(_arguments(locals())))

    def list_memories(
        self,
        limit: int = 20,
        offset: int = 0,
        include_superseded: bool = False,
        *,
        include_retired: bool = False,
        newest_first: bool = False,
        content_schema: str | None = None,
    ) -> MemoryPage:
        """Read-only. One page of memories, in order of creation."""
        return list_memories(self._caller, ListMemories.parse(_arguments(locals())))

    def get_memory(
        self, memory_id: str, version: int | None = None, *, download: bool = False
    ) -> Memory:
        """Read-only. One version, whole: the current one by default."""
        return get_memory(self._caller, GetMemory.parse(_arguments(locals())))

    def history(self, memory_id: str, limit: int = 50, offset: int = 0) -> History:
        """Read-only. A memory's versions, oldest first."""
        return history(self._caller, GetHistory.parse(_arguments(locals())))

    def stats(self) -> Stats:
        """Read-only. How many memories, versions and releases there are."""
        return stats(self._caller, GetStats())

    def prepare_workshop(
        self,
        memory_id: str,
        expected_version: int,
        strategy: str | None = None,
        *,
        language: Language = "en",
        as_of: str | None = None,
        audience: str | None = None,
        with_people: bool = False,
        what_if: Sequence[dict[str, Any]] | None = None,
    ) -> Prepared:
        """Read-only. Plan a stored brief; a ready plan has a `plan_id` for this connection."""
        request = Prepare.parse(_arguments(locals()))
        return prepare_workshop(replace(self._caller, control=Control()), request)

    def export_workshop(
        self,
        plan_id: str | None = None,
        format: ExportFormat = "text",
        language: Language = "en",
        *,
        decision_id: str | None = None,
        since: str | None = None,
        audience: str | None = None,
        document: DocumentKind | None = None,
        timezone: str | None = None,
        paper: Paper = "a4",
        idempotency_key: str | None = None,
    ) -> Exported | Proposed:
        """Release a prepared plan, or reprint a release. Changed facts raise `VersionConflict`."""
        return export_workshop(self._caller, Export.parse(_arguments(locals())))

    def share_workshop(
        self,
        memory_id: str,
        audience: str | None = None,
        revoke: bool = False,
        *,
        revoke_all: bool = False,
        language: Language = "en",
    ) -> Shared:
        """Get or revoke a live link, which a `mnemo serve` on the same store answers."""
        return share_workshop(self._caller, ShareWorkshop.parse(_arguments(locals())))

    def send_notices(
        self,
        decision_id: str,
        audiences: Sequence[str] | None = None,
        since: str | None = None,
        send: bool = False,
        *,
        resend_unknown: bool = False,
        drafts: bool = False,
        language: Language = "en",
        limit: int | None = None,
        offset: int = 0,
    ) -> Notices:
        """A message for each person whom a release concerns. `send` needs `MNEMO_SMTP`."""
        return send_notices(self._caller, SendNotices.parse(_arguments(locals())))

    def check_plans(
        self, include_finished: bool = False, *, language: Language = "en"
    ) -> PlansChecked:
        """Read-only. Whether each brief's latest release still holds."""
        return check_plans(self._caller, CheckPlans.parse(_arguments(locals())))

    def schedule(
        self,
        start: str | None = None,
        end: str | None = None,
        who: str | None = None,
        room: str | None = None,
        memory_id: str | None = None,
        *,
        timezone: str | None = None,
        limit: int = SESSIONS_BY_DEFAULT,
        offset: int = 0,
        language: Language = "en",
        format: TermFormat | None = None,
        paper: Paper = "a4",
    ) -> Schedule:
        """Read-only. The released sessions of all events, or of one person, group or room."""
        return schedule(self._caller, GetSchedule.parse(_arguments(locals())))

    def find_time(
        self,
        resources: Sequence[str],
        minutes: int,
        start: str | None = None,
        end: str | None = None,
        within: dict[str, Any] | None = None,
        *,
        timezone: str | None = None,
        language: Language = "en",
    ) -> FreeTime:
        """Read-only. When some rooms and people are all free for that long."""
        return find_time(self._caller, FindTime.parse(_arguments(locals())))

    def workshop_template(self, name: str = "rotation", *, language: Language = "en") -> Template:
        """Read-only. A full brief to edit, and the guide to its fields."""
        return workshop_template(self._caller, GetTemplate.parse(_arguments(locals())))

    def import_file(
        self,
        filename: str | None = None,
        text: str | None = None,
        base64: str | None = None,
        source_refs: Sequence[str] | None = None,
        memory_id: str | None = None,
        expected_version: int | None = None,
        columns: dict[str, Any] | None = None,
        activities: Sequence[str] | None = None,
        dry_run: bool = False,
        *,
        title: str | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
        kind: GivenKind | None = None,
        mode: Literal["replace", "add"] | None = None,
        include_erased: bool | None = None,
        answers: dict[str, str] | None = None,
        language: Language = "en",
        idempotency_key: str | None = None,
    ) -> FileImported | Proposed:
        """Store a roster, an agenda, a calendar or an attachment, or a newer file in its place."""
        return import_file(self._caller, ImportFile.parse(_arguments(locals())))

    def record_decision(
        self,
        action: str,
        based_on: Versions,
        *,
        passed_over: list[str] | None = None,
        idempotency_key: str | None = None,
    ) -> DecisionRecorded | Proposed:
        """Record an action, or raise `VersionConflict` or `Revoked` if its facts no longer hold."""
        return record_decision(self._caller, RecordDecision.parse(_arguments(locals())))

    def explain(
        self,
        decision_id: str,
        format: Literal["json", "html"] = "json",
        *,
        since: str | None = None,
        include_personal: bool = False,
        language: Language = "en",
    ) -> Explained:
        """Read-only. What a decision rested on, and whether it still stands."""
        return explain(self._caller, Explain.parse(_arguments(locals())))

    def impact(
        self,
        memory_id: str | None = None,
        source: str | None = None,
        *,
        version: int | None = None,
        limit: int = LISTED_BY_DEFAULT,
        offset: int = 0,
    ) -> Impact:
        """Read-only. The versions and decisions that rest on a memory or a source."""
        return impact(self._caller, GetImpact.parse(_arguments(locals())))

    def revoke_source(
        self, source: str, reason: str, *, idempotency_key: str | None = None
    ) -> SourceRevoked | Proposed:
        """Revoke a source and all that rests on it, in one entry."""
        return revoke_source(self._caller, RevokeSource.parse(_arguments(locals())))

    def list_proposals(
        self,
        status: Literal["pending", "decided", "all"] = "pending",
        *,
        proposal_id: str | None = None,
        download: bool = False,
        limit: int = 20,
        offset: int = 0,
        language: Language = "en",
    ) -> ProposalPage:
        """Read-only. The changes that wait for a review, with the plans that they would break."""
        return list_proposals(self._caller, ListProposals.parse(_arguments(locals())))

    def review_proposal(
        self,
        proposal_id: str,
        verdict: Verdict,
        comment: str | None = None,
        *,
        idempotency_key: str | None = None,
    ) -> Reviewed:
        """Answer a proposal, or withdraw your own. A stale approval raises `VersionConflict`."""
        return review_proposal(self._caller, ReviewProposal.parse(_arguments(locals())))

    def check_rules(
        self, tool: str | None = None, arguments: dict[str, Any] | None = None
    ) -> RulesChecked:
        """Read-only. The rules in force, and what they would do to a call."""
        return check_rules(self._caller, CheckRules.parse(_arguments(locals())))


def _arguments(parameters: dict[str, object]) -> dict[str, object]:
    """A method's parameters are its request's fields, name for name."""
    return {name: value for name, value in parameters.items() if name != "self"}
