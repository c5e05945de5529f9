"""What was known when a decision was made, and what has happened to it since."""

from typing import Any, Literal

from pydantic import Field

from mnemo.errors import NotFound
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import strategy_label
from mnemo.ledger.entry import DECISION_KINDS, Entry, Header
from mnemo.records.accountability import Decision
from mnemo.records.full_plan import FullPlan
from mnemo.records.patch import Edit
from mnemo.records.plan import Release
from mnemo.records.rules import RulesPassed
from mnemo.records.validation import Input, Record, quote
from mnemo.service import views
from mnemo.service.arguments import Handle, ReplyLanguage
from mnemo.service.authorship import Authorship, authorship_of
from mnemo.service.basis import direct_basis, revocation_reaching, whole_basis
from mnemo.service.caller import Caller
from mnemo.service.editing import edits
from mnemo.service.impact import decision_title
from mnemo.service.lookup import find_latest
from mnemo.service.proving import proof_file
from mnemo.service.standing import Standing, standing_of
from mnemo.store import graph
from mnemo.store.log import Log, read_body, read_version
from mnemo.verify.chain import check_in_place

_MOST_FACTS = 200
_LONGEST_FACT = 40_000
_LONGEST_NEW_TEXT = 1_000
# No id has these letters, so they can only be digits misread from paper.
_MISREAD = str.maketrans("oil", "011", " -_.,;")
_ID_DIGITS = 16


class Explain(Input):
    decision_id: Handle = Field(description="As on a printed plan, such as dec_1a2b3c4d5e6f7081.")
    format: Literal["json", "html"] = Field(
        default="json",
        description="`html` adds, in export_text, one file for people that verifies itself.",
    )
    language: ReplyLanguage = "en"


class Fact(Authorship, views.Shown):
    memory_id: str
    recorded_at: str
    actor: str
    direct: bool = Field(description="False if it is only in the basis of another fact.")


class PassedOver(Record):
    label: str
    strategy: str | None = None
    feasible: bool | None = None
    cost: dict[str, Any] = {}


class FactChange(Record):
    memory_id: str
    title: str
    version: int = Field(description="The version that the decision rests on.")
    current_version: int
    change: Literal["corrected", "forgotten", "revoked", "erased"]
    changed_at: str
    source_refs: list[str] = Field(description="Those of the current version.")
    content: str = Field(description="The start of the current text.")
    edits: list[Edit] = Field(description="The fields that differ now, if it is JSON.")


class Explained(Record):
    decision_id: str
    kind: Literal["release", "decision"]
    action: str = Field(description="What was decided; for a plan, its title.")
    memory_id: str | None = Field(description="A plan's brief.")
    release: int | None
    strategy: str | None
    strategy_label: str | None
    passed_over: list[PassedOver] = Field(description="Options that were offered and not chosen.")
    actor: str
    decided_by: str = Field(default="", description="The actor's name.")
    approved_by: str | None = Field(default=None, description="Set if it began as a proposal.")
    decided_at: str
    entry_hash: str
    rules: RulesPassed | None = Field(default=None, description="Those that it passed, if any.")
    basis: list[Fact] = Field(description="The facts as they stood, at any depth, nearest first.")
    total_basis: int
    standing: Standing
    summary: str = Field(description="The standing, in one sentence for the user.")
    reasons: list[str]
    superseded_by: str | None = Field(description="The decision id of the next release.")
    changes: list[FactChange] = Field(description="What has changed in the basis since.")
    filename: str | None = None
    content_type: str | None = None
    export_text: str | None = None
    note: str


def explain(caller: Caller, request: Explain) -> Explained:
    with caller.tenant.read() as log:
        entry = find_decision(log, request.decision_id)
        explained = _explained(log, entry, Phrasebook(request.language))
        if request.format == "json":
            return explained
        store = caller.tenant.database.address
        name, text = proof_file(log, store, entry, explained.standing, request.language)
    return explained.model_copy(
        update={"filename": name, "content_type": "text/html; charset=utf-8", "export_text": text}
    )


def find_decision(log: Log, typed: str) -> Entry:
    """By its id, as someone might copy it from a page."""
    digits = typed.lower().translate(_MISREAD)
    entry = log.latest(f"dec_{digits.removeprefix('dec') if len(digits) > _ID_DIGITS else digits}")
    if entry is None or entry.header.kind not in DECISION_KINDS:
        raise NotFound(
            f"there is no decision {quote(typed)}; its id is dec_ and 16 characters, as printed on "
            "a plan. check_plans lists the latest releases."
        )
    check_in_place(log, entry)
    return entry


