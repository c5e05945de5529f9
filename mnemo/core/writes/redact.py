"""Removing secrets from a write, and reporting it: a ledger cannot take one back."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, Field

from mnemo.common.secrets.redaction import NAMES, redact
from mnemo.common.secrets.shapes import SecretKind
from mnemo.common.validation import Record

_Model = TypeVar("_Model", bound=BaseModel)
_Result = TypeVar("_Result", bound="Redacted")

# A key is never stored as text, and two of them must not become the same marker.
_NOT_STORED = ("idempotency_key", "memory_id", "based_on")
_NOT_KEPT = "is not stored. Tell the user."


def note_of(*sentences: str | None) -> str | None:
    """Join a reply's note from the sentences that apply."""
    return " ".join(filter(None, sentences)) or None


def advice_in(note: str | None) -> str:
    """A reply's note, less what it says of secrets, for a caller that says so in its own way."""
    return (note or "").rpartition(_NOT_KEPT)[2].strip()


class Redacted(Record):
    """The result of a write that takes free text."""

    redacted: list[SecretKind] = Field(
        default=[], description="The kinds of secret that were replaced, and so not stored."
    )


class Redactor:
    """Replaces the secrets in one write, and remembers their kinds for the reply."""

    def __init__(self) -> None:
        self._found: set[SecretKind] = set()

    @property
    def found(self) -> list[SecretKind]:
        return sorted(self._found)

    def include(self, found_elsewhere: Iterable[SecretKind]) -> None:
        self._found.update(found_elsewhere)

    def text(self, text: str) -> str:
        cleaned, kinds = redact(text)
        self._found |= kinds
        return cleaned

    def fields(self, record: _Model) -> _Model:
        """A request, a body or a result, with no secret in any text at any depth."""
        texts = (
            (name, old) for name, old in vars(record).items() if old and name not in _NOT_STORED
        )
        changed = {name: new for name, old in texts if (new := self._value(old)) != old}
        return record.model_copy(update=changed) if changed else record

    def reported_in(self, result: _Result) -> _Result:
        """The result with the kinds of secret found, and a warning at the head of its `note`."""
        if not self._found:
            return result
        update: dict[str, object] = {"redacted": self.found}
        if "note" in type(result).model_fields:
            warning = (
                f"What looked like a secret ({', '.join(NAMES[kind] for kind in self.found)}) was "
                f"replaced with a [redacted …] marker and {_NOT_KEPT}"
            )
            update["note"] = note_of(warning, dict(result)["note"])
        return result.model_copy(update=update)

    def _value(self, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list | tuple):
            items = [self._value(item) for item in value]
            return value if items == list(value) else type(value)(items)
        if isinstance(value, dict):
            # As one text, since a field's name can be all that shows its value to be a secret.
            written = json.dumps(value, ensure_ascii=False, default=str)
            return value if (cleaned := self.text(written)) == written else json.loads(cleaned)
        return self.fields(value) if isinstance(value, BaseModel) else value
