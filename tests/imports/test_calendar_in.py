"""Reading ICS files as calendar programs really write them."""

import json
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import recurring_ical_events
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from mnemo import InvalidInput, LimitExceeded
from mnemo.imports.readers.ics import is_calendar, read_calendar
from tests.calendars import busy, busy_between, ics, meeting, vevent

NINE_IN_PARIS = ["04-06 07:00 04-06 08:00"]
WEEKLY = ("UID:a", "RRULE:FREQ=WEEKLY;COUNT=3")


def starts(data, **window):
    return [interval[:11] for interval in busy(data, **window)]


def edit(repeat, *lines):
    return vevent("UID:a", f"RECURRENCE-ID{repeat}", *lines)


def test_the_public_calendars_give_their_busy_times(shared_data):
    folder = shared_data / "calendars"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))["files"]
    assert expected.keys() == {file.name for file in folder.glob("*.ics")}
    for name, case in expected.items():
        found = busy_between((folder / name).read_bytes(), case["from"], case["to"], case["zone"])
        assert found == [tuple(map(datetime.fromisoformat, pair)) for pair in case["busy"]], name


@settings(max_examples=40)
@given(
    first=st.dates(date(2026, 1, 1), date(2027, 6, 1)),
    zone=st.sampled_from(["Europe/Paris", "America/New_York", "Australia/Sydney"]),
    frequency=st.sampled_from(["DAILY", "WEEKLY", "MONTHLY"]),
    ending=st.sampled_from(["INTERVAL=3", "COUNT=20", "UNTIL=20270801T120000Z"]),
    weeks=st.integers(1, 40),
)
def test_a_series_is_read_as_another_library_reads_it(first, zone, frequency, ending, weeks):
    removed = f"EXDATE;TZID={zone}:{first + timedelta(weeks=weeks):%Y%m%d}T213000"
    data = ics(
        meeting(f"{first:%Y%m%d}T213000", f"RRULE:FREQ={frequency};{ending}", removed, zone=zone)
    )
    year = [datetime(each, 1, 1, tzinfo=ZoneInfo(zone)) for each in (2027, 2028)]
    theirs = recurring_ical_events.of(Calendar.from_ical(data)).between(*year)
    assert busy_between(data, "2027-01-01", "2028-01-01", zone) == sorted(
        (event.start, event.end) for event in theirs
    )


def test_a_series_keeps_its_time_on_the_clock_and_has_no_horizon():
    tuesdays = ics(meeting("20270323T090000", "RRULE:FREQ=WEEKLY;BYDAY=TU"))
    assert starts(tuesdays, until="2027-04-01") == ["03-23 08:00", "03-30 07:00"]
    assert starts(tuesdays, since="2827-10-25", until="2827-11-04") == [
        "10-26 07:00",
        "11-02 08:00",
    ]


@pytest.mark.parametrize(
    ("end", "until"),
    [
        ("DTEND;VALUE=DATE:20270414", "04-13 22:00"),
        ("DURATION:P2D", "04-13 22:00"),
        ("DTEND;VALUE=DATE:20270412", "04-12 22:00"),
        ("SUMMARY:No end", "04-12 22:00"),
        ("DTEND;VALUE=DATE:99991231", "12-31 23:00"),
    ],
)
def test_whole_days_end_where_the_next_begins(end, until):
    assert busy(ics(vevent("DTSTART;VALUE=DATE:20270412", end))) == [f"04-11 22:00 {until}"]


def test_whole_days_and_floating_times_are_in_the_zone_of_whoever_links_them():
    data = ics(vevent("DTSTART:20270328"), vevent("DTSTART:20270406T090000", "DURATION:PT1H"))
    assert busy(data) == ["03-27 23:00 03-28 22:00", *NINE_IN_PARIS]
    assert busy(data, zone="Asia/Tokyo") == ["03-27 15:00 03-28 15:00", "04-06 00:00 04-06 01:00"]


@pytest.mark.parametrize(
    ("end", "until"),
    [
        ("DURATION:P1D", "03-28 10:00"),
        ("DURATION:PT24H", "03-28 11:00"),
        ("DTEND;TZID=Europe/Paris:20270328T120000", "03-28 10:00"),
        ("DTEND;TZID=America/New_York:20270327T120000", "03-27 16:00"),
    ],
)
def test_a_length_across_a_clock_change_or_two_zones(end, until):
    data = ics(vevent("DTSTART;TZID=Europe/Paris:20270327T120000", end))
    assert busy(data) == [f"03-27 11:00 {until}"]


