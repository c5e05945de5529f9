"""Every list of workshops tells those of one title apart by their dates."""

from playwright.sync_api import expect

from tests.browser.steps import drop, say, stored_template, stored_workshop
from tests.support import SOURCES


def test_workshops_of_one_title_are_listed_with_their_dates(visit, durable, mnemo):
    # Long enough for a list to cut the brief.
    roster = {"people": [{"id": f"p{n}", "name": f"Fictional {n} {'x' * 90}"} for n in range(36)]}
    for date in ("2099-01-26", "2099-02-02"):
        days = [{"date": date, "start": "09:00", "end": "13:00"}]
        changes = {"title": "Safety", "days": days, "participants": None, "roster": roster}
        memory_id, _ = stored_template(mnemo, released=True, **changes)
        mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"transition_minutes": 5})
    stored_workshop(mnemo, "Safety", event_date="2099-03-03")
    stored_workshop(mnemo, "Pottery")
    assert sum(each.truncated for each in mnemo.list_memories().results) == 2

    page = visit(durable)
    for date in ("26 January", "2 February"):
        expect(page.locator("#attention")).to_contain_text(date)
        expect(page.locator("#workshops")).to_contain_text(date)
    assert "2 February" in say(page, "download the safety workshop")
    page.goto(f"{durable}/#/decisions")
    expect(page.locator("#latest")).to_contain_text("2 February")

    page.get_by_role("button", name="Français").click()
    drop(page, "people.csv", "Name,Email\nAda Fictional,ada@example.org\n")
    places = page.locator("#field-into option")
    expect(places).to_contain_text(["3 mars", "2 février", "26 janvier"])
    expect(places.filter(has_text="Pottery")).to_have_text("Pottery")
