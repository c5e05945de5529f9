"""The file of one person's or room's sessions in several events."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from mnemo.describe.document import Paper, PlanDocument
from mnemo.describe.session import Session
from mnemo.exports.formats.printing.sheets import Printout, Sheet, joined
from mnemo.exports.formats.registry import FORMATS, PlanFile, file_stem, writer_of
from mnemo.model.event.facts import Span

TermFormat = Literal["pdf", "html", "ics"]


class Part(NamedTuple):
    """One event as the reader sees it, and the period that is wanted of it."""

    document: PlanDocument
    span: Span

    @property
    def sessions(self) -> list[Session]:
        start, end = self.span
        listed = self.document.listed_sessions
        return [each for each in listed if each.minutes.start < end and start < each.minutes.stop]


def render(
    whose: str, parts: Sequence[Part], notes: Sequence[str], format: TermFormat, paper: Paper
) -> PlanFile:
    extension, content_type, *_ = FORMATS[format]
    first_day = min(each.day for part in parts for each in part.sessions)
    name = f"{file_stem(parts[0].document.say('term'), whose, first_day)}.{extension}"
    if format == "ics":
        return PlanFile(name, content_type, writer_of(format).across_events(whose, parts, notes))
    printout = _printout(whose, [part for part in parts if part.sessions], notes, paper)
    return PlanFile(name, content_type, *writer_of(format).draw(printout))


def _printout(whose: str, parts: Sequence[Part], notes: Sequence[str], paper: Paper) -> Printout:
    from mnemo.exports.formats.printing import tables  # slow to load, for its dates

    first, say = parts[0].document, parts[0].document.say
    sessions = [
        replace(
            each,
            name=joined(*dict.fromkeys((part.document.title, each.name))),
            trainers=tuple(other for other in each.trainers if other.name != whose),
        )
        for part in parts
        for each in part.sessions
        if not each.is_break
    ] or parts[0].sessions
    sessions.sort(key=lambda each: each.minutes.start)
    total = tables.duration(say, (each for each in sessions if not each.cancelled))
    sheet = Sheet(
        "term",
        whose,
        tables.period(say, sessions),
        notes=notes,
        facts=[(say("fact_duration"), total)],
        tables=tables.course_tables(
            first, sessions, lambda each: say("mark_cancelled") if each.cancelled else ""
        ),
        sources=[joined(part.document.title, part.document.stamp_line) for part in parts],
        timezone=first.timezone,
    )
    title = say("term")
    return Printout(
        say, title, joined(title, whose), "", False, paper, first.limits.pages, [sheet], set()
    )
