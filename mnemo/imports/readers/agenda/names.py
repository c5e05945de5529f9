"""The people, the rooms and the breaks that an agenda's cells name."""

import re
from collections.abc import Collection
from typing import NamedTuple

from mnemo.common.text import without_extra_spaces
from mnemo.imports.readers.tables.cells import EMAIL, fold, phrases, words
from mnemo.imports.readers.tables.contents import is_institution, is_person

_UNSAID = re.compile(
    r"tb[acd]|t b [acd]|none|n a|na|nan|null|unknown|aucune?|inconnue?|[-–—?./]+|"
    r"to be \w+ed|a (definir|confirmer|venir|preciser|determiner)|not (set|scheduled|assigned)"
)
_EVERYONE = phrases(
    "all, everyone, everybody, various, staff, team, participants, all participants, tous, "
    "toutes, tout le monde, equipe, you, vous, invited speaker, guest speaker, keynote speaker"
)
_EVERYWHERE = phrases("all, all rooms, everywhere, toutes, toutes les salles")
_BREAK = words(
    "break lunch coffee tea dinner breakfast refreshments pause dejeuner cafe repas diner gouter "
    "recreation pausa pauze mittagspause mittagessen kaffeepause almuerzo comida descanso pranzo "
    "intervalo almoco lunchpauze koffiepauze przerwa obiad paus fika перерыв обед"
)
_AROUND_A_BREAK = words(
    "morning afternoon short and comfort buffet provided free own on your networking time bio "
    "min mins minute minutes du de et matin midi l apres meridienne libre offert sur place petit "
    "caffe"
)
_A_KIND_OF_BREAK = re.compile(r"(?!(ice|jail|prison|line|page|tie|the|a) )\w+ break|pause \w+")
_MEAL = words(
    "lunch dejeuner repas meridienne mittagspause mittagessen almuerzo comida pranzo almoco "
    "lunchpauze obiad обед"
)
_IN_GROUPS = re.compile(
    r"\b(break ?outs?|(small|sub) ?groups?|in groups|group work|(sous|petits|en) groupes?)\b"
)
_PLENARY = re.compile(r"\b(keynotes?|plenary|pleniere)\b")
_A_PLACE = re.compile(
    r"\b(\w*room|hall|auditorium|theat(re|er)|studio|lab|library|stage|foyer|lobby|annexe?|gym\w*|"
    r"salle|salon|amphi\w*|\w*saal|\w*raum|aula|sala|\w*zaal|online|zoom)(\b|\d)"
)
_A_JOB = re.compile(
    r"\b(c[eiotf]o|vp|ph ?d|md|jr|sr|\w*founder|director|direct(eur|rice)|head|manager|engineer|"
    r"ingenieure?|president\w?|professor|professeure?|lecturer|developer|consultante?|scientist|"
    r"researcher|architect|officer|advocate|responsable|chercheu\w+)\b"
)
_LINE_BREAK = re.compile(r"(?i)[;|\n]|<br ?/?>")
_ASIDE = re.compile(r"\([^()]*\)|<[^<>]*>|[\[\]*]")
_PART = re.compile(
    r"(^|, | [-–—] )(\w+(?: \w+){0,2}) ?: ?([^,&/:–—]{1,60}?)(?=$|[,&/]| [-–—] | and | et )"
)
_OF_A_PART = words("panel chair moderator speaker speakers guest host jury")
_AND = re.compile(r"/| [&+] |(?:^| )(?:and|et|und|with|avec) ")
_OR = re.compile(r" (?:or|ou|else|sinon) ")
_LONGEST_CELL = 2000


class Speakers(NamedTuple):
    names: list[str]
    substitutes: list[str]
    """Those who may lead in place of the first."""
    dropped: list[str]
    """Employers and jobs."""


def is_unsaid(cell: str) -> bool:
    """Whether a cell is empty, or only says that it is, as "TBA" does."""
    return not cell or _UNSAID.fullmatch(fold(cell[:60])) is not None


def is_a_break(title: str) -> bool:
    said = {word for word in words(title) if not word.isdecimal()}
    is_of_its_words = bool(said & _BREAK) and said <= _BREAK | _AROUND_A_BREAK
    return is_of_its_words or _A_KIND_OF_BREAK.fullmatch(fold(title)) is not None


def is_lunch(title: str) -> bool:
    return bool(words(title) & _MEAL) and "petit" not in words(title)


