"""The addresses that the operator lists, as `MNEMO_WEBHOOK_NAME`, and signing for each."""

import hmac
import os
from base64 import b64decode, b64encode
from dataclasses import dataclass, field

from mnemo.errors import InvalidInput
from mnemo.outbound import checked_url

_PREFIX, _SECRET = "MNEMO_WEBHOOK_", "_SECRET"
_LEAST_KEY_BYTES = 24


@dataclass(frozen=True)
class Hook:
    url: str = field(repr=False)
    key: bytes = field(repr=False)

    def signed(self, message_id: str, timestamp: int, body: bytes) -> dict[str, str]:
        """The headers of Standard Webhooks 1.0, with its symmetric signature."""
        digest = hmac.digest(self.key, f"{message_id}.{timestamp}.".encode() + body, "sha256")
        return {
            "webhook-id": message_id,
            "webhook-timestamp": str(timestamp),
            "webhook-signature": f"v1,{b64encode(digest).decode()}",
        }


def variable_of(name: str) -> str:
    return _PREFIX + name.upper()


def listed() -> dict[str, Hook]:
    """Read the hooks, by the names that rules give them."""
    return {
        variable.removeprefix(_PREFIX).lower(): Hook(checked_url(url, variable), _key(variable))
        for variable, url in os.environ.items()
        if variable.startswith(_PREFIX) and not variable.endswith(_SECRET) and url.strip()
    }


def _key(variable: str) -> bytes:
    written = os.environ.get(variable + _SECRET, "").strip()
    try:
        key = b64decode(written.removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if len(key) < _LEAST_KEY_BYTES:
        raise InvalidInput(
            f"{variable} is set, so {variable}{_SECRET} must hold its signing key: at least "
            f"{_LEAST_KEY_BYTES} random bytes in base64, as `openssl rand -base64 32` gives."
        )
    return key
