"""An event is copied, repeated, cancelled, restored and deleted, and questions are tried on it."""

from playwright.sync_api import expect

from tests.browser.forms.filling import form, row, save
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import content_of, fill, stored_template, stored_workshop
from tests.browser.team import sign_in
from tests.support import SOURCES

DAY = {"date": "2999-05-14", "start": "09:00", "end": "13:00"}


def start(page, step):
    page.click("#life")
    page.click(f"#life-{step}")


def go_ahead(page):
    page.click("#go-ahead")
    expect(page.locator("#go-ahead")).to_have_count(0)


def test_a_copy_takes_its_rounds_along_and_may_leave_the_names(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, "project-day", released=True)
    original = content_of(mnemo, memory_id)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    start(page, "copy")
    fill(page, date="0029-06-18")
    page.click("#go-ahead")
    expect(page.locator("#field-date-error")).to_contain_text("year in full")
    fill(page, date="2999-06-18", title="Summer projects")
    page.uncheck("#field-names")
    go_ahead(page)
    expect(page.locator("#title")).to_have_text("Summer projects")
    expect(page.locator("#plan")).to_be_visible()
    copy = content_of(mnemo, page.url.split("/")[-1])
    assert {each["date"] for each in copy["days"] + copy["rounds"]} == {"2999-06-18"}
    assert ("roster" in copy, copy["participants"]) == (False, len(original["roster"]["people"]))
    assert content_of(mnemo, memory_id) == original


def test_a_day_becomes_a_series_and_a_simple_workshop_weekly_copies(visit, durable, mnemo):
    pins = [{"session": "wrap", "date": DAY["date"], "start": "12:30"}]
    memory_id, _ = stored_template(mnemo, days=[DAY], pins=pins)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    start(page, "repeat")
    fill(page, count="3")
    expect(page.locator("#field-count-hint")).to_contain_text("28 May 2999")
    inspect(page, "life-repeat")
    go_ahead(page)
    expect(page.locator("#plan")).to_be_visible()
    plan = mnemo.prepare_workshop(memory_id, 2)
    assert [(s.date, s.start) for s in plan.sessions if s.activity == "wrap"] == [
        (f"2999-05-{day}", "12:30") for day in (14, 21, 28)
    ]
    expect(page.locator(".page-head")).to_contain_text("09:00–13:00, every week, 3 times")

    simple = stored_workshop(mnemo, event_date="2999-01-01")
    page.goto(f"{durable}/#/workshops/{simple}")
    start(page, "repeat")
    page.select_option("#field-weeks", "2")
    go_ahead(page)
    copies = mnemo.list_memories(content_schema="workshop-brief-v1").results
    assert [content_of(mnemo, each.memory_id)["event_date"][5:] for each in copies] == [
        "01-01",
        "01-15",
        "01-29",
        "02-12",
    ]


@in_one_look
def test_an_event_is_cancelled_held_after_all_and_deleted(visit, durable, mnemo, look):
    memory_id, _ = stored_template(mnemo, released=True)
    page = visit(f"{durable}/#/workshops/{memory_id}", **look)
    page.click("#life")
    inspect(page, "life-menu")
    page.click("#life-cancel")
    go_ahead(page)
    expect(page.locator("#notices")).to_contain_text("Léa")
    inspect(page, "life-cancelled")
    with page.expect_download():
        page.click("#download")
    assert mnemo.schedule().sessions == []

    start(page, "reinstate")
    go_ahead(page)
    expect(page.locator("#plan [data-session]").first).to_be_visible()
    start(page, "delete")
    expect(page.locator("#life-dialog .warn")).to_be_visible()
    inspect(page, "life-delete")
    go_ahead(page)
    expect(page.locator("#templates")).to_be_visible()
    assert mnemo.get_memory(memory_id).status == "retired"


def test_a_workshop_goes_back_to_its_released_version(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    mnemo.correct(memory_id, 1, source_refs=SOURCES, patch={"activities": {"wrap": None}})
    page = visit(f"{durable}/#/workshops/{memory_id}")
    expect(page.locator("#versions")).to_be_visible()
    start(page, "goBack")
    expect(page.locator("#versions-title")).to_be_focused()
    page.click("#restore-1")
    expect(page.locator("#restore-form .changes")).to_contain_text("added")
    page.click("#confirm-restore")
    expect(page.locator("#plan .card-head")).to_contain_text("Release 1")
    assert [plan.standing for plan in mnemo.check_plans().plans] == ["current"]


def test_a_reader_asks_what_a_smaller_room_would_do_to_other_events(visit, new_centre):
    centre = new_centre()
    mnemo = centre.mnemo
    memory_id, ids = stored_template(mnemo, linked=["hall"], released=True)
    other = content_of(mnemo, memory_id) | {"title": "Open day", "days": [DAY]}
    mnemo.export_workshop(
        mnemo.prepare_workshop(mnemo.remember("Open day", other, SOURCES).memory_id, 1).plan_id
    )
    entries = mnemo.stats().entries
    page = sign_in(visit(f"{centre.url}/#/workshops/{memory_id}"), centre.token("Rita", "reader"))
    page.click("#what-if")
    inspect(page, "what-if")
    page.select_option("#field-who", label="Léa (trainer)")
    go_ahead(page)
    expect(page.locator("#trial")).to_contain_text("Léa → Sam")
    page.click("#discard-trial")

    page.click("#what-if")
    page.select_option("#field-question", "seats")
    page.select_option("#field-room", "hall")
    fill(page, capacity="20")
    go_ahead(page)
    expect(page.locator("#trial")).to_contain_text("This also breaks “Open day”")
    expect(page.locator("#save-trial, #life")).to_have_count(0)
    inspect(page, "what-if-answer")
    assert (mnemo.stats().entries, mnemo.get_memory(ids["hall"]).version) == (entries, 1)


def test_any_edit_of_the_form_is_tried_before_it_is_saved(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo, released=True)
    page = visit(f"{durable}/#/workshops/{memory_id}/edit", width=360)
    form(page)
    welcome = row(page, "activities", "Welcome").enter(minutes=0)
    page.click("#try-out")
    expect(page.locator("[aria-invalid=true]")).to_be_focused()
    welcome.enter(minutes=10)
    page.click("#try-out")
    expect(page.locator("#trial")).to_contain_text("09:00–09:15 → 09:00–09:10")
    inspect(page, "form-tried")
    page.click("#discard-trial")
    assert mnemo.get_memory(memory_id).version == 1
    assert content_of(mnemo, save(page))["activities"][0]["minutes"] == 10
