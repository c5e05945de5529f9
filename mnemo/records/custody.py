"""The bodies of the entries that erase, and that forbid erasing. Their headers say what."""

from mnemo.records.validation import Record


class Erasure(Record):
    reason: str


class Hold(Record):
    """Also the body of a `hold_release`, which is the next version of the same subject."""

    reason: str
