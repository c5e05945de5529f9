"""What a roster's header says of its column, in French or English."""

import re

from mnemo.imports.readers.tables.cells import fold, phrases, words
from mnemo.model.event.columns import Role

BUYER, BUILT_IN, PLAIN, ATTENDEE = range(4)
"""Priorities: whose name or address a column holds."""

_FILLER = words(
    "your my the a an s of is are what which please enter give type write provide in "
    "votre vos ton ta mon ma le la l les de du d des un une est sont quel quelle quels quelles "
    "indiquez merci indiquer veuillez saisir saisissez entrez et and e required obligatoire "
    "optional facultatif vous etes contact tell us here below ici"
)
_ATTENDEE = words(
    "attendee attendees participant participants participante student students pupil pupils child "
    "learner trainee delegate guest member employee volunteer person people registrant eleve "
    "eleves enfant etudiant etudiants stagiaire stagiaires apprenant inscrit inscrits membre "
    "adherent salarie collaborateur benevole benevoles personne invite agent"
)
_BUYER = words("buyer purchaser payer billing invoice order acheteur payeur facturation commande")
_OF_A_PERSON: dict[Role, frozenset[str]] = {
    "name": phrases(
        "name, names, full name, fullname, first last name, first name last name, last name first "
        "name, name surname, first name surname, surname first name, display name, nom, noms, nom "
        "complet, nom prenom, prenom nom, noms prenoms, nom prenoms, nom famille prenom, prenom "
        "nom famille, identite, comment appelez, names attending"
    ),
    "first_name": phrases(
        "first name, firstname, first, given name, given names, forename, name given name, name "
        "first, prenom, prenoms, nom prenom usuel, prenom usuel"
    ),
    "last_name": phrases(
        "last name, lastname, last, family name, surname, name family name, name last, nom "
        "famille, nom usage, nom nom famille, patronyme, nom naissance"
    ),
    "email": phrases(
        "email, mail, emails, email address, mail address, username, courriel, mel, adresse mail, "
        "adresse email, adresse courriel, adresse mel, adresse electronique, adresse messagerie, "
        "nom utilisateur, work email, email professionnel"
    ),
    "group": phrases(
        "group, class, form, team, cohort, tutor group, homeroom, group name, team name, "
        "class name, groupe, classe, equipe, division, nom groupe, nom equipe"
    ),
    "tags": phrases("tags, tag, labels, etiquettes, etiquette"),
    "status": phrases(
        "status, state, registration status, ticket status, booking status, rsvp, attendance, "
        "attending, present, presente, presence, coming, confirmed, confirme, confirmation, "
        "participation, participe, response, reponse, statut, etat, statut inscription, etat "
        "inscription, statut billet"
    ),
    "cancelled": phrases(
        "cancelled, canceled, withdrawn, refunded, annule, annulee, annulation, desistement, absent"
    ),
    "registered": phrases(
        "timestamp, date, time, submitted, submitted at, submission date, submission time, date "
        "submitted, registered, registered at, registered on, registration date, created, created "
        "at, purchase date, completion time, horodateur, horodatage, heure, heure fin, date "
        "inscription, date achat, date soumission, date reponse"
    ),
}
_ROLE_OF = {phrase: role for role, known in _OF_A_PERSON.items() for phrase in known}

