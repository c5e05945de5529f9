"""The live page: one file that loads nothing, and is the same at any time of day.

Its script marks what is on now, and asks every half minute whether the page has changed.
"""

from functools import cache, partial
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from mnemo.common.pages import policy_hash, source, template
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.describe.session import Session
from mnemo.i18n.phrases import LANGUAGES, Language, Phrasebook
from mnemo.sharing.changes import Change, news_for
from mnemo.sharing.handouts import Handouts


class Fact(NamedTuple):
    """One thing about a changed session, with what it was if that differs."""

    now: str
    was: str = ""


def render(
    document: PlanDocument, is_revised: bool, handouts: Handouts, address: str, printed: str | None
) -> bytes:
    language, news = document.say.language, news_for(document, printed)
    feed = f"{address}.ics?lang={language}"
    return _page(
        language,
        title=document.full_title,
        document=document,
        is_door=split_audience(document.audience).kind == "room",
        is_revised=is_revised,
        doubts=sum(session.id in document.in_doubt for session in document.sessions),
        news=news,
        changes=[(change, _facts(document, change)) for change in news.changes],
        marks={c.session.id: c.kind for c in news.changes if c.kind in ("new", "changed")},
        days=[
            (day, list(same)) for day, same in groupby(document.listed_sessions, lambda s: s.day)
        ],
        handouts=handouts,
        # Relative, so that it holds under whichever name the page was reached by.
        files=address.rpartition("/")[2],
        size=partial(_size, language),
        feed=feed,
        subscription=f"webcal://{feed.partition('://')[2]}",
        printed=printed,
    )


@cache
def refusal(reason: Literal["gone", "unavailable"], language: Language) -> bytes:
    """The page of a link that shows no plan. It says nothing of the link or of its event."""
    say = Phrasebook(language, "live")
    return _page(language, title=say(f"{reason}_title"), document=None, explanation=say(reason))


def notice(title: str, explanation: str, language: Language) -> bytes:
    """A page in the same style that says one thing, and never asks again."""
    return _page(language, follows=False, title=title, document=None, explanation=explanation)


@cache
def policy() -> str:
    style, script = (policy_hash(source(__name__, name)) for name in ("live.css", "live.js"))
    return (
        f"default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'; "
        "img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'"
    )


def _size(language: Language, size: int) -> str:
    from babel.units import format_unit

    figure, unit = (size / 1e6, "megabyte") if size >= 1e6 else (ceil(size / 1e3), "kilobyte")
    return format_unit(figure, f"digital-{unit}", "short", "0.#", language)


def _facts(document: PlanDocument, change: Change) -> list[Fact]:
    """Say when and where a session is, and whatever else about it has changed."""
    before = change.before or change.session
    has_days = len(document.days) > 1 or before.day != change.session.day
    now, was = (_words(document, each, has_days) for each in (change.session, before))
    return [
        Fact(new or "—", old if old != new else "")
        for part, (new, old) in enumerate(zip(now, was, strict=True))
        if new != old or (new and part < 3)
    ]


def _words(document: PlanDocument, session: Session, has_days: bool) -> list[str]:
    return [
        document.say.date(session.day) if has_days else "",
        f"{session.start:%H:%M}–{session.end:%H:%M}",
        session.room.name if session.room else "",
        ", ".join(sorted(each.name for each in session.trainers)),
        session.address or "",
        session.meeting_link or "",
        session.name,
    ]


def _page(language: Language, *, follows: bool = True, **values: object) -> bytes:
    return (
        template(__name__, "live.html")
        .render(
            say=Phrasebook(language, "live"),
            languages={each: Phrasebook(each, "language")("name") for each in LANGUAGES},
            style=source(__name__, "live.css"),
            script=source(__name__, "live.js") if follows else "",
            **values,
        )
        .encode()
    )
