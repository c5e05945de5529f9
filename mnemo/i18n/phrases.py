"""The phrases of a plan, in English and in French; those of a full plan join them here.

`{people:person|people}` writes the number, then the word that agrees with it.
"""

from datetime import date
from functools import lru_cache
from string import Formatter
from typing import ClassVar, Literal

from mnemo.i18n import (
    finding_phrases,
    programme_phrases,
    report_phrases,
    sheet_phrases,
    standing_phrases,
)

Language = Literal["en", "fr"]
Phrases = dict[Language, dict[str, str]]

_ENGLISH = {
    "single": "One session for everyone",
    "split": "Run the session once for each group",
    "limit": "Run one session and keep a waiting list",
    "overfull": "{participants:person|people} are expected and the room has {capacity:seat|seats}.",
    "choose": "The organiser must choose how to adapt; nothing has been decided.",
    "too_long": "This takes {required:minute|minutes} for {sessions:session|sessions}, and "
    "{start}–{end} leaves {available:minute|minutes}.",
    "check_room": "Check that the room is booked from {start} to {end} and has {seats:seat|seats}.",
    "check_groups": "Decide who goes in each of the {groups} groups.",
    "check_waiting": "Decide who waits ({waiting:person|people}), and tell them.",
    "check_fact": "Check that “{title}” still holds: it was last written or confirmed on {date}.",
    "check_more_facts": "Check {count:other old fact|other old facts} that this plan rests on.",
    "due": "Facts to check",
    "check_told": "Send the date and times to the participants.",
    "snapshot": "This plan is a snapshot: it does not follow later changes to the brief.",
    "books_nothing": "It books nothing outside Mnemo and sends no message.",
    "declared": "Sources are as declared; Mnemo has not checked them or the facts.",
    "heading": "WORKSHOP PLAN",
    "draft_heading": "DRAFT WORKSHOP PLAN",
    "draft": "A draft: it was neither checked against a store nor recorded.",
    "field": "{name}: {value}",
    "date": "Date",
    "window": "Room available",
    "capacity": "Seats",
    "strategy": "Arrangement",
    "sessions": "SESSIONS",
    "session": "{start}–{end}  Group {group}, {participants:person|people}",
    "transition": "Changeover between groups: {minutes:minute|minutes}",
    "totals": "TOTALS",
    "expected": "Expected",
    "scheduled": "Placed",
    "waiting": "Waiting list",
    "checklist": "CHECKLIST",
    "basis": "WHAT THIS PLAN RESTS ON",
    "brief": "Brief",
    "hash": "Entry hash",
    "source": "Source",
    "release": "Release",
    "decision": "Decision",
    "checked": "Brief checked as current",
    "needs_decision": "A DECISION IS NEEDED",
    "blocked": "NO PLAN IS POSSIBLE AS ASKED",
    "options": "OPTIONS",
    "option": "{placed} placed, {waiting} waiting, {required} of {available:minute|minutes}",
    "impossible": "Not possible.",
    "the_room": "The room",
    "in_the_past": "This event is in the past. Check its date, unless you want a record of it.",
    "as_of_not_used": "This was planned as of now, and not as of {as_of}: what is over cannot "
    "change, and what has not begun must hold.",
    "stale_basis": "This was derived from a fact that has changed since. Correct it with a current "
    "based_on, then prepare again.",
}

