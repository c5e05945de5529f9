"""Bodies of erasure and legal-hold entries. Their headers say what they apply to."""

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
    """One of a `whole_tenant` also takes its members, and seeks nothing since all goes."""

    reason: str
    sought: Sought | None = None
    whole_tenant: bool = False


class Hold(Record):
    """The body of a legal hold, and of the `hold_release` that is its next version."""

    reason: str
