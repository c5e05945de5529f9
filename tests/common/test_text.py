import pytest

from mnemo.common import text

TYPED = " Łucja  CŒUR-Éloi が "


@pytest.mark.parametrize(
    ("fold", "expected"),
    [
        (text.without_extra_spaces, "Łucja CŒUR-Éloi が"),
        (text.without_case, "łucja cœur-éloi が"),
        (text.without_latin_accents, "łucja cœur-eloi か\u3099"),
        (text.without_accents, "łucja cœur-eloi か"),
        (text.without_special_letters, " lucja  coeur-eloi か "),
    ],
)
def test_each_fold_removes_what_it_says_and_no_more(fold, expected):
    assert fold(TYPED) == expected
