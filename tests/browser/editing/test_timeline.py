"""Editing a plan on its timeline: nothing is saved until its effects have been shown."""

from playwright.sync_api import expect

from tests.browser.editing.gestures import PHONE, block, drag, opened, path_of, save, timetable
from tests.browser.inspection import inspect
from tests.browser.steps import content_of, fill, stored_template, stored_workshop
from tests.browser.team import sign_in
from tests.support import SOURCES


def test_a_dragged_session_is_tried_saved_undone_and_redone(visit, durable, mnemo):
    page, memory_id = opened(visit, durable, mnemo)
    before = timetable(page)
    drag(page, *path_of(page, "aid/2", to="library"))
    expect(page.locator("#trial .moves")).to_contain_text("Room 1 → Library")
    expect(page.locator("#trial")).to_contain_text("Nothing else changes")
    page.keyboard.press("Escape")
    expect(page.locator("#trial, #session")).to_have_count(0)
    assert (timetable(page), mnemo.get_memory(memory_id).version) == (before, 1)

    drag(page, *path_of(page, "wrap", minutes=15))
    save(page)
    moved = before | {"wrap": "hall 12:25–12:45"}
    assert timetable(page) == moved
    expect(page.locator("#news")).to_contain_text("has changed since its release")
    expect(page.locator("#notices")).to_contain_text("12:25")
    page.reload()
    expect(page.locator("#plan")).to_be_visible()
    bar, plan = (page.locator(each).bounding_box() for each in (".undo-bar", "#plan"))
    assert bar["width"] == plan["width"]
    assert round(bar["y"] + bar["height"]) == page.viewport_size["height"]
    page.click("#undo")
    expect(page.locator("#plan .card-head")).to_contain_text("Release 1")
    assert (timetable(page), "pins" in content_of(mnemo, memory_id)) == (before, False)
    page.keyboard.press("Control+Shift+Z")
    expect(block(page, "wrap")).to_contain_text("12:25")

    # Going back now would lose this.
    mnemo.correct(memory_id, 4, source_refs=SOURCES, patch={"title": "Open day"})
    expect(page.locator("#undo")).to_have_count(0)


def test_a_swap_and_a_stretch_say_what_they_break(visit, durable, mnemo):
    page, memory_id = opened(visit, durable, mnemo)
    drag(page, *path_of(page, "aid/3", to="room2"))
    expect(page.locator("#trial-title")).to_contain_text("Swap First aid (Group 3) and Fire safety")
    save(page)
    assert [timetable(page)[id_][:5] for id_ in ("aid/3", "fire/2")] == ["room2", "room1"]

    drag(page, *path_of(page, "welcome", minutes=15, edge=True))
    expect(page.locator("#trial-title")).to_have_text("Make Welcome last 30 min")
    expect(page.locator("#trial-reasons")).to_contain_text("Welcome runs into")
    expect(page.locator("#trial-reasons")).not_to_contain_text("no longer allows")
    expect(page.locator("#trial")).to_contain_text("This unlocks 2 sessions")
    expect(page.locator("#trial")).to_contain_text("This also changes")
    inspect(page, "trial-breaks")
    shown = timetable(page)
    save(page)
    assert timetable(page) == shown
    assert shown["aid/3"] == "room2 09:40–10:25"
    assert content_of(mnemo, memory_id)["activities"][0]["minutes"] == 30


def test_the_keyboard_changes_a_leader_stretches_and_locks(visit, durable, mnemo):
    page, memory_id = opened(visit, durable, mnemo)
    page.click("#by-person")
    block(page, "fire/1").locator("button").press("ArrowRight")
    expect(page.locator("#announcer")).to_have_text("10:20–11:05, Sam")
    page.keyboard.press("Enter")
    expect(page.locator("#trial .moves")).to_contain_text("Omar → Sam")
    expect(page.locator("#save-trial")).to_be_focused()
    page.keyboard.press("Enter")
    expect(block(page, "fire/1").locator("button")).to_be_focused()
    assert content_of(mnemo, memory_id)["pins"][0]["staff"] == ["sam"]

    wrap = block(page, "wrap").locator("button")
    for key in ("Shift+ArrowDown", "Shift+ArrowDown", "Enter"):
        wrap.press(key)
    save(page)
    expect(wrap).to_contain_text("12:10–12:40")
    for pins in (2, 1):
        wrap.press("l")
        expect(wrap.locator(".icon")).to_have_count(pins - 1)
        expect(page.locator("#trial")).to_have_count(0)
        assert len(content_of(mnemo, memory_id)["pins"]) == pins


def test_a_finger_scrolls_unless_it_rests_on_a_session(visit, durable, mnemo):
    page, _ = opened(visit, durable, mnemo, look={"width": 360, "has_touch": True})
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        touched = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touched})

    start, end = path_of(page, "wrap", minutes=15)
    touch("touchStart", start)
    expect(page.locator(".outline")).to_be_visible()
    touch("touchMove", end)
    touch("touchEnd")
    expect(page.locator("#trial .moves")).to_contain_text("→ 12:25")
    page.tap("#discard-trial")

    (x, y), _ = path_of(page, "aid/1")
    top = page.evaluate("scrollY")
    # The finger's rest is timed, so the clock is stopped.
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    touch("touchStart", (x, y))
    for up in (30, 90):
        touch("touchMove", (x, y - up))
    touch("touchEnd")
    page.clock.resume()
    page.wait_for_function("(top) => scrollY > top", arg=top)
    expect(page.locator("#trial, .outline")).to_have_count(0)


