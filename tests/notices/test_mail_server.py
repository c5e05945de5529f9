import logging
import socket
import ssl
from dataclasses import replace
from datetime import UTC, datetime
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from mnemo import InvalidInput
from mnemo.notices import mail_server
from tests.notices.post_office import SENDER, open_office
from tests.notices.school import NIA

PASSWORD = "tulip-9-secret"
LOGIN = f"desk:{PASSWORD}@"


@pytest.fixture
def tls(tmp_path):
    """A server's TLS settings, and the file of its self-signed certificate."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=post.test")
    valid = (datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC))
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
    certificate = builder.add_extension(loopback, critical=False).sign(key, hashes.SHA256())
    pem, file = serialization.Encoding.PEM, tmp_path / "post.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context, str(file)


class Doorkeeper:
    """Its refusal repeats the password, as a careless server might."""

    def __init__(self, password=PASSWORD):
        self.password, self.heard = password, []
        self.options = {"authenticator": self, "auth_require_tls": False}

    def __call__(self, server, session, envelope, mechanism, login):
        self.heard.append(given := login.password.decode())
        if given == self.password:
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=f"535 {given} is wrong")


def as_if_elsewhere(monkeypatch):
    settings = replace(mail_server.configured(), tls="starttls")
    monkeypatch.setattr(mail_server, "configured", lambda: settings)


def to_nia(school):
    school.replace_lea()
    return school.notices(send=True, audiences=["person:p1"]).messages[0]


@pytest.mark.parametrize(
    ("url", "port", "tls"),
    [
        ("smtp://localhost", 25, "none"),
        ("smtp://[::1]:2525", 2525, "none"),
        ("smtp://a%40b:p%2Fq@mail.example", 587, "starttls"),
        ("smtp://localhost.example:25", 25, "starttls"),
        ("smtps://mail.example/", 465, "implicit"),
    ],
)
def test_only_this_machine_is_spoken_to_without_tls(monkeypatch, url, port, tls):
    monkeypatch.setenv("MNEMO_SMTP", url)
    monkeypatch.setenv("MNEMO_MAIL_FROM", SENDER)
    settings = mail_server.configured()
    assert (settings.port, settings.tls) == (port, tls)
    assert settings.login == (("a@b", "p/q") if "@" in url else None)
    assert "p/q" not in repr(settings)


@pytest.mark.parametrize(
    "url", ["http://u:{}@h", "smtp://u:{}/x@h", "smtp://u:1#{}@h", "smtp://u:{}é@h", "smtp://{}@h"]
)
def test_a_bad_setting_is_refused_without_being_quoted(monkeypatch, url):
    monkeypatch.setenv("MNEMO_SMTP", url.format(PASSWORD))
    monkeypatch.setenv("MNEMO_MAIL_FROM", SENDER)
    with pytest.raises(InvalidInput, match="MNEMO_SMTP cannot be read") as refusal:
        mail_server.configured()
    assert PASSWORD not in str(refusal.value)


@pytest.mark.parametrize("is_trusted", [True, False])
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_the_password_goes_only_to_a_trusted_server(school, monkeypatch, tls, scheme, is_trusted):
    (context, file), door = tls, Doorkeeper()
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", file)
    secured = {"ssl_context" if scheme == "smtps" else "tls_context": context}
    with open_office(monkeypatch, f"{scheme}://{LOGIN}", **secured, **door.options) as office:
        if scheme == "smtp":
            as_if_elsewhere(monkeypatch)
        message = to_nia(school)
    expected = ("sent", [PASSWORD], [NIA]) if is_trusted else ("failed", [], [])
    assert (message.state, door.heard, office.addresses) == expected


def test_a_server_elsewhere_that_offers_no_tls_gets_nothing(school, monkeypatch):
    door = Doorkeeper()
    with open_office(monkeypatch, f"smtp://{LOGIN}", **door.options) as office:
        as_if_elsewhere(monkeypatch)
        assert "no encrypted connection" in to_nia(school).problem
    assert (door.heard, office.addresses) == ([], [])


def test_a_refused_password_is_in_no_reply_or_log(school, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG, "mnemo")
    school.replace_lea()
    with open_office(monkeypatch, f"smtp://{LOGIN}", **Doorkeeper("another").options):
        reply = school.notices(send=True)
    assert reply.counts == {"failed": 1, "pending": 5}
    assert "refused the user name or the password" in reply.messages[0].problem
    own = [each.getMessage() for each in caplog.records if not each.name.startswith("mail.")]
    assert PASSWORD not in f"{reply.model_dump_json()} {own}"


def test_a_server_that_is_down_is_said_to_be(school, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("MNEMO_SMTP", f"smtp://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("MNEMO_MAIL_FROM", SENDER)
        assert to_nia(school).problem == "The mail server could not be reached."
