"""Duplicate, contradiction or neither."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.review import compared, read_pairs, score
from mnemo.review.compare.facts import ComparableFact, compare
from mnemo.review.compare.verdict import Clash
from tests.support import brief

DEVELOPMENT = read_pairs("development")
WORDS = sorted({word for pair in DEVELOPMENT for word in pair.first.content.split()})
TEXTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), min_size=1, max_size=12).map(
    " ".join
)


def label(one, other):
    verdict = compare(one, other)
    return "contradiction" if isinstance(verdict, Clash) else verdict or "neither"


def test_nine_flags_in_ten_are_right_on_the_measured_pairs():
    pairs = read_pairs("measured")
    assert (len(pairs), sum(pair.label == "harmless" for pair in pairs)) == (100, 50)
    got = score(pairs, compared)
    assert got.precision >= 0.9
    assert got.recall >= 0.6


def test_on_the_development_pairs_the_only_errors_are_a_few_misses():
    seen = [(pair, label(pair.first, pair.second)) for pair in DEVELOPMENT]
    errors = [(pair, got) for pair, got in seen if got != pair.label]
    assert [e for e in errors if (e[0].label, e[1]) != ("contradiction", "neither")] == []
    assert len(errors) <= 5


def test_order_does_not_matter_and_both_parts_are_quoted():
    for _, first, second in DEVELOPMENT:
        assert label(first, second) == label(second, first)
        if isinstance(clash := compare(first, second), Clash):
            for fact, said in ((first, clash.first), (second, clash.second)):
                assert said.part
                assert said.part in said.quote
                assert said.quote in fact.content


@pytest.mark.parametrize(
    ("first", "second", "found"),
    [
        ("The Loft seats 20.", "The Loft holds twenty-four.", ("number", "20", "twenty-four")),
        ("Le bail finit le 31 août.", "The lease ends on 30 June.", ("date", "31 août", "30 June")),
        ("Lunch is at 14h30.", "Lunch is at 2 pm.", ("time", "14h30", "2 pm")),
        ("Yoga is in room 2.", "Yoga is held in the Loft.", ("place", "room 2", "Loft")),
        ("Lou can drive.", "Lou can’t drive.", ("negation", "Lou can drive", "Lou can’t drive")),
    ],
)
def test_a_contradiction_says_what_differs(first, second, found):
    clash = compare(ComparableFact("Note", first), ComparableFact("Note", second))
    assert (clash.differs, clash.first.part, clash.second.part) == found


def test_decomposed_accents_are_read_and_quoted_as_stored():
    stored = unicodedata.normalize("NFD", "La fête a lieu le 3 février.")
    clash = compare(
        ComparableFact("Fête", stored), ComparableFact("Fête", "La fête a lieu le 10 février.")
    )
    assert clash.first == (stored, unicodedata.normalize("NFD", "3 février"))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, "duplicate"),
        ({"participants": 15}, "contradiction"),
        ({"start": "10:30"}, "contradiction"),
        ({"start": "14:00", "end": "16:00"}, "neither"),
        ({"event_date": "2026-11-13", "participants": 15}, "neither"),
        ({"title": "Weaving", "participants": 15}, "neither"),
    ],
)
def test_briefs_compare_by_field_within_one_run(changes, expected):
    other = ComparableFact("Brief", json.dumps(brief(**changes), indent=2))
    assert label(ComparableFact("Brief", json.dumps(brief())), other) == expected


def test_long_notes_that_only_open_alike_are_not_duplicates():
    opening = "The keys are at reception. " * 100
    assert (
        label(
            ComparableFact("Keys", opening + "Ask Lou."),
            ComparableFact("Keys", opening + "Ask Sam."),
        )
        == "neither"
    )


@settings(max_examples=50)
@given(TEXTS, TEXTS)
def test_any_text_can_be_compared_and_none_contradicts_itself(one, other):
    first, second = ComparableFact("Note", one), ComparableFact("Note", other)
    assert label(first, second) == label(second, first)
    assert label(first, ComparableFact("Note", f"{one} ")) != "contradiction"


@pytest.mark.parametrize(
    ("number", "expected"), [(20270041, "contradiction"), (20270042, "neither")]
)
def test_every_digit_of_a_long_number_says_which_thing_is_meant(number, expected):
    first = ComparableFact("Note", "Invoice 20270041 costs 300 €.")
    assert label(first, ComparableFact("Note", f"Invoice {number} costs 450 €.")) == expected


@pytest.mark.parametrize(
    ("title", "one", "other", "expected"),
    [
        ("Coffee break", "Coffee break at 10:30.", "Coffee break at 15:00.", "neither"),
        ("Pause café", "Elle est à 10h30.", "Elle est à 15h30.", "neither"),
        ("WC", "Toilets are on the ground floor.", "Toilets are on the first floor.", "neither"),
        ("Yoga", "Le cours a lieu le mardi.", "Le cours a lieu le jeudi.", "neither"),
        ("Judo", "Judo class at 9:00.", "Judo class at 18:00.", "neither"),
        ("Coffee break", "Coffee break at 10:30.", "Coffee break at 11:00.", "contradiction"),
        ("Break", "Coffee break at 10:30.", "The coffee break is now at 15:00.", "contradiction"),
        ("Lunch break", "Lunch break at 12:00.", "Lunch break at 14:00.", "contradiction"),
        ("Yoga", "Yoga is on Mondays.", "Yoga has moved to Thursdays.", "contradiction"),
        ("Yoga", "The yoga class costs 8 €.", "The yoga class costs 10 €.", "contradiction"),
    ],
)
def test_what_comes_in_several_disagrees_only_if_it_has_changed(title, one, other, expected):
    assert label(ComparableFact(title, one), ComparableFact(title, other)) == expected
