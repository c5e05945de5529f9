"""POST JSON to an address that the operator has named, and to no other.

Such an address often holds a secret, so no error quotes it.
"""

import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from http.client import HTTPException
from typing import NamedTuple
from urllib import request
from urllib.error import URLError
from urllib.parse import urlsplit

from mnemo.common.origins import is_loopback
from mnemo.errors import InvalidInput

# Narrower than `urlsplit`, which finds a host in `[::1]x` where the sender would find another.
_URL = re.compile(r"(?ai:https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d+)?([/?#][!-~]*)?)")


class Reply(NamedTuple):
    status: int
    body: bytes


class NoReply(Exception):
    """Its one argument is the cause: `unreachable`, `no_tls` or `no_answer`."""


def checked_url(text: str, option: str) -> str:
    """Accept https://, or http:// to this machine."""
    url = text.strip()
    if (host := _host_of(url)) is None:
        raise InvalidInput(f"{option} is not a URL; expected https://HOST/PATH, with no user name.")
    if urlsplit(url).scheme == "http" and not is_loopback(host):
        raise InvalidInput(
            f"{option} would cross the network unencrypted; use https://, or a tunnel to 127.0.0.1."
        )
    return url


def _host_of(url: str) -> str | None:
    with suppress(ValueError):
        if _URL.fullmatch(url) and (parts := urlsplit(url)).port != 0:
            return (parts.hostname or "").encode("idna").decode()
    return None


def post(
    url: str, body: bytes, headers: Mapping[str, str], *, seconds: float, read: int = 0
) -> Reply:
    """Send `body`, and return the status with the first `read` bytes of the answer."""
    # With no handler for errors, a redirect is a status like any other, and is not followed.
    opener = request.OpenerDirector()
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler())
    if not is_loopback(urlsplit(url).hostname or ""):
        opener.add_handler(request.ProxyHandler())
    sent = {"Content-Type": "application/json", "User-Agent": "Mnemo", **headers}
    try:
        with opener.open(request.Request(url, body, sent), timeout=seconds) as answer:
            return Reply(answer.status, answer.read(read))
    except URLError as error:
        is_tls = isinstance(error.reason, ssl.SSLError)
        raise NoReply("no_tls" if is_tls else "unreachable") from None
    except (OSError, HTTPException):
        raise NoReply("no_answer") from None
