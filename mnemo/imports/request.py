"""The arguments of `import_file`, and getting the file's contents from them."""

import re
from base64 import b64decode
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from mnemo.common.content import as_object
from mnemo.common.decoding import checked_encoding
from mnemo.common.validation import Text, field_error, input_error, problem, quote, sized, suggest
from mnemo.core.arguments import (
    Handle,
    ReplyLanguage,
    SourceRefs,
    Title,
    VersionNumber,
    Write,
    as_list,
)
from mnemo.core.shared_folder import MAX_FILE_BYTES, Folder
from mnemo.errors import InvalidInput, LimitExceeded, NotFound
from mnemo.imports.readers.kind import TableKind
from mnemo.imports.readers.results import Mode
from mnemo.imports.readers.tables.remarks import listed
from mnemo.model.event.resource import Name
from mnemo.model.event.roster import Answers

CALENDAR_SUFFIXES = (".ics", ".ical", ".ifb")
# The folder may hold the store's signing key, or the store itself, whose locks this process would
# lose by closing one of its files.
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
_SUFFIXES = (*_TABLE_SUFFIXES, ".json", ".xml", ".zip", *CALENDAR_SUFFIXES)
_DOCUMENT_SUFFIXES = (".pdf", ".pptx", ".ppt", ".odp", ".docx", ".doc", ".odt", ".rtf", ".md")
_IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".svg")
_ATTACHED_SUFFIXES = (*_SUFFIXES, *_DOCUMENT_SUFFIXES, *_IMAGE_SUFFIXES)

GivenKind = Literal[TableKind, "attachment"]

_MAX_ANSWERS = 500
_MAX_HEADER = 1000


def _check_file_text(value: object) -> object:
    if not isinstance(value, str) or not value.strip():
        raise field_error("blank", "the contents of a file that is not empty")
    # Base64 takes four characters for three bytes, and may be broken into lines.
    if len(value) > MAX_FILE_BYTES * 1.4:
        raise field_error("too_large", f"a file of at most {MAX_FILE_BYTES >> 20} MiB")
    return value


def _from_json(value: object) -> object:
    """Some clients send an object as its JSON text."""
    return as_object(value) if isinstance(value, str) and value.lstrip()[:1] == "{" else value


def _as_roles(value: object) -> object:
    value = _from_json(value)
    if isinstance(value, dict) and len(value) <= _MAX_ANSWERS:
        listed = [each if isinstance(each, list) else [each] for each in value.values()]
        words = [*value, *(word for each in listed for word in each if word is not None)]
        if all(isinstance(word, str) and len(word) <= _MAX_HEADER for word in words):
            return value
    raise field_error("columns", 'an object of roles by header, such as {"Pupil": "name"}')


FileText = Annotated[str, BeforeValidator(_check_file_text)]
Roles = Annotated[dict[str, object], BeforeValidator(_as_roles)]


class ImportFile(Write):
    filename: Annotated[str, Text(500)] | None = Field(
        default=None,
        description="The file's name. With no text or base64, it is read from the shared folder.",
    )
    text: FileText | None = Field(
        default=None, description="The file's text, or cells pasted from a spreadsheet, unchanged."
    )
    base64: FileText | None = Field(default=None, description="The file's bytes, in place of text.")
    source_refs: SourceRefs | None = Field(
        default=None, description='Where the file comes from. Default: ["file:FILENAME"].'
    )
    memory_id: Handle | None = Field(
        default=None,
        description="The memory of an earlier import of this file, to correct it; or a full brief, "
        "to fill its activities or its roster. Absent: a new memory.",
    )
    expected_version: VersionNumber | None = Field(
        default=None, description="With memory_id: the version that you last read."
    )
    columns: Roles | None = Field(
        default=None,
        description='Only to answer a question or mend a misreading: {"header or letter": "role"}. '
        "Roster roles: name, first_name, last_name, email, group, year, tags, status, cancelled, "
        "registered (a date), places (how many people come), remote, timezone, together or apart "
        "(names), choices (titles, unranked), ranking (titles, best first), choice_rank (of the "
        "row's title), never (titles); for a column about one activity, tick, rank (1 is best) or "
        "score (highest is best). Agenda roles: title, minutes, break_minutes, speakers, order, "
        "date, start, end, room, min_size, max_size, track, description, url, notes, materials, "
        "status. Or ignore.",
    )
    answers: Annotated[Answers, BeforeValidator(_from_json)] | None = Field(
        default=None, description="Only to answer questions: as their `options` give it."
    )
    activities: Annotated[list[Name], sized(0, 1000), BeforeValidator(as_list)] | None = Field(
        default=None,
        description="For a roster: the titles on offer. They tell which columns hold choices, and "
        "a comma in a title from a separator.",
    )
    dry_run: bool = Field(default=False, description="Say what would be stored; store nothing.")
    title: Title | None = Field(
        default=None, description="The memory's title. Default: from the file's name."
    )
    sheet: Handle | None = Field(default=None, description="Which sheet of a workbook to read.")
    encoding: Annotated[Handle, AfterValidator(checked_encoding)] | None = Field(
        default=None,
        description="Only if a file's accents are misread or refused: mac-roman, cp850, cp1250… "
        "Absent: Unicode or Windows-1252 is detected.",
    )
    kind: GivenKind | None = Field(
        default=None,
        description="attachment: any file, kept unread. Else only if a table is misread.",
    )
    mode: Mode | None = Field(
        default=None,
        description="replace: the file is the whole list. add: it only adds and updates. Absent: "
        "replace, but it asks before cancelling over half of a roster.",
    )
    include_erased: bool | None = Field(
        default=None,
        description="Only to answer a question: import people who match someone erased, or not.",
    )
    language: ReplyLanguage = "en"

    @property
    def table_kind(self) -> TableKind | None:
        return None if self.kind == "attachment" else self.kind


def file_in(request: ImportFile, folder: Folder | None) -> bytes | str:
    if request.text is not None and request.base64 is not None:
        raise InvalidInput("text and base64 were both given; send one of them.")
    if request.text is not None:
        return request.text
    if request.base64 is not None:
        return _decoded(request.base64)
    if folder is None or request.filename is None:
        raise InvalidInput(
            "the file's contents are missing; send them as text or base64. A filename is enough "
            "only where the server was started with --files DIR."
        )
    return _from_folder(folder, request.filename, is_attached=request.kind == "attachment")


def check_file_size(file: bytes | str) -> None:
    if len(file) > MAX_FILE_BYTES:
        raise LimitExceeded(f"the file is over {MAX_FILE_BYTES >> 20} MiB; export less of it.")


def _decoded(text: str) -> bytes:
    """Decode base64, accepting line breaks, a `data:` prefix, no padding and the URL alphabet."""
    compact = "".join(re.sub(r"^data:[^,]{0,200},", "", text).split()).rstrip("=")
    try:
        return b64decode(compact + "=" * (-len(compact) % 4), altchars="-_", validate=True)
    except ValueError:
        expected = "a whole file in base64; send plain text as text"
        raise input_error([problem("base64", text, "base64", expected)]) from None


def _from_folder(folder: Folder, name: str, *, is_attached: bool) -> bytes:
    suffixes = _ATTACHED_SUFFIXES if is_attached else _SUFFIXES
    what = "document, image or table" if is_attached else "table or calendar"
    if name.lower().endswith(suffixes):
        with suppress(NotFound):
            return folder.read(name)
    known = [each for each in folder.names() if each.lower().endswith(suffixes)]
    raise NotFound(
        f"the shared folder has no {what} named {quote(name)}{suggest(name, known)}. "
        f"It has: {listed(known) or 'none'}."
    )
