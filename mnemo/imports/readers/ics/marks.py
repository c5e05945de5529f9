"""Whether an event takes up its owner's time, by its marks and its title."""

import re

from mnemo.imports.readers.ics.components import Component
from mnemo.imports.readers.tables.cells import fold

_SHOWN_AS = ("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-MSNCALENDAR-BUSYSTATUS")
_MAX_TITLE = 500
# These are matched in folded text, which has no capitals, accents or punctuation.
_AWAY = re.compile(
    r"\b(leave|vacations?|vacay|holidays?|hols|pto|ooo|oof|out of (the )?(office|town|country)|"
    r"away|absen(te?s?|ces?)|sick\w*|ill(ness)?|unwell|off|unavailable|"
    r"not (available|working|in|here)|sabbatical|furlough|maternity|paternity|bereavement|"
    r"jury (duty|service)|hospital\w*|surgery|honeymoon|travel\w*|trip|toil|in lieu|"
    r"(personal|rest|non working) days?|closed|closure|"
    r"conges?|vacances?|rtt|jrtt|repos|recup(eration)?|arret|malad(i?e|es)|indispo\w*|"
    r"(pas|non) (dispo\w*|la|travaillee?s?)|ne travaille pas|hors (du )?bureau|pas au bureau|"
    r"maternite|paternite|sabbatique|hopital|deplacements?|voyages?|feries?|chomee?s?|"
    r"fermee?s?|fermeture)\b"
    # Alone or with a name, these are leave. In a sentence they are a class, or a word.
    r"|^(cp|a l|al|out)( \w+)?$|^\w+ (en )?(cp|out)$"
)
_NOT_AWAY = re.compile(
    r"\b((kick|sign|drop|one|play|take|cut|hand|tip|send|spin|switch|turn|pay) off|\d+ off|"
    r"(give|take|put|throw) away|leave (for|at|by)(?= (the |\d))|school holidays?|"
    r"vacances scolaires|(bins?|trash|check|take|day|night|eat|work|sold) out)\b"
)


def is_free(event: Component) -> bool:
    if _is_cancelled(event):
        return True
    return is_marked_free(event) and not is_absence(event)


def is_marked_free(event: Component) -> bool:
    if "DECLINED" in event.lines:
        return True
    is_transparent = event.text("TRANSP").upper() == "TRANSPARENT"
    return is_transparent and _shown_as(event) not in ("BUSY", "TENTATIVE")


def is_absence(event: Component) -> bool:
    """Whether an event says that its owner is away.

    Programs mark whole days as free by default, so what the event says counts for more.
    """
    if _is_cancelled(event) or "DECLINED" in event.lines:
        return False
    if _shown_as(event) == "OOF":
        return True
    lines = (*event.every("SUMMARY"), *event.every("CATEGORIES"))
    said = (fold(line[:_MAX_TITLE].partition(":")[2].replace("\\n", " ")) for line in lines)
    return any(_AWAY.search(_NOT_AWAY.sub("_", words)) for words in said)


def is_declined_by(event: Component, address: str) -> bool:
    lines = (line.strip().lower() for line in event.every("ATTENDEE"))
    return any("partstat=declined" in line and line.endswith(f":{address}") for line in lines)


def _is_cancelled(event: Component) -> bool:
    return event.text("STATUS").upper() == "CANCELLED"


def _shown_as(event: Component) -> str:
    """Outlook's own status, or else the one that the sender of an invitation asks for."""
    names = (*_SHOWN_AS, "X-MICROSOFT-CDO-INTENDEDSTATUS")
    return next(filter(None, map(event.text, names)), "").upper()
