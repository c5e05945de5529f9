"""An OAuth client written by hand, for what the official ones never send."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass
from hashlib import sha256

import httpx

from tests.server.clients import HTTP, MODERN, Wire
from tests.server.teams import bearing

CALLBACK = "https://assistant.example/callback"
VERIFIER = "a-verifier-that-is-long-enough-for-the-specification"
CHALLENGE = urlsafe_b64encode(sha256(VERIFIER.encode()).digest()).decode().rstrip("=")


@dataclass
class Host:
    """Each step takes changes to what it sends, where None leaves a parameter out."""

    url: str
    client_id: str
    client_secret: str | None = None
    redirect_uri: str = CALLBACK

    def consent_url(self, **changes):
        asked = {
            "response_type": "code",
            "client_id": self.client_id,
            "redirect_uri": self.redirect_uri,
            "code_challenge": CHALLENGE,
            "code_challenge_method": "S256",
            "state": "a state & more",
            "resource": f"{self.url}/mcp",
        }
        return str(httpx.URL(f"{self.url}/authorize", params=_given(asked | changes)))

    def consent(self, token, **changes):
        return HTTP.post(self.consent_url(**changes), data={"token": token})

    def code(self, token, **changes):
        return sent_back(self.consent(token, **changes))["code"]

    def redeem(self, code, **changes):
        form = {"code": code, "code_verifier": VERIFIER, "redirect_uri": self.redirect_uri}
        return self.post("/token", grant_type="authorization_code", **form | changes)

    def refresh(self, issued, **changes):
        secret = issued["refresh_token"]
        return self.post("/token", grant_type="refresh_token", refresh_token=secret, **changes)

    def sign_in(self, token):
        return self.redeem(self.code(token)).raise_for_status().json()

    def post(self, path, **form):
        own = {"client_id": self.client_id, "client_secret": self.client_secret}
        return HTTP.post(self.url + path, data=_given(own | {"resource": f"{self.url}/mcp"} | form))

    def client(self, issued, era=MODERN):
        return Wire(self.url, era, **bearing(issued["access_token"]))

    def admits(self, issued):
        status = self.client(issued).post("tools/list", {}).status_code
        return {200: True, 401: False}[status]


def register(url, **changes):
    asked = {"client_name": "Assistant", "redirect_uris": [CALLBACK]}
    return HTTP.post(f"{url}/register", json=asked | changes)


def registered(url, redirect_uri=CALLBACK, **changes):
    answer = register(url, redirect_uris=[redirect_uri], **changes).raise_for_status().json()
    return Host(url, answer["client_id"], answer.get("client_secret"), redirect_uri)


def sent_back(reply):
    assert reply.status_code == 303, reply.text
    return dict(httpx.URL(reply.headers["location"]).params)


def refusal(reply):
    return reply.status_code, reply.json().get("error")


def _given(parameters):
    return {name: value for name, value in parameters.items() if value is not None}
