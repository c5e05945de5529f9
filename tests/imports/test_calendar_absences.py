"""What may be an absence is busy, however it is marked and however badly it is written."""

import pytest

from mnemo import InvalidInput
from mnemo.imports.readers.ics import read_calendar
from tests.calendars import busy, ics, meeting, vevent

FREE = "TRANSP:TRANSPARENT"
NINE_IN_PARIS = ["04-06 07:00 04-06 08:00"]
THE_SIXTH = ["04-05 22:00 04-06 22:00"]


def free_day(*lines):
    return ics(vevent("DTSTART;VALUE=DATE:20270406", FREE, *lines))


def days(data):
    return [interval[:5] for interval in busy(data, until="2027-04-21")]


@pytest.mark.parametrize(
    ("mark", "expected"),
    [
        ("X-MICROSOFT-CDO-BUSYSTATUS:OOF", NINE_IN_PARIS),
        ("x-microsoft-cdo-busystatus:busy", NINE_IN_PARIS),
        ("X-MICROSOFT-CDO-BUSYSTATUS:TENTATIVE", NINE_IN_PARIS),
        ("X-MICROSOFT-MSNCALENDAR-BUSYSTATUS:OOF", NINE_IN_PARIS),
        ("X-MICROSOFT-CDO-INTENDEDSTATUS:OOF", NINE_IN_PARIS),
        ("SUMMARY:Out of office", NINE_IN_PARIS),
        ("CATEGORIES:Personal,Vacation", NINE_IN_PARIS),
        ("X-MICROSOFT-CDO-BUSYSTATUS:FREE\r\nX-MICROSOFT-CDO-INTENDEDSTATUS:BUSY", []),
        ("X-MICROSOFT-CDO-BUSYSTATUS:OOF\r\nSTATUS:CANCELLED", []),
    ],
)
def test_out_of_office_counts_though_it_is_marked_free(mark, expected):
    assert busy(ics(meeting("20270406T090000", FREE, mark))) == expected


LEAVE = (
    "Annual leave|Léa - PTO|OOO|Vacation 🌴|Holidays|Off sick|Day off|Léa out|A/L|Not available|"
    "Congé|CONGES PAYES|Congés d’été|RTT|CP Léa|Arrêt maladie|Absente|En vacances|Indisponible|"
    "Déplacement à Lyon|Salle fermée"
)
NO_LEAVE = (
    "Birthday|Anniversaire de Paul|Project kick-off|Office|Bins out|Dégivrer le congélateur|"
    "Vacances scolaires|Réunion des CP et CE1|Sleeves|Télétravail"
)


@pytest.mark.parametrize("title", LEAVE.split("|"))
def test_a_free_day_whose_title_says_leave_is_busy(title):
    data = free_day(f"SUMMARY;LANGUAGE=fr:{title}")
    assert busy(data) == THE_SIXTH
    read = read_calendar(data)
    assert "6 April 2027" in read.warnings[0]
    assert title not in repr(read)


@pytest.mark.parametrize("title", NO_LEAVE.split("|"))
def test_any_other_free_day_is_free(title):
    assert busy(free_day(f"SUMMARY:{title}")) == []


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_title_says_leave_in_any_encoding(encoding):
    assert busy(free_day("SUMMARY:Congés d'été").decode().encode(encoding)) == THE_SIXTH


def test_an_absence_with_no_end_takes_the_rest_of_its_day():
    assert busy(ics(vevent("DTSTART:20270406T140000", "SUMMARY:Sick"))) == [
        "04-06 12:00 04-06 22:00"
    ]
    whole = vevent("DTSTART:20270406T000000", "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE")
    assert busy(ics(whole)) == THE_SIXTH


def test_floating_times_are_in_the_calendars_own_zone():
    series = ("RRULE:FREQ=DAILY;COUNT=2", "EXDATE:20270407T090000")
    floating = vevent("DTSTART:20270406T090000", "DTEND:20270406T100000", *series)
    montreal = "X-WR-TIMEZONE;VALUE=TEXT:America/Montreal"
    assert busy(ics(montreal, floating)) == ["04-06 13:00 04-06 14:00"]
    assert busy(ics(montreal, meeting("20270406T090000", *series))) == NINE_IN_PARIS
    assert busy(ics(montreal) + ics(floating)) == NINE_IN_PARIS
    assert busy(ics("X-WR-TIMEZONE:Atlantis", floating)) == ["04-05 19:00 04-06 22:00"]


@pytest.mark.parametrize(
    ("lines", "expected", "cause"),
    [
        (("DTSTART:20270230T090000Z", "DURATION:PT1H"), "01-30 23:00 03-05 00:00", "not a date"),
        (("DTSTART:20270406T9h", "DURATION:PT1H"), "04-04 22:00 04-07 23:00", "not a date"),
        (("DTSTART:20270406T070000Z", "DTEND:20270409T99"), "04-06 07:00 04-11 00:00", "not a"),
        (("DTSTART:20270406T070000Z", "DURATION:-PT1H"), "04-06 06:00 04-07 06:00", "ends before"),
        (("DTSTART:20270406T220000Z", "DTEND:20270406T020000Z"), "04-06 02:00 04-07 18:00", "ends"),
        (
            ("DTSTART:20270406T070000Z", "DTEND;TZID=Atlantis:20270406T100000"),
            "04-06 07:00 04-06 22:00",
            "is unknown",
        ),
    ],
)
def test_a_time_in_doubt_blocks_all_that_it_may_mean(lines, expected, cause):
    data = ics(vevent(*lines))
    assert busy(data) == [expected]
    assert cause in read_calendar(data).warnings[0]
    assert read_calendar(data, "fr").warnings[0].startswith("1 événement bloque")
    assert "unread" not in read_calendar(data).content


