"""An attachment: a file that is kept unread. Its version's content says which file it is."""

from base64 import b64decode
from hashlib import sha256
from typing import Literal, Self

from pydantic import Field, ValidationError

from mnemo.common.validation import Record

ATTACHMENT_SCHEMA = "attachment-v1"
ANY_BYTES = "application/octet-stream"
"""The type that every attachment is served as, so that no browser shows or runs one."""
FILE_FIELD = "file_base64"
"""The field of a version that has the bytes, which no search, screen or erasure reads as text."""


class Attachment(Record):
    schema_name: Literal["attachment-v1"] = Field(alias="schema")
    filename: str
    size: int = Field(description="In bytes.")
    sha256: str

    @classmethod
    def of(cls, filename: str, data: bytes) -> Self:
        digest = sha256(data).hexdigest()
        return cls(schema=ATTACHMENT_SCHEMA, filename=filename, size=len(data), sha256=digest)

    def as_content(self) -> str:
        return self.model_dump_json(by_alias=True)

    def describes(self, file_base64: str) -> bool:
        return self == self.of(self.filename, b64decode(file_base64))


def attachment_in(content: str) -> Attachment | None:
    try:
        return Attachment.model_validate_json(content) if ATTACHMENT_SCHEMA in content else None
    except ValidationError:
        return None
