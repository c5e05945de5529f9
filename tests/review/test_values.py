"""Two ways of writing a value compare equal, and two values do not."""

import pytest

from mnemo.review.compare.text import sentences
from mnemo.review.compare.tokens import tokens


def value(text):
    [found] = [token.value for token in tokens(text) if token.value]
    return found


@pytest.mark.parametrize(
    "spellings",
    [
        "1200|1,200|1 200|1\u202f200|1.200|twelve hundred|mille deux cents|1.2k",
        "1200|one thousand two hundred",
        "91|quatre-vingt-onze|ninety-one|nonante et un",
        "171|cent soixante et onze|one hundred and seventy-one",
        "1 200,50 €|€1,200.50|1200.5 euros",
        "14h30|14 h 30|14:30|2:30 pm|2.30 p.m.|half past two|à quatorze heures trente|at 2.30",
        "noon|midi|12:00|12 pm|12h|at twelve",
        "midnight|minuit|12 am|00:00",
        "8 pm|20h|à huit heures du soir|eight o'clock in the evening",
        "90 min|1.5 hours|dure 1 h 30|an hour and a half|dure une heure et demie|1 hour 30 minutes",
        "two weeks|14 days|quatorze jours",
        "2027-03-01|1er mars 2027|March 1st, 2027|01/03/2027|1.3.27|Monday 1 March|1st of Mar",
        "06 39 98 12 34|06.39.98.12.34|+33 6 39 98 12 34|0639981234",
    ],
)
def test_spellings_of_one_value_agree(spellings):
    first, *others = spellings.split("|")
    assert [other for other in others if not value(first).agrees(value(other))] == []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("1,200", "1,2"),
        ("2:30 am", "14h30"),
        ("8h", "20h"),
        ("dure 2 h", "à 2 h"),
        ("20 €", "$20"),
        ("1 March 2027", "1 March 2028"),
        ("13/04/2027", "4 December 2027"),
        ("quatre-vingts", "vingt-quatre"),
    ],
)
def test_other_values_do_not(one, other):
    assert not value(one).agrees(value(other))


def test_a_date_in_digits_does_not_run_into_its_time():
    assert [token.value.kind for token in tokens("03.04.2027 10:00")] == ["date", "time"]


def test_a_sentence_ends_at_a_stop_or_a_line_and_not_in_an_abbreviation():
    text = "Ask M. Roy, or Dr. Li! It is 2.5 km.\n- On Sept. 3 at 2 p.m. sharp. « Oui. » Fin"
    assert list(sentences(text)) == [
        "Ask M. Roy, or Dr. Li!",
        "It is 2.5 km.",
        "- On Sept. 3 at 2 p.m. sharp.",
        "« Oui. »",
        "Fin",
    ]
