"""Web origins: a scheme, a host and a port."""

import ipaddress
import re

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

_ORIGIN = re.compile(r"(https?)://([a-z0-9]([a-z0-9.-]*[a-z0-9])?|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?")
DEFAULT_PORTS = {"http": ":80", "https": ":443"}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def exact_origin(text: str, *, plain_http: bool = False, option: str = "--public-origin") -> str:
    """An origin as a browser sends it. Without `plain_http`, that is for this machine alone."""
    match = _ORIGIN.fullmatch(text.strip().lower())
    if match is None or (match[1] == "http" and not (plain_http or is_loopback(match[2]))):
        raise InvalidInput(
            f"{option} is {quote(text)}; expected https://HOST, with no path or wildcard."
        )
    return match[0].removesuffix("/").removesuffix(DEFAULT_PORTS[match[1]])


def is_local(origin: str) -> bool:
    """Whether only this machine can reach an origin."""
    match = _ORIGIN.fullmatch(origin)
    return match is not None and is_loopback(match[2])
