"""An attachment's file, as a reply carries it."""

from operator import not_

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.errors import InvalidInput
from mnemo.model.entries.attachment import ANY_BYTES, attachment_in
from mnemo.model.entries.memory import Version


class WithAFile(Record):
    filename: str | None = Field(default=None, exclude_if=not_, description="With `download`.")
    content_type: str | None = Field(default=None, exclude_if=not_)
    export_base64: str | None = Field(default=None, exclude_if=not_, repr=False)


def file_of(version: Version | None, name: str) -> WithAFile:
    if not (version and version.file_base64 and (attachment := attachment_in(version.content))):
        raise InvalidInput(f"{name} has no file to download.")
    return WithAFile(
        filename=attachment.filename, content_type=ANY_BYTES, export_base64=version.file_base64
    )
