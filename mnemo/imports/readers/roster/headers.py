"""What a roster's header says of its column.

French and English are known well, and other languages by a few words: there, the cells decide.
"""

import re
from functools import lru_cache
from typing import Literal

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
        "nom famille, identite, comment appelez, comment t appelles tu, names attending, nombre, "
        "nombre completo, nome, naam, vor und nachname"
    ),
    "first_name": phrases(
        "first name, firstname, first, given name, given names, forename, name given name, name "
        "first, prenom, prenoms, nom prenom usuel, prenom usuel, premier prenom, vorname, "
        "voornaam"
    ),
    "last_name": phrases(
        "last name, lastname, last, family name, surname, name family name, name last, nom "
        "famille, nom usage, nom nom famille, patronyme, nom naissance, nachname, "
        "familienname, apellido, apellidos, achternaam, cognome"
    ),
    "email": phrases(
        "email, mail, emails, email address, mail address, username, courriel, mel, adresse mail, "
        "adresse email, adresse courriel, adresse mel, adresse electronique, adresse messagerie, "
        "nom utilisateur, work email, email professionnel"
    ),
    "group": phrases(
        "group, class, form, team, cohort, tutor group, homeroom, group name, team name, "
        "class name, groupe, classe, equipe, division, nom groupe, nom equipe, section, klasse, "
        "gruppe, grupo, clase, klas, groep"
    ),
    "year": phrases(
        "year, school year, year group, year level, grade, grade level, level, niveau, annee, "
        "annee etude, annee etudes, niveau scolaire, jahrgang, stufe, klassenstufe"
    ),
    "timezone": phrases("timezone, time zone, tz, iana timezone, fuseau, fuseau horaire, zeitzone"),
    "tags": phrases("tags, tag, labels, etiquettes, etiquette"),
    "status": phrases(
        "status, state, registration status, ticket status, booking status, rsvp, attendance, "
        "attending, present, presente, presence, coming, confirmed, confirme, confirmation, "
        "participation, participe, response, reponse, statut, etat, statut inscription, etat "
        "inscription, statut billet, going"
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
    "activite activites choix voeu voeux seance seances module modules formation formations "
    "wunsch wahl kurs taller keuze"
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
    "ordonnez priority priorities priorite priorites"
)
ASKS_FOR_A_RATING = words("rate rating ratings score scores stars points notez note evaluez")
ASKS_FOR_WISHES = words(
    "choice choices preferences preference wishes voeu voeux choix wahl wunsch keuze"
)
OF_A_RANK = ASKS_FOR_A_RATING - {"note"} | words("rank ranking rang priority priorite classement")
OF_A_ROUND = words("round slot period block session day week tour creneau plage jour runde tag")
OF_A_NOTE = words("note notes comment comments remark remarks commentaire commentaires remarques")
OF_AN_ORDER = words("order commande")
OF_A_REGISTER = words("present presente presence attendance")
MAY_BE_ANYTHING = words("status state statut etat response reponse participant attendee type")
_OF_SOMETHING_ELSE = words(
    "town city country address company organisation organization employer school gender sex birth "
    "born modified updated login source delivery referred event seat room ville commune pays "
    "adresse societe entreprise etablissement sexe genre civilite naissance evenement salle by par"
)
_REFUSES = re.compile(
    r"\b(avoid|never|refuse|veto|exclu\w+|eviter|jamais|refus\w*)\b|"
    r"\b(not|t|cannot) (\w+ ){0,2}(want|like|wish|do|take)\b|"
    r"\b(veux|voulez|souhaite\w*) (\w+ )?pas\b"
)
_WITH = re.compile(
    r"\b(be|sit|work|go|stay|pair\w*|group\w*|put|placed?|team|together|not) (\w+ ){0,4}with\b|"
    r"\b(etre|mettre|travailler|aller|pas|groupe) (\w+ ){0,4}avec\b|\bavec qui\b|"
    r"^(with|avec|partner)$|"
    r"\b(together|friends?|buddy|buddies|ensemble|amie?s?|copains?|copines?|camarades?|binome|"
    r"freund\w*|zusammen|amig[oa]s?|vriend\w*|apart|separate\w*|separer)\b"
)
_WITHOUT = words(
    "not t never avoid apart separate separated pas jamais eviter separer nicht no niet"
)
ONLINE = re.compile(
    r"\b(online|on line|remote(ly)?|virtual(ly)?|zoom|livestream|distanciel|distance|visio\w*|"
    r"en ligne|en linea|virtuel\w*|remoto)\b"
)
ON_SITE = re.compile(
    r"\b(in person|on site|onsite|face to face|physical(ly)?|offline|presentiel|sur place|"
    r"sur site|en personne|vor ort|prasenz|presencial|in presenza)\b"
)
WAITING = re.compile(
    r"\b(wait ?list\w*|waiting(?! for)( ?list)?|standby|reserve list|(liste|file) (d )?attente|"
    r"liste complementaire|warteliste|lista (de |d )?(espera|attesa)|wachtlijst)\b"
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
_YEAR = words("year grade niveau annee")
_AROUND_PRESENCE = words("or ou en only attendance how comment")
_PRESENCE = words("mode format method modalite modalites")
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
    phrases("seventh, septieme"),
    phrases("eighth, huitieme"),
    phrases("ninth, neuvieme"),
    phrases("tenth, dixieme"),
]
_NUMBERED = re.compile(r"(?:choice|choix|voeu|n|no)?(\d{1,2})(?:st|nd|rd|th|e|er|ere|re|eme|nde)?")
_RANKED = words(
    "choice choix voeu voeux preference pref priority priorite prio pick wish rank rang souhait "
    "wunsch wahl keuze"
)
_HINT = re.compile(r"(?i)\([^)]*\)|\b(e\.g\b|ex ?[.:] |(for |par )?ex[ae]mple\b).*")
_GRID = re.compile(r"(.*?) ?\[(.+)\]|(.+?)(?: [–—-] |: |\? )(.+)")


