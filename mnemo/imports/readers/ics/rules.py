"""Read an event's repeat rules. An unreadable one is replaced by a wider one that covers it."""

from typing import NamedTuple

from mnemo.common.validation import quote
from mnemo.errors import LimitExceeded
from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.ics.times import Times
from mnemo.imports.readers.ics.values import Stamp
from mnemo.model.calendar.calendar import MAX_RULES
from mnemo.model.calendar.rrule import DAY_SECONDS, MAX_STARTS_A_DAY, parse_rule, tidy_rule

_DAILY = "FREQ=DAILY"
# Without one of these, a rule only repeats more.
_LIMITS = ("COUNT=", "UNTIL=", "INTERVAL=")
_OF_WHOLE_DAYS = {_DAILY, "FREQ=WEEKLY", "FREQ=MONTHLY", "FREQ=YEARLY"}
_OF_TIMES = ("HOUR", "MINUTE", "SECOND")


class Repeat(NamedTuple):
    """A repeat rule. Each repeat lasts `slack` seconds more, where its time of day is in doubt."""

    rule: str
    slack: int = 0
    is_exact: bool = True


def repeats(times: Times, event: Component, start: Stamp) -> list[Repeat]:
    texts = _texts(event, "RRULE")
    if len(texts) > MAX_RULES:
        times.doubts.append(("rule", texts[0]))
        return [Repeat(_DAILY, DAY_SECONDS, is_exact=False)]
    times.doubts += [("rule", text) for text in texts if not _is_a_rule(text)]
    found = [Repeat(text) if _is_a_rule(text) else _covering(text) for text in texts]
    if dense := next((each.rule for each in found if _is_dense(each.rule)), None):
        raise LimitExceeded(
            f"the event of {start} repeats more than {MAX_STARTS_A_DAY} times a day "
            f"({quote(dense)}); remove it from the calendar, or make it one long event."
        )
    return found


def exception_rules(times: Times, event: Component) -> tuple[str, ...]:
    """Read an event's EXRULEs. One that cannot be used removes no repeat."""
    texts = _texts(event, "EXRULE")
    usable = [text for text in texts[:MAX_RULES] if _is_a_rule(text) and not _is_dense(text)]
    times.doubts += [("rule", text) for text in texts if text not in usable]
    return tuple(usable)


def _texts(event: Component, name: str) -> list[str]:
    return sorted({tidy_rule(line.partition(":")[2]) for line in event.every(name)} - {""})


def _covering(text: str) -> Repeat:
    parts = text.split(";")
    kept = [p for p in parts if not p.startswith(_LIMITS) or _is_a_rule(f"{_DAILY};{p}")]
    if any(part.startswith("INTERVAL=") for part in set(parts) - set(kept)):
        # A count would run out sooner at the shorter interval.
        kept = [part for part in kept if not part.startswith("COUNT=")]
    if _is_a_rule(loosened := ";".join(kept)):
        return Repeat(loosened, is_exact=False)
    until = sorted(part for part in kept if part.startswith("UNTIL="))[-1:]
    keeps_its_time = _OF_WHOLE_DAYS.intersection(parts) and not any(t in text for t in _OF_TIMES)
    return Repeat(";".join([_DAILY, *until]), 0 if keeps_its_time else DAY_SECONDS, is_exact=False)


def _is_a_rule(text: str) -> bool:
    try:
        parse_rule(text)
    except ValueError:
        return False
    return True


def _is_dense(text: str) -> bool:
    return parse_rule(text).starts_a_day > MAX_STARTS_A_DAY
