"""Write one recipient's news as a message: a subject, a greeting, and each thing said once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mnemo.common.text import one_line
from mnemo.common.times import local_time
from mnemo.describe.audiences import split_audience
from mnemo.describe.document import PlanDocument
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.event.plan import Slot
from mnemo.notices.news import Item, News


def subject_of(document: PlanDocument, news: Sequence[News]) -> str:
    say, recipient = Phrasebook(document.say.language, "notices"), news[0].recipient
    kind = "cancelled" if document.plan.cancelled else _kind(news)
    return one_line(say(f"subject_{kind}", title=document.title, name=recipient.name))


def text_of(document: PlanDocument, news: Sequence[News], links: Sequence[str]) -> str:
    """`news` is one person's, for each part that they have."""
    say, recipient = Phrasebook(document.say.language, "notices"), news[0].recipient
    brief, kind = document.programme.facts.brief, _kind(news)
    items = sorted((item for each in news for item in each.items), key=lambda i: i.slot.starts)
    agenda = _Agenda(say, _zone_of(document, news), items)
    is_named = kind == "person" and recipient.name != split_audience(recipient.key).key
    opening = say(
        f"opening_{'cancelled' if document.plan.cancelled else kind if items else 'news'}",
        title=brief.title,
        name=recipient.name,
        when=agenda.only_day() if items else agenda.span(list(document.programme.facts.days)),
    )
    remarks = dict.fromkeys(remark for each in news for remark in each.remarks)
    is_elsewhere = items and agenda.zone != brief.timezone
    organiser = brief.organiser
    paragraphs: list[Iterable[str | None]] = [
        [say("hello_named", name=recipient.name) if is_named else say("hello")],
        [opening, *remarks],
        *agenda.blocks(),
        [say("in_zone", zone=agenda.zone) if is_elsewhere else None],
        [say("live_link"), *links] if links else [],
        [organiser.name, organiser.contact] if organiser else [],
    ]
    written = ("\n".join(map(one_line, filter(None, lines))) for lines in paragraphs)
    return "\n\n".join(filter(None, written))


def _kind(news: Sequence[News]) -> str:
    part = news[0].recipient.part
    return part if part in ("room", "crowd") else "person"


def _zone_of(document: PlanDocument, news: Sequence[News]) -> str:
    facts = document.programme.facts
    recipients = (each.recipient for each in news if each.recipient.part == "participant")
    ids = (split_audience(each.audience).key for each in recipients)
    own = (facts.people[id_].timezone for id_ in ids if id_ in facts.people)
    return next(filter(None, own), facts.brief.timezone)


@dataclass
class _Agenda:
    """Sessions under their headings. If they are all on one day, only the opening names it."""

    say: Phrasebook
    zone: str
    items: list[Item]

    def __post_init__(self) -> None:
        slots = (slot for item in self.items for slot in (item.slot, item.was) if slot)
        self.dates = {self._date(slot) for slot in slots}

    def only_day(self) -> str:
        return self.span(list(self.dates)) if len(self.dates) == 1 else ""

    def span(self, dates: list[str]) -> str:
        first, last = (self.say.date(each(dates)) for each in (min, max))
        return self.say("on_day" if first == last else "on_days", first=first, last=last)

    def blocks(self) -> Iterator[list[str]]:
        for heading in dict.fromkeys(item.heading for item in self.items):
            items = [item for item in self.items if item.heading == heading]
            yield [self.say("heading", heading=heading), *self._lines(items)]

    def _lines(self, items: list[Item]) -> Iterator[str]:
        """Days that read alike, as those of a weekly course do, share their lines."""
        days_by_lines = defaultdict[tuple[str, ...], list[str]](list)
        for day, of_the_day in groupby(items, lambda item: self._date(item.slot)):
            days_by_lines[tuple(map(self._line, of_the_day))].append(self._day(day))
        for lines, days in days_by_lines.items():
            if len(self.dates) == 1:
                yield from (f"- {line}" for line in lines)
            elif len(lines) == len(days) == 1:
                yield f"- {days[0]}, {lines[0]}"
            else:
                yield self.say("heading", heading=f"- {', '.join(days)}")
                yield from (f"    {line}" for line in lines)

    def _line(self, item: Item) -> str:
        when = self._hours(item.slot)
        if item.was:
            before, day = self._hours(item.was), self._date(item.was)
            if is_another_day := day != self._date(item.slot):
                before = self._day(day) if before == when else f"{self._day(day)}, {before}"
            when = self.say(
                "instead_of_day" if is_another_day else "instead_of", after=when, before=before
            )
        return self.say("session", when=when, what=", ".join((item.name, *item.details)))

    def _day(self, day: str) -> str:
        return self.say.date(day, with_year=len({each[:4] for each in self.dates}) > 1)

    def _date(self, slot: Slot) -> str:
        return local_time(slot.starts, self.zone).partition("T")[0]

    def _hours(self, slot: Slot) -> str:
        return "–".join(
            local_time(m, self.zone).partition("T")[2] for m in (slot.starts, slot.ends)
        )
