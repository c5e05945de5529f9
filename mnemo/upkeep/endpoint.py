"""Ask a model behind an OpenAI-compatible endpoint for one JSON object."""

import json
import os
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import urlsplit

from mnemo import outbound
from mnemo.common.content import as_object
from mnemo.common.validation import quote
from mnemo.errors import InvalidInput

ANSWER_SECONDS = 300
MAX_ANSWER_BYTES = 256 << 10
MAX_TOKENS = 1000
MAX_NAME = 200

_ROUTE = "/chat/completions"
_CAUSES = {
    "unreachable": "cannot be reached; is its server running?",
    "no_tls": "has no encrypted connection with a trusted certificate.",
    "no_answer": f"hung up, or gave no answer in {ANSWER_SECONDS} seconds.",
}
_HINTS = {
    400: "it must have the model, and take a response_format with a JSON schema",
    401: "put its key in MNEMO_LLM_KEY",
    403: "put its key in MNEMO_LLM_KEY",
    404: "check --llm, and the URL, which usually ends in /v1",
}


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    model: str
    key: str = field(repr=False)

    @classmethod
    def named(cls, url: str, model: str) -> Self:
        """Check what the operator typed. Nothing is sent."""
        parts = urlsplit(outbound.checked_url(url, "--endpoint"))
        path = (parts.path.rstrip("/") or "/v1").removesuffix(_ROUTE) + _ROUTE
        if not (model.strip() and model.isprintable() and len(model) <= MAX_NAME):
            raise InvalidInput(
                f"--llm is {quote(model)}; expected a name of 1 to {MAX_NAME} printable characters."
            )
        key = os.environ.get("MNEMO_LLM_KEY", "").strip()
        if not (key.isascii() and key.isprintable()):
            raise InvalidInput("MNEMO_LLM_KEY has a character that no key has.")
        return cls(parts._replace(path=path).geturl(), model.strip(), key)

    def ask(self, task: str, data: object, fields: dict[str, Any]) -> dict[str, Any] | None:
        """Return the answer, unchecked, or None if it is no JSON object. `fields` are asked for."""
        schema = {
            "type": "object",
            "properties": fields,
            "required": list(fields),
            "additionalProperties": False,
        }
        request = {
            "model": self.model,
            "messages": [
                {"role": "system", "content": task},
                {"role": "user", "content": json.dumps(data, ensure_ascii=False)},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "strict": True, "schema": schema},
            },
            "temperature": 0,
            "max_tokens": MAX_TOKENS,
        }
        match as_object(self._post(request)):
            case {"choices": [{"message": {"content": str(text)}}, *_]}:
                return as_object(text)
            case {"choices": list()}:
                return None
        raise InvalidInput(
            f"--endpoint did not answer with a chat completion of up to {MAX_ANSWER_BYTES:,} bytes."
        )

    def _post(self, request: dict[str, Any]) -> str:
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        body = json.dumps(request).encode()
        try:
            reply = outbound.post(
                self.url, body, headers, seconds=ANSWER_SECONDS, read=MAX_ANSWER_BYTES
            )
        except outbound.NoReply as cause:
            raise InvalidInput(f"--endpoint {_CAUSES[str(cause)]}") from None
        if reply.status != 200:
            hint = _HINTS.get(reply.status, "see its log")
            raise InvalidInput(f"--endpoint answered with status {reply.status}; {hint}.")
        return reply.body.decode(errors="replace")
