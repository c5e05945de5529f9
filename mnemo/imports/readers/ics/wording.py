"""The phrases of a calendar import."""

from mnemo.i18n.phrases import Language, Phrasebook


class Wording(Phrasebook):
    def __init__(self, language: Language) -> None:
        super().__init__(language, "calendar_import")
