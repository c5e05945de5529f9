"""Keep an attachment's bytes with the content that describes them, through any other change."""

from collections.abc import Sequence

from mnemo.errors import InvalidInput
from mnemo.ledger.entry import Entry
from mnemo.model.entries.attachment import FILE_FIELD, attachment_in
from mnemo.model.entries.memory import Version
from mnemo.store.log import read_version

_IMPORT_IT = 'send the file itself to import_file, with kind "attachment".'


def with_its_file(version: Version, earlier: Sequence[Entry]) -> Version:
    """Give a version the file of an `earlier` one: that which it replaces, copies or restores."""
    if version.file_base64 or version.reason is not None:
        return version
    wanted = attachment_in(version.content)
    with_files = [each for each in map(read_version, earlier) if each.file_base64]
    for each in with_files:
        if attachment_in(each.content) == wanted:
            return version.model_copy(update={FILE_FIELD: each.file_base64})
    if wanted or with_files:
        raise InvalidInput(f"the content of an attachment comes from its file; {_IMPORT_IT}")
    return version
