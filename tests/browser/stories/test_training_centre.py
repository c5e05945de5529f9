"""A French training centre's term: three courses that share rooms and trainers."""

from playwright.sync_api import expect

from tests.browser.forms.filling import Part, form, row
from tests.browser.steps import fill

CLOSED = {"from": "2027-02-06", "to": "2027-02-21"}
TUESDAYS = ["01-12", "01-19", "01-26", "02-02", "02-23", *(f"03-{n:02}" for n in range(2, 31, 7))]
HALVES = (("Matin", "09:00", "12:30"), ("Après-midi", "13:30", "17:00"))
ROOMS = {"Monet": 14, "Curie": 12, "Hugo": 16}
CLAIRE, KARIM, SOPHIE = TRAINERS = ("Claire Dubois", "Karim Benali", "Sophie Lenoir")


def describe_the_centre(page):
    page.click("#tab-resources")
    for name, seats in ROOMS.items():
        page.click("#add-room")
        room = form(page).enter(name=name, capacity=seats)
        for _, start, end in HALVES:
            room.add("open", start=start, end=end)
        room.add("busy", start=CLOSED["from"], end=CLOSED["to"])
        page.click("#save")
    for name in TRAINERS:
        page.click("#add-person")
        form(page).enter(name=name)
        page.click("#save")
    expect(page.locator("#resources-person li")).to_have_count(3)


def course(desk, title, first_days, room, trainers):
    page = desk.page
    page.click("#tab-workshops")
    page.click("#template-blank")
    event = form(page).enter(title=title, timezone="Paris", participants=10)
    for number, date in enumerate(first_days):
        day = event.add("days", date=date) if number else desk.first_day(date=date)
        day.enter(repeat=True, repeat__count=10 // len(first_days))
        Part(page, f"{day.path}.repeat").add("skip", **CLOSED)
    for name in (room, *trainers):
        page.get_by_role("button", name=name, exact=True).click()
    for number, (half, start, end) in enumerate(HALVES):
        lesson = event.add("activities") if number else row(page, "activities", "Sans nom")
        lesson.enter(title=half, minutes=210, led_by=trainers, daily=True)
        lesson.enter(within__start=start, within__end=end)
    memory_id = desk.save()
    desk.release()
    return memory_id


def mornings(desk, memory_id):
    sessions = desk.released(memory_id=memory_id)
    return [(each.date[5:], *each.leaders) for each in sessions if each.start == "09:00"]


def test_it_is_planned_and_changed_on_the_page(desk):
    desk = desk(locale="fr-FR")
    page = desk.page
    describe_the_centre(page)
    accounts = course(desk, "Comptabilité", ["2027-01-12"], "Monet", TRAINERS)
    excel = course(desk, "Excel", ["2027-01-12"], "Curie", [KARIM, SOPHIE])
    payroll = course(desk, "Paie", ["2027-01-12", "2027-01-14"], "Hugo", [SOPHIE, CLAIRE])
    assert mornings(desk, accounts) == [(day, CLAIRE) for day in TUESDAYS]
    assert [leader for _, leader in mornings(desk, payroll)] == [SOPHIE] * 10

    page.click("#tab-workshops")
    page.click("#week-next")
    expect(page.locator("#week .event a")).to_have_count(4)
    page.click("#tab-resources")
    page.get_by_role("link", name=CLAIRE).click()
    page.click("#add-absence")
    fill(page, first="2027-03-01", last="2027-12-31")
    page.click("#save")
    page.click(f"#attend-{accounts}")
    desk.release("repair")

    desk.move("Matin", nth=2, date="2027-04-06")
    desk.accept()
    desk.release()
    assert mornings(desk, accounts) == [
        *((day, CLAIRE) for day in TUESDAYS[:5] if day != "01-26"),
        *((day, SOPHIE) for day in (*TUESDAYS[5:], "04-06")),
    ]
    assert {each.date[5:] for each in desk.released(memory_id=accounts)} == {*TUESDAYS, "04-06"} - {
        "01-26"
    }

    page.click("#tab-workshops")
    page.click(f"#open-{excel}")
    desk.mark_absent(f"{KARIM} (intervenant)", date="2027-01-19")
    desk.release("cancel")
    assert mornings(desk, excel) == [(day, KARIM) for day in TUESDAYS if day != "01-19"]
