"""Filling in the form of a full brief, a resource or a roster, as a person does."""

from dataclasses import dataclass

from playwright.sync_api import Page, expect

from tests.browser.steps import at

_KIND = "(element) => element.matches('input') ? element.type : element.localName"


@dataclass
class Part:
    """A row of a list, or a section. `path` is the server's name for it, and `fold` its fold's."""

    page: Page
    path: str = ""
    fold: str = "event"

    def _at(self, kind, name):
        """A control, which may have to be unfolded first."""
        element = at(self.page, f"{kind}-{'.'.join(filter(None, [self.path, name]))}")
        fold = at(self.page, f"more-{self.fold}")
        if not element.count() and fold.count():
            fold.click()
        return element

    def field(self, name):
        return self._at("field", name.replace("__time", "-time").replace("__", "."))

    def enter(self, **values):
        """Lists are ticked, and selects chosen, by their words. `__` stands for a dot or a dash."""
        for name, value in values.items():
            field = self.field(name)
            kind = field.evaluate(_KIND)
            if kind == "fieldset":
                tick(field, *value)
            elif kind == "select":
                field.select_option(value)
            elif kind == "checkbox":
                field.set_checked(value)
            else:
                field.fill(str(value))
        return self

    def add(self, name, /, **values):
        button = self._at("add", name)
        button.click()
        last = button.locator("xpath=../../ul/li[last()]/button")
        return _row(self.page, last).enter(**values)


def _row(page, button):
    path = button.get_attribute("id").removeprefix("row-")
    return Part(page, path, path)


def form(page):
    expect(page.locator("#save")).to_be_visible()
    return Part(page)


def row(page, section, name):
    """Unfold the row of that name."""
    named = page.get_by_text(name, exact=True)
    button = page.locator(f"#section-{section} .rows > li > button", has=named).first
    if button.get_attribute("aria-expanded") == "false":
        button.click()
    return _row(page, button)


def tick(fieldset, *labels):
    finder = fieldset.get_by_role("searchbox")
    for label in labels:
        box = fieldset.get_by_label(label, exact=True)
        if box.count():
            box.check()
        else:
            finder.fill(label)
            finder.press("Enter")


def save(page):
    """Returns the id of the memory whose view opens."""
    page.click("#save")
    expect(page.locator("#versions")).to_be_visible()
    return page.url.split("/")[-1]
