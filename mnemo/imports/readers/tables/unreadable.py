"""Why a table cannot be read, in the organiser's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Language, Phrasebook

_SECTION = "unreadable_table"


class Unreadable(InvalidInput):
    """A fault of the file, raised by a reader that need not know the language."""

    def __init__(self, phrase: str, **values: object) -> None:
        super().__init__(Phrasebook("en", _SECTION)(phrase, **values))
        self.phrase, self.values = phrase, values


@contextmanager
def faults_told_in(language: Language) -> Iterator[None]:
    """Turn an `Unreadable` into a plain `InvalidInput`, whose `language` is that of its message."""
    try:
        yield
    except Unreadable as fault:
        message = Phrasebook(language, _SECTION)(fault.phrase, **fault.values)
        raise InvalidInput(message, language=language) from None
