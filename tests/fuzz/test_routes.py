"""The routes that need no token, on a server of our own. No redirect is followed."""

import json
from base64 import b64encode, urlsafe_b64encode
from urllib.parse import quote, urlencode, urlsplit

import pytest

from tests.attachments import SLIDES, as_arguments
from tests.fuzz.mutations import as_json, mutated, mutated_text, saved
from tests.fuzz.trials import fuzz
from tests.server.clients import HTTP, MODERN
from tests.server.teams import serving_a_team
from tests.sign_in.hosts import CALLBACK, CHALLENGE, VERIFIER, Host, registered

REDIRECTS = [CALLBACK, "http://127.0.0.1:5123/callback?team=2", "editor://mcp/callback"]
REGISTRATION = {
    "client_name": "Assistant 2",
    "redirect_uris": REDIRECTS,
    "grant_types": ["authorization_code", "refresh_token"],
    "response_types": ["code"],
    "token_endpoint_auth_method": "client_secret_post",
    "scope": "mcp:tools offline_access",
    "client_uri": "https://assistant.example",
    "contacts": ["desk@assistant.example"],
    "jwks": {"keys": []},
}
FORM = "application/x-www-form-urlencoded"


@pytest.fixture(scope="module")
def centre(tmp_path_factory):
    with serving_a_team(tmp_path_factory.mktemp("routes") / "mnemo.db") as served:
        served.amina = served.token("Amina", "editor")
        yield served


@pytest.fixture
def send(centre, caplog):
    """Whatever is sent, the server answers it and logs no fault."""

    def send(method, path, content=None, headers=None):
        caplog.clear()
        reply = HTTP.request(method, centre.url + path[:60_000], content=content, headers=headers)
        assert [record.exc_info[1] for record in caplog.records if record.exc_info] == []
        assert reply.status_code < 500
        return reply

    return send


def encoded(random, fields):
    """A query or a form, at times with a name twice or a broken escape."""
    pairs = [*fields.items(), *random.sample([*fields.items()], random.random() < 0.1)]
    text = urlencode([(k, str(v)[:20_000]) for k, v in pairs], errors="surrogatepass")
    return text if random.random() < 0.9 else text.replace("%", random.choice(["%%", "%ff%"]), 1)


def as_a_form(random, fields):
    """Its body and its headers."""
    if random.random() < 0.8:
        return encoded(random, fields), {"Content-Type": FORM}
    file = random.choice(["", "", '; filename="a"'])
    parts = (
        f'--cut\r\nContent-Disposition: form-data; name="{name}"{file}\r\n\r\n{value}\r\n'
        for name, value in fields.items()
    )
    kind = random.choice(["; boundary=cut"] * 3 + ["", "; boundary=cut; charset=utf-16"])
    body = saved(random, "".join(parts) + "--cut--\r\n")
    return body, {"Content-Type": f"multipart/form-data{kind}"}


def in_a_header(random, text):
    data = saved(random, mutated_text(random, text))[:999]
    return bytes(byte for byte in data if byte >= 32 and byte != 127).strip()


def test_a_client_that_registers_can_sign_in(centre, send):
    def trial(random):
        body = saved(random, as_json(random, mutated(random, REGISTRATION)))
        reply = send("POST", "/register", body, {"Content-Type": "application/json"})
        if reply.status_code == 201:
            given = reply.json()
            redirect = random.choice(given["redirect_uris"])
            host = Host(centre.url, given["client_id"], given.get("client_secret"), redirect)
            assert HTTP.get(host.consent_url()).status_code == 200
            if redirect.startswith("http"):  # the test's client reads no other Location
                assert host.sign_in(centre.amina)["access_token"]
        return reply.status_code

    fuzz(trial, 20)