def _explained(log: Log, entry: Entry, say: Phrasebook) -> Explained:
    header = entry.header
    release = read_body(entry, Release) if header.kind == "release" and not entry.erased else None
    decided = log.first_record(entry)
    authorship = authorship_of(log, entry)
    direct = direct_basis(log, entry)
    basis = whole_basis(log, direct)
    listed, stale = basis[:_MOST_FACTS], _on_changed_facts(log, entry, basis)
    facts = [
        views.bounded(
            _fact(log, each, decided, stale, direct=place < len(direct)), len(listed), _LONGEST_FACT
        )
        for place, each in enumerate(listed)
    ]
    changes = [change for each in basis if (change := _change(log, each))]
    standing, reasons = standing_of(log, entry, say)
    successor = graph.successor(log, header.seq)
    notes = ["Sources are as declared by whoever wrote each fact.", *views.notes_on(facts)]
    if len(basis) > len(listed):
        notes.append(f"Only the nearest {len(listed)} facts are listed; the HTML form has all.")
    return Explained(
        decision_id=header.subject,
        kind="release" if header.kind == "release" else "decision",
        action=decision_title(log, entry),
        memory_id=release.brief if release else None,
        release=release.release if release else None,
        strategy=release.chosen_strategy if release else None,
        strategy_label=_label(say, release, release.chosen_strategy) if release else None,
        passed_over=_passed_over(say, entry, release),
        actor=decided.actor,
        decided_by=authorship.written_by,
        approved_by=authorship.approved_by,
        decided_at=decided.at,
        entry_hash=entry.hash,
        rules=None if entry.erased else (release or read_body(entry, Decision)).rules,
        basis=facts,
        total_basis=len(basis),
        standing=standing,
        summary=say(f"verdict_{standing}"),
        reasons=reasons,
        superseded_by=None if successor is None else log.entry(successor).header.subject,
        changes=changes[:_MOST_FACTS],
        note=" ".join(notes),
    )


def _on_changed_facts(log: Log, decision: Entry, basis: list[Entry]) -> set[int]:
    """The facts whose own basis has changed, in one pass: each comes after all that it cites."""
    changed, stale = set(graph.outdated_under(log, decision.header.seq)), set()
    for header in sorted((each.header for each in basis), key=lambda header: header.seq):
        if any(seq in changed or seq in stale for seq in header.cites("basis")):
            stale.add(header.seq)
    return stale


def _fact(log: Log, entry: Entry, decision: Header, stale: set[int], *, direct: bool) -> Fact:
    header, body = entry.header, read_version(entry)
    current = find_latest(log, header.subject).header.version
    return Fact(
        **vars(views.shown_in(log, entry, body, current, decision, header.seq in stale)),
        **dict(authorship_of(log, entry)),
        memory_id=header.subject,
        recorded_at=views.recorded_at(entry, body),
        actor=header.actor,
        direct=direct,
    )


def _change(log: Log, entry: Entry) -> FactChange | None:
    header, latest = entry.header, find_latest(log, entry.header.subject)
    change: Literal["corrected", "forgotten", "revoked", "erased"]
    if (revocation := revocation_reaching(log, entry)) is not None:
        change, when = "revoked", log.first_record(revocation).at
    elif entry.erased and (erasure := log.erasure_of(header.seq)):
        change, when = "erased", erasure.at
    elif latest.hash != entry.hash:
        change = "forgotten" if latest.header.kind == "retirement" else "corrected"
        when = latest.header.at
    else:
        return None
    then, now = read_version(entry), read_version(latest)
    return FactChange(
        memory_id=header.subject,
        title=then.title or now.title,
        version=header.version,
        current_version=latest.header.version,
        change=change,
        changed_at=when,
        source_refs=list(now.source_refs),
        content=now.content[:_LONGEST_NEW_TEXT],
        edits=edits(then.content, now.content),
    )


def _passed_over(say: Phrasebook, entry: Entry, release: Release | None) -> list[PassedOver]:
    if release is None:
        others = () if entry.erased else read_body(entry, Decision).passed_over
        return [PassedOver(label=label) for label in others]
    return [
        PassedOver(
            label=_label(say, release, option.strategy),
            strategy=option.strategy,
            feasible=option.feasible,
            cost=option.model_dump(
                mode="json", exclude={"strategy", "feasible"}, exclude_none=True
            ),
        )
        for option in release.options
        if option.strategy != release.chosen_strategy
    ]


def _label(say: Phrasebook, release: Release, strategy: str) -> str:
    return strategy_label(say, strategy) if isinstance(release.plan, FullPlan) else say(strategy)
