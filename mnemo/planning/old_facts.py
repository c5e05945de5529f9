"""The facts under a plan that are old enough to be checked again before the day."""

from collections.abc import Sequence

from mnemo import clock
from mnemo.core.queries.basis import whole_basis
from mnemo.core.queries.trust import last_checked
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import Entry
from mnemo.model.entries import ageing
from mnemo.store.derived import backing
from mnemo.store.log import Log, read_version

_MAX_NAMED = 20


def due_a_check(log: Log, basis: Sequence[Entry], say: Phrasebook) -> list[str]:
    """Checklist items for the cold versions at any depth, the longest unchecked first."""
    now, cold = clock.now(), []
    for entry in whole_basis(log, basis):
        body, backed = read_version(entry), backing.backing_of(log, entry.header.seq, log.tip.size)
        since = last_checked(entry, body, backed.confirmed_at)
        if not entry.erased and ageing.tier(body.kind, now - since) == "cold":
            cold.append((since, body.title))
    items = [
        say("check_fact", title=title, date=say.date(since.date().isoformat()))
        for since, title in sorted(cold)[:_MAX_NAMED]
    ]
    others = len(cold) - len(items)
    return [*items, say("check_more_facts", count=others)] if others else items
