"""What a reader has to tell or ask the organiser, in their language."""

from collections.abc import Iterable, Sequence

from mnemo.formats.phrases import Language, Phrasebook
from mnemo.formats.tables.table import Column
from mnemo.records.imports import Question, Role, RowLeftOut

_LISTED = 8

# Each phrase in English, then in French.
_PHRASES = {
    "encoding": (
        "The file is not UTF-8, and was read as {encoding}. Check the accents in the names.",
        "Le fichier n’est pas en UTF-8 ; il a été lu en {encoding}. Vérifiez les accents des noms.",
    ),
    "lost_letters": (
        "Some letters were already lost in the file (\ufffd). Export it again as UTF-8 or XLSX.",
        "Des lettres sont déjà perdues dans le fichier (\ufffd). Exportez-le en UTF-8 ou en XLSX.",
    ),
    "other_sheets": (
        "The sheet {sheet} was read, and not {others}.",
        "La feuille {sheet} a été lue, et non {others}.",
    ),
    "which_sheet": (
        "Several sheets hold a table: {sheets}. Which one should be read?",
        "Plusieurs feuilles contiennent un tableau : {sheets}. Laquelle faut-il lire ?",
    ),
    "no_header": (
        "No header was found, so the first row was read like the others.",
        "Aucun en-tête n’a été trouvé : la première ligne a été lue comme les autres.",
    ),
    "guessed_header": (
        "Row {row} was taken for the header. If it is someone, add a header above it.",
        "La ligne {row} a été prise pour l’en-tête. Si c’est quelqu’un, ajoutez un en-tête dessus.",
    ),
    "overflow": (
        "These rows have more cells than the header, and may be shifted: {rows}.",
        "Ces lignes ont plus de cellules que l’en-tête et sont peut-être décalées : {rows}.",
    ),
    "which_name": (
        "Which column holds the participants’ names: {columns}?",
        "Quelle colonne contient le nom des participants : {columns} ?",
    ),
    "which_email": (
        "Which column holds the participants’ own addresses: {columns}?",
        "Quelle colonne contient l’adresse des participants eux-mêmes : {columns} ?",
    ),
    "is_status": (
        "Does a no in {columns} mean that the person is not coming at all?",
        "Un non dans {columns} signifie-t-il que la personne ne vient pas du tout ?",
    ),
    "is_choice": (
        "Does {columns} list the activities that people want?",
        "La colonne {columns} donne-t-elle les activités souhaitées ?",
    ),
    "which_numbers": (
        "Are the numbers in {columns} ranks of activities (1 is best), scores (the highest is "
        "best), or neither?",
        "Les nombres de {columns} sont-ils des rangs d’activités (1 en premier), des notes (la "
        "plus haute en premier), ou ni l’un ni l’autre ?",
    ),
    "guessed_ticks": (
        "These columns were taken for activities: {columns}. Give the titles on offer to be sure.",
        "Ces colonnes ont été prises pour des activités : {columns}. Indiquez les titres proposés "
        "pour en être sûr.",
    ),
    "unread_ticks": (
        "These columns were not read as activities: {columns}. If they are, add them to the titles "
        "on offer.",
        "Ces colonnes n’ont pas été lues comme des activités : {columns}. Si c’en est, ajoutez-les "
        "aux titres proposés.",
    ),
    "unread_marks": (
        "These are neither ticks nor ranks, and count as not chosen: {values}.",
        "Ces valeurs ne sont ni des coches ni des rangs, et ne comptent pas : {values}.",
    ),
    "guessed_commas": (
        "A comma may be part of a title or separate two. The titles were read as {titles}. Give "
        "the titles on offer to be sure.",
        "Une virgule peut appartenir à un titre ou en séparer deux. Titres lus : {titles}. "
        "Indiquez les titres proposés pour en être sûr.",
    ),
    "unknown_choices": (
        "These choices are not on offer, and planning will skip them: {titles}.",
        "Ces choix ne sont pas proposés, et le plan les ignorera : {titles}.",
    ),
    "no_choices": (
        "No column names the activities on offer, so nobody has a choice.",
        "Aucune colonne ne cite les activités proposées : personne n’a de choix.",
    ),
    "ties": (
        "Some people rate two activities the same; the one further left comes first.",
        "Des personnes classent deux activités à égalité ; celle de gauche passe en premier.",
    ),
    "unknown_status": (
        "People with these statuses are counted as attending: {values}.",
        "Les personnes ayant ces statuts sont comptées présentes : {values}.",
    ),
    "several_places": (
        "Each row counts as one person, though {columns} gives more in these rows: {rows}.",
        "Chaque ligne compte pour une personne, bien que {columns} en indique plus aux lignes "
        "{rows}.",
    ),
    "namesakes": (
        "These names come twice with no address, and count as different people: {names}.",
        "Ces noms reviennent sans adresse et comptent pour des personnes différentes : {names}.",
    ),
    "two_addresses": (
        "These names come with two addresses, and count as different people: {names}.",
        "Ces noms ont deux adresses et comptent pour des personnes différentes : {names}.",
    ),
    "unnamed": (
        "These tickets have no name yet, and each counts as one person: rows {rows}.",
        "Ces billets n’ont pas encore de nom et comptent chacun pour une personne : lignes {rows}.",
    ),
    "bad_addresses": (
        "These rows have an address that is not one, which was not kept: {rows}.",
        "Ces lignes ont une adresse mal formée, qui n’a pas été gardée : {rows}.",
    ),
    "unread_dates": (
        "The dates in {columns} could not be read, so the queue follows the rows.",
        "Les dates de {columns} sont illisibles : la file suit l’ordre des lignes.",
    ),
    "day_first": (
        "The dates in {columns} can be read two ways; the day was taken to come first.",
        "Les dates de {columns} se lisent de deux façons ; le jour a été lu en premier.",
    ),
    "month_first": (
        "The dates in {columns} can be read two ways; the month was taken to come first.",
        "Les dates de {columns} se lisent de deux façons ; le mois a été lu en premier.",
    ),
    "kept_by_hand": (
        "Edits made here were kept where the file has not changed: {names}.",
        "Les modifications faites ici sont gardées là où le fichier n’a pas changé : {names}.",
    ),
    "most_left": (
        "{left} of the {before} people from the last import are not in this file. Is it the "
        "whole list?",
        "{left} des {before} personnes du dernier import manquent dans ce fichier. Est-ce la "
        "liste entière ?",
    ),
    "after_erasure": (
        "Text of this roster has been erased, and Mnemo cannot recognise whose. Check that no one "
        "who asked to be erased is among the newcomers: {names}.",
        "Du texte de cette liste a été effacé, et Mnemo ne sait plus qui il concernait. Vérifiez "
        "qu’aucune personne ayant demandé son effacement n’est parmi les nouveaux : {names}.",
    ),
    "imported_before": (
        "A file of this name was already imported as {memory_id}. To correct that one, import "
        "into it.",
        "Un fichier de ce nom a déjà été importé dans {memory_id}. Pour le corriger, importez "
        "dedans.",
    ),
    "which_title": (
        "Which column holds the activities’ titles: {columns}?",
        "Quelle colonne contient le titre des activités : {columns} ?",
    ),
    "which_minutes": (
        "No column gives the activities’ lengths. Is it one of {columns}? If not, add one.",
        "Aucune colonne ne donne la durée des activités. Est-ce {columns} ? Sinon, ajoutez-en une.",
    ),
    "in_order": (
        "The activities follow one another, in the order of the table.",
        "Les activités se suivent, dans l’ordre du tableau.",
    ),
    "side_by_side": (
        "The activities are open to anyone, and may run side by side.",
        "Les activités sont en accès libre et peuvent se dérouler en parallèle.",
    ),
    "no_name": ("no name", "pas de nom"),
    "no_title": ("no title", "pas de titre"),
    "no_length": ("no length", "pas de durée"),
    "not_running": ("rejected or cancelled", "refusée ou annulée"),
    "total": ("a total", "un total"),
    "heading": ("a heading or a note", "un intertitre ou une note"),
}


