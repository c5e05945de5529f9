"""Where a client may have a member's browser sent back to."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import AnyUrl, ValidationError

from mnemo.common.origins import is_loopback
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

MAX_REDIRECTS = 10
MAX_REDIRECT_LENGTH = 500
# A browser opens these itself, so none of them leads to an installed application.
_BROWSER_SCHEMES = re.compile(
    "about|blob|data|file|filesystem|ftp|http|(java|vb)script|view-source|wss?"
)
_PATH = re.compile("/(?!/)")


class Destination(NamedTuple):
    """Who receives a code, in the few words that a person can check."""

    kind: Literal["site", "loopback", "application"]
    name: str


def checked_redirects(given: Sequence[str]) -> tuple[str, ...]:
    """Return the addresses as a browser would read them, or refuse one that is unsafe."""
    if not 1 <= len(given) <= MAX_REDIRECTS:
        raise InvalidInput(f"a client has 1 to {MAX_REDIRECTS} redirect addresses.")
    return tuple(dict.fromkeys(map(_checked, given)))


def is_registered(uri: AnyUrl, registered: Sequence[str]) -> bool:
    """Compare exactly, but for a loopback port: a program takes any that is free (RFC 8252)."""
    return _comparable(uri) in (_comparable(AnyUrl(each)) for each in registered)


def destination_of(uri: str) -> Destination:
    url = AnyUrl(uri)
    if _is_loopback(url):
        return Destination("loopback", f"{url.host}:{url.port}")
    if url.scheme == "https":
        return Destination("site", url.host or "")
    return Destination("application", f"{url.scheme}:")


def _checked(text: str) -> str:
    try:
        url = AnyUrl(text)
    except ValidationError:
        raise InvalidInput(f"the redirect address {quote(text)} is not a whole URL.") from None
    if _BROWSER_SCHEMES.fullmatch(url.scheme) and not _is_loopback(url):
        fault = "must use https, http on loopback, or an application's own scheme"
    elif not (url.host or _PATH.match(url.path or "")):
        fault = "must have a host, or a path that begins with one slash"
    elif url.fragment is not None or url.username or url.password:
        fault = "may have no fragment, user or password"
    elif len(str(url)) > MAX_REDIRECT_LENGTH:
        fault = f"is over {MAX_REDIRECT_LENGTH} characters"
    else:
        return str(url)
    raise InvalidInput(f"the redirect address {quote(text)} {fault}.")


def _is_loopback(url: AnyUrl) -> bool:
    return url.scheme == "http" and is_loopback(url.host or "")


def _comparable(url: AnyUrl) -> tuple[object, ...]:
    port = None if _is_loopback(url) else url.port
    return url.scheme, url.username, url.password, url.host, port, url.path, url.query, url.fragment
