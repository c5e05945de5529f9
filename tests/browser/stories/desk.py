"""An organiser who has nothing but the page. The store is only read, to see what came of it."""

from playwright.sync_api import expect

from tests.browser.editing import gestures
from tests.browser.forms.filling import Part, form, save
from tests.browser.steps import at, downloaded, drop
from tests.stories.organiser import text_of

# A search of the real size may share its processor.
_SEARCH_MS = 120_000


class Desk:
    def __init__(self, page, mnemo, set_time):
        self.page, self._mnemo, self._set_time = page, mnemo, set_time
        page.set_default_timeout(_SEARCH_MS)

    def at(self, moment):
        self._set_time(moment)
        self.page.clock.set_fixed_time(moment)
        self.page.reload()
        return self

    def take(self, name, text=None):
        drop(self.page, name, text or text_of(name))
        self.page.click("#store")
        expect(self.page.locator("#store")).to_have_count(0, timeout=_SEARCH_MS)

    def edit(self):
        self.page.click("#edit")
        return form(self.page)

    def first_day(self, **values):
        at(self.page, "row-days[0]").click()
        return Part(self.page, "days[0]").enter(**values)

    def save(self):
        memory_id = save(self.page)
        self.wait()
        return memory_id

    def wait(self):
        self.page.wait_for_selector("#outcome[aria-busy=false] :is(#plan, #choices, #blocked)")

    def session(self, title, nth=0):
        named = self.page.get_by_text(title, exact=True)
        return self.page.locator("#plan [data-session]", has=named).nth(nth)

    def move(self, title, nth=0, **values):
        """Ask for a move, which is then on trial."""
        self.session(title, nth).click()
        self.page.click("#move")
        Part(self.page).enter(**values)
        self.page.click("#try-move")

    def accept(self):
        self.page.click("#save-trial[aria-disabled=false]")
        self.page.wait_for_selector("#trial", state="detached")

    def mark_absent(self, who, **values):
        self.page.click("#absent")
        Part(self.page).enter(who=who, **values)
        self.page.click("#save-absence")
        self.page.wait_for_selector("#absence", state="detached")

    def release(self, strategy=None):
        """Returns the text that is downloaded."""
        if strategy:
            self.page.click(f"#choose-{strategy}")
        self.page.wait_for_selector("#outcome[aria-busy=false] #plan #download")
        _, text = downloaded(self.page, lambda: self.page.click("#download"))
        self.page.wait_for_selector("#outcome[aria-busy=false] #why")
        return text

    def file(self, kind, audience):
        self.page.select_option("#audience", label=audience)
        return downloaded(self.page, lambda: self.page.click(f"#download-{kind}"))[1]

    def timetable(self):
        return gestures.timetable(self.page)

    def released(self, **question):
        return self._mnemo.schedule(start="2027-01-01", limit=100, **question).sessions
