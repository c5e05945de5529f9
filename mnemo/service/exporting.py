"""Releasing a prepared plan: through the gate, into the ledger, then onto the page."""

import json
from typing import Any, Literal

from pydantic import Field

from mnemo.formats import advice, plan_text, programme_text
from mnemo.formats.notices import notices
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.ledger.entry import Entry
from mnemo.records.brief import Brief
from mnemo.records.changes import changes_between
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import Plan, Release
from mnemo.records.schemas import parse_structured
from mnemo.records.validation import Record
from mnemo.service import gate
from mnemo.service.arguments import Audience, Handle, ReplyLanguage, Write
from mnemo.service.caller import Caller
from mnemo.service.idempotency import once
from mnemo.service.preparing import BriefVersion, basis_item, refuse_audience
from mnemo.service.releases import Released, facts_of, last_release
from mnemo.store.log import Log, read_body
from mnemo.store.writer import LogWriter, new_id

ExportFormat = Literal["text", "json"]
_FILES = {"text": ("txt", "text/plain;charset=utf-8"), "json": ("json", "application/json")}


class Export(Write):
    plan_id: Handle = Field(description="The `plan_id` of a ready plan, from prepare_workshop.")
    format: ExportFormat = Field(
        default="text", description="`text` for people, `json` for programs."
    )
    language: ReplyLanguage = "en"
    audience: Audience = None


class Exported(Record):
    status: Literal["exported"] = "exported"
    plan_id: str
    decision_id: str
    release: int
    brief: BriefVersion
    checked_at: str
    filename: str
    content_type: str
    export_text: str
    notice: str


def export_workshop(caller: Caller, request: Export) -> Exported:
    receipt, say = caller.receipts.find(request.plan_id), Phrasebook(request.language)
    draft = receipt.draft
    # Made ready first, so that an unknown audience is refused before anything is recorded.
    content = _content(caller, draft, say, request.audience)
    with caller.tenant.write(caller.actor) as log:
        latest = last_release(log, draft.brief)
        basis = gate.admit(log, receipt, latest)
        released = Released.of(once(log, request, lambda: _release(log, draft, latest, basis)))

    body = read_body(basis[0], Version)
    stamp = plan_text.Stamp(
        brief=draft.basis[0],
        source_refs=body.source_refs,
        linked=tuple((read_body(entry, Version).title, basis_item(entry)) for entry in basis[1:]),
        release=released.release.release,
        decision_id=released.decision_id,
        checked_at=log.now,
    )
    file = content or _SimpleFile(say, body, released.release)
    if isinstance(file, _FullFile):
        with caller.tenant.read() as later:
            file.compare_with(later, released.predecessor(later))
    extension, content_type = _FILES[request.format]
    stem = plan_text.file_stem(file.title, file.date, request.audience or "")
    return Exported(
        plan_id=request.plan_id,
        decision_id=stamp.decision_id,
        release=stamp.release,
        brief=BriefVersion.of(basis[0], body),
        checked_at=stamp.checked_at,
        filename=f"{stem}-r{stamp.release}.{extension}",
        content_type=content_type,
        export_text=_render(say, file, released.release, stamp, request.format),
        notice=f"{say('snapshot')} {say('books_nothing')}",
    )


def _release(log: LogWriter, draft: Release, latest: Released | None, basis: list[Entry]) -> Entry:
    """The brief's latest release if it has this plan and this basis; otherwise the next one."""
    if latest is not None and latest.release.is_same_as(draft):
        return latest.entry
    deps = [entry.cited_as("basis") for entry in basis]
    deps += [latest.entry.cited_as("supersedes")] if latest else []
    number = latest.release.release + 1 if latest else 1
    return log.append(
        "release", new_id("dec"), 1, draft.model_copy(update={"release": number}), deps
    )