class Remarks:
    def __init__(self, language: Language) -> None:
        self._say = Phrasebook(language)
        self.warnings: list[str] = []
        self.questions: list[Question] = []
        self.left_out: list[RowLeftOut] = []

    def warn(self, phrase: str, **values: object) -> None:
        self.warnings.append(self._word(phrase, **values))

    def warn_of(self, phrase: str, **lists: Iterable[object]) -> None:
        """Warn, unless there is nothing to list."""
        texts = {name: listed(items) for name, items in lists.items()}
        if all(texts.values()):
            self.warn(phrase, **texts)

    def ask(self, phrase: str, columns: Sequence[Column], *roles: Role) -> None:
        question = Question(
            message=self._word(phrase, columns=listed(columns)),
            argument="columns",
            candidates=[column.letter for column in columns],
            roles=[*roles, "ignore"],
        )
        self.questions.append(question)

    def ask_which_sheet(self, sheets: list[str]) -> None:
        message = self._word("which_sheet", sheets=listed(sheets))
        self.questions.append(Question(message=message, argument="sheet", candidates=sheets))

    def leave_out(self, row: int, phrase: str) -> None:
        self.left_out.append(RowLeftOut(row=row, reason=self._word(phrase)))

    def _word(self, phrase: str, **values: object) -> str:
        return self._say.format(_PHRASES[phrase][self._say.language == "fr"], **values)


def listed(items: Iterable[object]) -> str:
    labels = list(dict.fromkeys(map(_label, items)))
    more = f", … (+{len(labels) - _LISTED})" if len(labels) > _LISTED else ""
    return ", ".join(labels[:_LISTED]) + more


def _label(item: object) -> str:
    if isinstance(item, Column):
        return item.label
    return f'"{item[:80]}"' if isinstance(item, str) else str(item)
