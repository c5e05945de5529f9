"""The bodies of the entries that erase, and that forbid erasing. Their headers say what."""

from mnemo.common.validation import Record


class Sought(Record):
    """What an erasure looked for, in a form that holds none of it: ids, and keyed hashes.

    `scope` salts the `marks`, `key` tells which signing key made them, and `lengths` are the
    numbers of words of the names and phrases among them. `revocations` lost words of their source.
    """

    subject: str
    is_person: bool = False
    kept: tuple[str, ...] = ()
    pseudonym: str
    scope: str
    key: str = ""
    marks: tuple[str, ...] = ()
    lengths: tuple[int, ...] = ()
    revocations: tuple[str, ...] = ()


class Erasure(Record):
    reason: str
    sought: Sought | None = None


class Hold(Record):
    """Also the body of a `hold_release`, which is the next version of the same subject."""

    reason: str
