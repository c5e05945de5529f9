"""Views of a log with people's details removed, for members with the reader role.

The details are removed first, before any text is excerpted or compared.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mnemo.common.content import as_json
from mnemo.ledger.entry import Entry
from mnemo.model.personal import without_details
from mnemo.store.db.database import Sql
from mnemo.store.log import Log
from mnemo.store.members import regions
from mnemo.store.tenant import Tenant

# A release has keys and times, and rules have patterns: neither would survive a mark.
_LEFT_WHOLE = ("release", "rules")


class ScreenedEntry(Entry):
    """An entry whose body omits people's details.

    Its hashes are still those of the full text, which stays in `sealed`.
    """

    @cached_property
    def body(self) -> bytes:
        whole = self.sealed.body
        if not whole or self.header.kind in _LEFT_WHOLE:
            return whole
        try:
            fields = json.loads(whole)
        except (ValueError, RecursionError):
            return whole  # `read_body` will say that it is broken
        shared = self._screened(fields)
        return whole if shared == fields else as_json(shared).encode()

    def _screened(self, fields: Any) -> Any:
        return without_details(fields)


class PlanningEntry(ScreenedEntry):
    """A screened entry that keeps its full content, since plans depend on tags and pairs.

    Its sources are still screened.
    """

    def _screened(self, fields: Any) -> Any:
        if not (isinstance(fields, dict) and "content" in fields):
            return without_details(fields)
        return without_details(fields | {"content": ""}) | {"content": fields["content"]}


class ScreenedLog(Log):
    def __init__(self, sql: Sql, tenant: str, form: type[ScreenedEntry] = ScreenedEntry) -> None:
        super().__init__(sql, tenant)
        self._form = form

    def _open(self, row: tuple[Any, ...], *, once: bool = False) -> Entry:
        return self._form(*super()._open(row, once=once))


@dataclass(frozen=True)
class ScreenedTenant(Tenant):
    form: type[ScreenedEntry] = ScreenedEntry

    @contextmanager
    def read(self) -> Iterator[Log]:
        with self.database.read(self.name) as sql:
            regions.require_here(sql, self.name)
            yield ScreenedLog(sql, self.name, self.form)


def has_withheld(entry: Entry) -> bool:
    """Whether screening removed anything from an entry's body."""
    return entry.body != entry.sealed.body
