"""E-mail addresses that are safe to put in a header and to give to a mail server."""

import re
from email.utils import getaddresses

_ATOM = r"[A-Za-z0-9!#$&'*+/=^_`{|}~-]+"
_MAILBOX = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*")


def mailbox(written: str) -> str | None:
    """Give the one address in `a@b.org` or `Name <a@b.org>`. None if there is not exactly one."""
    found = getaddresses([written.strip()])
    if len(found) != 1 or written.count("@") != 1 or not written.strip().isprintable():
        return None
    local, _, domain = found[0][1].partition("@")
    try:
        address = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        return None
    # The parser closes up spaces, which would make another address of a mistyped one.
    return address if _MAILBOX.fullmatch(address) and found[0][1] in written else None