@pytest.mark.parametrize(
    "removal",
    [
        "EXDATE;TZID=Europe/Paris:20270413T090000",
        "EXDATE:20270413T070000Z",
        "EXDATE;TZID=Tokyo Standard Time:20270413T160000",
        "EXDATE:20270413T090000",
        "EXDATE:20270101T090000, 20270413T \r\n 090000",
        "EXDATE;VALUE=DATE:20270101,20270413,",
    ],
)
def test_a_repeat_is_removed_however_it_is_named(removal):
    data = ics(meeting("20270406T090000", *WEEKLY, removal))
    assert starts(data) == ["04-06 07:00", "04-20 07:00"]


@pytest.mark.parametrize("repeat", [":20270412T220000Z", ":20270413T040000Z", ":20270413"])
def test_a_whole_day_is_removed_by_its_midnight_in_any_zone(repeat):
    data = ics(vevent("DTSTART:20270406", *WEEKLY), edit(repeat, "STATUS:CANCELLED"))
    assert starts(data) == ["04-05 22:00", "04-19 22:00"]


@pytest.mark.parametrize(
    ("until", "count"),
    [("20270413", 2), ("20270413T070000Z", 2), ("20270413T065959Z", 1), ("20270101", 1)],
)
def test_until_includes_its_moment_and_the_first_start_always_counts(until, count):
    assert len(busy(ics(meeting("20270406T090000", f"RRULE:FREQ=WEEKLY;UNTIL={until}")))) == count


def test_added_dates_and_periods_are_busy():
    added = ("RDATE;VALUE=DATE:20270408", "RDATE;VALUE=PERIOD:20270409T100000Z/PT2H")
    assert busy(ics(meeting("20270406T090000", *added))) == [
        *NINE_IN_PARIS,
        "04-08 07:00 04-08 08:00",
        "04-09 10:00 04-09 12:00",
    ]


def test_an_edit_of_this_and_all_later_repeats_moves_them_all():
    moved = ("DTSTART:20270414T120000Z", "DURATION:PT30M")
    data = ics(
        meeting("20270406T090000", *WEEKLY), edit(";RANGE=THISANDFUTURE:20270413T070000Z", *moved)
    )
    assert busy(data) == [*NINE_IN_PARIS, "04-14 12:00 04-14 12:30", "04-21 12:00 04-21 12:30"]


def test_one_repeat_of_a_free_series_can_be_busy():
    series = meeting("20270406T090000", *WEEKLY, "TRANSP:TRANSPARENT")
    busy_one = edit(":20270413T070000Z", "DTSTART:20270413T070000Z", "DURATION:PT1H")
    assert starts(ics(series, busy_one)) == ["04-13 07:00"]


def test_a_later_revision_wins_but_a_shared_uid_loses_nothing():
    first, second = meeting("20270405T090000", "UID:a"), meeting("20270406T090000", "UID:a")
    assert len(busy(ics(first, second))) == 2
    assert busy(ics(second.replace("UID:a", "UID:a\r\nSEQUENCE:1"), first)) == NINE_IN_PARIS


def test_alarms_tasks_and_cancellations_are_not_busy():
    alarm = ("BEGIN:VALARM", "DURATION:PT9H", "END:VALARM")
    event = vevent(*alarm, "DTSTART:20270406T070000Z", "DURATION:PT1H")
    assert busy(ics(event, meeting("20270407T090000").replace("VEVENT", "VTODO"))) == NINE_IN_PARIS
    nothing = read_calendar(ics("METHOD:CANCEL", event))
    assert (nothing.summary.busy, nothing.summary.free) == (0, 1)
    assert "Nothing in this calendar" in nothing.warnings[0]


def test_published_free_and_busy_times_are_read():
    lines = (
        "FREEBUSY:20270406T070000Z/20270406T080000Z",
        "FREEBUSY;FBTYPE=FREE:20270407T0700Z/P1D",
    )
    assert busy(ics("BEGIN:VFREEBUSY", *lines, "END:VFREEBUSY")) == NINE_IN_PARIS


