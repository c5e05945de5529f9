"""Linking two memories, and slides on their way from a disk to a participant's phone."""

from playwright.sync_api import expect

from tests.attachments import NEW_SLIDES, SLIDES, as_arguments, file_of
from tests.browser.forms.filling import row, save
from tests.browser.inspection import in_one_look, inspect
from tests.browser.steps import at, content_of, fill, saved_bytes
from tests.browser.team import go, sign_in
from tests.events import Event
from tests.sharing.site import Site, craft_day
from tests.support import SOURCES


def pdf(name, data):
    return {"name": name, "mimeType": "application/pdf", "buffer": data}


@in_one_look
def test_a_link_is_added_followed_and_removed(visit, durable, mnemo, look):
    room = mnemo.remember("Kiln room", "Behind the gym.", SOURCES).memory_id
    pottery = mnemo.remember("Pottery", "Bring an apron.", SOURCES).memory_id
    page = visit(f"{durable}/#/memories/{pottery}", **look)
    page.click("#more-actions")
    expect(page.locator("#links")).to_have_count(0)
    page.click("#link")
    fill(page, relation="is held in")
    page.click("#confirm-link")
    expect(page.locator("#field-ends-error")).not_to_be_empty()
    page.click(f"#pick-{room}")
    inspect(page, "link-form")
    page.click("#confirm-link")
    expect(page.locator("#links li p")).to_have_text("Pottery is held in Kiln room")
    inspect(page, "links")

    mnemo.correct(room, 1, "Behind the gym.", SOURCES, "Clay room")
    page.goto(f"{durable}/#/memories")
    page.fill("#query", "apron")
    page.press("#query", "Enter")
    expect(page.locator("#related .why")).to_contain_text("is held in")
    page.click("#related a")
    expect(page.locator("#links li")).to_have_text("Pottery is held in Clay room")
    page.click("#links a")
    page.click("#unlink-0")
    page.click("#confirm-unlink")
    expect(page.locator("#links")).to_have_count(0)
    assert mnemo.get_memory(room).linked_from == []


@in_one_look
def test_slides_are_handed_out_and_replaced(visit, durable, mnemo, look):
    event = Event(mnemo, craft_day())
    page = visit(f"{durable}/#/workshops/{event.id}/edit", **look)
    row(page, "activities", "Pottery").field("notes")
    at(page, "file-activities[1].handouts").set_input_files(pdf("Glazes.pdf", SLIDES))
    expect(page.get_by_label("Glazes")).to_be_checked()
    inspect(page, "handouts-field")
    save(page)
    [slides] = content_of(mnemo, event.id)["activities"][1]["handouts"]
    event.release()

    phone = visit(Site(mnemo, durable).link(event, "group:Reds"), **look)
    inspect(phone, "live-handout")
    assert saved_bytes(phone, phone.locator("#days .handout a").click) == SLIDES

    page.locator("[data-session='pottery/Reds']:visible").first.click()
    page.locator("#session").get_by_role("link", name="Glazes").click()
    page.click("#import")
    page.set_input_files("#file-input", pdf("Glazes, corrected.pdf", NEW_SLIDES))
    inspect(page, "newer-file")
    page.click("#store")
    expect(page.locator("#content")).to_contain_text("Glazes, corrected.pdf")
    assert saved_bytes(page, page.locator("#download").click) == NEW_SLIDES
    assert saved_bytes(page, page.locator("#download-1").click) == SLIDES
    inspect(page, "attachment")
    assert (event.standing().standing, mnemo.get_memory(slides).version) == ("outdated", 2)
    page.goto(f"{durable}/#/workshops/{event.id}")
    expect(page.locator("#news.warn")).to_be_visible()
    with page.expect_download():
        page.locator("#download").click()
    phone.reload()
    assert saved_bytes(phone, phone.locator("#days .handout a").click) == NEW_SLIDES


def test_a_file_that_cannot_be_imported_can_be_kept(visit, durable, mnemo):
    page = visit(f"{durable}/#/import")
    page.set_input_files("#keep-input", pdf("Floor plan.pdf", NEW_SLIDES))
    expect(page.locator("#title")).to_have_text("Floor plan")
    page.goto(f"{durable}/#/import")
    page.set_input_files("#file-input", pdf("Signed.pdf", SLIDES))
    expect(page.locator("#keep")).to_contain_text("Signed.pdf")
    inspect(page, "keep-instead")
    page.click("#keep")
    expect(page.locator("#title")).to_have_text("Signed")
    page.click("#more-actions")
    page.click("#rename")
    fill(page, title="Attendance")
    page.click("#confirm-rename")
    expect(page.locator("#title")).to_have_text("Attendance")
    page.click("#forget")
    fill(page, reason="By mistake")
    page.click("#confirm-forget")
    page.click("#edit")
    page.click("#save")
    expect(page.locator("#download")).to_be_visible()
    expect(page.locator("#title")).to_have_text("Attendance")
    kept = mnemo.list_memories().results
    assert [file_of(mnemo, each.memory_id) for each in kept] == [NEW_SLIDES, SLIDES]


def test_a_curator_sees_the_file_and_the_links_that_are_proposed(visit, new_centre):
    centre = new_centre()
    author = centre.client("Chloé", "contributor")
    room = centre.mnemo.remember("Kiln room", "Behind the gym.", SOURCES).memory_id
    note = {"title": "Pottery", "content": "Bring an apron.", "source_refs": SOURCES}
    linked = author.call("remember", **note, links=[{"relation": "held in", "memory_id": room}])
    file = author.call("import_file", **as_arguments())
    page = visit(f"{centre.url}/#/inbox/{file['proposal_id']}")
    sign_in(page, centre.token("Omar", "curator"))
    assert saved_bytes(page, page.locator("#download").click) == SLIDES
    go(page, f"/inbox/{linked['proposal_id']}")
    expect(page.locator("#difference .changes")).to_have_text("Links: held in Kiln room")
