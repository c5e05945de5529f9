"""What an agenda's header says of its column, in French or English."""

import re
from typing import Literal, NamedTuple

from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.model.event.columns import AgendaRole

VAGUE, HINTED, LIKELY, SURE = range(1, 5)
"""How firmly a header names a role: "Name", "Room name", "Session", "Title"."""

Meaning = Literal[AgendaRole, "type", "other"]
"""`type` is a kind of session, such as "Keynote". `other` is nothing that a plan has."""


class Said(NamedTuple):
    meaning: Meaning
    weight: int


_FILLER = words("of the in s de du d l la des en n no e")
_SUBJECT = words(
    "session sessions talk talks activity activities workshop workshops module topic topics "
    "subject item episode lesson presentation event seance activite activites atelier ateliers "
    "sujet theme sequence intervention conference contenu programme program agenda proposal what"
)
_UNITS = words("min mins minute minutes mn h hours hrs heures hh mm")
_KNOWN: dict[Meaning, frozenset[str]] = {
    "title": phrases("title, titre, intitule, libelle, name, nom"),
    "minutes": phrases("duration, length, duree, temps, total, total duration, duree totale"),
    "break_minutes": phrases("break, pause"),
    "speakers": phrases(
        "speaker, speakers, presenter, presenters, trainer, trainers, facilitator, facilitators, "
        "instructor, instructors, teacher, leader, leaders, lead, led by, host, who, author, "
        "authors, intervenant, intervenants, intervenante, animateur, animateurs, animatrice, "
        "anime par, formateur, formateurs, formatrice, orateur, orateurs, enseignant, qui, "
        "professeur, professeurs, prof, tutor, lecturer, panelists, panellists"
    ),
    "order": phrases("order, ordre, position, step, etape"),
    "date": phrases("date, day, jour, journee, week, semaine"),
    "start": phrases(
        "start, starts, start time, begin, from, time, when, slot, debut, heure debut, heure, "
        "horaire, horaires, creneau"
    ),
    "end": phrases("end, ends, end time, finish, to, until, fin, heure fin"),
    "room": phrases("room, rooms, location, venue, where, salle, salles, lieu"),
    "status": phrases("status, state, statut, etat"),
    "min_size": phrases("min size, minimum, min participants, participants min, effectif min"),
    "max_size": phrases(
        "max, max size, maximum, capacity, seats, places, max participants, participants max, "
        "effectif max, capacite, jauge, nombre places"
    ),
    "track": phrases("track, stream, strand, parcours, thematique"),
    "description": phrases(
        "description, desc, abstract, summary, details, objectives, resume, descriptif, objectifs"
    ),
    "notes": phrases("notes, note, comments, comment, remarks, remarques, commentaires, consignes"),
    "materials": phrases("materials, material, equipment, supplies, materiel, supports"),
    "url": phrases("url, link, links, lien, liens, website"),
    "type": phrases("type, format, kind, category, categories, categorie"),
}
_MEANING_OF = {phrase: meaning for meaning, known in _KNOWN.items() for phrase in known}
# Alone, these name a role. Among other words they say too little.
_NO_HINT = words("to from who qui when where total name nom break pause state position places")
_OTHER = words(
    "id ids code slug guid email mail phone bio biography photo picture image avatar logo twitter "
    "github linkedin affiliation organisation organization company institution employer job "
    "country city owner level niveau language langue tags keywords created updated modified "
    "submitted timestamp horodateur deadline due price prix cost video recording slides "
    "societe entreprise"
)
_CHAIRS = phrases(
    "chair, chaired by, chairperson, moderator, moderators, moderated by, moderation, moderateur, "
    "moderateurs, moderatrice, modere par"
)


def said_by(header: str) -> Said | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", header[:200])
    said = [word for word in fold(spaced).split() if word not in _FILLER]
    rest = [word for word in said if word not in _SUBJECT]
    if said and not rest:
        return Said("title", LIKELY)
    if meaning := _MEANING_OF.get(" ".join(rest)):
        return Said(meaning, VAGUE if said in (["name"], ["nom"]) else SURE)
    if " ".join(rest) in _CHAIRS:
        return Said("speakers", LIKELY)  # needed too, and named after those who speak
    if _OTHER.intersection(rest):
        return Said("other", SURE)
    if rest and rest[-1] in _UNITS:
        bare = " ".join(word for word in rest if word not in _UNITS)
        meaning = _MEANING_OF.get(bare)
        if meaning in ("break_minutes", "end") or (meaning == "start" and "min" not in rest[-1]):
            return Said(meaning, SURE)
        # "teaching_min" and "exercises_min" are parts of one length.
        return Said("minutes", SURE if meaning == "minutes" or not bare else LIKELY)
    return _hint(rest)


def _hint(said: list[str]) -> Said | None:
    hints = [_MEANING_OF[word] for word in said if word in _MEANING_OF and word not in _NO_HINT]
    if not hints or len(said) > 5:
        return None
    if {"speakers", "title"} <= set(hints):  # "Speaker title" is their job
        return Said("other", SURE)
    # "Time end" and "End date" are ends, and "Start date" is a start.
    return Said("end" if "end" in hints else "start" if "start" in hints else hints[-1], HINTED)


def names_a_role(header: str) -> Meaning | None:
    """The role that a header names outright, and does not merely hint at as "Room 2" does."""
    said = said_by(header)
    return said.meaning if said and said.weight != HINTED and said.meaning != "other" else None
