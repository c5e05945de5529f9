"""Translate a phrase, from the catalogue of its language: `en.toml`, `fr.toml` and so on.

`{title}` writes a value. `{count:person|people}` writes a number, then the form that agrees with
it. Forms follow CLDR's order (zero, one, two, few, many, other), leaving out the categories that
the language does not have. The last form serves for all that remain, so Polish is
`{count:osoba|osoby|osób}`.
"""

import re
import tomllib
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from string import Formatter
from typing import Any, Literal, cast, get_args

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_LANGUAGE_ASKED = re.compile(rf"(?:^|[,\s])({'|'.join(LANGUAGES)})\b")
_PLURAL = re.compile(r"\{\w+:")
_PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


@cache
def catalogue(language: Language) -> Mapping[str, Mapping[str, str]]:
    """Read a language's phrases, by section and key."""
    return tomllib.loads((files("mnemo.i18n") / f"{language}.toml").read_text("utf-8"))


def preferred_language(chosen: str | None, accepted: str) -> Language:
    """The language `chosen` in an address, or else the first known one in a browser's list."""
    found = _LANGUAGE_ASKED.search(f"{chosen or ''},{accepted}".lower())
    return cast(Language, found[1]) if found else "en"


class Phrasebook(Formatter):
    """One section of a catalogue. Call it with a key and the phrase's values."""

    def __init__(self, language: Language, section: str = "general") -> None:
        self.language = language
        self.section = section

    def __call__(self, key: str, /, **values: object) -> str:
        phrase = catalogue(self.language)[self.section][key]
        # Only plurals need `Formatter`, which is written in Python and ten times slower.
        if _PLURAL.search(phrase):
            return self.vformat(phrase, (), values)
        return phrase.format(**values)

    def date(self, day: str, *, with_year: bool = True) -> str:
        """Write an ISO date in full, with its weekday."""
        return _date(day, self.language, "date" if with_year else "day")

    def short_date(self, day: str) -> str:
        """Write an ISO date for a table's cell."""
        return _date(day, self.language, "short_date")

    def all_of(self, items: Sequence[str]) -> str:
        """Write "a, b and c"."""
        return _listed(items, "standard", self.language)

    def one_of(self, items: Sequence[str]) -> str:
        """Write "a, b or c"."""
        return _listed(items, "or", self.language)

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        forms = format_spec.split("|")
        return f"{value} {forms[min(plural_index(value, self.language), len(forms) - 1)]}"


@lru_cache(maxsize=1024)
def plural_index(number: int, language: str) -> int:
    """Find the position of a number's plural form among those of the language."""
    from babel import Locale  # slow to load, and most calls write no plural and no date

    rule = Locale.parse(language).plural_form
    categories = [each for each in _PLURAL_CATEGORIES if each in rule.tags | {"other"}]
    return categories.index(rule(number))


@lru_cache(maxsize=1024)
def _date(day: str, language: Language, form: str) -> str:
    from babel.dates import format_date

    say, when = Phrasebook(language, "language"), date.fromisoformat(day)
    pattern = say(form, d=say("first_of_month") if when.day == 1 else "d")
    return format_date(when, pattern, locale=language)


def _listed(items: Sequence[str], style: Literal["standard", "or"], language: Language) -> str:
    from babel.lists import format_list

    return format_list(items, style, locale=language)