_FRENCH = {
    "single": "Une seule séance pour tout le monde",
    "split": "Une séance par groupe",
    "limit": "Une seule séance et une liste d’attente",
    "overfull": "{participants:personne|personnes} sont attendues et la salle compte "
    "{capacity:place|places}.",
    "choose": "Il faut choisir comment s’adapter ; rien n’a été décidé.",
    "too_long": "Il faut {required:minute|minutes} pour {sessions:séance|séances}, et le créneau "
    "{start}–{end} offre {available:minute|minutes}.",
    "check_room": "Vérifier que la salle est réservée de {start} à {end} et compte "
    "{seats:place|places}.",
    "check_groups": "Répartir les participants entre les {groups} groupes.",
    "check_waiting": "Établir la liste d’attente ({waiting:personne|personnes}) et prévenir qui y "
    "figure.",
    "check_fact": "Vérifier que « {title} » est toujours d’actualité : la dernière saisie ou "
    "confirmation date du {date}.",
    "check_more_facts": "Vérifier {count:autre information ancienne|autres informations anciennes} "
    "dont dépend ce plan.",
    "due": "Informations à vérifier",
    "check_told": "Envoyer la date et les horaires aux participants.",
    "snapshot": "Ce plan est un instantané : il ne suit pas les modifications ultérieures de la "
    "fiche.",
    "books_nothing": "Il ne réserve rien en dehors de Mnemo et n’envoie aucun message.",
    "declared": "Les sources sont déclarées ; Mnemo n’a vérifié ni celles-ci ni les faits.",
    "heading": "PLAN D’ATELIER",
    "draft_heading": "BROUILLON DE PLAN D’ATELIER",
    "draft": "Brouillon : il n’a été ni contrôlé dans un registre ni enregistré.",
    "field": "{name} : {value}",
    "date": "Date",
    "window": "Salle disponible",
    "capacity": "Places",
    "strategy": "Organisation",
    "sessions": "SÉANCES",
    "session": "{start}–{end}  Groupe {group}, {participants:personne|personnes}",
    "transition": "Battement entre deux groupes : {minutes:minute|minutes}",
    "totals": "TOTAUX",
    "expected": "Personnes attendues",
    "scheduled": "Personnes placées",
    "waiting": "Liste d’attente",
    "checklist": "À FAIRE",
    "basis": "SUR QUOI REPOSE CE PLAN",
    "brief": "Fiche",
    "hash": "Empreinte",
    "source": "Source",
    "release": "Édition",
    "decision": "Décision",
    "checked": "Fiche vérifiée à jour",
    "needs_decision": "UNE DÉCISION EST NÉCESSAIRE",
    "blocked": "AUCUN PLAN POSSIBLE EN L’ÉTAT",
    "options": "OPTIONS",
    "option": "{placed:personne placée|personnes placées}, {waiting} en attente, "
    "{required:minute|minutes} sur {available}",
    "impossible": "Impossible.",
    "the_room": "La salle",
    "in_the_past": "Cet événement est passé. Vérifiez sa date, sauf si vous voulez en garder une "
    "trace.",
    "as_of_not_used": "Ce plan part de l’heure réelle, et non de {as_of} : ce qui a eu lieu ne "
    "change plus, et ce qui n’a pas commencé doit tenir.",
    "stale_basis": "La fiche découle d’un fait qui a changé depuis. Corrigez-la avec un based_on à "
    "jour, puis préparez de nouveau.",
}


def _prefixed(findings: dict[str, str]) -> dict[str, str]:
    return {f"why_{rule}": phrase for rule, phrase in findings.items()}


PHRASES: Phrases = {
    "en": _ENGLISH
    | programme_phrases.ENGLISH
    | report_phrases.ENGLISH
    | sheet_phrases.ENGLISH
    | standing_phrases.ENGLISH
    | _prefixed(finding_phrases.ENGLISH),
    "fr": _FRENCH
    | programme_phrases.FRENCH
    | report_phrases.FRENCH
    | sheet_phrases.FRENCH
    | standing_phrases.FRENCH
    | _prefixed(finding_phrases.FRENCH),
}


class Phrasebook(Formatter):
    """A subclass may have other `phrases`."""

    phrases: ClassVar[Phrases] = PHRASES

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, phrase: str, /, **values: object) -> str:
        template = self.phrases[self.language][phrase]
        # Only plurals need `Formatter`, which is written in Python and ten times slower.
        return self.vformat(template, (), values) if "|" in template else template.format(**values)

    def date(self, day: str) -> str:
        return _long_date(day, self.language)

    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        one, many = format_spec.split("|")
        singular = value == 1 or (value == 0 and self.language == "fr")
        return f"{value} {one if singular else many}"


@lru_cache(maxsize=256)
def _long_date(day: str, language: Language) -> str:
    from babel.dates import format_date  # slow to import, and most calls never print a date

    return format_date(date.fromisoformat(day), "full", locale=language)
