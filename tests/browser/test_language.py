"""The page's strings, run by the browser that runs them for users."""

import re

from mnemo.exports.formats.registry import FORMATS
from mnemo.i18n.phrases import LANGUAGES
from tests.support import ROOT


def test_each_language_of_the_server_has_the_strings_of_the_english_page(visit, demo):
    shapes = visit(demo).evaluate(
        """async () => {
             const shape = (value) =>
               typeof value === "object"
                 ? Object.fromEntries(Object.entries(value).map(([k, v]) => [k, shape(v)]))
                 : `${typeof value} ${typeof value === "function" ? value.length : ""}`;
             const { LANGUAGES } = await pageModule("app/i18n.js");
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
