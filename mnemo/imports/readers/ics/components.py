"""An ICS file as components, with only the lines that say when, and whether it is busy.

icalendar builds every property of every event, which takes about a second a megabyte, and one
faulty line can cost it the whole file. Here a value is read when needed.
"""

import re
from dataclasses import dataclass, field

from mnemo.common.decoding import decode_text
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

_START = re.compile(r"^(?:\ufeff|[ \t])*BEGIN: ?VCALENDAR", re.IGNORECASE | re.MULTILINE)
_LINE = re.compile(
    r"\n(BEGIN|END|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|EXRULE|RECURRENCE-ID|UID|SEQUENCE"
    r"|STATUS|TRANSP|FREEBUSY|METHOD|VERSION|TZID|TZOFFSETFROM|TZOFFSETTO|SUMMARY|CATEGORIES"
    r"|X-WR-TIMEZONE|X-WR-CALNAME|X-MICROSOFT-[A-Z]+-(?:BUSYSTATUS|INTENDEDSTATUS|ALLDAYEVENT)"
    r"|ATTENDEE(?=.*PARTSTAT=DECLINED))([;:].*)",
    re.IGNORECASE | re.ASCII,
)
# RFC 5545, section 3.1, warns that some programs fold between the bytes of a UTF-8 character.
_FOLD_IN_A_CHARACTER = re.compile(rb"(?<=[\x80-\xff])[\r\n]++[ \t](?=[\x80-\xbf])")
_COMPONENT = re.compile(r"V[A-Z]+|STANDARD|DAYLIGHT|AVAILABLE|PARTICIPANT|X-[A-Z-]+")
TIMED = ("VEVENT", "VFREEBUSY", "VAVAILABILITY")
_PARENTS = {"VCALENDAR": ""} | dict.fromkeys(TIMED, "VCALENDAR")
_DEEPEST = 8
_HEAD_BYTES = 4096


@dataclass(slots=True)
class Component:
    """An ICS component, such as a VEVENT.

    `lines` has what follows each property's name: its parameters and its value.

    Where a property comes again, the later ones are in `more`.
    """

    name: str
    lines: dict[str, str] = field(default_factory=dict)
    more: dict[str, list[str]] = field(default_factory=dict)
    parts: list["Component"] = field(default_factory=list)

    def every(self, name: str) -> list[str]:
        return [self.lines[name], *self.more.get(name, ())] if name in self.lines else []

    def text(self, name: str) -> str:
        return self.lines[name].partition(":")[2].strip() if name in self.lines else ""


def is_calendar(data: bytes) -> bool:
    head = data[:_HEAD_BYTES].replace(b"\0", b"").replace(b"\r", b"\n")
    return _START.search(head.decode(errors="ignore")) is not None


def read_components(text: str) -> list[Component]:
    """The file's calendars. Some programs write several, one after another."""
    text = _unfolded(text)
    if not (start := _START.search(text)):
        found = f"starts with {quote(text.strip()[:30])}" if text.strip() else "is empty"
        raise InvalidInput(f"the file {found}; expected a calendar, with BEGIN:VCALENDAR.")
    path = [Component("")]
    for line in _LINE.finditer("\n" + text[start.start() :].replace("\ufeff", "").lstrip()):
        name, rest = line[1].upper(), line[2]
        if name in ("BEGIN", "END"):
            if (kind := rest[1:].strip().upper()) in _PARENTS or _COMPONENT.fullmatch(kind):
                _enter_or_leave(path, name, kind)
        elif name in path[-1].lines:
            path[-1].more.setdefault(name, []).append(rest)
        else:
            path[-1].lines[name] = rest
    if len(path) > 1:
        raise InvalidInput(
            f"the calendar stops before END:{path[-1].name}, so events may be missing; "
            "export or download it again."
        )
    return [each for each in path[0].parts if each.name == "VCALENDAR"]


def _enter_or_leave(path: list[Component], verb: str, kind: str) -> None:
    inside = path[-1].name
    if verb == "END" and kind == inside:
        path.pop()
    elif verb == "BEGIN" and len(path) < _DEEPEST and _PARENTS.get(kind, inside) == inside:
        path[-1].parts.append(Component(kind))
        path.append(path[-1].parts[-1])
    else:
        events = sum(part.name == "VEVENT" for each in path[0].parts for part in each.parts)
        raise InvalidInput(
            f"the calendar is damaged near event {max(events, 1)}: {verb}:{kind[:30]} comes "
            f"{f'before END:{inside[:30]}' if inside else 'after END:VCALENDAR'}; export it again."
        )


def decode_calendar(data: bytes, encoding: str | None) -> tuple[str, str]:
    """Return the text and its encoding. A line folded inside a character is joined first."""
    return decode_text(_FOLD_IN_A_CHARACTER.sub(b"", data), encoding)


def _unfolded(text: str) -> str:
    lines = filter(None, text.rstrip("\0").replace("\r", "\n").split("\n"))
    return "\n".join(lines).replace("\n ", "").replace("\n\t", "")
