"""A log as a reader sees it. People's details are gone before any text is cut or compared."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from mnemo.ledger.entry import Entry
from mnemo.records.personal import as_json, without_details
from mnemo.store.log import Log
from mnemo.store.tenant import Tenant

# A release has keys and times, and rules have patterns: neither would survive a mark.
_LEFT_WHOLE = ("release", "rules")


class ScreenedEntry(Entry):
    """Its hashes are those of the whole text, which stays in `sealed`."""

    @cached_property
    def body(self) -> bytes:
        whole = self.sealed.body
        if not whole or self.header.kind in _LEFT_WHOLE:
            return whole
        try:
            fields = json.loads(whole)
        except (ValueError, RecursionError):
            return whole  # `read_body` will say that it is broken
        shared = without_details(fields)
        return whole if shared == fields else as_json(shared).encode()


class ScreenedLog(Log):
    def _open(self, row: tuple[Any, ...], *, once: bool = False) -> Entry:
        return ScreenedEntry(*super()._open(row, once=once))


class ScreenedTenant(Tenant):
    @contextmanager
    def read(self) -> Iterator[Log]:
        with self.database.read(self.name) as sql:
            yield ScreenedLog(sql, self.name)


def has_withheld(entry: Entry) -> bool:
    return entry.body != entry.sealed.body
