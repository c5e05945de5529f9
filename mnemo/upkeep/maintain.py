"""Put the review's findings to a model, and turn its answers into a contributor's proposals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mnemo.common.secrets.redaction import without_secrets
from mnemo.core.caller import Caller
from mnemo.core.writes.changes import NewConfirmation, NewVersion
from mnemo.core.writes.results import Proposed
from mnemo.core.writes.submit import Applied, submit
from mnemo.errors import InvalidInput, LimitExceeded, Revoked, RuleDenied, VersionConflict
from mnemo.memories.confirm import Confirm
from mnemo.memories.erased_text import require_nothing_erased
from mnemo.memories.write_models import Correct, Forget, Remember
from mnemo.model.entries.memory import Confirmation, Version
from mnemo.model.entries.sources import each_once
from mnemo.review.check_memories import check_memories
from mnemo.review.results import CheckMemories
from mnemo.upkeep.answers import Answer, BadAnswer, ask
from mnemo.upkeep.endpoint import Endpoint
from mnemo.upkeep.questions import ACTOR, Note, Question, questions, read_notes

MAX_FINDINGS = 1000


class Outcome(NamedTuple):
    says: str
    proposal_id: str | None = None


class Upkeep:
    """One run. Whoever starts it, it writes as a contributor, whose every change is reviewed."""

    def __init__(self, caller: Caller, endpoint: Endpoint) -> None:
        self._caller = replace(caller, actor=ACTOR, role="contributor")
        self._endpoint, self._sources = endpoint, [f"model:{endpoint.model}"]

    def questions(self) -> tuple[list[Question], int]:
        """List what is to be asked, and count the findings that are left to a person."""
        review = check_memories(self._caller, CheckMemories.model_construct(limit=MAX_FINDINGS))
        with self._caller.tenant.read() as log:
            return questions(log, review)

    def settle(self, question: Question) -> Outcome:
        """Ask one question, with no lock held, and propose what its answer comes to."""
        # A run takes minutes: a note may have been erased since it was listed.
        with self._caller.tenant.read() as log:
            notes = read_notes(log, question.about)
        if notes is None:
            return Outcome("not asked, as a note has changed")
        try:
            answer = Answer("keep_first")
            if question.kind != "merged":
                answer = ask(self._endpoint, question.kind, notes)
        except BadAnswer as why:
            return Outcome(f"answer refused, as {why}")
        if answer.verdict == "unsure":
            return Outcome("the model is unsure")
        try:
            says, done = self._propose(question, answer, notes)
        except (InvalidInput, LimitExceeded, Revoked, RuleDenied, VersionConflict) as refusal:
            return Outcome(f"draft refused: {refusal.message}")
        assert isinstance(done, Proposed)
        return Outcome(says, done.proposal_id)

    def _propose(
        self, question: Question, answer: Answer, notes: list[Note]
    ) -> tuple[str, Applied | Proposed]:
        first, second, *_ = notes
        match answer.verdict:
            case "keep_first" | "keep_second":
                kept, other = (first, second) if answer.verdict == "keep_first" else (second, first)
                return f"forget {other.ref.memory_id}", self._forget(other, kept, question)
            case "distinct":
                return "put the pair aside", self._put_aside(first, second)
            case "merge" | "rewrite":
                into = " into" if answer.verdict == "merge" else ""
                return f"{answer.verdict}{into} {first.ref.memory_id}", self._correct(answer, notes)
        return "a new fact", self._remember(answer, notes)

    def _forget(self, note: Note, kept: Note, question: Question) -> Applied | Proposed:
        # The reason outlives an erasure of the kept note, so it has none of its words.
        how = "Contradicted by" if question.kind == "contradiction" else "Repeats"
        cited = f"{kept.ref.memory_id}, version {kept.ref.version}"
        request = Forget(
            memory_id=note.ref.memory_id,
            expected_version=note.ref.version,
            reason=f"{how} {cited} ({self._sources[0]}).",
        )
        retirement = Version(title=note.body.title, reason=request.reason)
        change = NewVersion(version=retirement, replaces=note.ref, relies_on=kept.ref)
        return submit(self._caller, "forget", request, change)

    def _put_aside(self, note: Note, other: Note) -> Applied | Proposed:
        request = Confirm(
            memory_id=note.ref.memory_id,
            expected_version=note.ref.version,
            source_refs=self._sources,
            distinct_from=other.ref.memory_id,
        )
        backing = Confirmation(source_refs=tuple(self._sources))
        change = NewConfirmation(confirmation=backing, confirms=note.ref, distinct_from=other.ref)
        return submit(self._caller, "confirm", request, change)

    def _correct(self, answer: Answer, notes: list[Note]) -> Applied | Proposed:
        note, *others = notes
        # A merged note cannot rest on the one that it takes in, which is forgotten next.
        taken_in = others[0].ref if answer.verdict == "merge" else None
        basis = None if taken_in else [each.ref for each in others]
        fields = {"memory_id": note.ref.memory_id, "expected_version": note.ref.version}
        given = {"content": answer.content, "source_refs": self._sources, "based_on": basis}
        request = Correct.parse(fields | given)
        version = self._version(note.body.title, answer.content, notes if taken_in else ())
        version = version.following(note.body)
        with self._caller.tenant.read() as log:
            require_nothing_erased(log, log.version(note.ref.memory_id, note.ref.version), version)
        change = NewVersion(
            version=version,
            replaces=note.ref,
            based_on=tuple(basis) if basis else None,
            text_from=note.ref,
            also_from=taken_in,
            relies_on=taken_in,
            stands_alone=bool(taken_in),
        )
        return submit(self._caller, "correct", request, change)

    def _remember(self, answer: Answer, notes: list[Note]) -> Applied | Proposed:
        # It rests on all that the model saw, so that an erasure of any of it reaches the fact.
        basis = [note.ref for note in notes]
        given = {"title": answer.title, "content": answer.content, "based_on": basis}
        request = Remember.parse(given | {"source_refs": self._sources})
        change = NewVersion(
            version=self._version(answer.title, answer.content), based_on=tuple(basis)
        )
        return submit(self._caller, "remember", request, change)

    def _version(self, title: str, content: str, merged: Sequence[Note] = ()) -> Version:
        # However freely a merge is worded, a revocation of either note's source must reach it.
        theirs = (without_secrets(each) for note in merged for each in note.body.source_refs)
        sources = each_once([*self._sources, *theirs]).values()
        return Version(title=title, content=content, source_refs=tuple(sources))
