import pytest

from mnemo.recall.ranking.verdicts import SearchCandidate, answers, measure_leads


def candidates(*similarities, coverage=0):
    found = [
        SearchCandidate(seq, coverage, each, [], [], each) for seq, each in enumerate(similarities)
    ]
    measure_leads(found)
    return found


@pytest.mark.parametrize(
    ("similarities", "answering"),
    [
        ((0.6, 0.35, 0.3, 0.3, 0.3), [0]),
        ((0.6, 0.59, 0.3, 0.3, 0.3), [0, 1]),
        ((0.6, 0.55, 0.5, 0.5, 0.5), []),
        ((0.5, 0.1, 0.1, 0.1, 0.1), []),
        ((0.7, 0.55, 0.55, 0.55, 0.55), [0]),
        ((0.6,), [0]),
    ],
)
def test_meaning_alone_answers_if_it_is_very_close_or_far_ahead(similarities, answering):
    assert [each.seq for each in answers(candidates(*similarities))] == answering


def test_missing_words_are_questioned_only_where_the_others_carry_the_match():
    assert [each.leans_on_words for each in candidates(0.8, 0.5, coverage=0.5)] == [False, True]
