"""Erase a whole tenant: one erasure that names every entry, so restores and copies repeat it."""

from collections.abc import Iterable

from mnemo.common.validation import quote
from mnemo.core.caller import OPERATOR
from mnemo.core.rules.book import in_force
from mnemo.errors import Forbidden, VersionConflict
from mnemo.ledger.entry import ERASURE_PREFIX, RULES_SUBJECT, Dependency, Entry
from mnemo.model.entries.custody import Erasure
from mnemo.model.entries.rules import RuleSet
from mnemo.store.acts import Act, ledger_of
from mnemo.store.db.address import Address
from mnemo.store.files import custody, own_files
from mnemo.store.log import Log, Tip
from mnemo.store.members import actors
from mnemo.store.tenant import Tenant
from mnemo.store.writer import LogWriter, new_id
from mnemo.verify.chain import check_chain
from mnemo.warden import holds
from mnemo.warden.deleting import delete_bodies, is_a_shred


def is_shredded(log: Log) -> bool:
    """Whether the tenant has been shredded, and has gained no entry or member since."""
    if not log.tip.size or actors.names(log.sql, log.tenant):
        return False
    return is_a_shred(log.entry(log.tip.size))


def require_no_hold(log: Log, store: Address) -> None:
    """Refuse while any hold stands, even on a memory that only a backup still has."""
    standing = [hold.hold_id for hold in holds.standing(log)]
    waiting = [
        act.id
        for act in custody.read(own_files.custody_file(store))
        if (act.kind, act.ledger, act.has_ended) == ("hold", ledger_of(log), False)
        and log.latest(act.id) is None
    ]
    if held := standing + waiting:
        how = "`mnemo store hold` lists and releases holds."
        if waiting:
            how += f" To release {', '.join(waiting)}, first restore a backup that has its memory."
        raise Forbidden(
            f"the tenant {quote(log.tenant)} is under {', '.join(held)}, so nothing was erased and "
            f"no key was destroyed. {how}",
            holds=held,
        )


def shred(tenant: Tenant, shown: Tip, reason: str) -> Entry:
    """Erase every text of a log that still ends where it was `shown` to, in one transaction."""
    assert tenant.database.address is not None
    with tenant.write(OPERATOR) as log:
        require_no_hold(log, tenant.database.address)
        if log.tip != shown:
            raise VersionConflict(
                "the tenant was written to meanwhile. Nothing was erased; run the command again.",
                conflicts=[],
            )
        check_chain(log)  # or this would hide tampering
        return _erase(log, new_id(ERASURE_PREFIX), Erasure(reason=reason, whole_tenant=True), ())


def shred_again(log: LogWriter, act: Act, erasure: Erasure) -> list[str]:
    """Repeat a shred in an older ledger, and return remarks for the operator."""
    taken = {target.subject for target in act.targets}
    # What the shred did not take may be held here, or be a revocation that came after it.
    others = [entry for entry in log.entries() if entry.header.subject not in taken]
    held = {subject for _, subject in holds.covering(log, others)}
    later = {h.subject for h, _ in others if (h.kind, h.at) == ("revocation", log.now)}
    _erase(log, act.id, erasure, held | later)
    return [
        f"The tenant {quote(log.tenant)} was shredded after this copy was taken, so it is empty.",
        *(f"{subject} is under a hold, so {act.id} left it." for subject in sorted(held)),
    ]


def _erase(log: LogWriter, erasure_id: str, erasure: Erasure, kept: Iterable[str]) -> Entry:
    spared = frozenset(kept)
    going: list[Dependency] = [
        entry.cited_as("erases")
        for entry in log.entries()
        # An earlier shred stays, or a restore would take it for an ordinary erasure.
        if not (entry.erased or entry.header.subject in spared or is_a_shred(entry))
    ]
    if rules := in_force(log).entry:  # a log whose rules are erased takes no write
        version = rules.header.version + 1
        log.append("rules", RULES_SUBJECT, version, RuleSet(), [rules.cited_as("supersedes")])
    entry = log.append("erasure", erasure_id, 1, erasure, going)
    delete_bodies(log, entry)
    return entry
