"""Where the server listens, and the names under which it agrees to be reached."""

import ipaddress
import socket
from collections.abc import Sequence

from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from mnemo.common.origins import DEFAULT_PORTS, exact_origin, is_loopback
from mnemo.errors import InvalidInput


def local_url(host: str, port: int) -> str:
    return _url(host if is_loopback(host) else "127.0.0.1", port)


def network_url(host: str, port: int) -> str | None:
    """The address that other machines can use, if `host` is that of one interface."""
    try:
        is_every_interface = ipaddress.ip_address(host).is_unspecified
    except ValueError:
        is_every_interface = not host
    return None if is_every_interface or is_loopback(host) else _url(host, port)


def _url(name: str, port: int) -> str:
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"


def allowed_origins(
    host: str, port: int, public_origins: Sequence[str], *, plain_http: bool = False
) -> list[str]:
    local = (local_url(name, port) for name in ("127.0.0.1", "localhost", "::1", host))
    origins = (exact_origin(origin, plain_http=plain_http) for origin in (*local, *public_origins))
    return list(dict.fromkeys(origins))


def listen(host: str, port: int, option: str = "--port") -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise InvalidInput(
            f"cannot listen on {host} port {port}: {error.strerror}. Try another {option}."
        ) from None
    # Connections inherit this. Without it, each reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def origins_by_host(origins: Sequence[str]) -> dict[str, str]:
    """Map each `Host` header to the origin that it stands for: HTTPS, if it could be either."""
    found = {}
    for origin in sorted(origins, key=lambda origin: origin.startswith("https:")):
        scheme, _, host = origin.partition("://")
        # A proxy may spell out the default port that a browser leaves out.
        found[host] = found[host + DEFAULT_PORTS[scheme]] = origin
    return found


class OriginGuard:
    """Refuse a wrong Host (421) or Origin (403) on every route; the SDK guards `/mcp` alone."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._app = app
        hosts = list(origins_by_host(origins))
        self._guard = TransportSecurityMiddleware(
            TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=list(origins))
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None
        if scope["type"] == "http":
            refusal = await self._guard.validate_request(Request(scope))
        await (refusal or self._app)(scope, receive, send)
