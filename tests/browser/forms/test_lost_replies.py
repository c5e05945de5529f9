"""A write that was stored but never answered is not stored again, even after a reload."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.steps import content_of, drop, fill, say, stored_template


@contextmanager
def losing_the_answer(page, tool):
    """The server carries out the call, the page hears nothing, and the person reloads."""

    def lose(route):
        params = route.request.post_data_json.get("params", {})
        if params.get("name") != tool or params["arguments"].get("dry_run"):
            return route.continue_()
        route.fetch()
        return route.abort()

    page.route("**/mcp", lose)
    with page.expect_event("requestfailed", lambda request: tool in (request.post_data or "")):
        yield
    page.unroute_all(behavior="wait")
    page.reload()


def test_a_form_makes_one_memory_even_if_it_is_edited_before_the_second_try(visit, durable, mnemo):
    page = visit(f"{durable}/#/templates/rotation/new")
    with losing_the_answer(page, "remember"):
        page.click("#save")
    page.click("#save")
    expect(page.locator("#title")).to_be_visible()
    assert mnemo.stats().entries == 1

    page.goto(f"{durable}/#/memories/new")
    fill(page, title="Keys", content="At reception.")
    with losing_the_answer(page, "remember"):
        page.click("#save")
    fill(page, content="At reception, in the drawer.")
    page.click("#save")
    expect(page.locator("#content")).to_have_text("At reception, in the drawer.")
    assert (mnemo.stats().memories, mnemo.stats().entries) == (2, 3)

    page.goto(f"{page.url}/edit")
    fill(page, content="With the caretaker.")
    with losing_the_answer(page, "correct"):
        page.click("#save")
    page.click("#save")
    expect(page.locator("#content")).to_have_text("With the caretaker.")
    assert mnemo.stats().entries == 4


def test_the_assistant_an_example_and_an_import_each_store_once(visit, durable, mnemo):
    page = visit(durable)
    say(page, "remember that the keys are at reception")
    with losing_the_answer(page, "remember"):
        say(page, "yes")
    with losing_the_answer(page, "remember"):
        page.click("#prepare")
    say(page, "remember that the keys are at reception")
    assert "Stored" in say(page, "yes")
    page.click("#prepare")
    expect(page.locator("#plan")).to_be_visible()
    assert mnemo.stats().entries == 2

    # Once it has been answered, the same request is a new one.
    page.click("#back")
    page.click("#prepare")
    expect(page.locator("#plan")).to_be_visible()
    assert mnemo.stats().entries == 3

    page.click("#back")
    expect(page.locator("#prepare")).to_be_visible()  # or the file would go into that workshop
    drop(page, "class.csv", "Name\nAda Birch\n")
    with losing_the_answer(page, "import_file"):
        page.click("#store")
    drop(page, "class.csv", "Name\nAda Birch\n")
    page.click("#store")
    expect(page.locator("#store")).to_have_count(0)
    assert (mnemo.stats().memories, mnemo.stats().entries) == (4, 4)


def test_an_absence_is_recorded_once(visit, durable, mnemo):
    memory_id, _ = stored_template(mnemo)
    page = visit(f"{durable}/#/workshops/{memory_id}")
    page.click("#absent")
    page.select_option("#field-who", "resource:lea")
    with losing_the_answer(page, "correct"):
        page.click("#save-absence")
    page.click("#save-absence")
    expect(page.locator("#absence")).to_have_count(0)
    assert len(content_of(mnemo, memory_id)["resources"]["lea"]["busy"]) == 1
    assert mnemo.stats().entries == 2
