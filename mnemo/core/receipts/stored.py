"""Receipts and offers that any server process finds, because PostgreSQL holds them."""

from collections.abc import Hashable, Iterable

from pydantic import TypeAdapter
from pydantic_core import to_json

from mnemo.common.validation import quote
from mnemo.core.receipts.local import MAX_BYTES, MAX_RECEIPTS, Receipt, new_plan_id, packed
from mnemo.core.receipts.offers import OPTIONS_KEPT, SITUATIONS_KEPT, merged
from mnemo.errors import NotFound
from mnemo.ledger.entry import Header
from mnemo.model.event.plan import Cost
from mnemo.store.db.postgres.receipts import Bounds, ReceiptTable
from mnemo.store.log import Tip
from mnemo.store.tenant import Tenant

# An organiser may well sleep on a choice, and the release should still say what it was between.
_OFFER_SECONDS = 7 * 24 * 3600
_COSTS = TypeAdapter(tuple[Cost, ...])


class StoredReceipts:
    """One actor's receipts in one tenant."""

    def __init__(self, tenant: Tenant, actor: str, idle_seconds: float) -> None:
        self._actor = actor
        self._plans = ReceiptTable(
            tenant, actor, "plan", Bounds(MAX_RECEIPTS, MAX_BYTES, idle_seconds)
        )
        self._offers = ReceiptTable(
            tenant, actor, "offers", Bounds(SITUATIONS_KEPT, MAX_BYTES, _OFFER_SECONDS)
        )

    def issue(self, receipt: Receipt) -> str:
        plan_id, stored = new_plan_id(), packed(receipt)
        with self._plans.locked(receipt.prepared_at) as sql:
            self._plans.keep(sql, plan_id.encode(), stored)
        return plan_id

    def find(self, plan_id: str) -> Receipt:
        stored = self._plans.find(plan_id.encode())
        if stored is None:
            raise NotFound(
                f"there is no prepared plan {quote(plan_id)} for this caller. A plan_id is "
                "short-lived and works only for whoever made it; call prepare_workshop again."
            )
        return Receipt.model_validate_json(stored)

    def offer(self, situation: Hashable, options: Iterable[Cost], read_at: Tip) -> tuple[Cost, ...]:
        key = to_json(situation)
        with self._offers.locked(read_at) as sql:
            earlier = _COSTS.validate_json(self._offers.use(sql, key) or b"[]")
            known = merged(earlier, options)
            if known != earlier:
                self._offers.keep(sql, key, _COSTS.dump_json(known[-OPTIONS_KEPT:]))
        return known

    def note_export(self, release: Header) -> None:
        """Do nothing: a release's header already says whose it is."""

    def has_exported(self, release: Header) -> bool:
        return release.actor == self._actor

    def clear(self) -> None:
        self._plans.empty()
        self._offers.empty()
