"""A facilitator's day, from her two spreadsheets to a demonstration that runs late."""

from playwright.sync_api import expect

from tests.browser.forms.filling import Part, form, row
from tests.browser.steps import at

DATE = "2027-03-18"
BREAKOUTS = ("Breakout: concept maps", "Breakout: practice teaching")
LINK = "https://meet.example.org/teaching"


def agenda(desk):
    return sorted({f"{each.start}-{each.end} {each.title}" for each in desk.released()})


def plan(desk):
    page = desk.page
    desk.take("facilitator-agenda.csv")
    event = form(page).enter(title="Teaching day", timezone="London")
    desk.first_day(date=DATE, start="10:00", end="17:00")
    row(page, "rooms", "Atrium").enter(capacity=20)
    for name in ("Room 1", "Room 2"):
        event.add("rooms", name=name, capacity=8)
    event.add("rooms", name="Video call", online=True, url=LINK)
    for name in ("Li Wen", "Joe Adams"):
        event.add("staff", name=name)
    desk.save()
    desk.take("facilitator-people.csv")

    desk.edit()
    leaders = ["Maya Okafor", "Tom Lindqvist", "Li Wen", "Joe Adams"]
    for title in BREAKOUTS:
        row(page, "activities", title).enter(
            audience="each_group", simultaneous=True, led_by=leaders
        )
        Part(page, fold="pins").add("pins", session=f"{title} (Group Online)", staff=["Joe Adams"])
    desk.save()
    desk.release()


def test_it_is_planned_and_changed_on_the_page(desk):
    desk = desk()
    page = desk.page
    plan(desk)
    assert agenda(desk)[3:7] == [
        "11:30-11:45 Coffee break",
        "11:45-12:25 Breakout: concept maps",
        "12:25-12:45 Report back",
        "12:45-13:45 Lunch",
    ]
    sam = desk.released(who="Sam")
    assert (len(sam), sam[4].room, sam[4].leaders) == (11, "Video call", ["Joe Adams"])

    desk.move("Lunch", start="13:00")
    desk.accept()
    desk.move("Report back", minutes=35)
    desk.accept()
    desk.edit()
    at(page, f"up-{row(page, 'activities', 'Coffee break').path}").click()
    desk.save()
    desk.release("repair")

    desk.at(f"{DATE}T14:40Z")
    for minutes in (15, 5):
        demo = page.locator("[data-today]", has_text="Live coding demo")
        demo.locator(f"[data-late='{minutes}']").click()
        desk.accept()
    assert agenda(desk)[2:] == [
        "10:30-10:45 Coffee break",
        "10:45-11:45 How people learn",
        "11:45-12:25 Breakout: concept maps",
        "12:25-13:00 Report back",
        "13:00-14:00 Lunch",
        "14:00-15:05 Live coding demo",
        "15:05-16:05 Breakout: practice teaching",
        "16:05-16:20 Coffee break",
        "16:20-16:50 Feedback and next steps",
    ]
    expect(page.locator("#notices")).to_contain_text("Joe Adams")
