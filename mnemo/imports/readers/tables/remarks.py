"""What a reader has to tell or ask the organiser, in their language."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import TypeVar

from mnemo.common.times import FIRST_YEAR, LAST_YEAR, zone_names
from mnemo.common.validation import input_error, problem
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.imports.readers.results import AnswerArgument, Option, Question, RowLeftOut
from mnemo.imports.readers.tables.table import Column
from mnemo.model.event.columns import Role

MAX_QUESTIONS = 20
_MAX_OPTIONS = 30
_LISTED = 8

Value = TypeVar("Value", bound=str)


class Remarks:
    """The warnings, questions and rows left out of one reading, and the answers that it uses."""

    def __init__(self, language: Language, answers: Mapping[str, str] | None = None) -> None:
        self.say = Phrasebook(language, "table_import")
        self.role_name = Phrasebook(language, "column_roles")
        self._answers = answers or {}
        self.remembered: Mapping[str, str] = {}
        """What was answered about an earlier file."""
        self.answered: dict[str, str] = {}
        self.warnings: list[str] = []
        self.questions: list[Question] = []
        self.left_out: list[RowLeftOut] = []

    def warn(self, phrase: str, **values: object) -> None:
        self.warnings.append(self.say(phrase, **values))

    def warn_of(self, phrase: str, **lists: Iterable[object]) -> None:
        """Warn, unless there is nothing to list."""
        texts = {name: listed(items) for name, items in lists.items()}
        if all(texts.values()):
            self.warn(phrase, **texts)

    def leave_out(self, row: int, phrase: str) -> None:
        self.left_out.append(RowLeftOut(row=row, reason=self.say(phrase)))

    def ask(self, phrase: str, columns: Sequence[Column], *roles: Role) -> None:
        """Ask which of some columns has one of `roles`, or which role a lone column has."""
        if len(columns) == 1:
            self.ask_of_all(phrase, columns, *roles)
            return
        options = [
            Option(
                label=f"{column.label} → {self.role_name(role)}" if roles[1:] else column.label,
                arguments={"columns": {column.letter: role}},
            )
            for role in roles
            for column in columns
        ]
        self._ask_about_columns(phrase, columns, roles, options)

    def ask_of_all(self, phrase: str, columns: Sequence[Column], *roles: Role) -> None:
        """Ask which of `roles` some columns all have, if any."""
        options = [
            Option(
                label=self.role_name(role), arguments={"columns": {c.letter: role for c in columns}}
            )
            for role in (*roles, "ignore")
        ]
        self._ask_about_columns(phrase, columns, roles, options)

    def ask_which_sheet(self, sheets: list[str]) -> None:
        options = [Option(label=sheet, arguments={"sheet": sheet}) for sheet in sheets]
        self._add(self.say("which_sheet", sheets=listed(sheets)), "sheet", sheets, options)

    def ask_to_choose(
        self, phrase: str, argument: AnswerArgument, candidates: list[str], **values: object
    ) -> None:
        """Ask for the value of one of the tool's own arguments."""
        options = [
            Option(
                label=self.say(f"answer_{each}"),
                arguments={argument: each == "true" if argument == "include_erased" else each},
            )
            for each in candidates
        ]
        self._add(self.say(phrase, **values), argument, candidates, options)

    def choose(
        self,
        phrase: str,
        values: Sequence[Value] | Mapping[Value, str],
        about: str = "",
        **fields: object,
    ) -> Value | None:
        """Return the organiser's answer to a question, or ask it and return None.

        `values` may come with their labels. The last is always shown, however many there are.
        """
        key = f"{phrase}:{about}" if about else phrase
        given = self._answers.get(key, self.remembered.get(key))
        for value in values:
            if value == given:
                self.answered[key] = value
                return value
        if key in self._answers:
            expected = f"one of {listed(values)}"
            raise input_error([problem(f"answers.{key[:60]}", given, "literal_error", expected)])
        *likeliest, last = values
        shown = [*likeliest[: _MAX_OPTIONS - 1], last]
        options = [
            Option(
                label=values[each] if isinstance(values, Mapping) else self.say(f"answer_{each}"),
                arguments={"answers": {key: each}},
            )
            for each in shown
        ]
        self._add(self.say(phrase, **fields), "answers", shown, options)
        return None

    def date_given(self, key: str) -> date | None:
        """An answer that is a date. Having no candidates, it is never asked for."""
        if (given := self._answers.get(key)) is None:
            return None
        with suppress(ValueError):
            if FIRST_YEAR <= (found := date.fromisoformat(given)).year <= LAST_YEAR:
                self.answered[key] = found.isoformat()
                return found
        raise input_error([problem(f"answers.{key}", given, "date", "a date such as 2027-03-15")])

    def zone_given(self, key: str) -> str | None:
        """An answer that is a time zone, which is never asked for either."""
        if (given := self._answers.get(key)) is None or given in zone_names():
            return given
        raise input_error([problem(f"answers.{key}", given, "zone", "a zone such as Europe/Paris")])

    def _ask_about_columns(
        self, phrase: str, columns: Sequence[Column], roles: Sequence[Role], options: list[Option]
    ) -> None:
        message, letters = self.say(phrase, columns=listed(columns)), [c.letter for c in columns]
        self._add(message, "columns", letters, options[:_MAX_OPTIONS], [*roles, "ignore"])

    def _add(
        self,
        message: str,
        argument: AnswerArgument,
        candidates: Sequence[str],
        options: list[Option],
        roles: Sequence[Role] = (),
    ) -> None:
        question = Question(
            message=message,
            argument=argument,
            candidates=list(candidates),
            roles=list(roles),
            options=options,
        )
        # The others are asked once these are answered.
        if len(self.questions) < MAX_QUESTIONS and question not in self.questions:
            self.questions.append(question)


def listed(items: Iterable[object]) -> str:
    labels = list(dict.fromkeys(map(_label, items)))
    more = f", … (+{len(labels) - _LISTED})" if len(labels) > _LISTED else ""
    return ", ".join(labels[:_LISTED]) + more


def _label(item: object) -> str:
    if isinstance(item, Column):
        return item.label
    return f'"{item[:80]}"' if isinstance(item, str) else str(item)
