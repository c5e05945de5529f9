"""What the reader of a table tells or asks the organiser, in English and in French."""

from mnemo.i18n.phrases import Phrasebook, Phrases

_ENGLISH = {
    "encoding": "The file is not UTF-8, and was read as {encoding}. Check the accents in the "
    "names.",
    "lost_letters": "Some letters were already lost in the file (\ufffd). Export it again as UTF-8 "
    "or XLSX.",
    "other_sheets": "The sheet {sheet} was read, and not {others}.",
    "which_sheet": "Several sheets hold a table: {sheets}. Which one should be read?",
    "no_header": "No header was found, so the first row was read like the others.",
    "guessed_header": "Row {row} was taken for the header. If it is someone, add a header above "
    "it.",
    "overflow": "These rows have more cells than the header, and may be shifted: {rows}.",
    "which_name": "Which column holds the participants’ names: {columns}?",
    "which_email": "Which column holds the participants’ own addresses: {columns}?",
    "is_status": "Does a no in {columns} mean that the person is not coming at all?",
    "is_choice": "Does {columns} list the activities that people want?",
    "which_numbers": "Are the numbers in {columns} ranks of activities (1 is best), scores (the "
    "highest is best), or neither?",
    "guessed_ticks": "These columns were taken for activities: {columns}. Give the titles on offer "
    "to be sure.",
    "unread_ticks": "These columns were not read as activities: {columns}. If they are, add them "
    "to the titles on offer.",
    "unread_marks": "These are neither ticks nor ranks, and count as not chosen: {values}.",
    "guessed_commas": "A comma may be part of a title or separate two. The titles were read as "
    "{titles}. Give the titles on offer to be sure.",
    "unknown_choices": "These choices are not on offer, and planning will skip them: {titles}.",
    "no_choices": "No column names the activities on offer, so nobody has a choice.",
    "ties": "Some people rate two activities the same; the one further left comes first.",
    "unknown_status": "People with these statuses are counted as attending: {values}.",
    "is_places": "Does {columns} give the number of people who come for each row?",
    "namesakes": "These names come twice with no address, and count as different people: {names}.",
    "two_addresses": "These names come with two addresses, and count as different people: {names}.",
    "unnamed": "These tickets have no name yet, and each counts as one person: rows {rows}.",
    "bad_addresses": "These rows have an address that is not one, which was not kept: {rows}.",
    "unread_dates": "The dates in {columns} could not be read, so the queue follows the rows.",
    "day_first": "The dates in {columns} can be read two ways; the day was taken to come first.",
    "month_first": "The dates in {columns} can be read two ways; the month was taken to come "
    "first.",
    "kept_by_hand": "Edits made here were kept where the file has not changed: {names}.",
    "whole_list": "This file leaves out {left} of the {before:person|people} on the list. Does it "
    "add to the list, or replace it and take them off?",
    "examples_left": "The file replaces the template’s {count:fictional person|fictional people}.",
    "own_list": "This event gets a list of its own. Nothing changes for {events}.",
    "new_list": "The earlier list came from another event, so the queue starts again from this "
    "file.",
    "shared_list": "This changes the list of several events: {events}. To change only one, import "
    "the file into that event.",
    "was_erased": "These people have the name or the address of someone whose data was erased: "
    "{names}. Should they be left out, or imported because they are someone else or have signed up "
    "again?",
    "unknown_erasure": "Someone was erased whom this store cannot recognise. Check that they are "
    "not among the newcomers: {names}.",
    "imported_before": "A file of this name was already imported as {memory_id}. To correct that "
    "one, import into it.",
    "which_title": "Which column holds the activities’ titles: {columns}?",
    "which_minutes": "No column gives the activities’ lengths. Is it one of {columns}? If not, add "
    "one.",
    "in_order": "The activities follow one another, in the order of the table.",
    "side_by_side": "The activities are open to anyone, and may run side by side.",
    "no_name": "no name",
    "no_title": "no title",
    "no_length": "no length",
    "not_running": "rejected or cancelled",
    "erased": "someone who was erased",
    "erased_speaker": "only its speaker, who was erased",
    "total": "a total",
    "heading": "a heading or a note",
}

