from playwright.sync_api import expect

from tests.browser.steps import fill, press
from tests.support import SOURCES


def test_a_memory_is_added_corrected_forgotten_and_brought_back(visit, durable, mnemo):
    page = visit(f"{durable}/#/memories")
    page.click("#add")
    fill(page, title="Keys", content="At reception.", source_refs="call:caretaker")
    page.click("#save")
    page.click("#edit")
    fill(page, content="Under the mat.")
    page.click("#save")
    expect(page.locator(".versions .as-written")).to_have_text(["Under the mat.", "At reception."])
    [stored] = mnemo.list_memories().results
    expect(page.locator("#hashes-2")).to_contain_text(stored.entry_hash)
    expect(page.locator(".versions li").last).to_contain_text("source: call:caretaker")
    assert stored.source_refs[0].startswith("page:form")

    page.click("#forget")
    page.click("#confirm-forget")
    expect(page.locator("#field-reason-error")).to_have_text("Fill this in.")
    fill(page, reason="New locks.")
    page.click("#confirm-forget")
    expect(page.locator("#content")).to_have_text("Reason: New locks.")
    page.click("#back")
    expect(page.locator(".empty")).to_be_visible()

    page.check("#forgotten")
    page.click(f"#open-{stored.memory_id}")
    page.get_by_role("link", name="Bring back").click()
    page.click("#save")
    expect(page.locator("#content")).to_have_text("Under the mat.")
    assert mnemo.get_memory(stored.memory_id).version == 4


def test_the_list_is_paged_and_a_search_keeps_partial_matches_apart(visit, durable, mnemo):
    for number in range(1, 12):
        mnemo.remember(f"Locker {number}", "Free.", SOURCES)
    mnemo.remember("Réfectoire", "Le locker est au fond.", SOURCES)
    page = visit(f"{durable}/#/memories")
    expect(page.locator(".pager")).to_contain_text("1–10 of 12")
    press(page, "Next")
    expect(page.locator(".memory-list strong")).to_have_text(["Locker 2", "Locker 1"])

    page.fill("#query", "refectoire locker")
    page.press("#query", "Enter")
    expect(page.locator("#results strong")).to_have_text(["Réfectoire"])
    expect(page.locator("#related li")).to_have_count(11)


def test_a_long_history_and_a_long_text_unfold(visit, durable, mnemo):
    memory_id = mnemo.remember("Minutes", "word " * 2000 + "the end", SOURCES).memory_id
    for version in range(1, 14):
        mnemo.correct(memory_id, version, f"Draft {version + 1}", SOURCES)
    page = visit(f"{durable}/#/memories/{memory_id}")
    expect(page.locator(".versions > li")).to_have_count(10)
    page.click("#earlier")
    press(page, "Show the whole text")
    expect(page.locator(".versions > li").nth(13)).to_contain_text("the end")