def test_consent_leads_only_to_a_registered_address(centre, send):
    def made_up_id(random):
        fields = mutated(random, ["0a1b2c3d", "Assistant", [CALLBACK], ""])
        return "self_" + urlsafe_b64encode(saved(random, as_json(random, fields))).decode()

    def trial(random):
        if random.random() < 0.2:
            query = encoded(random, asked | {"client_id": made_up_id(random)})
            return send("GET", f"/authorize?{query}").status_code
        query = encoded(random, mutated(random, asked))
        token = random.choice([centre.amina, mutated_text(random, centre.amina)])
        body, headers = as_a_form(random, {"token": token})
        headers["Accept-Language"] = in_a_header(random, "fr-CA,fr;q=0.9,en;q=0.8")
        reply = send(random.choice(["GET", "POST", "POST"]), f"/authorize?{query}", body, headers)
        if location := reply.headers.get("location"):
            assert location.startswith(f"{CALLBACK}?")
            assert "?code=" not in location or centre.amina in token
        assert reply.text.count("<b>") == reply.text.count("</b>"), "its input became markup"
        return reply.status_code

    asked = {
        "response_type": "code",
        "client_id": registered(centre.url).client_id,
        "redirect_uri": CALLBACK,
        "code_challenge": CHALLENGE,
        "code_challenge_method": "S256",
        "state": "state 1",
        "scope": "mcp:tools offline_access",
        "resource": f"{centre.url}/mcp",
    }
    fuzz(trial, 30)


def test_tokens_go_only_to_the_client_that_has_every_secret(centre, send):
    def usual(random):
        code = host.code(centre.amina)
        if random.random() < 0.4:
            grant = {"code": code, "code_verifier": VERIFIER, "redirect_uri": CALLBACK}
            return "/token", grant | {"grant_type": "authorization_code"}
        issued = host.redeem(code).json()
        return random.choice(
            [
                ("/token", {"grant_type": "refresh_token", **issued}),
                ("/token", {"grant_type": "client_credentials", "scope": "mcp:service"}),
                ("/revoke", {"token": issued["access_token"], "token_type_hint": "access_token"}),
            ]
        )

    def trial(random):
        path, fields = usual(random)
        own = {"client_id": host.client_id, "client_secret": host.client_secret}
        sent = mutated(random, fields | own | {"resource": f"{centre.url}/mcp"})
        body, headers = as_a_form(random, sent)
        basic = random.choice(["", "", mutated_text(random, ":".join(own.values()))[:999]])
        if basic:
            spelt = "Basic " + b64encode(saved(random, basic)).decode()
            headers["Authorization"] = random.choice([spelt, in_a_header(random, spelt)])
        reply = send("POST", path, body, headers)
        if (path, reply.status_code) == ("/token", 200):
            secrets = [fields[name] for name in ("code", "code_verifier") if name in fields]
            for secret in (host.client_secret, *(secrets or [fields["refresh_token"]])):
                assert secret in json.dumps(sent) + basic
        return reply.status_code

    host = registered(centre.url)
    fuzz(trial, 20)


def test_downloads(centre, send):
    def trial(random):
        name = mutated_text(random, "Diapos été 2027.pdf").encode(errors="replace").decode()
        stored = wire.call("import_file", **as_arguments(filename=name))
        if "code" in stored:
            return stored["code"]
        url = wire.call_as_a_model("get_memory", memory_id=stored["memory_id"], download=True)[
            "url"
        ]
        folder, _, secret = urlsplit(url).path.rpartition("/")
        odd = quote(saved(random, mutated_text(random, secret))[:999], safe="")
        headers = {name: in_a_header(random, "fr") for name in ("Accept-Language", "Range")}
        method = random.choice(["GET"] * 8 + ["HEAD", "POST"])
        guessed = send(method, f"{folder}/{odd}", headers=headers)
        assert odd == secret or not guessed.is_success
        assert send("GET", f"{folder}/{secret}", headers=headers).content == SLIDES
        return guessed.status_code

    wire = centre.client(centre.amina, MODERN)
    fuzz(trial, 5)
