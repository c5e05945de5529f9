"""`--share-port`: a second listener that serves live links and nothing else."""

import ipaddress
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import ifaddr
import uvicorn
from starlette.responses import PlainTextResponse

from mnemo.common.origins import is_local
from mnemo.core.caller import LinkOrigin
from mnemo.server import addresses
from mnemo.server.connections import Connections
from mnemo.server.http import http_config
from mnemo.server.live import LiveLinks
from mnemo.sharing.addresses import given_origin

# Phones on the venue's network cannot reach a container's bridge, a virtual machine or a VPN.
_VIRTUAL = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
    "hyper-v",
    "virtualbox",
    "vmware",
)


class SharePort:
    """The options of `serve` for live links. Without a `port`, it listens nowhere."""

    def __init__(self, host: str, port: int | None, origin: str | None) -> None:
        self._host, self._port = host, port
        self._given = None if origin is None else given_origin(origin, "--share-origin")

    @contextmanager
    def serving(
        self, connections: Connections, main_urls: Sequence[str], tell: Callable[[str], object]
    ) -> Iterator[LinkOrigin]:
        """Serve links during the block, and yield their origin: as a last resort, the server's."""
        if self._port is None:
            yield self._given or _origin_among(main_urls)
            return
        with addresses.listen(self._host, self._port, "--share-port") as listener:
            port = listener.getsockname()[1]
            origin = self._given or self._origin_at(port)
            app = LiveLinks(PlainTextResponse("Not Found", 404), connections, origin.url)
            server = uvicorn.Server(http_config(app, "off"))
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            tell(f"Live links are served on port {port}, and begin with {origin.url}/live/")
            if origin.is_local and not self._given:
                tell("No other device can open them. Join a network, or give --share-origin.")
            try:
                yield origin
            finally:
                server.should_exit = True
                thread.join()

    def _origin_at(self, port: int) -> LinkOrigin:
        host = self._host
        if host in ("", "0.0.0.0", "::"):
            host = best_address(
                (adapter.nice_name, each.ip)
                for adapter in ifaddr.get_adapters()
                for each in adapter.ips
                if isinstance(each.ip, str)
            )
        if url := addresses.network_url(host, port):
            return LinkOrigin(url, is_local=False, prints="always")
        return LinkOrigin(addresses.local_url(host, port))


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Choose, among interfaces' names and IPv4 addresses, the one that phones can likely reach."""
    usable = [
        (name.lower().startswith(_VIRTUAL), not address.is_private, text)
        for name, text in interfaces
        if not ((address := ipaddress.ip_address(text)).is_loopback or address.is_link_local)
    ]
    return min(usable, key=lambda each: each[:2])[2] if usable else "127.0.0.1"


def _origin_among(urls: Sequence[str]) -> LinkOrigin:
    if reachable := next((url for url in urls if not is_local(url)), None):
        return LinkOrigin(reachable, is_local=False, prints="once_shared")
    return LinkOrigin(urls[0]) if urls else LinkOrigin()