_FRENCH = {
    "encoding": "Le fichier n’est pas en UTF-8 ; il a été lu en {encoding}. Vérifiez les accents "
    "des noms.",
    "lost_letters": "Des lettres sont déjà perdues dans le fichier (\ufffd). Exportez-le en UTF-8 "
    "ou en XLSX.",
    "other_sheets": "La feuille {sheet} a été lue, et non {others}.",
    "which_sheet": "Plusieurs feuilles contiennent un tableau : {sheets}. Laquelle faut-il lire ?",
    "no_header": "Aucun en-tête n’a été trouvé : la première ligne a été lue comme les autres.",
    "guessed_header": "La ligne {row} a été prise pour l’en-tête. Si c’est quelqu’un, ajoutez un "
    "en-tête dessus.",
    "overflow": "Ces lignes ont plus de cellules que l’en-tête et sont peut-être décalées : "
    "{rows}.",
    "which_name": "Quelle colonne contient le nom des participants : {columns} ?",
    "which_email": "Quelle colonne contient l’adresse des participants eux-mêmes : {columns} ?",
    "is_status": "Un non dans {columns} signifie-t-il que la personne ne vient pas du tout ?",
    "is_choice": "La colonne {columns} donne-t-elle les activités souhaitées ?",
    "which_numbers": "Les nombres de {columns} sont-ils des rangs d’activités (1 en premier), des "
    "notes (la plus haute en premier), ou ni l’un ni l’autre ?",
    "guessed_ticks": "Ces colonnes ont été prises pour des activités : {columns}. Indiquez les "
    "titres proposés pour en être sûr.",
    "unread_ticks": "Ces colonnes n’ont pas été lues comme des activités : {columns}. Si c’en est, "
    "ajoutez-les aux titres proposés.",
    "unread_marks": "Ces valeurs ne sont ni des coches ni des rangs, et ne comptent pas : "
    "{values}.",
    "guessed_commas": "Une virgule peut appartenir à un titre ou en séparer deux. Titres lus : "
    "{titles}. Indiquez les titres proposés pour en être sûr.",
    "unknown_choices": "Ces choix ne sont pas proposés, et le plan les ignorera : {titles}.",
    "no_choices": "Aucune colonne ne cite les activités proposées : personne n’a de choix.",
    "ties": "Des personnes classent deux activités à égalité ; celle de gauche passe en premier.",
    "unknown_status": "Les personnes ayant ces statuts sont comptées présentes : {values}.",
    "is_places": "La colonne {columns} donne-t-elle le nombre de personnes qui viennent pour "
    "chaque ligne ?",
    "namesakes": "Ces noms reviennent sans adresse et comptent pour des personnes différentes : "
    "{names}.",
    "two_addresses": "Ces noms ont deux adresses et comptent pour des personnes différentes : "
    "{names}.",
    "unnamed": "Ces billets n’ont pas encore de nom et comptent chacun pour une personne : lignes "
    "{rows}.",
    "bad_addresses": "Ces lignes ont une adresse mal formée, qui n’a pas été gardée : {rows}.",
    "unread_dates": "Les dates de {columns} sont illisibles : la file suit l’ordre des lignes.",
    "day_first": "Les dates de {columns} se lisent de deux façons ; le jour a été lu en premier.",
    "month_first": "Les dates de {columns} se lisent de deux façons ; le mois a été lu en premier.",
    "kept_by_hand": "Les modifications faites ici sont gardées là où le fichier n’a pas changé : "
    "{names}.",
    "whole_list": "Il manque dans ce fichier {left:personne|personnes} de la liste, sur {before}. "
    "Complète-t-il la liste, ou la remplace-t-il en retirant qui n’y figure pas ?",
    "examples_left": "Le fichier remplace {count:personne fictive|personnes fictives} du modèle.",
    "own_list": "Cet événement aura sa propre liste. Rien ne change pour {events}.",
    "new_list": "La liste précédente venait d’un autre événement : la file repart de ce fichier.",
    "shared_list": "Cela modifie la liste de plusieurs événements : {events}. Pour n’en modifier "
    "qu’un, importez le fichier dans cet événement.",
    "was_erased": "Ces personnes ont le nom ou l’adresse de quelqu’un dont les données ont été "
    "effacées : {names}. Faut-il les écarter, ou les importer parce qu’il s’agit de quelqu’un "
    "d’autre ou d’une nouvelle inscription ?",
    "unknown_erasure": "Une personne a été effacée, et Mnemo ne peut pas la reconnaître. Vérifiez "
    "qu’elle n’est pas parmi les nouveaux : {names}.",
    "imported_before": "Un fichier de ce nom a déjà été importé dans {memory_id}. Pour le "
    "corriger, importez dedans.",
    "which_title": "Quelle colonne contient le titre des activités : {columns} ?",
    "which_minutes": "Aucune colonne ne donne la durée des activités. Est-ce {columns} ? Sinon, "
    "ajoutez-en une.",
    "in_order": "Les activités se suivent, dans l’ordre du tableau.",
    "side_by_side": "Les activités sont en accès libre et peuvent se dérouler en parallèle.",
    "no_name": "pas de nom",
    "no_title": "pas de titre",
    "no_length": "pas de durée",
    "not_running": "refusée ou annulée",
    "erased": "une personne effacée",
    "erased_speaker": "seulement la personne qui l’anime, effacée",
    "total": "un total",
    "heading": "un intertitre ou une note",
}
_PHRASES: Phrases = {"en": _ENGLISH, "fr": _FRENCH}


class Wording(Phrasebook):
    phrases = _PHRASES
