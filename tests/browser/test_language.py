"""The grammar and the strings, run by the browser that runs them for users."""

import json
import re

import pytest

from mnemo.exports.formats.registry import FORMATS
from mnemo.i18n.phrases import LANGUAGES
from tests.support import CASES, ROOT


def understood(page, phrases, language):
    return page.evaluate(
        """async ([phrases, language]) => {
             const { understand } = await import("./assistant/grammar/index.js");
             return phrases.map((phrase) => understand(phrase, language));
           }""",
        [phrases, language],
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_phrase_means_what_it_should(visit, demo, language):
    cases = json.loads((CASES / f"phrases-{language}.json").read_text("utf-8"))
    assert sum(case["means"]["intent"] != "unknown" for case in cases) >= 60
    page = visit(demo)
    for page_language in ("en", "fr"):
        meanings = understood(page, [case["say"] for case in cases], page_language)
        assert [(c, got) for c, got in zip(cases, meanings, strict=True) if got != c["means"]] == []


@pytest.mark.parametrize(("language", "column"), [("en", 1), ("fr", 2)])
def test_every_phrase_that_is_suggested_or_documented_is_understood(visit, demo, language, column):
    page = visit(demo)
    phrases = page.evaluate(
        """async (code) => {
             const { assistant } = await (await import("./app/i18n.js")).LANGUAGES[code].load();
             return [...Object.values(assistant.examples).flat(), assistant.isSick("Léa")];
           }""",
        language,
    )
    table = re.search(
        r"\| To \| Say.*?\n\n", (ROOT / "docs/browser.md").read_text("utf-8"), re.DOTALL
    )
    phrases += [row.split(" | ")[column].strip(" |") for row in table[0].strip().splitlines()[2:]]
    meanings = zip(phrases, understood(page, phrases, language), strict=True)
    assert [phrase for phrase, meaning in meanings if meaning["intent"] == "unknown"] == []


def test_each_language_of_the_server_has_the_strings_of_the_english_page(visit, demo):
    shapes = visit(demo).evaluate(
        """async () => {
             const shape = (value) =>
               typeof value === "object"
                 ? Object.fromEntries(Object.entries(value).map(([k, v]) => [k, shape(v)]))
                 : `${typeof value} ${typeof value === "function" ? value.length : ""}`;
             const { LANGUAGES } = await import("./app/i18n.js");
             const shapeOf = async ([code, { load }]) => [code, shape(await load())];
             return Object.fromEntries(await Promise.all(Object.entries(LANGUAGES).map(shapeOf)));
           }"""
    )
    assert shapes == dict.fromkeys(LANGUAGES, shapes["en"])
    assert set(shapes["en"]["formats"]["names"]) == set(FORMATS)


def test_every_rule_that_the_server_can_cite_has_its_words(visit, demo):
    source = "".join(
        file.read_text("utf-8")
        for part in ("model", "common")
        for file in (ROOT / "mnemo" / part).rglob("*.py")
    )
    rules = set(re.findall(r'field_error\(\s*"(\w+)"', source))
    worded = visit(demo).evaluate(
        "async () => Object.keys((await import('./app/i18n.js')).t.errors.rules)"
    )
    assert rules
    assert rules <= set(worded)
