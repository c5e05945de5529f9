"""A two-day conference: a keynote, then three tracks in three rooms."""

from playwright.sync_api import expect

from tests.browser.forms.filling import Part, form, row

FIRST, SECOND = "2027-05-13", "2027-05-14"
KEYNOTE = "Keynote: The next ten years"


def talks(desk):
    return {each.title: (each.date, each.start, each.room) for each in desk.released()}


def plan(desk):
    page = desk.page
    desk.take("conference-talks.csv")
    event = form(page).enter(
        title="Web and data days", timezone="Amsterdam", participants=200, transition_minutes=15
    )
    desk.first_day(date=FIRST, start="09:00", end="15:30")
    event.add("days", date=SECOND)
    for name, seats in {"Room A": 220, "Room B": 90, "Room C": 60}.items():
        event.add("rooms", name=name, capacity=seats)
    row(page, "staff", "Bo Jensen").add("busy", start=FIRST)
    raj = row(page, "staff", "Raj Iyer")
    raj.add("busy", start=FIRST, end__time="12:00")
    raj.add("busy", start=SECOND)
    row(page, "activities", KEYNOTE).enter(audience="all")
    row(page, "activities", "Caching, advanced").enter(after=["Caching 101"])
    row(page, "activities", "Async views").enter(not_with=["Postgres indexes"])
    lunch = event.add("activities", title="Lunch", minutes=60, daily=True, **{"break": True})
    lunch.enter(within__start="12:00", within__end="13:30")
    Part(page, fold="pins").add("pins", session=KEYNOTE, date=FIRST, start="09:00")
    desk.save()
    desk.release()


def test_it_is_planned_and_changed_on_the_page(desk, mnemo):
    desk = desk()
    page = desk.page
    plan(desk)
    first = talks(desk)
    assert (len(first), first[KEYNOTE]) == (26, (FIRST, "09:00", "Room A"))
    assert first["Caching 101"] < first["Caching, advanced"]
    assert all(each.date == FIRST and each.start >= "12:00" for each in desk.released(who="Raj"))

    one, other = "Burnout", "Running a meetup"
    desk.move(one, swap=desk.session(other).get_attribute("data-session"))
    desk.accept()
    desk.release()
    swapped = first | {one: first[other], other: first[one]}
    assert talks(desk) == swapped

    date, start, room = first["Vector search"]
    desk.move("GIS basics", date=date, start=start, room=room)
    desk.accept()
    desk.release()
    assert talks(desk)["GIS basics"] == first["Vector search"]
    page.click("#undo")
    expect(page.locator("#redo")).to_be_enabled()
    desk.release()
    assert talks(desk) == swapped

    entries = mnemo.stats().entries
    page.click("#what-if")
    Part(page).enter(who="Room B (room)")
    page.click("#go-ahead")
    page.wait_for_selector("#trial .findings[aria-busy=false]")
    expect(page.locator("#trial")).to_contain_text("Cancel")
    expect(page.locator("#save-trial")).to_have_count(0)
    page.click("#discard-trial")
    assert mnemo.stats().entries == entries

    desk.at(f"{SECOND}T09:20+02:00")
    later = [each for each in desk.released() if (each.date, each.start) > (SECOND, "09:20")]
    talk = next(
        each for each in later if len(each.leaders) == 1 == len(desk.released(who=each.leaders[0]))
    )
    desk.mark_absent(f"{talk.leaders[0]} (trainer)")
    desk.release("cancel")
    assert talks(desk) == {title: place for title, place in swapped.items() if title != talk.title}
    expect(page.locator("#notices")).to_contain_text(talk.leaders[0])
