"""One exception per error code. A call that raises one has changed nothing.

MnemoError
├── InvalidInput       an argument or a file is not in the expected form
├── NotFound           no such memory, version, receipt or workspace
├── VersionConflict    a memory is no longer at the version that the caller relied on
├── ChainBroken        stored history does not match its hashes
├── BookingConflict    another brief's release has booked a resource that the plan uses
├── Revoked            a source, or a fact that rests on it, has been revoked
├── RuleDenied         one of the store's rules refuses the call
├── Forbidden          the caller's role does not allow it, or a legal hold stops an erasure
├── WorkspaceRequired  a sessionless demo call came without its workspace
├── LimitExceeded      a size limit was reached
├── Busy               the store or the demo is occupied; safe to retry
├── SolverUnavailable  the solver cannot be loaded on this machine
└── StoreUnavailable   the store cannot be opened, read or written
"""

from typing import Any


class MnemoError(Exception):
    """The base of Mnemo's errors.

    `message` says what is wrong and what to do next. `details` says it to a program.
    """

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.message = message
        self.details = details

    @property
    def code(self) -> str:
        return type(self).__name__

    def as_text(self) -> str:
        return f"{self.code}: {self.message}"

    def as_data(self) -> dict[str, Any]:
        return {"code": self.code, "message": self.message, **self.details}


class InvalidInput(MnemoError):
    """An argument or a file is not in the expected form.

    Where fields are at fault, `details["problems"]` lists each one.
    """


class NotFound(MnemoError):
    """The id is unknown, has expired or belongs to someone else."""


class VersionConflict(MnemoError):
    """A memory is not at the version that the caller relied on.

    `details["conflicts"]` lists each memory with its expected and current version.
    """


class ChainBroken(MnemoError):
    """Stored history does not match its hashes.

    `details` has the `seq`, `subject` and `version` of the bad entry, where they are known.
    """


class BookingConflict(MnemoError):
    """Another brief's release has booked a resource that the plan uses.

    `details` has the `resource`, the brief it is `booked_by`, and the `start` and `end`.
    """


class Revoked(MnemoError):
    """A source, or a fact that rests on it, has been revoked.

    `details` has the `source`, its `revocation_id`, and the `memories` that it reaches here.
    """


class RuleDenied(MnemoError):
    """One of the store's rules refuses the call.

    `details["rules"]` lists each rule that refuses, with its `name` and `message`.
    """


class Forbidden(MnemoError):
    """The caller's role does not allow the call, or a legal hold stops an erasure.

    `details` has the caller's `role` and the one `needed`, or the `holds` in the way.
    """


class WorkspaceRequired(MnemoError):
    """A demo call came without its workspace.

    Only the demo raises this, and only for clients that have no session.
    """


class LimitExceeded(MnemoError):
    """The request is well formed but too large."""


class Busy(MnemoError):
    """The store or the demo is occupied. The same call can be sent again."""


class SolverUnavailable(MnemoError):
    """OR-Tools cannot be loaded. The message says what to install."""


class StoreUnavailable(MnemoError):
    """The file is missing, read-only, full, of a newer format, or not a Mnemo store."""
