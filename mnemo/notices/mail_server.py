"""The operator's mail server, from `MNEMO_SMTP` and `MNEMO_MAIL_FROM`."""

import os
from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import Literal
from urllib.parse import unquote, urlsplit

from mnemo.common.origins import is_loopback
from mnemo.errors import InvalidInput
from mnemo.notices.addresses import mailbox

_EXPECTED = (
    "expected smtps://USER:PASSWORD@HOST[:PORT], or the same with smtp://, in ASCII. Write a / ? # "
    "or % in the password as %2F %3F %23 or %25."
)


@dataclass(frozen=True)
class MailServer:
    """`tls` is `none` only on this machine."""

    host: str
    port: int
    tls: Literal["implicit", "starttls", "none"]
    sender: str
    sender_name: str = ""
    login: tuple[str, str] | None = field(default=None, repr=False)

    @property
    def domain(self) -> str:
        return self.sender.partition("@")[2]


def configured() -> MailServer | None:
    """Read the settings. No error quotes `MNEMO_SMTP`, since it holds a password."""
    url, written = (os.environ.get(name, "").strip() for name in ("MNEMO_SMTP", "MNEMO_MAIL_FROM"))
    if not url:
        return None
    if (sender := mailbox(written)) is None:
        raise InvalidInput(
            "MNEMO_SMTP is set, so MNEMO_MAIL_FROM must be one address, such as "
            "`Training centre <office@example.org>`."
        )
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise InvalidInput(f"MNEMO_SMTP cannot be read; {_EXPECTED}") from None
    login = (unquote(parts.username or ""), unquote(parts.password or ""))
    has_more = parts.path.strip("/") or parts.query or parts.fragment
    is_whole = all(login) == any(login) and all(map(str.isascii, login))
    if parts.scheme not in ("smtp", "smtps") or not host or has_more or not is_whole:
        raise InvalidInput(f"MNEMO_SMTP cannot be read; {_EXPECTED}")
    whose = (sender, parseaddr(written)[0], login if all(login) else None)
    if parts.scheme == "smtps":
        return MailServer(host, port or 465, "implicit", *whose)
    if is_loopback(host):
        return MailServer(host, port or 25, "none", *whose)
    return MailServer(host, port or 587, "starttls", *whose)
