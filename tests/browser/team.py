"""A store served with tokens, and its members at their browsers."""

from playwright.sync_api import expect

from mnemo import Mnemo
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.server.clients import Wire


class Centre:
    """One tenant of a shared server. `mnemo` writes in it as another client would."""

    def __init__(self, url, db, database, name):
        self.url, self.name = url, name
        self.tenant = Tenant(database, name)
        self.mnemo = Mnemo(db, tenant=name)

    def token(self, name, role):
        return tokens.add_token(self.tenant, name, role)[0]

    def revoke(self, name):
        tokens.revoke_tokens(self.tenant.database, name, self.name)

    def client(self, name, role):
        return Wire(self.url, Authorization=f"Bearer {self.token(name, role)}")


def sign_in(page, token):
    page.fill("#field-token", token)
    page.click("#enter")
    expect(page.locator("#member")).to_be_visible()
    return page


def go(page, path):
    page.evaluate("(path) => { location.hash = path }", path)


def all_that_is_held(page):
    """On screen or hidden, and in either storage."""
    return page.evaluate(
        """() => JSON.stringify([
             document.documentElement.outerHTML, location.href, sessionStorage, localStorage,
             [...document.querySelectorAll("input, textarea")].map(({ value }) => value),
           ])"""
    )
