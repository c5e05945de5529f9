import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo.store.search.terms import index_terms, query_terms


def finds(query, text):
    indexed = set(index_terms(text).split())
    return all(indexed.intersection(term) for term in query_terms(query))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ateliers", "atelier"),
        ("réserver", "RÉSERVÉES"),
        ("reservee", "réservation"),
        ("journal", "journaux"),
        ("première", "premier"),
        ("clés", "cle"),
        ("cœur", "coeur"),
        ("booking", "booked"),
        ("allergies", "allergy"),
        ("Łódź", "lodz"),
        ("ΟΔΌΣ", "οδος"),
        ("Straße", "strasse"),
        ("ﬁchier", "fichier"),
        ("€", "euros"),
        ("Wi-Fi", "wifi"),
        ("e-mails", "email"),
        ("1,200", "1200"),
        ("1\u202f450", "1450"),
        ("vidéo\u00adprojecteur", "videoprojecteur"),
    ],
)
def test_two_forms_of_a_word_find_each_other(one, other):
    assert finds(one, other)
    assert finds(other, one)


@pytest.mark.parametrize(
    ("query", "text"),
    [("passport", "pass"), ("art", "article"), ("2027-05-11", "2027-11-05"), ("书法", "法书")],
)
def test_a_look_alike_is_not_found(query, text):
    assert not finds(query, text)


@given(st.text())
def test_any_text_finds_itself_and_no_term_is_fts_syntax(text):
    assert finds(unicodedata.normalize("NFD", text), text)
    for term in query_terms(text):
        assert all(letter.isalnum() or not letter.isascii() for letter in "".join(term))


def test_the_index_of_a_huge_text_is_bounded_and_still_reaches_its_end():
    assert finds("zeppelin", "lorem ipsum dolor " * 100_000 + "zeppelin")
    assert len(index_terms("书法" * 1_000_000).split()) == 100_000