ABOUT_ACTIVITIES = words(
    "workshop workshops activity activities session sessions choice choices preference preferences "
    "course courses track tracks breakout breakouts elective electives talks atelier ateliers "
    "activite activites choix voeu voeux seance seances module modules formation formations"
)
NOT_FOR_PLANNING = words(
    "diet dietary meal meals lunch dinner food menu vegetarian vegan allergy allergies allergen "
    "gluten halal kosher accessibility wheelchair disability medical health shirt tshirt size "
    "consent gdpr photo photos newsletter terms paid payment price fee fees total tax quantity age "
    "phone verified comment comments remarks notes feedback why hear heard parking hotel signed "
    "regime repas dejeuner diner vegetarien vegetarienne allergie handicap pmr sante taille rgpd "
    "consentement autorisation image paye paiement regle cotisation prix tarif montant telephone "
    "commentaire commentaires remarque remarques pourquoi connu covoiturage hebergement signature "
    "id zip postal qty quantite"
)
OF_SOMEONE_ELSE = words(
    "parent parents guardian emergency manager supervisor teacher organiser organizer referrer "
    "responsable tuteur urgence enseignant professeur organisateur pere mere"
)
ASKS_FOR_A_CHOICE = words(
    "which choose select pick tick choice choices prefer preferred preference preferences join "
    "attend interest interested sign register rank order quel quels quelle quelles choisissez "
    "choisir choisis cochez selectionnez choix voeu voeux souhaitez souhaites participer "
    "interessent inscription inscrire classez ordre"
)
ABOUT_PAYING = words("payment paiement reglement")
OF_A_SERIAL_NUMBER = words("n no num number numero nombre nb code reference")
OF_A_QUANTITY = phrases(
    "quantity, qty, ticket quantity, tickets, number of tickets, number of people, quantite, "
    "quantite de billets, nombre de billets, nombre de places, nombre de personnes"
)
OF_A_PRODUCT = phrases("product, produit, ticket type, type de billet")
OF_THE_EVENT = phrases("event, event name, event slug, evenement, nom de l evenement")
ASKS_FOR_AN_ORDER = words(
    "rank ranking ranked order prioritise prioritize classez classer classement ordre rangez "
    "ordonnez"
)
MAY_NOT_BE_A_WISH = words(
    "not avoid least already previous previously attended last lead teach run pas eviter deja "
    "precedent derniere dernier animer"
)
_ATTEND = words(
    "attend attending come coming join joining participate participating present presente "
    "participation participer participez participerez venez viendrez venir presence assister "
    "assisterez"
)
_AROUND_ATTEND = words(
    "will you be do can able to going plan planning still us there event day confirm i "
    "serez allez comptez pouvez souhaitez confirmez je serai evenement journee parmi nous"
)
_STATUS = words("status statut etat")
_AROUND_STATUS = words(
    "approval payment registration attendance rsvp invitation enrolment enrollment ticket "
    "paiement reglement validation presence participation reservation dossier billet"
)
_GROUP = words("group class form team groupe classe equipe")
_AROUND_GROUP = words(
    "you do belong to select current school year dans es tu actuelle rattachement td tp niveau"
)
_ORDINALS = [
    phrases("first, top, premier, premiere"),
    phrases("second, seconde, deuxieme"),
    phrases("third, troisieme"),
    phrases("fourth, quatrieme"),
    phrases("fifth, cinquieme"),
    phrases("sixth, sixieme"),
]
_NUMBERED = re.compile(r"(?:choice|choix|voeu|n|no)?(\d{1,2})(?:st|nd|rd|th|e|er|ere|re|eme|nde)?")
_RANKED = words("choice choix voeu voeux preference priority priorite pick wish rank rang")
_GRID = re.compile(r"(.*?) ?\[(.+)\]|(.+?)(?: [–—-] |: |\? )(.+)")


def role_of(header: str) -> tuple[Role, int] | None:
    """The role and priority of a column about who someone is."""
    # pretix writes "Nom du participant: Prénom" for a part of the name.
    whole, colon, part = header.partition(": ")
    if colon and ": " not in part and (outer := role_of(whole)) and outer[0] == "name":
        inner = role_of(part)
        if inner and inner[0] in ("first_name", "last_name"):
            return inner[0], outer[1]
    # Microsoft Forms numbers a question that is named like one of its own columns: "Nom2".
    plain = fold(re.sub(r"\([^)]*\)|^\d+[.)] |(?<=[a-z])\d$", "", header[:200]))
    said = [word for word in plain.split() if word not in _FILLER]
    rest = [word for word in said if word not in _ATTENDEE and word not in _BUYER]
    if _BUYER.intersection(said):
        role = _ROLE_OF.get(" ".join(word for word in rest if word != "address"))
        return (role, BUYER) if role else None
    if said and not rest:
        return "name", PLAIN
    if role := _ROLE_OF.get(" ".join(rest)):
        return role, ATTENDEE if rest != said else PLAIN
    if _ATTEND.intersection(rest) and set(rest) <= _ATTEND | _AROUND_ATTEND:
        return "status", PLAIN
    if _STATUS.intersection(rest) and set(rest) <= _STATUS | _AROUND_STATUS:
        return "status", PLAIN
    if len(_GROUP.intersection(rest)) == 1 and set(rest) <= _GROUP | _AROUND_GROUP:
        return "group", BUILT_IN
    return None


def is_bare_name(header: str) -> bool:
    said = words(re.sub(r"\([^)]*\)|\d", "", header)) - _FILLER - _ATTENDEE - _BUYER
    return said in ({"nom"}, {"noms"}, {"name"})


def asks_about_coming(header: str) -> bool:
    return bool(words(header) & _ATTEND)


def is_microsoft_forms(headers: list[str]) -> bool:
    started = phrases("start time, heure de debut")
    return any(fold(header) in started for header in headers[:2])


def ordinal_in(text: str) -> int | None:
    for word in fold(text).split():
        if numbered := _NUMBERED.fullmatch(word):
            return int(numbered[1])
        for rank, spellings in enumerate(_ORDINALS, start=1):
            if word in spellings:
                return rank
    return None


def rank_in(header: str) -> int | None:
    """The rank that a header names, if any.

    2 for "Choix 2" or "Pick 3 workshops [Second choice]"; None for "Your top 3 choices".
    """
    header = re.sub(r"^\d+[.)] ", "", header)
    for part in reversed(split_grid(header)):
        said = words(re.sub(r"(?<=[a-z])(?=\d)", " ", part.lower()))
        is_ordinal = len(said) == 1 and not part.isdecimal() and "[" in header
        if (said & _RANKED or is_ordinal) and (rank := ordinal_in(part)):
            return rank
    return None


def split_grid(header: str) -> tuple[str, str]:
    """The question and the row of a grid: `Workshops [Yoga]`, or `Workshops - Yoga`."""
    found = _GRID.fullmatch(header)
    return (found[1] or found[3] or "", found[2] or found[4]) if found else ("", header)