@lru_cache(maxsize=2048)
def role_of(header: str) -> tuple[Role, int] | None:
    """The role and priority of a column about who someone is."""
    # pretix writes "Nom du participant: Prénom" for a part of the name.
    whole, colon, part = header.partition(": ")
    if colon and ": " not in part and (outer := role_of(whole)) and outer[0] == "name":
        inner = role_of(part)
        if inner and inner[0] in ("first_name", "last_name"):
            return inner[0], outer[1]
    # Microsoft Forms numbers a question that is named like one of its own columns: "Nom2".
    plain = fold(re.sub(r"^\d+[.)] |(?<=[a-z])\d$", "", without_hints(header[:200])))
    said = [word for word in plain.split() if word not in _FILLER]
    rest = [word for word in said if word not in _ATTENDEE and word not in _BUYER]
    if _BUYER.intersection(said):
        role = _ROLE_OF.get(" ".join(word for word in rest if word != "address"))
        return (role, BUYER) if role else None
    if said and not rest and not names_a_presence(plain):
        return "name", PLAIN
    if role := _ROLE_OF.get(" ".join(rest)):
        return role, ATTENDEE if rest != said else PLAIN
    if WAITING.search(plain) and len(rest) <= 4:
        return "status", PLAIN
    if _asks_where(plain):
        return "remote", PLAIN
    if _ATTEND.intersection(rest) and set(rest) <= _ATTEND | _AROUND_ATTEND:
        return "status", PLAIN
    if _STATUS.intersection(rest) and set(rest) <= _STATUS | _AROUND_STATUS:
        return "status", PLAIN
    if len(_GROUP.intersection(rest)) == 1 and set(rest) <= _GROUP | _AROUND_GROUP:
        return "group", BUILT_IN
    if _YEAR.intersection(rest) and set(rest) <= _YEAR | _AROUND_GROUP:
        return "year", BUILT_IN
    if re.search(r"\b(time ?zone|fuseau)\b", plain) and not is_aside(header):
        return "timezone", BUILT_IN
    # A form may explain its question: "Your name? We print it on your badge."
    question, *hint = re.split(r"(?<=[^\W\d]) ?[?.*] ", header, maxsplit=1)
    found = role_of(question) if hint else None
    return found if found and found[0] not in ("status", "registered") else None


def _asks_where(plain: str) -> bool:
    """Whether a header asks how someone attends: "Online?", "Mode de participation"."""
    rest = words(ON_SITE.sub("", ONLINE.sub("", plain)) + " a") - _FILLER - _ATTENDEE
    is_about_attending = rest <= _ATTEND | _AROUND_ATTEND | _PRESENCE | _AROUND_PRESENCE
    asks_how = rest & {"how", "comment"} and rest & _ATTEND
    return is_about_attending and bool(names_a_presence(plain) or rest & _PRESENCE or asks_how)


def names_a_presence(text: str) -> bool:
    return bool(ONLINE.search(fold(text)) or ON_SITE.search(fold(text)))


def is_a_waiting_list(text: str) -> bool:
    return WAITING.fullmatch(fold(text)) is not None


def without_hints(header: str) -> str:
    return _HINT.sub("", header).strip() or header


def is_aside(header: str) -> bool:
    """Whether a header is about something that planning has no use for, or about someone else."""
    said = words(without_hints(header))
    return not said.isdisjoint(NOT_FOR_PLANNING | OF_SOMEONE_ELSE | _OF_SOMETHING_ELSE | _BUYER)


def is_an_identifier(header: str) -> bool:
    said = words(re.sub(r"(?<=[a-z])(?=ID|Id)", " ", header))
    return bool(said & (OF_A_SERIAL_NUMBER | words("id identifiant matricule")))


def is_about_choices(header: str) -> bool:
    return bool(words(header) & ABOUT_ACTIVITIES or rank_in(header))


def is_a_refusal(header: str) -> bool:
    return _REFUSES.search(fold(without_hints(header))) is not None


def relation_in(header: str) -> Literal["together", "apart"] | None:
    """Whether a header asks whom someone wants to be with, or is to be kept from."""
    said = fold(without_hints(header))
    if not _WITH.search(said) or words(said) & words(
        "hear heard refer referred invite bring connu"
    ):
        return None
    return "apart" if _WITHOUT.intersection(said.split()) else "together"


def is_bare_name(header: str) -> bool:
    said = words(re.sub(r"\d", "", without_hints(header))) - _FILLER - _ATTENDEE - _BUYER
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


@lru_cache(maxsize=2048)
def rank_in(header: str) -> int | None:
    """The rank that a header names, if any.

    2 for "Choix 2" or "Pick 3 workshops [Second choice]"; None for "Your top 3 choices".
    """
    header = re.sub(r"^\d+[.)] ", "", header).replace("_", " ")
    for part in reversed(split_grid(header)):
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=\d)", " ", part)  # "firstChoice"
        said = words(spaced)
        is_ordinal = len(said) == 1 and not part.isdecimal() and "[" in header
        if (said & _RANKED or is_ordinal) and (rank := ordinal_in(spaced)):
            return rank
    return None


def split_grid(header: str) -> tuple[str, str]:
    """The question and the row of a grid: `Workshops [Yoga]`, or `Workshops - Yoga`."""
    found = _GRID.fullmatch(header)
    return (found[1] or found[3] or "", found[2] or found[4]) if found else ("", header)
