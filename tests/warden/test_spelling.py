import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo.core.erased.plain_text import words_of
from mnemo.warden.spelling import Finder, name_pattern, replaced


def without(name, text):
    return replaced(text, Finder([name_pattern(words_of(name))]).spans(text), "X")


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("Ann", "Annual: ANN, Joann, ann's", "Annual: X, Joann, X's"),
        ("Li Na", "Lina and li-na", "Lina and X"),
        ("Guest 1", "Guest 12, guest 1.", "Guest 12, X."),
        ("Jörg Weiß", "für JORG WEISS!", "für X!"),
        ("Gaëtan N’Diavel", "gaetan n'diavel, GaetanNDiavel", "X, X"),
        ('Ann "Nan" Lee', 'for Ann "Nan" Lee', "for X"),
        ("Οδυσσέας Ρήγας", "ΟΔΥΣΣΕΑΣ ΡΗΓΑΣ.", "X."),
        ("Işıl Çelik", "IŞIL ÇELİK", "X"),
        ("山田 太郎", "明日は山田太郎さんが来る", "明日はXさんが来る"),
        ("김민수", "내일 김민수가 온다", "내일 X가 온다"),
        ("ليلى حداد", "مع ليلى حداد غدا", "مع X غدا"),
        ("Nadia", r"C:\nadia and\nNadia", r"C:\X and\nX"),
    ],
)
def test_a_name_is_found_whole_and_only_whole(name, text, left):
    assert without(name, text) == left


@given(
    around=st.text(st.characters(codec="utf-8"), max_size=12),
    escape=st.sampled_from([str, quote, lambda text: json.dumps(text)[1:-1]]),
)
def test_whatever_is_around_a_name_stays(around, escape):
    before, after = escape(f"{around} / "), escape(f" / {around}")
    assert without("Zoé Bœuf", before + escape("ZOÉ BŒUF") + after) == f"{before}X{after}"
