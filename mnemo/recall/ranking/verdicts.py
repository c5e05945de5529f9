"""Fusing words with meaning, and telling an answer from a note that is only related.

No cosine alone can say when to stay silent, so meaning must be backed by words or be very close.

A hit answers if it has two thirds of the query, rare words weighing more, or if its meaning is
close. Failing that, one that has the question's subject does: "Where can I grab an easel?" finds
"Easels", and "passport renewal" does not find "Lease renewal".
"""

from collections.abc import Sequence
from dataclasses import dataclass

# Two words of three is no answer: the third may be the subject ("passport renewal fee").
_WORDS_ENOUGH = 2 / 3
_EVERY_WORD = 0.95
_SUBJECT_ENOUGH = 0.5
_NOT_A_HOMONYM = 0.15
# Where more notes have as much of a question, those words do not say which is meant.
_MAX_ON_THE_SUBJECT = 3
_WORDS_IN_EVIDENCE = 0.35
_EVIDENCE_ENOUGH = 0.64
_MEANING_ENOUGH = 0.7
# A little less will do for a note that stands far out from the other candidates.
_MEANING_IF_ALONE, _ALONE_BY = 0.56, 0.2
_USUAL_RANK = 5
_WORTH_LISTING = 0.3
_SHARE_OF_BEST = 0.8
_LOGIT_IN_SCORE = 0.05
SUBJECT_IS_ABSENT_BELOW = 0.15
"""How close the query's missing words, alone, must be to a note that has only some of it."""


@dataclass
class SearchCandidate:
    seq: int
    coverage: float
    score: float
    words: list[str]
    missing: list[str]
    similarity: float | None = None
    lead: float = 0
    lacks_the_subject: bool = False
    share_of_subject: float = 0
    """Like `coverage`, but by what each word does in the question and in the text."""

    @property
    def relevance(self) -> float:
        """The version's own evidence, from 0 to 1, without context from its neighbours."""
        return min(1, max(self.coverage, self._evidence))

    @property
    def is_worth_listing(self) -> bool:
        return self.coverage > 0 or self._evidence >= _WORTH_LISTING

    @property
    def has_the_words(self) -> bool:
        return self.coverage >= _WORDS_ENOUGH

    @property
    def leans_on_words(self) -> bool:
        """Whether it may be close only through shared words, so that the missing ones matter."""
        return (
            self.coverage > 0
            and self.is_close_in_meaning
            and (self.similarity or 0) < _MEANING_ENOUGH
        )

    @property
    def is_close_in_meaning(self) -> bool:
        stands_out = self.lead >= _ALONE_BY and (self.similarity or 0) >= _MEANING_IF_ALONE
        return (stands_out or self._evidence >= _EVIDENCE_ENOUGH) and not self.lacks_the_subject

    @property
    def _evidence(self) -> float:
        if self.similarity is None:
            return 0
        return self.similarity + _WORDS_IN_EVIDENCE * self.coverage


def measure_leads(candidates: Sequence[SearchCandidate]) -> None:
    """Set each candidate's lead in similarity over the fifth closest.

    With fewer than five, the lead is over a fixed value that stands for an unrelated note.
    """
    closest = sorted((each.similarity or 0 for each in candidates), reverse=True)
    usual = closest[_USUAL_RANK - 1] if len(closest) >= _USUAL_RANK else _WORTH_LISTING
    for each in candidates:
        each.lead = (each.similarity or 0) - usual


def answers(candidates: Sequence[SearchCandidate]) -> list[SearchCandidate]:
    """Select the candidates with enough evidence of their own that are close to the best."""
    standing = [each for each in candidates if each.has_the_words or each.is_close_in_meaning]
    standing = standing or _on_the_subject(candidates)
    best_score = max((each.score for each in standing), default=0)
    most_words = max((each.coverage for each in standing if each.has_the_words), default=0)
    return [
        each
        for each in standing
        if each.coverage >= _SHARE_OF_BEST * most_words
        and (
            each.score >= _SHARE_OF_BEST * best_score
            or each.coverage >= max(_WORDS_ENOUGH, _EVERY_WORD * most_words)
        )
    ]


def _on_the_subject(candidates: Sequence[SearchCandidate]) -> list[SearchCandidate]:
    """Select the few that have the question's subject, though it is worded unlike them."""
    most = max((each.share_of_subject for each in candidates), default=0)
    least = max(_SUBJECT_ENOUGH, _EVERY_WORD * most)
    found = [each for each in candidates if each.share_of_subject >= least]
    found = [each for each in found if each.similarity is None or each.similarity >= _NOT_A_HOMONYM]
    return found if len(found) <= _MAX_ON_THE_SUBJECT else []


def rerank(candidates: Sequence[SearchCandidate], logits: Sequence[float]) -> None:
    """Add a cross-encoder's logit to each score.

    It sees no neighbouring notes, so it does not replace the first-stage score.
    """
    lowest = min(logits, default=0)
    for candidate, logit in zip(candidates, logits, strict=True):
        candidate.score += _LOGIT_IN_SCORE * (logit - lowest)
