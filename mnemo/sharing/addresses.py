"""The addresses of links, and those that printed sheets carry as QR codes."""

from collections.abc import Callable
from functools import cache

from mnemo.common.origins import exact_origin, is_local
from mnemo.core.caller import Caller, LinkOrigin
from mnemo.describe.document import PlanDocument
from mnemo.errors import Busy, StoreUnavailable
from mnemo.sharing.holders import holders_in
from mnemo.sharing.tokens import token_of
from mnemo.store.members import shares
from mnemo.store.members.shares import Share

PREFIX = "/live/"
PRINT_MARK_LENGTH = 8


def given_origin(text: str, option: str) -> LinkOrigin:
    """The origin that an operator has set for links. Every sheet then carries its own."""
    url = exact_origin(text, plain_http=True, option=option)
    return LinkOrigin(url, is_local(url), "always")


def address_of(origin: str, token: str) -> str:
    return f"{origin}{PREFIX}{token}"


def print_mark(document: PlanDocument) -> str:
    """What names a printed release. Its number would not do: a restore can give that out again."""
    assert document.stamp is not None
    return document.stamp.decision_id[-PRINT_MARK_LENGTH:]


def share_of(caller: Caller, brief: str, *, create: bool) -> Share | None:
    """Find an event's share. With `create`, one that was never shared gets its secret."""
    tenant = caller.tenant
    with tenant.database.read(tenant.name) as sql:
        share = shares.find(sql, tenant.name, brief)
    if share is None and create:
        with tenant.database.write(tenant.name) as sql:
            share = shares.find_or_add(sql, tenant.name, brief)
        caller.on_share(share.handle)
    return share


def live_links(caller: Caller, document: PlanDocument) -> Callable[[str], str | None]:
    """Give each audience's link to a recorded release. It reads nothing until it is called."""
    origin, stamp = caller.link_origin, document.stamp
    holders = cache(lambda: holders_in(document.programme))

    @cache
    def share() -> Share | None:
        if stamp is None or origin.prints == "never":
            return None
        try:
            return share_of(caller, stamp.brief.memory_id, create=origin.prints == "always")
        except (Busy, StoreUnavailable):
            return None  # the release is recorded, and its sheets are of use without a code

    def link_for(audience: str) -> str | None:
        if (found := share()) is None or audience not in holders():
            return None
        return address_of(origin.url, token_of(found, holders()[audience]))

    return link_for


def printed_links(caller: Caller, document: PlanDocument) -> Callable[[str], str | None]:
    """Give `PlanDocument.link_for`: the live links, marked with the release that is printed."""
    link_for = live_links(caller, document)
    return lambda audience: (
        (link := link_for(audience)) and f"{link}?printed={print_mark(document)}"
    )