def test_before_a_release_one_move_leaves_the_rest_in_place(visit, durable, mnemo):
    page, _ = opened(visit, durable, mnemo, "conference", released=False)
    before = timetable(page)
    block(page, "talk2").click()
    page.click("#move")
    fill(page, start="15:15")
    page.click("#try-move")
    expect(page.locator("#way-hold")).to_be_checked()
    save(page)
    assert timetable(page) == before | {"talk2": "annex 15:15–16:00"}

    # A locked session that is in the way is named, and can give way.
    block(page, "talk6").click()
    page.click("#move")
    fill(page, start="15:15")
    page.click("#try-move")
    expect(page.locator("#trial-reasons")).to_contain_text("Tool libraries")
    expect(page.locator("#trial")).to_contain_text("This unlocks 1 session")


def test_a_session_opens_and_is_cancelled_and_brought_back(visit, durable, mnemo):
    page, _ = opened(visit, durable, mnemo, "facilitated-day", look=PHONE)
    block(page, "ideas/3").click()
    expect(page.locator("#session")).to_contain_text("three best ideas")
    expect(page.locator("#session")).to_contain_text("Flip chart")
    expect(page.locator("#names li")).to_have_text([f"Participant {n}" for n in (13, 14, 15)])
    inspect(page, "session")
    page.click("#move")
    inspect(page, "session-move")
    page.keyboard.press("Escape")

    block(page, "ideas/2").click()
    page.click("#call-off")
    save(page)
    expect(page.locator("#cancelled del")).to_have_count(1)
    expect(page.locator("#plan [data-session^=ideas]")).to_have_count(2)
    inspect(page, "session-cancelled")
    page.click("#cancelled button")
    save(page)
    expect(block(page, "ideas/2")).to_contain_text("11:30")


def test_a_simple_workshop_is_moved_and_stretched(visit, durable, mnemo):
    hours = {"start": "10:00", "end": "12:00", "session_minutes": 45}
    memory_id = stored_workshop(mnemo, **hours)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    box = page.locator("#plan .session").bounding_box()
    x, y = box["x"] + 20, box["y"] + 10
    drag(page, (x, y), (x + box["width"] * 30 / 45, y))
    expect(page.locator("#trial .changes")).to_contain_text("Start: 10:00 → 10:30")
    inspect(page, "trial-simple")
    save(page)
    for key in ("Shift+ArrowRight", "Enter"):
        page.locator("#plan .session").press(key)
    save(page)
    brief = content_of(mnemo, memory_id)
    assert [brief[field] for field in hours] == ["10:30", "12:30", 50]


def test_a_reader_only_looks_and_a_contributor_proposes(visit, new_centre):
    centre = new_centre()
    memory_id, _ = stored_template(centre.mnemo, released=True)
    url = f"{centre.url}/#/workshops/{memory_id}"
    page = sign_in(visit(url), centre.token("Rita", "reader"))
    block(page, "wrap").locator("button").press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#session")).to_contain_text("Main hall")
    expect(page.locator("#move, #trial")).to_have_count(0)

    page = sign_in(visit(url), centre.token("Colin", "contributor"))
    drag(page, *path_of(page, "wrap", minutes=15))
    expect(page.locator("#save-trial")).to_have_text("Propose")
    save(page)
    expect(page.locator("#banner")).to_contain_text("curator")
    expect(block(page, "wrap")).to_contain_text("12:10")


def test_the_card_shows_tracks_and_what_the_plan_gives_up(visit, durable, mnemo):
    activities = mnemo.workshop_template("conference").brief["activities"]
    for talk, room in zip(activities[2:5:2], ("hall", "annex"), strict=True):
        talk["rooms"] = [room]
    page, memory_id = opened(visit, durable, mnemo, "conference", activities=activities)
    unmet = mnemo.prepare_workshop(memory_id, 1).unmet
    assert any("In practice" in goal for goal in unmet)
    expect(page.locator("#unmet li")).to_have_text(unmet)
    expect(block(page, "talk2")).to_contain_text("In practice")
    page.click("#by-track")
    assert timetable(page)["talk2"].startswith("In practice")


def test_a_class_sent_to_a_new_date_takes_its_meeting_along(visit, durable, mnemo):
    days = [{"date": "2999-01-07", "start": "09:00", "end": "17:00", "repeat": {"count": 3}}]
    page, memory_id = opened(visit, durable, mnemo, "weekly-course", days=days)
    block(page, "morning/2999-01-14").click()
    page.click("#move")
    fill(page, date="2999-02-04")
    page.click("#try-move")
    expect(page.locator("#trial-title")).to_contain_text("Move all of Monday")
    expect(page.locator("#trial ins")).to_contain_text(["4 February 2999"] * 3)
    expect(page.locator("#trial")).to_contain_text("Nothing else changes")
    save(page)
    dates = [session.date[5:] for session in mnemo.prepare_workshop(memory_id, 2).sessions]
    assert dates == ["01-07"] * 3 + ["01-21"] * 3 + ["02-04"] * 3
