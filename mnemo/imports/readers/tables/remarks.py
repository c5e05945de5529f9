"""What a reader has to tell or ask the organiser, in their language."""

from collections.abc import Iterable, Sequence

from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.imports.readers.results import AnswerArgument, Question, RowLeftOut
from mnemo.imports.readers.tables.table import Column
from mnemo.model.event.columns import Role

_LISTED = 8


class Remarks:
    def __init__(self, language: Language) -> None:
        self._say = Phrasebook(language, "table_import")
        self.warnings: list[str] = []
        self.questions: list[Question] = []
        self.left_out: list[RowLeftOut] = []

    def warn(self, phrase: str, **values: object) -> None:
        self.warnings.append(self._say(phrase, **values))

    def warn_of(self, phrase: str, **lists: Iterable[object]) -> None:
        """Warn, unless there is nothing to list."""
        texts = {name: listed(items) for name, items in lists.items()}
        if all(texts.values()):
            self.warn(phrase, **texts)

    def ask(self, phrase: str, columns: Sequence[Column], *roles: Role) -> None:
        question = Question(
            message=self._say(phrase, columns=listed(columns)),
            argument="columns",
            candidates=[column.letter for column in columns],
            roles=[*roles, "ignore"],
        )
        self.questions.append(question)

    def ask_which_sheet(self, sheets: list[str]) -> None:
        self.ask_to_choose("which_sheet", "sheet", sheets, sheets=listed(sheets))

    def ask_to_choose(
        self, phrase: str, argument: AnswerArgument, candidates: list[str], **values: object
    ) -> None:
        message = self._say(phrase, **values)
        self.questions.append(Question(message=message, argument=argument, candidates=candidates))

    def leave_out(self, row: int, phrase: str) -> None:
        self.left_out.append(RowLeftOut(row=row, reason=self._say(phrase)))


def listed(items: Iterable[object]) -> str:
    labels = list(dict.fromkeys(map(_label, items)))
    more = f", … (+{len(labels) - _LISTED})" if len(labels) > _LISTED else ""
    return ", ".join(labels[:_LISTED]) + more


def _label(item: object) -> str:
    if isinstance(item, Column):
        return item.label
    return f'"{item[:80]}"' if isinstance(item, str) else str(item)
