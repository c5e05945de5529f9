"""Each person's time zone, however a form writes it."""

import re
from datetime import timedelta

from mnemo.imports.readers.ics.zone_names import exact_zone, fixed_offset, shown_zone
from mnemo.imports.readers.roster.answers import is_nothing
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.readers.tables.table import Table, first_value
from mnemo.imports.readers.tables.times import ZONES

_MEANINGS = {name.casefold(): [zone] for name, zone in ZONES.items()} | {
    "eastern": ["America/New_York"],
    "central": ["America/Chicago"],
    "mountain": ["America/Denver"],
    "pacific": ["America/Los_Angeles"],
    "uk": ["Europe/London"],
    # People join from anywhere, so a name that several zones share is asked about.
    "aest": ["Australia/Sydney", "Australia/Brisbane"],
    "mst": ["America/Denver", "America/Phoenix"],
    "cst": ["America/Chicago", "Asia/Shanghai"],
    "ist": ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
}


def read_zones(table: Table, remarks: Remarks) -> list[str | None]:
    columns = table.having("timezone")
    zones, unknown = dict[str, str](), []
    for column in columns:
        for value, count in column.values.items():
            meant = zones_in(value)
            if len(meant) > 1:
                labels = {zone: zone for zone in meant} | {"none": remarks.say("answer_event_zone")}
                said = {"columns": listed([column]), "value": listed([value]), "count": count}
                answer = remarks.choose("which_zone", labels, fold(value)[:100].strip(), **said)
                zones |= {value: answer} if answer in meant else {}
            elif meant:
                zones[value] = meant[0]
            elif not is_nothing(value):
                unknown.append(value)
    remarks.warn_of("unknown_zones", values=unknown)
    return [zones.get(first_value(columns, row)) for row in range(len(table.rows))]


def zones_in(cell: str) -> list[str]:
    """The zones that a cell may mean: "Europe/Paris", "Paris (UTC+1)", "EST" or "UTC+2"."""
    cell = cell[:200]
    parts = [cell, *filter(None, map(str.strip, re.split(r"[()]| [–-] ", cell)))]
    for part in parts:
        if zones := _MEANINGS.get(part.casefold()):
            return zones
        if zone := exact_zone(part) or shown_zone(part):
            return [zone]
    for part in parts:
        offset = fixed_offset(part)
        if offset is not None and not offset % timedelta(hours=1):
            zone = exact_zone(f"Etc/GMT{-offset // timedelta(hours=1):+}")
            return [zone] if zone else []
    return []
