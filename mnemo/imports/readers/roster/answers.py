"""Read the marks that people put under an activity: yes, no, a number, or how keen they are."""

import re

from mnemo.imports.readers.roster.headers import ordinal_in
from mnemo.imports.readers.tables.cells import fold, phrases, words

KEEN, WANTED, IF_NEEDED, BARELY = range(-1, 3)

CROSSES = phrases("x, xx, ×, ✓, ✔, ✔️, ☑, ☑️, ☒, ✅, *, •")
_OTHER_YES = phrases("ja, j, si, sim, tak, ano, kylla, evet, да, wahr, waar, verdadero, vero")
_OTHER_NO = phrases("nein, nee, nej, nei, nao, nie, ne, ei, hayir, нет, falsch, onwaar, falso")
_YES = CROSSES | _OTHER_YES
_YES |= phrases(
    "yes, y, oui, o, true, vrai, 1, ok, checked, selected, coche, interested, interesse"
)
_NO = _OTHER_NO | phrases(
    "no, n, non, false, faux, 0, ☐, ❌, unchecked, not interested, not at all interested, "
    "not at all, not really, dislike, pas interesse, pas interessee, pas du tout"
)
_NOTHING = phrases(
    "-, –, —, /, ?, n a, na, none, null, nan, aucun, aucune, neant, rien, no preference, "
    "no choice, sans preference, pas de preference, indifferent, peu importe, anonymous, anonyme, "
    "je sais pas, je ne sais pas, jsp, don t know, i don t know, idk"
)
_REFUSALS = phrases(
    "never, no way, veto, absolutely not, definitely not, please no, cannot, can t, impossible, "
    "refuse, jamais, surtout pas, hors de question, refus, niemals, auf keinen fall, nunca, 🚫, ⛔"
)
_DEGREES = {
    KEEN: phrases(
        "very interested, extremely interested, definitely, absolutely, love it, favourite, "
        "favorite, preferred, high, tres interesse, tres interessee, absolument, beaucoup"
    ),
    IF_NEEDED: phrases(
        "maybe, perhaps, somewhat, somewhat interested, moderately interested, if needed, "
        "if need be, medium, peut etre, un peu, si besoin, pourquoi pas, moyennement"
    ),
    BARELY: phrases("neutral, slightly interested, low, neutre, bof"),
}
_NUMBER = re.compile(r"-?\d{1,6}([.,]\d+)?")
# "4 - Keen", "4/5", "80%".
_LABELLED = re.compile(r"(\d{1,3})(?: ?[-–=:(] ?[^\W\d].*| ?/ ?(?:5|10|20|100)| ?%| stars?)")
_STARS = re.compile("([★⭐]\ufe0f? ?)+[☆ ]*")


def is_nothing(cell: str) -> bool:
    return fold(cell) in _NOTHING


def tick_in(cell: str) -> bool | None:
    said = fold(cell)
    if cell == "-1":
        return None
    if said in _YES or said.startswith(("yes ", "oui ", "ja ")):
        return True
    return False if said in _NO or said in _NOTHING or said.startswith(("no ", "non ")) else None


def is_in_another_language(cell: str) -> bool:
    """Whether a yes or a no is neither English nor French."""
    return fold(cell) in _OTHER_YES or fold(cell) in _OTHER_NO


def is_refusal(cell: str) -> bool:
    return fold(cell) in _REFUSALS


def number_in(cell: str) -> float | None:
    """A number, a count of stars, or an ordinal such as "2nd choice"."""
    if _NUMBER.fullmatch(cell):
        return float(cell.replace(",", "."))
    if is_stars(cell):
        return cell.count("★") + cell.count("⭐")
    return ordinal_in(cell) if is_ordinal(cell) else None


def rating_in(cell: str) -> float | None:
    """A number, which may have a label. Outside a grid, "1 - Yoga" is a title."""
    labelled = _LABELLED.fullmatch(cell)
    return float(labelled[1]) if labelled else number_in(cell)


def is_stars(cell: str) -> bool:
    return len(cell) < 40 and _STARS.fullmatch(cell) is not None


def is_ordinal(cell: str) -> bool:
    if len(cell) > 30 or _NUMBER.fullmatch(cell):
        return False
    said = words(cell) - words("choice choix voeu preference rank rang n no option wahl wunsch")
    return len(said) == 1 and ordinal_in(cell) is not None


def degree_in(cell: str) -> int:
    """How keen an answer is: below 0 for more than a plain yes, and above for less."""
    said = fold(cell)
    return next((degree for degree, known in _DEGREES.items() if said in known), WANTED)


def is_mark(cell: str) -> bool:
    is_worded = bool(degree_in(cell)) or is_refusal(cell)
    return is_worded or tick_in(cell) is not None or number_in(cell) is not None
