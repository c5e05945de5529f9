"""Read the answers that people write in a cell: yes, no, a number or a status."""

import re
from typing import Literal

from mnemo.imports.readers.roster.headers import ordinal_in
from mnemo.imports.readers.tables.cells import fold, phrases, words

Status = Literal["attending", "cancelled"]

CROSSES = phrases("x, xx, ×, ✓, ✔, ✔️, ☑, ☑️, ☒, ✅, *, •")
_YES = CROSSES | phrases("yes, y, oui, o, true, vrai, 1, ok, checked, selected, coche, interested")
_NO = phrases("no, n, non, false, faux, 0, ☐, ❌, unchecked, not interested, pas interesse")
_NOTHING = phrases(
    "-, –, —, /, ?, n a, na, none, null, nan, aucun, aucune, neant, rien, no preference, "
    "no choice, sans preference, pas de preference, indifferent, peu importe, anonymous, anonyme"
)
_NOT_COMING = re.compile(
    r"\b(cancel|refunded|expired|declin|withdr|reject|denied|deleted|transferred|abandon|absent|"
    r"regret|annul|rembours|expire|desist|desinscri|refus|excuse|supprime|unable|indisponible|"
    r"empeche|apolog|unavailable|void|drop(ped)? ?out|not approved)|"
    r"^(no|non|n|false|faux|0|nope|sorry|desolee?|desole e|can t|cannot)$|"
    r"\b(not|t|cannot|longer) (\w+ ){0,3}(attend|com[ei]|going|make|be there|join|particip|able|"
    r"available)|\bne? (\w+ ){1,2}(pas|plus)\b|^pas (disponible|dispo|present|possible)"
)
_NOT_YET = re.compile(
    r"^(no|non|not|pas) (yet|encore|paid|paye|regle|confirm|checked|resp|reply|answ|sure)"
)
_COMING = words(
    "yes oui attending checked paid pending confirmed registered accepted approved going active "
    "valid completed complete placed free present presente confirme confirmee inscrit inscrite "
    "paye payee valide validee accepte acceptee participe participant enregistre there viens "
    "viendrai participerai serai disponible attend coming"
)
_DEGREES = {
    -1: phrases(
        "very interested, definitely, absolutely, tres interesse, tres interessee, absolument"
    ),
    1: phrases(
        "maybe, perhaps, somewhat, somewhat interested, if needed, if need be, peut etre, un peu, "
        "si besoin, pourquoi pas"
    ),
}
_NUMBER = re.compile(r"\d{1,6}([.,]\d+)?")


def is_nothing(cell: str) -> bool:
    return fold(cell) in _NOTHING


def tick_in(cell: str) -> bool | None:
    said = fold(cell)
    if said in _YES or said.startswith(("yes ", "oui ")):
        return True
    return False if said in _NO or said in _NOTHING or said.startswith(("no ", "non ")) else None


def number_in(cell: str) -> float | None:
    """A number, or an ordinal such as "2nd choice"."""
    if _NUMBER.fullmatch(cell):
        return float(cell.replace(",", "."))
    return ordinal_in(cell) if is_ordinal(cell) else None


def is_ordinal(cell: str) -> bool:
    if len(cell) > 30 or _NUMBER.fullmatch(cell):
        return False
    said = words(cell) - words("choice choix voeu preference rank rang n no option")
    return len(said) == 1 and ordinal_in(cell) is not None


def degree_in(cell: str) -> int:
    """How keen an answer is: below 0 for more than a plain yes, and above for less."""
    said = fold(cell)
    return next((degree for degree, known in _DEGREES.items() if said in known), 0)


def is_mark(cell: str) -> bool:
    return tick_in(cell) is not None or number_in(cell) is not None or bool(degree_in(cell))


def status_in(cell: str) -> Status | None:
    said = fold(cell[:200])
    if said in _YES or said.startswith(("yes ", "oui ", "en attente")):
        return "attending"
    if _NOT_YET.match(said):
        return None
    if _NOT_COMING.search(said) or said.startswith(("no ", "non ")):
        return "cancelled"
    return "attending" if _COMING.intersection(said.split()) else None