ZONE = '"(UTC-05:00) Est (É.-U. et Canada)"'
CLEAN = ics(
    meeting("20270406T090000", *WEEKLY, "SUMMARY:Dentiste à Łódź", "DTSTAMP:20270101T000000Z"),
    meeting("20270407T090000", "UID:b", zone=ZONE),
)
SAVED_OTHERWISE = {
    "bare LF": CLEAN.replace(b"\r\n", b"\n"),
    "bare CR": CLEAN.replace(b"\r\n", b"\r"),
    "doubled line ends": CLEAN.replace(b"\r\n", b"\r\r\n"),
    "trailing spaces": CLEAN.replace(b"\r\n", b" \r\n"),
    "no last line end": CLEAN.rstrip(),
    "a title above": b"My calendar\r\n\r\n" + CLEAN,
    "lower case": CLEAN.decode().lower().encode(),
    "upper case": CLEAN.decode().upper().encode(),
    "Windows-1252": CLEAN.decode().encode("cp1252", "replace"),
    **{
        name: CLEAN.decode().encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")
    },
    "folded at each byte": b"\r\n".join(
        line if line.startswith(b"BEGIN:VC") else b"\r\n\t".join(bytes([byte]) for byte in line)
        for line in CLEAN.split(b"\r\n")
    ),
    "another stamp": CLEAN.replace(b"20270101T000000Z", b"20270202T101010Z"),
    "another title": CLEAN.replace(b"Dentiste", b"Notaire"),
    "other ids": CLEAN.replace(b"UID:", b"UID:x"),
    "a respelled rule": CLEAN.replace(b"FREQ=WEEKLY;COUNT=3", b"COUNT=3;INTERVAL=1;FREQ=WEEKLY;"),
    "another order, in two files": ics(meeting("20270407T090000", zone=ZONE))
    + ics(meeting("20270406T090000", *WEEKLY)),
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
def test_the_same_times_are_stored_the_same(how):
    assert is_calendar(SAVED_OTHERWISE[how])
    assert read_calendar(SAVED_OTHERWISE[how]).content == read_calendar(CLEAN).content


def test_nothing_private_is_kept():
    names = ("UID", "SUMMARY", "DESCRIPTION", "LOCATION", "ATTENDEE", "X-NOTE")
    event = meeting(
        "20270406T090000", *(f"{name}:secret" for name in names), "RRULE:FREQ=DAILY;X-A=secret"
    )
    read = read_calendar(ics("X-WR-CALNAME:secret", event))
    assert read.summary.busy == 1
    assert "secret" not in repr(read).lower()


@pytest.mark.parametrize(
    "start",
    [
        'DTSTART;TZID="Romance Standard Time:20270406T090000"',
        'DTSTART;TZID="Romance Standard Time:20270406T090000',
        "DTSTART;TZID=(UTC+01:00) Brussels, Copenhagen, Madrid, Paris:20270406T090000",
        "DTSTART;TZID=Europe/Paris;VALUE=DATE-TIME:20270406T0900",
        "DTSTART;VALUE=DATE;TZID=Europe/Paris:20270406T090000",
        "DTSTART;TZID=Europe/Paris:20270406T070000Z",
    ],
)
def test_a_slip_around_a_time_does_not_lose_it(start):
    assert busy(ics(vevent(start, "DURATION:PT1H"))) == NINE_IN_PARIS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"<!DOCTYPE html><title>Sign in</title>", "starts with .*DOCTYPE"),
        (b"PK\x03\x04\x14\x00", "zip archive"),
        (CLEAN[:-40], "stops before END:VEVENT"),
        (CLEAN.replace(b"END:VEVENT\r\n", b"", 1), "near event 1: BEGIN:VEVENT comes before END"),
        (CLEAN.replace(b"VERSION:2.0", b"VERSION:1.0"), "vCalendar 1.0"),
    ],
)
def test_a_file_that_is_not_a_whole_calendar_is_refused(data, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_calendar(data)


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=SECONDLY",
        "FREQ=MINUTELY;COUNT=1000000",
        "FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=YEARLY;BYHOUR={0};BYMINUTE={0};BYSECOND={0}".format(",".join(map(str, range(24)))),
    ],
)
def test_a_rule_that_repeats_without_pause_is_refused(rule):
    with pytest.raises(LimitExceeded, match="2027-04-06T09:00 repeats more than 96 times a day"):
        read_calendar(ics(meeting("20270406T090000", f"RRULE:{rule}")))


@settings(max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text('0129:;,="TZP-/\n ', max_size=6))
def test_damage_is_read_or_refused_and_what_is_read_can_be_planned(at, cut, put):
    data = CLEAN[:at] + put.encode() + CLEAN[at + cut :]
    try:
        summary = read_calendar(data).summary
    except InvalidInput:
        return
    assert summary.events == summary.busy + summary.free + summary.unread
    assert all(start < end for start, end in busy_between(data, "2027-04-01", "2027-05-01"))
