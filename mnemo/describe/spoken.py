"""One sentence for each planning reply, fit to be read aloud.

It is made of titles, labels and figures alone: reasons and notes may hold ids and field names.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from mnemo.i18n.phrases import Language, Phrasebook

Sentence = Annotated[str, Field(description="To say aloud.")]

MAX_SPOKEN = 5
# A time takes three times as long to say as a title.
_MAX_TIMES = 3


class Figures(NamedTuple):
    sessions: int
    placed: int
    waiting: int
    changed: int


class Stretch(NamedTuple):
    date: str
    start: str
    end: str


class Speaker:
    def __init__(self, language: Language) -> None:
        self._say = Phrasebook(language, "spoken")

    def __call__(self, phrase: str, **values: object) -> str:
        return self._say(phrase, **values)

    def plan(self, phrase: str, title: str, figures: Figures) -> str:
        said = [self(name, count=count) for name, count in figures._asdict().items() if count]
        return self(phrase, title=title, figures=self._say.all_of(said or [self("no_session")]))

    def options(self, phrase: str, title: str, labels: Sequence[str]) -> str:
        options = [self._option(label) for label in labels[:MAX_SPOKEN]]
        phrase += "_only" if len(labels) == 1 else "_among" if len(labels) > MAX_SPOKEN else ""
        return self(phrase, title=title, options=self._say.one_of(options))

    def standings(self, total: int, fallen: Sequence[str], outdated: Sequence[str]) -> str:
        """`fallen` and `outdated` are titles. Only the more urgent of the two are named."""
        if not (titles := fallen or outdated):
            return self("all_hold" if total else "none_released", count=total)
        named = list(titles[:MAX_SPOKEN])
        if more := len(titles) - len(named):
            named.append(self("others", count=more))
        phrase = "some_fallen" if fallen else "some_outdated"
        return self(phrase, count=len(titles), titles=self._say.all_of(named))

    def agenda(
        self, total: int, title: str, when: Stretch, room: str | None, *, holds: bool
    ) -> str:
        first = self(
            "session_in" if room else "session", title=title, room=room, when=self._at(when)
        )
        warning = "" if holds else self("not_all_hold")
        phrase = "one_on" if total == 1 else "several_on"
        return self(phrase, count=total, session=first, warning=warning)

    def free_time(self, names: Sequence[str], slots: Sequence[Stretch]) -> str:
        who = self._say.all_of(names) if len(names) <= MAX_SPOKEN else self("everyone")
        if not slots:
            return self("never_free", who=who)
        times = self._say.one_of([self._at(slot) for slot in slots[:_MAX_TIMES]])
        return self("free_among" if len(slots) > _MAX_TIMES else "free", who=who, times=times)

    def _option(self, label: str) -> str:
        return self._say.all_of([part[:1].lower() + part[1:] for part in label.split(" + ")])

    def _at(self, when: Stretch) -> str:
        return self("stretch", date=self._say.date(when.date), start=when.start, end=when.end)
