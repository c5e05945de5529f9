"""What the reader says of the events that it could not take as written, in English and French."""

from mnemo.i18n.phrases import Phrasebook, Phrases

_PHRASES: Phrases = {
    "en": {
        "in_doubt": "{count:event counts|events count} as busy at any time that may be meant, "
        "from {first}: {cause}. To free the rest, mend the calendar and import it again.",
        "refused": "nothing was stored, because the time of event {number} ({title}) is unknown, "
        "and it may be an absence: {cause}. Mend or delete it, and import the calendar again.",
        "untitled": "no title",
        "zone": "the time zone {value} is unknown, and the file does not define it",
        "time": "{value} is not a date or a time",
        "start": "there is no start",
        "order": "the one of {value} ends before it starts",
        "length": "{value} is not a length",
        "rule": "the repeat rule {value} cannot be read",
        "edits": "the changes to the series of {value} cannot be followed",
        "other": "there are other faults",
        "nothing": "Nothing in this calendar counts as busy. Cancelled and declined events do not, "
        "nor do those marked as free that say nothing of an absence.",
        "absences": "{count:event is|events are} marked as free, but out of office or named as an "
        "absence, and will count as busy: {dates}.",
        "free_days": "{count:all-day event is|all-day events are} marked as free, with nothing "
        "that says absence, and will not count as busy.",
        "defined": "as the file defines it",
    },
    "fr": {
        "in_doubt": "{count:événement bloque|événements bloquent} tous les horaires possibles, à "
        "partir du {first} : {cause}. Pour libérer le reste, corrigez le calendrier et importez-le "
        "à nouveau.",
        "refused": "rien n’a été enregistré, car l’horaire de l’événement {number} ({title}) est "
        "inconnu, et c’est peut-être une absence : {cause}. Corrigez-le ou supprimez-le, puis "
        "importez à nouveau le calendrier.",
        "untitled": "sans titre",
        "zone": "le fuseau horaire {value} est inconnu, et le fichier ne le définit pas",
        "time": "{value} n’est ni une date ni une heure",
        "start": "le début manque",
        "order": "celui du {value} finit avant de commencer",
        "length": "{value} n’est pas une durée",
        "rule": "la règle de répétition {value} est illisible",
        "edits": "les modifications de la série du {value} ne peuvent pas être suivies",
        "other": "il y a d’autres défauts",
        "nothing": "Ce calendrier ne contient aucune indisponibilité. Les événements annulés ou "
        "refusés ne comptent pas, ni ceux marqués « disponible » où rien n’indique une absence.",
        "absences": "{count:événement marqué|événements marqués} « disponible », mais dont l’état "
        "ou le titre indique une absence : le planning en tiendra compte ({dates}).",
        "free_days": "{count:événement|événements} sur la journée entière, avec l’état "
        "« disponible » et rien qui indique une absence : le planning n’en tiendra pas compte.",
        "defined": "tel que le fichier le définit",
    },
}


class Wording(Phrasebook):
    phrases = _PHRASES
