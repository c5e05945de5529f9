"""A real SMTP server on loopback, which can refuse, hang or drop."""

import asyncio
import socket
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

SENDER = "office@school.example"


class PostOffice:
    """`at_rcpt` and `at_data` give, by address, a reply or the word `hang` or `drop`."""

    def __init__(self):
        self.envelopes, self.at_rcpt, self.at_data = [], {}, {}
        self.is_hanging, self.go_on = threading.Event(), threading.Event()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return await self._answer(server, self.at_rcpt.get(address))

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        act = self.at_data.get(envelope.rcpt_tos[0])
        if act in (None, "hang", "drop"):
            self.envelopes.append(envelope)
        return await self._answer(server, act)

    async def _answer(self, server, act):
        if act == "drop":
            server.transport.abort()
        elif act == "hang":
            self.is_hanging.set()
            while not self.go_on.is_set():
                await asyncio.sleep(0.01)
        elif act:
            return act
        return "250 OK"

    @property
    def addresses(self):
        return [address for each in self.envelopes for address in each.rcpt_tos]

    def last_to(self, address):
        *_, last = (each for each in self.envelopes if each.rcpt_tos == [address])
        return read(last.content)


def read(data):
    return message_from_bytes(data, policy=policy.default)


def body_of(message):
    return message.get_body().get_content().replace("\r\n", "\n").strip()


@contextmanager
def open_office(monkeypatch, start="smtp://", **options):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    office = PostOffice()
    controller = Controller(office, "127.0.0.1", port, server_hostname="post.test", **options)
    controller.ready_timeout = 60
    controller.start()
    monkeypatch.setenv("MNEMO_SMTP", f"{start}127.0.0.1:{port}")
    monkeypatch.setenv("MNEMO_MAIL_FROM", f"École du Parc <{SENDER}>")
    try:
        yield office
    finally:
        office.go_on.set()
        controller.stop()


@pytest.fixture
def post_office(monkeypatch):
    with open_office(monkeypatch) as office:
        yield office
