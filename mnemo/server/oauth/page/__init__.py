"""The consent page: one file that runs no script, loads nothing and cannot be framed."""

from functools import cache
from typing import Literal

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from mnemo.common.pages import policy_hash, source, template
from mnemo.i18n.phrases import LANGUAGES, Phrasebook, preferred_language
from mnemo.teams.sign_in.grants import IDLE_DAYS, Consent
from mnemo.teams.sign_in.redirects import destination_of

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
        html = template(__name__, "consent.html").render(
            say=Phrasebook(self._language, "sign_in"),
            style=source(__name__, "consent.css"),
            server=self._url.netloc,
            other_languages=others,
            **values,
        )
        return HTMLResponse(html, status, _headers())

    def _query_in(self, language: str) -> str:
        return self._url.include_query_params(ui_locales=language).query


@cache
def _headers() -> dict[str, str]:
    style = policy_hash(source(__name__, "consent.css"))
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