@pytest.mark.parametrize(
    "lines",
    [
        ("DTSTART:2027-04-06T23:00:00", "DTEND:2027-04-07 00:00"),
        ("DTSTART:20270406T230000", "DTEND:20270406T240000"),
    ],
)
def test_other_spellings_of_a_time_leave_no_doubt(lines):
    assert busy(ics(vevent(*lines))) == ["04-06 21:00 04-06 22:00"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("FREQ=WEEKLY;UNTIL=soon", ["04-06", "04-13", "04-20"]),
        ("FREQ=WEEKLY;INTERVAL=0;COUNT=2", ["04-06", "04-13", "04-20"]),
        ("FREQ=WEEKLY;BYDAY=MARDI;UNTIL=20270408", ["04-06", "04-07", "04-08"]),
        ("RSCALE=HEBREW;FREQ=YEARLY;COUNT=1", [f"04-{day:02}" for day in range(6, 21)]),
    ],
)
def test_an_unreadable_rule_blocks_each_day_that_it_may_give(rule, expected):
    assert days(ics(meeting("20270406T090000", f"RRULE:{rule}"))) == expected


def test_a_rule_whose_hours_are_in_doubt_blocks_all_of_them():
    data = ics(meeting("20270406T090000", "RRULE:FREQ=DAILY;BYHOUR=9,25;UNTIL=20270408"))
    assert busy(data) == ["04-06 07:00 04-09 08:00"]


@pytest.mark.parametrize(
    "removal", ["EXDATE:tuesday", "EXDATE;TZID=Atlantis:20270413T210000", "EXRULE:FREQ=OFTEN"]
)
def test_a_removal_in_doubt_removes_nothing(removal):
    data = ics(meeting("20270406T090000", "RRULE:FREQ=WEEKLY", removal))
    assert days(data) == ["04-06", "04-13", "04-20"]
    assert read_calendar(data).summary.unread == 1


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("FREQ=WEEKLY;BYDAY=WE,TH", ["04-06", "04-09"]),
        ("FREQ=DAILY;COUNT=2", ["04-08", "04-09"]),
        ("FREQ=WEEKLY;BYDAY=WE,TH;UNTIL=20270407T120000Z", ["04-06", "04-08", "04-09"]),
    ],
)
def test_an_exception_rule_removes_its_repeats(rule, expected):
    data = ics(meeting("20270406T090000", "RRULE:FREQ=DAILY;COUNT=4", f"EXRULE:{rule}"))
    assert (days(data), read_calendar(data).warnings) == (expected, [])


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ((), "there is no start"),
        (("DTSTART:next week",), "is not a date"),
        (("DTSTART:20270406T090000", "DURATION:a fortnight"), "is not a length"),
        (("DTSTART:20270406T090000", "DTEND:20200406T090000"), "ends before it starts"),
    ],
)
def test_an_event_that_may_be_at_any_time_stops_the_import(lines, cause):
    data = ics(meeting(), vevent("SUMMARY:Lisbon", *lines))
    with pytest.raises(InvalidInput, match=f'event 2 \\("Lisbon"\\).*{cause}'):
        read_calendar(data)
    with pytest.raises(InvalidInput, match="peut-être une absence"):
        read_calendar(data, "fr")
    assert busy(ics(meeting(), vevent("STATUS:CANCELLED", *lines))) == NINE_IN_PARIS


def test_an_edited_repeat_keeps_its_added_dates_and_the_length_of_its_series():
    edit = ("UID:a", "RECURRENCE-ID:20270406T070000Z")
    alone = meeting("20270406T090000", *edit, "RDATE:20270413T070000Z", "RRULE:FREQ=DAILY")
    assert days(ics(alone)) == ["04-06", "04-13"]
    series = meeting("20270406T090000", "UID:a", "RRULE:FREQ=DAILY;COUNT=1")
    assert busy(ics(series, vevent(*edit, "DTSTART:20270408T120000Z"))) == [
        "04-08 12:00 04-08 13:00"
    ]


def test_an_invitation_is_free_only_if_the_calendars_owner_declined_it():
    invited = meeting("20270406T090000", "ATTENDEE;PARTSTAT=DECLINED:mailto:ana@example.org")
    assert busy(ics("X-WR-CALNAME:Ana@example.org", invited)) == []
    assert busy(ics("X-WR-CALNAME:na@example.org", invited)) == NINE_IN_PARIS
    assert busy(ics(invited)) == NINE_IN_PARIS


def test_availability_is_busy_outside_the_times_that_it_offers():
    mornings = meeting("20270406T090000", "RRULE:FREQ=DAILY", length="PT3H")
    offer = ("BEGIN:VAVAILABILITY", mornings.replace("VEVENT", "AVAILABLE"), "END:VAVAILABILITY")
    data = ics(*offer, meeting("20270407T110000"))
    assert busy(data, "2027-04-06", "2027-04-08") == [
        "04-05 22:00 04-06 07:00",
        "04-06 10:00 04-07 07:00",
        "04-07 09:00 04-07 22:00",
    ]
