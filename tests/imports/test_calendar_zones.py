"""A calendar's zone is found by its name or its definition, or taken to be any zone."""

import pytest

from mnemo.imports.readers.ics import read_calendar
from tests.calendars import busy, ics, meeting


def observance(kind, start, old, new, *lines):
    changes = (f"DTSTART:{start}", f"TZOFFSETFROM:{old}", f"TZOFFSETTO:{new}")
    return "\r\n".join([f"BEGIN:{kind}", *changes, *lines, f"END:{kind}"])


def vtimezone(name, *observances):
    return "\r\n".join(["BEGIN:VTIMEZONE", f"TZID:{name}", *observances, "END:VTIMEZONE"])


LAST_SUNDAY = "RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH="
WINTER = observance("STANDARD", "16010101T030000", "+0200", "+0100", f"{LAST_SUNDAY}10")
SUMMER = observance("DAYLIGHT", "16010101T020000", "+0100", "+0200", f"{LAST_SUNDAY}3")


def hours_of_noon(name, *definitions):
    """In UTC, in January and in July."""
    noons = (meeting(f"2027{month}15T120000", zone=f'"{name}"') for month in ("01", "07"))
    return " ".join(interval[6:11] for interval in busy(ics(*noons, *definitions)))


@pytest.mark.parametrize(
    ("name", "hours"),
    [
        ("Romance Standard Time", "11:00 10:00"),
        ("Romance Daylight Time", "11:00 10:00"),
        ("europe/paris", "11:00 10:00"),
        ("/mozilla.org/20050126_1/Europe/Paris", "11:00 10:00"),
        ("/citadel.org/20190914_1/America/Argentina/Buenos_Aires", "15:00 15:00"),
        ("CET", "11:00 10:00"),
        ("(UTC+01:00) Bruxelles, Copenhague, Madrid, Paris", "11:00 10:00"),
        ("(GMT+01.00) Sarajevo/Warsaw/Zagreb", "11:00 10:00"),
        ("Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna", "11:00 10:00"),
        ("(UTC+01:00) West Central Africa", "11:00 11:00"),
        ("(GMT) Greenwich Mean Time : Dublin, Edinburgh, Lisbon, London", "12:00 11:00"),
        ("(UTC+00:00) Monrovia, Reykjavik", "12:00 12:00"),
        ("(UTC+02:00) Athènes, Bucarest", "10:00 09:00"),
        ("(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi", "06:30 06:30"),
        ("(UTC+10:00) Canberra, Melbourne, Sydney", "01:00 02:00"),
        ("(UTC+10:00) Brisbane", "02:00 02:00"),
        ("(UTC-08:00) Pacific Time (US & Canada)", "20:00 19:00"),
        ("(UTC-07:00) Arizona", "19:00 19:00"),
        ("(UTC-06:00) Guadalajara, Mexico City, Monterrey", "18:00 18:00"),
        ("(UTC) Coordinated Universal Time", "12:00 12:00"),
        ("tzone://Microsoft/Utc", "12:00 12:00"),
        ("GMT+0200", "10:00 10:00"),
        ("UTC-03:30", "15:30 15:30"),
    ],
)
def test_a_zone_is_known_by_its_name(name, hours):
    assert hours_of_noon(name) == hours


@pytest.mark.parametrize(
    "name",
    [
        "Customized Time Zone",
        "Mars/Paris",
        "(UTC-05:00) Paris",
        "Paris, Tokyo",
        "IST",
        "localtime",
        "../../UTC",
        "GMT+99",
    ],
)
def test_a_zone_in_doubt_is_busy_in_every_zone(name):
    data = ics(meeting("20270115T120000", zone=f'"{name}"'))
    assert busy(data) == ["01-14 22:00 01-16 01:00"]
    assert f'"{name}" is unknown' in read_calendar(data).warnings[0]


def test_an_unknown_place_with_an_offset_is_busy_in_winter_and_summer_time():
    data = ics(meeting("20270115T120000", zone='"(UTC+01:00) Atlantis"'))
    assert busy(data) == ["01-15 10:00 01-15 12:00"]


@pytest.mark.parametrize("name", ["Romance Standard Time", "Europe/Paris", "Chez nous"])
def test_a_definition_serves_even_with_an_offset_that_lost_its_hours(name):
    old = observance("STANDARD", "18930401T000000", "+5328", "+0100")
    assert hours_of_noon(name, vtimezone(name, WINTER, SUMMER)) == "11:00 10:00"
    assert hours_of_noon(name, vtimezone(name, old, WINTER, SUMMER)) == "11:00 10:00"


def test_half_a_definition_is_not_used_and_one_files_is_not_anothers():
    assert hours_of_noon("Ours", vtimezone("Ours", WINTER, SUMMER)) == "11:00 10:00"
    for definition in (vtimezone("Ours", WINTER, SUMMER.replace("+0200", "two")), ""):
        assert hours_of_noon("Ours", definition) == "22:00 22:00"


def test_a_zone_that_gave_up_summer_time_stays_as_it_was_left():
    winter = WINTER.replace("BYMONTH=10", "BYMONTH=10;UNTIL=20101031T010000Z")
    summer = SUMMER.replace("BYMONTH=3", "BYMONTH=3;UNTIL=20110327T010000Z")
    assert hours_of_noon("Ours", vtimezone("Ours", winter, summer)) == "10:00 10:00"


@pytest.mark.parametrize("night", ["20270328", "20271031"])
def test_a_defined_zone_agrees_with_the_iana_one_through_a_clock_change(night):
    lines = ("RRULE:FREQ=MINUTELY;INTERVAL=30;COUNT=10", f"EXDATE:{night}T020000Z")
    found = [
        busy(ics(vtimezone("Ours", WINTER, SUMMER), meeting(f"{night}T000000", *lines, **how)))
        for how in ({"zone": zone, "length": "PT5M"} for zone in ("Ours", "Europe/Paris"))
    ]
    assert found[0] == found[1] != []


def test_the_summary_says_how_each_zone_was_read():
    events = (meeting(zone=name) for name in ("Romance Standard Time", "Ours", "Theirs"))
    summary = read_calendar(ics(vtimezone("Ours", WINTER, SUMMER), *events)).summary
    assert summary.zones == {
        "Romance Standard Time": "Europe/Paris",
        "Ours": "as the file defines it",
    }
    assert (summary.events, summary.busy, summary.unread) == (3, 2, 1)
