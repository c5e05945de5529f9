"""The doctor's results, and the commands that it suggests."""

import shlex
from dataclasses import dataclass
from typing import Any, Literal

from mnemo.common.validation import Record
from mnemo.store.db.address import Address
from mnemo.store.tenant import DEFAULT_TENANT

Check = Literal[
    "integrity",
    "index",
    "embeddings",
    "format",
    "backup",
    "checkpoint",
    "modes",
    "disk",
    "webhooks",
]
Status = Literal["ok", "advice", "wrong", "unknown"]


class HealthFinding(Record):
    """`figures` gives a program what `says` gives a person."""

    check: Check
    status: Status
    says: str
    command: str | None = None
    tenant: str | None = None
    figures: dict[str, Any] = {}


class Diagnosis(Record):
    ok: bool
    store: str
    findings: tuple[HealthFinding, ...]


@dataclass(frozen=True)
class CommandFormatter:
    """Formats `mnemo` commands for a POSIX shell. A URL is shown without its password."""

    store: Address
    needs_db: bool = True

    def __call__(self, *words: object, tenant: str = DEFAULT_TENANT) -> str:
        scope = [] if tenant == DEFAULT_TENANT else ["--tenant", tenant]
        db = ["--db", self.store] if self.needs_db else []
        return shell_line("mnemo", *words, *db, *scope)


def shell_line(*words: object) -> str:
    return shlex.join(map(str, words))


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"
