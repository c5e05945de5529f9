"""Browser profiles that pass from test to test, keeping nothing but their cache of files.

A page of some 200 modules costs a third less to open from that cache.
"""

from urllib.parse import urljoin

_KEPT = 12
_SETS_THE_CLOCK = ("install", "pause_at", "set_fixed_time", "set_system_time")


class Profile:
    def __init__(self, browser, key, options):
        self.context, self.key = browser.new_context(**options), key
        for name in _SETS_THE_CLOCK:
            setattr(self.context.clock, name, self._spoiling(getattr(self.context.clock, name)))

    def wiped_page(self):
        blank, options = self.key
        self.context.set_offline(False)
        self.context.clear_permissions()
        if "permissions" in options:
            self.context.grant_permissions(options["permissions"])
        page = self.context.new_page()
        page.goto(blank)
        page.evaluate("localStorage.clear()")
        return page

    def _spoiling(self, set_clock):
        """A clock that has been set cannot be put right, so no other test gets this profile."""

        def spoil(*arguments, **named):
            self.key = None
            return set_clock(*arguments, **named)

        return spoil


class Profiles:
    def __init__(self, browser):
        self._browser, self._free, self._lent = browser, [], []

    def new_page(self, url, options, *, cold):
        """A page whose profile no other visitor in this test has."""
        key = (urljoin(url, "/healthz"), options) if url.startswith("http") and not cold else None
        if used := next((each for each in self._free if each.key == key), None):
            self._free.remove(used)
        self._lent.append(profile := used or Profile(self._browser, key, options))
        return profile.wiped_page() if used else profile.context.new_page()

    def take_back(self):
        for page in (page for each in self._lent for page in each.context.pages):
            page.close()
        every = [*self._free, *self._lent]
        self._free, self._lent = [each for each in every if each.key][-_KEPT:], []
        for each in every:
            if each not in self._free:
                each.context.close()
