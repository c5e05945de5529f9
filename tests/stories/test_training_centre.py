"""A French training centre's term: three courses that share rooms and trainers."""

from types import SimpleNamespace

import pytest

from tests.events import away, room
from tests.schedules.centre import enrolled, person
from tests.stories.organiser import brief, changed, told

CLOSED = {"from": "2027-02-06", "to": "2027-02-21"}
TUESDAYS = ["01-12", "01-19", "01-26", "02-02", "02-23", *(f"03-{n:02}" for n in range(2, 31, 7))]
HALVES = (("matin", "09:00", "12:30"), ("soir", "13:30", "17:00"))
TRAINERS = {"claire": "Claire Dubois", "karim": "Karim Benali", "sophie": "Sophie Lenoir"}


def weekly(first, count):
    repeat = {"count": count, "skip": [CLOSED]}
    return {"date": first, "start": "09:00", "end": "17:00", "repeat": repeat}


def halves(*days):
    return sorted(f"{half}/2027-{day}" for day in days for half, _, _ in HALVES)


@pytest.fixture
def centre(organiser):
    hours = {
        "open": [
            {"weekdays": ["mon", "tue", "wed", "thu", "fri"], "start": a, "end": b}
            for _, a, b in HALVES
        ],
        "busy": [{"start": "2027-02-06T00:00", "end": "2027-02-21T24:00"}],
    }
    seats = {"Monet": 14, "Curie": 12, "Hugo": 16}
    rooms = {name.lower(): room(name, capacity=n, **hours) for name, n in seats.items()}
    people = {key: person(name) for key, name in TRAINERS.items()}
    stored = {key: organiser.remember(each) for key, each in (rooms | people).items()}

    def course(title, days, led_by, first_room):
        lesson = {"minutes": 210, "daily": True, "led_by": led_by}
        lesson["rooms"] = sorted(rooms, key=lambda key: key != first_room)
        made = organiser.remember(
            brief(
                title,
                "Europe/Paris",
                days,
                roster=enrolled(*(f"Stagiaire {title} {n}" for n in range(1, 11))),
                resources={key: each.id for key, each in stored.items()},
                activities=[
                    lesson | {"id": half, "title": title, "within": {"start": start, "end": end}}
                    for half, start, end in HALVES
                ],
            )
        )
        made.release()
        return made

    tuesdays, twice = [weekly("2027-01-12", 10)], [weekly("2027-01-12", 5), weekly("2027-01-14", 5)]
    return SimpleNamespace(
        **stored,
        accounts=course("Comptabilité", tuesdays, ["claire", "karim", "sophie"], "monet"),
        excel=course("Excel", tuesdays, ["karim", "sophie"], "curie"),
        payroll=course("Paie", twice, ["sophie", "claire"], "hugo"),
    )


def test_the_term_and_its_questions(organiser, centre):
    assert sorted(centre.accounts.sessions) == sorted(centre.excel.sessions) == halves(*TUESDAYS)
    thursdays = ["01-14", "01-21", "01-28", "02-04", "02-25"]
    assert sorted(centre.payroll.sessions) == halves(*TUESDAYS[:5], *thursdays)

    week = organiser.call("schedule", start="2027-01-18", end="2027-01-24")["sessions"]
    assert [
        (s["date"][5:], s["event"], s["room"], *s["leaders"]) for s in week if s["start"] == "09:00"
    ] == [
        ("01-19", "Comptabilité", "Monet", "Claire Dubois"),
        ("01-19", "Excel", "Curie", "Karim Benali"),
        ("01-19", "Paie", "Hugo", "Sophie Lenoir"),
        ("01-21", "Paie", "Hugo", "Sophie Lenoir"),
    ]
    assert (len(week), {each["standing"] for each in week}) == (8, {"current"})

    def free(names, minutes, start, end, **more):
        found = organiser.call(
            "find_time", resources=names, minutes=minutes, start=start, end=end, **more
        )
        return [f"{each['date'][5:]} {each['start']}-{each['end']}" for each in found["slots"]]

    friday = "2027-01-22"
    assert free(["curie"], 60, friday, friday) == ["01-22 09:00-12:30", "01-22 13:30-17:00"]
    assert free(["curie"], 60, CLOSED["from"], CLOSED["to"]) == []
    hours = {"start": "09:00", "end": "17:00"}
    assert free(["Claire", "Karim", "Sophie"], 180, "2027-01-18", friday, within=hours) == [
        f"01-{day} 09:00-17:00" for day in (18, 20, 22)
    ]

    calendar = centre.accounts.file("ics", audience="Stagiaire Comptabilité 1", language="fr")
    assert calendar.count("BEGIN:VEVENT") == 20


def test_a_departure_a_postponement_and_an_illness(organiser, centre):
    accounts, excel = centre.accounts, centre.excel

    gone = {"start": "2027-03-01T00:00", "end": "2028-01-01T00:00"}
    affected = centre.claire.patch(busy=[gone])["affected_plans"]
    assert {each["title"]: each["standing"] for each in affected} == {
        "Comptabilité": "broken",
        "Excel": "outdated",
        "Paie": "outdated",
    }
    handed_over = accounts.release("repair")
    assert changed(handed_over) == halves(*TUESDAYS[5:])
    assert {each["after"]["staff"][0] for each in handed_over["changes"]} == {"sophie"}
    assert set(told(handed_over)) == {"everyone", "person:claire", "person:sophie"}

    def uids(day):
        events = accounts.file("ics").split("BEGIN:VEVENT")[1:]
        held = (each for each in events if f":{day}T" in each and "CANCELLED" not in each)
        return sorted(line for each in held for line in each.split() if line.startswith("UID:"))

    before = uids("20270126")
    accounts.patch(days={"2027-01-26": {"date": "2027-04-06"}})
    postponed = accounts.release("repair", language="fr")
    assert sorted(accounts.sessions) == halves(*TUESDAYS[:2], *TUESDAYS[3:], "04-06")
    assert [
        (c["before"]["date"], c["after"]["date"], c["after"]["staff"]) for c in postponed["changes"]
    ] == [("2027-01-26", "2027-04-06", ["sophie"])] * 2
    assert (len(before), uids("20270406")) == (2, before)

    centre.karim.patch(**away(day="2027-01-19"))
    assert list(excel.options()) == ["cancel"]
    assert "Paie" in " ".join(excel.what_if("repair")["reasons"])  # which holds Sophie
    next_day = excel.what_if("repair", days={"2027-01-19": {"date": "2027-01-20"}})
    assert [each["after"]["staff"] for each in next_day["changes"]] == [["karim"]] * 2
    assert changed(excel.release("cancel")) == halves("01-19")

    for each in (accounts, centre.payroll):
        assert each.release()["changes"] == []
    assert set(organiser.standings().values()) == {"current"}
    sophie = organiser.call("schedule", who="Lenoir")["sessions"]
    assert [each["event"] for each in sophie] == ["Paie"] * 20 + ["Comptabilité"] * 12
    assert organiser.call("schedule", who="Karim")["total"] == 18