class _SimpleFile:
    def __init__(self, say: Phrasebook, body: Version, release: Release) -> None:
        brief, plan = parse_structured(body.content), release.plan
        assert isinstance(brief, Brief)
        assert isinstance(plan, Plan)
        self._say, self._brief, self._plan = say, brief, plan
        self.title, self.date = brief.title, plan.date

    def text(self, _strategy: str) -> list[list[str]]:
        return plan_text.running_order(self._say, self._brief, self._plan)

    def data(self) -> dict[str, Any]:
        return self._plan.model_dump(mode="json") | {"waiting_list": []}


class _FullFile:
    def __init__(self, programme: Programme, plan: FullPlan, audience: str | None) -> None:
        self._programme, self._plan, self._audience = programme, plan, audience
        self._slots = programme.for_audience(plan, audience)
        self._previous: FullPlan | None = None
        self.title, self.date = programme.facts.brief.title, next(iter(programme.facts.days))

    def compare_with(self, log: Log, earlier: Released | None) -> None:
        if earlier is not None:
            self._previous = earlier.full_plan
            self._programme = Programme(
                self._programme.say, self._programme.facts, earlier.facts(log)
            )

    def text(self, strategy: str) -> list[list[str]]:
        return programme_text.running_order(
            self._programme, self._plan, self._previous, strategy, self._audience
        )

    def data(self) -> dict[str, Any]:
        programme, plan, audience = self._programme, self._plan, self._audience
        sessions = [
            programme.named_session(slot).model_dump(exclude={"names"}) for slot in self._slots
        ]
        kind, _, key = (audience or "").partition(":")
        for session in sessions if kind == "person" and key in programme.facts.people else ():
            session["people"] = [id_ for id_ in session["people"] if id_ == key]
        waiting = (
            programme.roster_ids(plan.waiting_list) if audience in (None, "waiting_list") else []
        )
        shown = {id_ for session in sessions for id_ in session["people"]}.union(waiting)
        ids = {slot.id for slot in self._slots}
        changes = [
            c for c in changes_between(self._previous, plan) if not audience or c.session in ids
        ]
        told = notices(programme, self._previous, plan)
        return {
            "timezone": plan.timezone,
            "cancelled": plan.cancelled,
            "audience": audience,
            "sessions": sessions,
            "scheduled_participants": len(plan.placed),
            "waitlisted_participants": len(plan.waiting_list),
            "waiting_list": waiting,
            "groups": {name: [i for i in ids if i in shown] for name, ids in plan.groups.items()},
            "names": {id_: programme.person(id_) for id_ in programme.facts.people if id_ in shown},
            "resources": {
                k: {"kind": r.kind, "name": r.name} for k, r in programme.facts.resources.items()
            },
            "changes": [
                {
                    "session": id_,
                    **{
                        k: s and programme.session(s).model_dump()
                        for k, s in (("before", b), ("after", a))
                    },
                }
                for id_, b, a in changes
            ],
            "notices": [each.model_dump() for each in told if audience in (None, each.audience)],
        }


def _content(
    caller: Caller, draft: Release, say: Phrasebook, audience: str | None
) -> _FullFile | None:
    if not isinstance(draft.plan, FullPlan):
        refuse_audience(audience)
        return None
    with caller.tenant.read() as log:
        return _FullFile(Programme(say, facts_of(log, draft)), draft.plan, audience)


def _render(
    say: Phrasebook,
    file: _SimpleFile | _FullFile,
    release: Release,
    stamp: plan_text.Stamp,
    format: ExportFormat,
) -> str:
    if format == "text":
        return plan_text.render_release(say, file.title, file.text(release.chosen_strategy), stamp)
    head = {
        "schema": "workshop-plan-v1",
        "title": file.title,
        "release": stamp.release,
        "decision_id": stamp.decision_id,
        "checked_at": stamp.checked_at,
        "as_of": release.as_of,
        "strategy": release.chosen_strategy,
        "basis": [item.model_dump() for item in release.basis],
        "limits": advice.limits(say),
    }
    return json.dumps(head | file.data(), ensure_ascii=False, indent=1) + "\n"
