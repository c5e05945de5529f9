"""The IANA zone that a calendar means by a name. Where there is doubt, there is no answer."""

import re
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from mnemo.common.times import zone_names

# An offset in a name is that of winter. These two days tell it, and whether there is a summer time.
_SEASONS = ("2026-01-15", "2026-07-15")
_OFFSET = r"(?:UTC|GMT) ?(?:([+\-−]) ?(\d\d?)(?:[:.]?([0-5]\d))?)?"
_CITY_LANGUAGES = ("en", "fr", "de", "es")
# What Outlook shows, in English or in French, where it names no city that has a zone of its own.
_REGIONS = {
    "America/New_York": ("eastern time", "est (é.-u. et canada)", "heure de l'est"),
    "America/Chicago": ("central time", "centre (é.-u. et canada)", "heure du centre"),
    "America/Denver": ("mountain time", "montagnes rocheuses", "heure des rocheuses"),
    "America/Los_Angeles": ("pacific time", "pacifique (é.-u. et canada)", "heure du pacifique"),
    "America/Halifax": ("atlantic time", "heure de l'atlantique"),
    "America/Anchorage": ("alaska",),
    "America/Phoenix": ("arizona",),
    "America/Regina": ("saskatchewan",),
    "America/St_Johns": ("newfoundland", "terre-neuve"),
    "America/Guatemala": ("central america", "amérique centrale"),
    "America/Indiana/Indianapolis": ("indiana (east)", "indiana (est)"),
    "America/Sao_Paulo": ("brasilia",),
    "Pacific/Honolulu": ("hawaii",),
    "Africa/Lagos": ("west central africa", "afrique centrale - ouest"),
    "Asia/Shanghai": ("beijing", "pékin"),
    "UTC": ("coordinated universal time", "temps universel coordonné"),
}
_COUNTRIES = re.compile(r" \((us (&|and) canada|é\.-u\. et canada|canada)\)$")


def exact_zone(name: str) -> str | None:
    """Look up a zone by its exact name.

    An IANA or a Windows name, in any letter case, or an IANA name behind a vendor's prefix.
    """
    steps = name.lower().strip("/").split("/")[-4:]
    tails = ("/".join(steps[n:]) for n in range(max(1, len(steps) - 1)))
    iana = (_iana().get(tail.replace(" ", "_")) for tail in tails if "/" in tail)
    return next(filter(None, iana), None) or _windows().get(
        name.lower().replace(" daylight time", " standard time")
    )


def shown_zone(name: str) -> str | None:
    """Look up a zone by its display name.

    A name for people, such as "(UTC+01:00) Bruxelles, Copenhague, Madrid, Paris", or "CET".
    """
    if name.lower() in _iana():
        return _iana()[name.lower()]
    prefix = re.match(rf"\({_OFFSET}\)", name, re.IGNORECASE)
    label = name[prefix.end() if prefix else 0 :].lower().replace("’", "'").strip()
    if not prefix and "/" in label and " " not in label:
        return None  # it has the form of an IANA name, and is not one
    pieces = (piece.strip() for piece in re.split(r"[,/:;]", label))
    named = (_place(piece) or _place(_COUNTRIES.sub("", piece)) for piece in pieces)
    zones = [zone for zone in named if zone]
    if prefix:
        return next((zone for zone in zones if min(_offsets(zone)) == _stated(prefix)), None)
    return zones[0] if len({_offsets(zone) for zone in zones}) == 1 else None


def fixed_offset(name: str) -> timedelta | None:
    """Parse a name that is only an offset, such as "GMT+0200"."""
    found = re.fullmatch(_OFFSET, name, re.IGNORECASE)
    return _stated(found) if found and abs(_stated(found)) <= timedelta(hours=14) else None


def possible_offsets(name: str) -> tuple[timedelta, timedelta]:
    """The least and the most that an unknown zone may be ahead of UTC."""
    prefix = re.match(rf"\({_OFFSET}\)", name, re.IGNORECASE)
    # A known place is here only if it contradicts the offset, and then either may be wrong.
    names_a_place = any(map(_place, re.split(r"\s*[,/:;)]\s*", name.lower()[:200])))
    if prefix and not names_a_place and abs(_stated(prefix)) <= timedelta(hours=14):
        return _stated(prefix), _stated(prefix) + timedelta(hours=1)
    return timedelta(hours=-12), timedelta(hours=14)


def _stated(found: re.Match[str]) -> timedelta:
    offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
    return offset if found[1] == "+" else -offset


def _offsets(zone: str) -> tuple[timedelta, ...]:
    days = (datetime.fromisoformat(day).replace(tzinfo=ZoneInfo(zone)) for day in _SEASONS)
    return tuple(day.utcoffset() or timedelta(0) for day in days)


def _place(name: str) -> str | None:
    return next(filter(None, (_places(each).get(name) for each in _CITY_LANGUAGES)), None)


@cache
def _iana() -> dict[str, str]:
    return {name.lower(): name for name in zone_names() if name != "Factory"}


@cache
def _windows() -> dict[str, str]:
    from babel.core import get_global

    known = {name.lower(): zone for name, zone in get_global("windows_zone_mapping").items()}
    same = dict.fromkeys(("utc", "z", "gmt", "tzone://microsoft/utc"), "UTC")
    return {name: zone for name, zone in known.items() if zone in zone_names()} | same


@cache
def _places(language: str) -> dict[str, str]:
    from babel import Locale

    cities = {
        about["city"].lower(): zone
        for zone, about in Locale(language).time_zones.items()
        if "city" in about and zone in zone_names()
    }
    in_names = {
        zone.rpartition("/")[2].replace("_", " ").lower(): zone
        for zone in sorted(zone_names())
        if "/" in zone and not zone.startswith(("Etc/", "US/", "Canada/", "Brazil/", "Mexico/"))
    }
    return cities | in_names | {name: zone for zone, names in _REGIONS.items() for name in names}
