"""The catalogues agree with each other and with the code, and plurals follow each language."""

import subprocess
import sys
from importlib.resources import files
from string import Formatter

import pytest

from mnemo.i18n.phrases import LANGUAGES, Phrasebook, catalogue, plural_index
from mnemo.model.event.finding_codes import FindingCode
from mnemo.model.event.templates import is_sample, sample_briefs
from tests.support import ROOT

EACH_LANGUAGE = pytest.mark.parametrize("language", LANGUAGES)


def fields(language):
    """The name and the plural forms of each placeholder, by phrase."""
    return {
        f"{section}.{key}": [(name, forms) for _, name, forms, _ in Formatter().parse(text) if name]
        for section, phrases in catalogue(language).items()
        for key, text in phrases.items()
    }


def placeholders(language):
    return {key: {name for name, _ in found} for key, found in fields(language).items()}


def test_the_languages_are_those_that_have_a_catalogue():
    names = {file.name for file in files("mnemo.i18n").iterdir() if file.name.endswith(".toml")}
    assert names == {f"{language}.toml" for language in LANGUAGES}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_a_catalogue_has_the_keys_and_placeholders_of_the_english_one(language):
    assert placeholders(language) == placeholders("en")


@EACH_LANGUAGE
def test_each_finding_code_has_a_phrase_and_each_phrase_a_code(language):
    assert set(catalogue(language)["findings"]) == set(FindingCode)


@EACH_LANGUAGE
def test_each_plural_has_the_forms_that_its_language_needs(language):
    needed = len({plural_index(number, language) for number in range(1000)})
    plurals = [(key, forms) for key, all_ in fields(language).items() for _, forms in all_ if forms]
    assert plurals
    assert [key for key, forms in plurals if len(forms.split("|")) < needed] == []


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("en", "one|other", {0: "other", 1: "one", 2: "other"}),
        ("fr", "one|other", {0: "one", 1: "one", 2: "other", 1_000_000: "other"}),
        ("pl", "one|few|many", {0: "many", 1: "one", 2: "few", 5: "many", 12: "many", 22: "few"}),
        ("cs", "one|few|other", {1: "one", 4: "few", 5: "other"}),
        (
            "ar",
            "zero|one|two|few|many|other",
            {0: "zero", 1: "one", 2: "two", 3: "few", 11: "many", 100: "other"},
        ),
        ("ja", "other", {0: "other", 1: "other"}),
    ],
)
def test_a_number_takes_the_form_that_its_language_gives_it(language, forms, expected):
    written = [Phrasebook(language).format(f"{{n:{forms}}}", n=number) for number in expected]
    assert written == [f"{number} {form}" for number, form in expected.items()]


def test_babel_is_loaded_by_the_first_plural():
    code = """if True:
        import sys
        from mnemo.i18n.phrases import Phrasebook
        say = Phrasebook("fr")
        print(say("group_named", group=1), "babel" in sys.modules)
        print(say("head_count", participants=2), "babel" in sys.modules)
    """
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.splitlines() == ["Groupe 1 False", "2 personnes True"]


def test_a_template_in_any_language_books_nothing_until_it_is_renamed():
    for brief in sample_briefs():
        for resource in brief["resources"].values():
            assert is_sample(brief["title"], resource["name"])
            assert not is_sample("Open day", resource["name"])
        assert not is_sample(brief["title"], "Studio B")


@pytest.mark.parametrize(
    ("language", "day", "in_full", "short"),
    [
        ("en", "2027-02-09", "Tuesday 9 February 2027", "Tue 9 Feb 2027"),
        ("en", "2027-03-01", "Monday 1 March 2027", "Mon 1 Mar 2027"),
        ("fr", "2027-03-01", "lundi 1er mars 2027", "lun. 1er mars 2027"),
    ],
)
def test_a_date_has_its_day_before_its_month(language, day, in_full, short):
    say = Phrasebook(language)
    assert (say.date(day), say.short_date(day)) == (in_full, short)
    assert say.date(day, with_year=False) == in_full.removesuffix(" 2027")
