"""What the reader says of the events that it could not use, in English and in French."""

from mnemo.formats.phrases import Phrasebook, Phrases

_PHRASES: Phrases = {
    "en": {
        "left_out": "{count:event was|events were} left out, and will not count as busy: {cause}.",
        "zone": "the time zone {value} is unknown, and the file does not define it",
        "time": "{value} is not a date or a time",
        "start": "there is no start",
        "order": "the one of {value} ends before it starts",
        "length": "{value} is not a length",
        "rule": "the repeat rule {value} cannot be read",
        "other": "there are other faults",
        "exrule": "EXRULE is not applied, so the repeats that it removes count as busy.",
        "nothing": "Nothing in this calendar counts as busy. Cancelled events and those marked as "
        "free do not; all-day events are often marked so.",
        "free_days": "{count:all-day event is|all-day events are} marked as free, and will not "
        "count as busy. If one is an absence, mark it as busy and import the calendar again.",
        "defined": "as the file defines it",
    },
    "fr": {
        "left_out": "{count:événement écarté ne comptera|événements écartés ne compteront} pas "
        "comme indisponibilité : {cause}.",
        "zone": "le fuseau horaire {value} est inconnu, et le fichier ne le définit pas",
        "time": "{value} n’est ni une date ni une heure",
        "start": "le début manque",
        "order": "celui du {value} finit avant de commencer",
        "length": "{value} n’est pas une durée",
        "rule": "la règle de répétition {value} est illisible",
        "other": "il y a d’autres défauts",
        "exrule": "EXRULE n’est pas appliquée : les répétitions qu’elle retire restent occupées.",
        "nothing": "Ce calendrier ne contient aucune indisponibilité. Les événements annulés ou "
        "marqués « disponible » ne comptent pas ; ceux d’une journée entière le sont souvent.",
        "free_days": "{count:événement|événements} sur la journée entière, avec l’état "
        "« disponible » : le planning n’en tiendra pas compte. Pour une absence, choisissez "
        "« occupé » et importez à nouveau le calendrier.",
        "defined": "tel que le fichier le définit",
    },
}


class Wording(Phrasebook):
    phrases = _PHRASES
