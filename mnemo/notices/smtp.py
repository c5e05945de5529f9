"""Hand messages to a mail server, and say what became of each.

A server's own words may repeat a password or an address, so only their code is kept.
"""

import smtplib
import ssl
from contextlib import suppress
from typing import Literal, NamedTuple

from mnemo.notices.mail_server import MailServer

TIMEOUT_SECONDS = 30.0


class Outcome(NamedTuple):
    """`cause` is a key of the catalogue, then the server's code if it gave one."""

    state: Literal["sent", "failed", "unknown"]
    cause: str = ""

    @property
    def is_about_the_server(self) -> bool:
        """Whether the next message would fare no better."""
        return self.cause.partition(" ")[0] in ("unreachable", "no_tls", "login", "sender")


class Courier:
    """One connection, opened when it is needed and again after any trouble."""

    def __init__(self, server: MailServer) -> None:
        self._server = server
        self._smtp: smtplib.SMTP | None = None

    def deliver(self, address: str, message: bytes) -> Outcome:
        outcome = (None if self._smtp else self._connect()) or self._hand_over(address, message)
        if outcome.state != "sent":
            self._hang_up()
        return outcome

    def close(self) -> None:
        if self._smtp:
            with suppress(OSError):
                self._smtp.quit()
        self._hang_up()

    def _hang_up(self) -> None:
        if self._smtp:
            self._smtp.close()
        self._smtp = None

    def _connect(self) -> Outcome | None:
        server = self._server
        where = (server.host, server.port, server.domain)
        try:
            if server.tls == "implicit":
                context = ssl.create_default_context()
                self._smtp = smtplib.SMTP_SSL(*where, timeout=TIMEOUT_SECONDS, context=context)
            else:
                self._smtp = smtplib.SMTP(*where, timeout=TIMEOUT_SECONDS)
            self._smtp.ehlo_or_helo_if_needed()
            if server.tls == "starttls":
                if not self._smtp.has_extn("starttls"):
                    return Outcome("failed", "no_tls")
                self._smtp.starttls(context=ssl.create_default_context())
                self._smtp.ehlo_or_helo_if_needed()
            if server.login:
                self._smtp.login(*server.login)
        except ssl.SSLError:
            return Outcome("failed", "no_tls")
        except (smtplib.SMTPAuthenticationError, smtplib.SMTPNotSupportedError):
            return Outcome("failed", "login")
        except OSError:
            return Outcome("failed", "unreachable")
        return None

    def _hand_over(self, address: str, message: bytes) -> Outcome:
        assert self._smtp is not None
        try:
            if (code := self._smtp.mail(self._server.sender)[0]) != 250:
                return Outcome("failed", f"sender {code}")
            if (code := self._smtp.rcpt(address)[0]) not in (250, 251):
                return _refusal("address", code)
        except OSError:
            return Outcome("failed", "cut_off")
        try:
            code = self._smtp.data(message)[0]
        except smtplib.SMTPDataError as refusal:
            return _refusal("message", refusal.smtp_code)
        except OSError:
            return Outcome("unknown", "no_answer")
        if code == 250:
            return Outcome("sent")
        return _refusal("message", code) if code >= 400 else Outcome("unknown", "no_answer")


def _refusal(what: str, code: int) -> Outcome:
    return Outcome("failed", f"{'later' if code < 500 else what} {code}")