def is_in_groups(title: str) -> bool:
    said = fold(title)
    is_afterwards = re.search(r"\b(report\w*|debrief\w*|feedback|restitution|retour)\b", said)
    return _IN_GROUPS.search(said) is not None and not is_afterwards


def is_plenary(text: str) -> bool:
    return _PLENARY.search(fold(text)) is not None


def is_a_place(cell: str) -> bool:
    return cell.count(" ") < 5 and _A_PLACE.search(fold(cell)) is not None


def speakers_in(cell: str, alone: Collection[str] = ()) -> Speakers:
    """Read a cell of speakers. `alone` are folded names that are known to be one person each."""
    if fold(cell) in alone and "," not in cell and not _LINE_BREAK.search(cell):
        return Speakers([cell], [], [])
    first, *others = _OR.split(cell[:_LONGEST_CELL])
    names, dropped = list[str](), list[str]()
    for line in _LINE_BREAK.split(first):
        line, asides = _without_asides(_PART.sub(_name_after, _ASIDE.sub(" ", line)), alone)
        dropped += asides
        for name in _pieces(line, alone):
            is_someone = fold(name) in alone or not _is_an_affiliation(name)
            (names if is_someone else dropped).append(name)
    substitutes = [name for each in others for name in speakers_in(each, alone).names]
    return Speakers(list(dict.fromkeys(names)), substitutes, dropped)


def _name_after(found: re.Match[str]) -> str:
    """Take away someone's part, as in "Chair: Ada Byron", and leave "Ada Byron: Acme" alone."""
    before, part, after = found.groups()
    is_a_part = not is_person(part) or words(part) & _OF_A_PART
    return f"{before}{after}" if is_a_part and is_person(after.strip()) else found[0]


def _without_asides(line: str, alone: Collection[str]) -> tuple[str, list[str]]:
    """Take out what is said of someone, as in "Ada Byron, Acme" or "Ada - a word of welcome"."""
    first, *rest = re.split(r"(,| [-–—] )", line)
    kept, asides = first, []
    for mark, piece in zip(rest[::2], rest[1::2], strict=True):
        capitals = sum(not word[0].islower() for word in piece.split() if word[0].isalpha())
        is_a_name = capitals > 1 or fold(piece.strip()) in alone or not piece.strip()
        if not is_a_name and (mark != "," or is_person(first.strip())):
            asides.append(piece.strip())
        else:
            kept += mark + piece
    return kept, asides


def _pieces(line: str, alone: Collection[str]) -> list[str]:
    line = without_extra_spaces(EMAIL.sub(" ", line)) or without_extra_spaces(line)
    if is_unsaid(line):
        return []
    pieces = [piece.strip() for piece in re.split(r",| [-–—] ", line)]
    # "Ada Byron, Mary Shelley" is two people, and "Byron, Ada" one.
    is_inverted = len(pieces) == 2 and " " not in pieces[0] and not _AND.search(pieces[1])
    if is_inverted and "," in line and not any(fold(piece) in alone for piece in pieces):
        pieces = [line.strip(", ")]
    names = []
    for piece in pieces:
        parts = [part.strip() for part in _AND.split(piece)]
        is_one = _is_an_affiliation(piece) and not any(map(is_person, parts))
        names += [piece] if is_one else parts
    return [name for name in names if not is_unsaid(name) and fold(name) not in _EVERYONE]


def _is_an_affiliation(name: str) -> bool:
    job = _A_JOB.search(said := fold(name))
    # "Professor Ada Byron" is someone.
    return is_institution(name) or bool(job and not (said.startswith("prof") and is_person(name)))


def rooms_in(cell: str, alone: Collection[str], *, may_be_several: bool) -> list[str]:
    """Read a cell of rooms. "Room 2, North Building" is one, unless each part is a room."""
    if is_unsaid(cell) or fold(cell) in _EVERYWHERE:
        return []
    parts = [part.strip() for part in re.split(r"[,;/\n&+]| and | et ", cell[:_LONGEST_CELL])]
    parts = [part for part in parts if part] or [cell]
    # "Rooms 1 and 2"
    first = re.fullmatch(r"(\w+?)s? \w{1,3}", parts[0])
    if first and len(parts) > 1 and all(len(part) <= 3 for part in parts[1:]):
        parts = [f"{first[1]} {part.split()[-1]}" for part in parts]
    are_alike = len({fold(part).split()[0] for part in parts}) == 1
    if may_be_several or are_alike or all(fold(part) in alone for part in parts):
        return list(dict.fromkeys(parts))
    return [without_extra_spaces(cell)]
