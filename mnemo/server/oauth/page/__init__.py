"""The consent page: one file that runs no script, loads nothing and cannot be framed."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from mnemo.i18n.phrases import LANGUAGES, Phrasebook, preferred_language
from mnemo.teams.sign_in.grants import IDLE_DAYS, Consent
from mnemo.teams.sign_in.redirects import destination_of

if TYPE_CHECKING:
    from jinja2 import Template

Reason = Literal["unknown_client", "unknown_redirect", "bad_request", "unavailable"]


class ConsentPage:
    def __init__(self, request: Request) -> None:
        self._url = request.url
        self._language = preferred_language(
            request.query_params.get("ui_locales"), request.headers.get("accept-language", "")
        )

    def question(self, consent: Consent, *, is_wrong: bool = False) -> Response:
        return self._render(
            403 if is_wrong else 200,
            consent=consent,
            destination=destination_of(consent.redirect_uri),
            days=IDLE_DAYS,
            is_wrong=is_wrong,
        )

    def refusal(self, reason: Reason, details: str = "", status: int = 400) -> Response:
        return self._render(status, consent=None, reason=reason, details=details)

    def _render(self, status: int, **values: object) -> Response:
        others = [
            (code, Phrasebook(code, "language")("name"), self._query_in(code))
            for code in LANGUAGES
            if code != self._language
        ]
        html = _template().render(
            say=Phrasebook(self._language, "sign_in"),
            style=_source("consent.css"),
            server=self._url.netloc,
            other_languages=others,
            **values,
        )
        return HTMLResponse(html, status, _headers())

    def _query_in(self, language: str) -> str:
        return self._url.include_query_params(ui_locales=language).query


@cache
def _headers() -> dict[str, str]:
    style = b64encode(sha256(_source("consent.css").encode()).digest()).decode()
    return {
        # No `form-action`: browsers apply it to each redirect that follows, the client's own too.
        "Content-Security-Policy": (
            f"default-src 'none'; style-src 'sha256-{style}'; img-src data:; base-uri 'none'; "
            "frame-ancestors 'none'"
        ),
        "X-Frame-Options": "DENY",
        "X-Content-Type-Options": "nosniff",
        # With `no-referrer`, the form would be sent with `Origin: null`, which is refused.
        "Referrer-Policy": "same-origin",
    }


@cache
def _source(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


@cache
def _template() -> "Template":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(_source("consent.html"))
