"""The titles in a cell, where a comma may separate two of them or belong to one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise

from mnemo.common.text import without_extra_spaces
from mnemo.imports.readers.roster.answers import is_nothing
from mnemo.imports.readers.tables.cells import fold

_SEPARATOR = re.compile(r"([,;|\n]| [/+] )")
_STRONG_SEPARATOR = re.compile(r"[;|\n]")
# What a form adds to a title: "Yoga (10:00, gym)", "Yoga - 12 places".
_DETAIL = re.compile(r" ?[(\[][^()\[\]]*[)\]]$| [–—-] [^,;|]*$")
# What it puts before one: "1 - Yoga", "B. Yoga", "Atelier 3 : Yoga", "10h30 Yoga".
_LABEL = re.compile(
    r"(?i)^((atelier|workshop|session|activit[éy]|option) ?)?"
    r"((n° ?|#)?(\d{1,2}|[a-z]) ?[-–—:.)] |(?<=[a-zé] )(: )?"
    r"|\d\d?[:h]\d*( ?[-–] ?\d\d?[:h]\d*)? ([-–:] )?)"
)
_MAX_TITLE = 200
_MAX_PIECES = 400


class Offer:
    """The activities on offer, found again whatever their case, accents or punctuation."""

    def __init__(self, titles: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.titles = list(dict.fromkeys(titles))
        names = {**(aliases or {}), **{title: title for title in self.titles}}
        self._exact = names
        self._folded = {_plain(name): title for name, title in names.items()}
        self._longest = max((len(_SEPARATOR.findall(name)) for name in names), default=0) + 1
        self._found: dict[str, str | None] = {}

    def find(self, text: str) -> str | None:
        if text not in self._found:
            self._found[text] = self._exact.get(text) or self._reworded(text)
        return self._found[text]

    def _reworded(self, text: str) -> str | None:
        bare = _DETAIL.sub("", text[: 2 * _MAX_TITLE])
        unlabelled = (_LABEL.sub("", each) for each in (text, bare))
        wordings = dict.fromkeys([text, bare, *unlabelled] if self._folded else ())
        return next(filter(None, (self._folded.get(_plain(each)) for each in wordings)), None)

    def mentioned_in(self, header: str) -> str | None:
        padded = f" {_plain(header)} "
        within = (name for name in self._folded if f" {name} " in padded)
        return self._folded.get(max(within, key=len, default=""))

    def split(self, cell: str, *, at_commas: bool = True) -> list[str]:
        """Split a cell into titles.

        The longest run of pieces that is on offer wins. Other pieces are returned as written.
        """
        pieces = _SEPARATOR.split(cell, _MAX_PIECES)
        titles, unknown, start = list[str](), "", 0
        while start < len(pieces):
            title, end = self._longest_at(pieces, start)
            after = pieces[end] if end < len(pieces) else ""
            if title:
                titles += [unknown.strip(" ,/+"), title]
                unknown = ""
            elif after and not _separates(after, unknown + pieces[start], at_commas):
                unknown += pieces[start] + after
            else:
                titles.append(unknown + pieces[start])
                unknown = ""
            start = end + 1
        kept = (without_extra_spaces(title)[:_MAX_TITLE].strip() for title in titles)
        return [title for title in kept if title and (self.find(title) or not is_nothing(title))]

    def _longest_at(self, pieces: list[str], start: int) -> tuple[str | None, int]:
        if self.titles and pieces[start].strip():
            # A detail in brackets may have commas of its own.
            has_detail = any("(" in p for p in pieces[start : start + 2 * self._longest])
            most = self._longest + (3 if has_detail else 0)
            for end in range(min(len(pieces), start + 2 * most - 1), start, -2):
                if title := self.find("".join(pieces[start:end]).strip()):
                    return title, end
        return None, start + 1


def _plain(text: str) -> str:
    """Fold a title so that "&", "and" and "et" compare equal."""
    return fold(text).replace(" et ", " and ")


def _separates(separator: str, before: str, at_commas: bool) -> bool:
    if before.count("(") > before.count(")") and separator == ",":
        return False
    return separator in ";|\n" or (separator == "," and at_commas)


def separates_with_commas(cells: Iterable[str], offer: Offer) -> bool:
    return not any(_STRONG_SEPARATOR.search(cell) and not offer.find(cell) for cell in cells)


def guess_titles(cells: Iterable[str]) -> list[str]:
    """Guess the titles when none are on offer.

    Pieces that never come apart, and look like one title, are joined.
    """
    lists = [Offer([]).split(cell) for cell in cells]
    after, before = defaultdict(set), defaultdict(set)
    seen_in: dict[str, set[int]] = defaultdict(set)
    for number, pieces in enumerate(lists):
        for one, other in pairwise(["", *pieces, ""]):
            after[one].add(other)
            before[other].add(one)
            seen_in[other].add(number)

    def belong_together(one: str, other: str) -> bool:
        if after[one] != {other} or before[other] != {one}:
            return False
        ends_a_list = not {"and", "et"}.isdisjoint(fold(other).split()) and " " not in one
        return ends_a_list or len(seen_in[one]) > 2 or (other[0].islower() and one[0].isupper())

    titles: list[str] = []
    for pieces in lists:
        for one, other in pairwise(["", *pieces]):
            if one and belong_together(one, other):
                titles[-1] += f", {other}"
            else:
                titles.append(other)
    return list(dict.fromkeys(titles))
