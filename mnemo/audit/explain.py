"""`explain`: what was known when a decision was made, and what has happened to it since."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from mnemo.audit.impact import decision_title
from mnemo.audit.proof_file import proof_file
from mnemo.common.validation import Input, Record
from mnemo.core.arguments import Handle, ReplyLanguage
from mnemo.core.caller import Caller
from mnemo.core.queries import views
from mnemo.core.queries.authorship import Authorship, authorship_of
from mnemo.core.queries.basis import direct_basis, revocation_reaching, whole_basis
from mnemo.core.queries.decision_ids import Since, find_decision, find_release, number_of
from mnemo.core.queries.versions import find_latest
from mnemo.core.screening import as_shown_to
from mnemo.core.tool import tool
from mnemo.describe.programme import strategy_label
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry, Header
from mnemo.model.entries.decisions import Decision
from mnemo.model.entries.release import ChosenIn, Release
from mnemo.model.entries.rules import RulesPassed
from mnemo.model.event.plan import FullPlan
from mnemo.model.patch import Edit, edits
from mnemo.planning.preview import MAX_ITEMS
from mnemo.planning.release_changes import Told, told
from mnemo.planning.standings import Standing, standing_of
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body, read_version

_MAX_FACTS = 200
_MAX_FACT = 40_000
_MAX_NEW_TEXT = 1_000


class Explain(Input):
    decision_id: Handle = Field(description="As on a printed plan, such as dec_1a2b3c4d5e6f7081.")
    format: Literal["json", "html"] = Field(
        default="json",
        description="`html` adds, in export_text, one file for people that verifies itself.",
    )
    language: ReplyLanguage = "en"
    since: Since = None
    include_personal: bool = Field(
        default=False,
        description="With `html`: also put rosters and people's details in the proof, which "
        "otherwise holds only their hashes. Only if the user asks for them.",
    )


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


class Explained(Told):
    decision_id: str
    kind: Literal["release", "decision"]
    action: str = Field(description="What was decided; for a plan, its title.")
    memory_id: str | None = Field(description="A plan's brief.")
    release: int | None
    strategy: str | None
    strategy_label: str | None
    chosen_in: ChosenIn | None = Field(
        description="Where a person picked it, if the server saw it."
    )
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


@tool(
    "Explain a decision",
    role="reader",
    judges_plans=True,
    description="Say what was known when a decision or a released plan was made: the facts as "
    "they stood, their sources, who and when, the options passed over, and what has changed "
    "since. Use it too when someone asks whether a printed plan is still current: give its "
    "decision id. For a release it also gives the `notices` to send and the `session_changes`, "
    "since the last release that differed or since `since`.",
)
def explain(caller: Caller, request: Explain) -> Explained:
    say = Phrasebook(request.language)
    with caller.tenant.read() as log:
        entry = find_decision(log, request.decision_id)
        explained = _explained(log, as_shown_to(caller, log), entry, say)
        if request.format == "html":
            store = caller.tenant.database.address
            name, text = proof_file(
                log,
                store,
                entry,
                explained.standing,
                request.language,
                include_personal=request.include_personal,
            )
            file = {
                "filename": name,
                "content_type": "text/html; charset=utf-8",
                "export_text": text,
            }
            explained = explained.model_copy(update=file)
        if explained.release is None and request.since is None:
            return explained
        released = find_release(log, request.decision_id)
        since = number_of(log, request.since, released.release.brief, released.release.release)
    if explained.standing == "revoked":
        return explained
    return _with_notices(explained, told(caller.tenant, released, since, say))


def _with_notices(explained: Explained, told: Told) -> Explained:
    lists: dict[str, Sequence[Record]] = {
        "notices": told.notices,
        "session_changes": told.session_changes,
    }
    notes = [
        f"Only {MAX_ITEMS} of the {len(items)} {name} are listed; the json export has them all."
        for name, items in lists.items()
        if len(items) > MAX_ITEMS
    ]
    if told.notices and explained.standing in ("superseded", "broken"):
        notes.append("This release no longer stands, so its notices are not to be sent.")
    listed = {name: items[:MAX_ITEMS] for name, items in lists.items()}
    note = " ".join((explained.note, *notes))
    return explained.model_copy(update=dict(told) | listed | {"note": note})


def _explained(log: Log, shown: Log, entry: Entry, say: Phrasebook) -> Explained:
    """Build the explanation. `shown` is the same log, less what the caller may not read."""
    header = entry.header
    release = read_body(entry, Release) if header.kind == "release" and not entry.erased else None
    decided = log.first_record(entry)
    authorship = authorship_of(log, entry)
    direct = direct_basis(shown, entry)
    basis = whole_basis(shown, direct)
    listed, stale = basis[:_MAX_FACTS], _on_changed_facts(log, entry, basis)
    facts = [
        views.bounded(
            _fact(shown, each, decided, stale, direct=place < len(direct)),
            len(listed),
            _MAX_FACT,
        )
        for place, each in enumerate(listed)
    ]
    changes = [change for each in basis if (change := _change(shown, each))]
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
        chosen_in=release.chosen_in if release else None,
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
        summary=say(_verdict(standing, is_plan=release is not None)),
        reasons=reasons,
        superseded_by=None if successor is None else log.entry(successor).header.subject,
        changes=changes[:_MAX_FACTS],
        note=" ".join(notes),
    )


def _verdict(standing: str, *, is_plan: bool) -> str:
    """A plan is judged against the new facts, so an outdated one is known to hold."""
    return "verdict_outdated_plan" if is_plan and standing == "outdated" else f"verdict_{standing}"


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
        **vars(views.shown_version(log, entry, body, current, decision, header.seq in stale)),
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
        content=now.content[:_MAX_NEW_TEXT],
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
