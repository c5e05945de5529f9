"""What an agenda's columns hold, in French or English."""

from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.imports.readers.tables.dates import read_clocks
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.imports.readers.tables.table import Table
from mnemo.model.event.columns import Role

_FILLER = words("of the in s de du d l la des en n no")
_SUBJECT = words(
    "session sessions talk talks activity activities workshop workshops module topic subject item "
    "episode lesson presentation event seance activite activites atelier ateliers sujet theme "
    "sequence intervention conference contenu programme agenda proposal"
)
_UNITS = words("min mins minute minutes mn h hours hrs heures hh mm")
_KNOWN: dict[Role, frozenset[str]] = {
    "title": phrases("title, titre, intitule, libelle, name, nom"),
    "minutes": phrases("duration, length, duree, temps, total, total duration, duree totale"),
    "break_minutes": phrases("break, pause"),
    "speakers": phrases(
        "speaker, speakers, speaker name, speaker names, presenter, presenters, trainer, trainers, "
        "facilitator, facilitators, instructor, teacher, leader, lead, led by, host, who, author, "
        "authors, intervenant, intervenants, intervenante, intervenant e, animateur, animateurs, "
        "animatrice, anime par, formateur, formateurs, formatrice, orateur, orateurs, qui"
    ),
    "order": phrases("order, ordre, position, step, etape"),
    "date": phrases("date, day, jour"),
    "start": phrases(
        "start, starts, start time, begin, from, time, when, slot, debut, heure debut, heure, "
        "horaire, horaires, creneau"
    ),
    "end": phrases("end, ends, end time, finish, to, until, fin, heure fin"),
    "room": phrases("room, location, venue, where, salle, lieu"),
    "status": phrases("status, state, statut, etat"),
    "min_size": phrases("min size, minimum, min participants, participants min, effectif min"),
    "max_size": phrases(
        "max, max size, maximum, capacity, seats, places, max participants, participants max, "
        "effectif max, capacite, jauge, nombre places"
    ),
}
_ROLE_OF = {phrase: role for role, known in _KNOWN.items() for phrase in known}
VAGUE, LIKELY, SURE = range(3)


def role_of(header: str) -> tuple[Role, int] | None:
    said = [word for word in fold(header[:200]).split() if word not in _FILLER]
    rest = [word for word in said if word not in _SUBJECT]
    if said and not rest:
        return "title", LIKELY
    bare = " ".join(word for word in rest if word not in _UNITS)
    if role := _ROLE_OF.get(" ".join(rest)):
        return role, VAGUE if said in (["name"], ["nom"]) else SURE
    if rest and rest[-1] in _UNITS:
        role = _ROLE_OF.get(bare)
        if role in ("break_minutes", "end") or (role == "start" and "min" not in rest[-1]):
            return role, SURE
        # "teaching_min" and "exercises_min" are parts of one length.
        return "minutes", SURE if role == "minutes" or not bare else LIKELY
    return None


def find_columns(table: Table, remarks: Remarks, *, needs_lengths: bool) -> None:
    answered = {column.role for column in table.columns if column.answered}
    has_max = any(fold(column.header) == "max" for column in table.columns)
    for column in table.unread():
        role, priority = role_of(column.header) or (None, 0)
        if has_max and fold(column.header) == "min":
            role = "min_size"
        if role == "start" and not column.share(read_clocks) and column.share(str.isdecimal):
            role, priority = "minutes", VAGUE
        if role == "title" and column.share(str.isdecimal) == 1:
            continue
        if role and role not in answered:
            column.role, column.priority = role, priority
    for role in ("title", "minutes"):
        rivals = table.having(role)
        for column in rivals:
            if column.priority < rivals[0].priority:
                is_someone = role == "title" and column.priority == VAGUE
                column.role = "speakers" if is_someone and not table.having("speakers") else None
    titles, lengths = table.having("title"), table.having("minutes")
    if len(titles) != 1 and "title" not in answered:
        remarks.ask("which_title", titles or table.unread() or table.columns, "title")
    for column in lengths[1:]:
        if column.priority == SURE:
            column.role = None
    if needs_lengths and not table.having("minutes", "start"):
        remarks.ask("which_minutes", table.unread() or table.columns, "minutes")
