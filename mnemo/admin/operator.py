"""The operator as a caller, and the actions that an operator's rules can ask of any write."""

import logging
import secrets

from mnemo.admin.backups import backups
from mnemo.core.caller import OPERATOR, Caller, RuleActions
from mnemo.core.receipts.local import Receipts
from mnemo.errors import Busy, MnemoError, StoreUnavailable
from mnemo.mirror import refresh
from mnemo.store.db.address import place_on_disk
from mnemo.store.files import backup_files
from mnemo.store.members import webhooks
from mnemo.store.tenant import Tenant
from mnemo.webhooks import delivery, hooks

logger = logging.getLogger(__name__)


def as_operator(tenant: Tenant) -> Caller:
    """Return the caller for `mnemo store` commands. No role limits it, but rules still apply."""
    return Caller(tenant, Receipts(), OPERATOR, actions=WITHOUT_A_SERVER)


def _back_up(tenant: Tenant, log_id: str, reason: str) -> None:
    try:
        if (address := tenant.database.address) is None:
            raise StoreUnavailable("a temporary store has no place for a backup.")
        # Two processes may each take one in the same second.
        label = f"backup-{log_id}-{secrets.token_hex(3)}"
        destination = backup_files.dated_name(place_on_disk(address), label)
        report = backups.back_up(address, destination, tenant.name).report
        if not report.ok:
            raise StoreUnavailable(f"{destination} does not verify: {report.note}")
    except Busy:
        raise
    except (MnemoError, OSError) as error:
        logger.error("A rule's backup failed: %s", error)  # it names a path, so no caller sees it
        raise StoreUnavailable(
            f"a backup must come first, and it failed, so nothing was changed. {reason} The "
            "operator will find the cause in Mnemo's log."
        ) from error
    logger.info("A rule took a backup: %s", destination)


def _refresh_mirror(tenant: Tenant) -> list[str]:
    """Refresh the mirror, and return any problem as a warning.

    The change is already committed, so raising would make it look as if it had failed.
    """
    try:
        kept = refresh.refresh(tenant).kept
    except MnemoError as error:
        return [f"The change is stored, but the mirror was not updated: {error.message}"]
    except Exception:
        logger.exception("The mirror was not updated.")
        return ["The change is stored, but the mirror was not updated; see Mnemo's log."]
    if kept:
        return [f"Files of the mirror left alone, since they hold an edit to import: {len(kept)}."]
    return []


def _send_webhooks(tenant: Tenant) -> list[str]:
    """Send what is due, and return any problem as a warning, as the change is committed."""
    try:
        delivery.deliver(tenant.database, listed := hooks.listed(), tenant.name)
        with tenant.database.read(tenant.name) as sql:
            unsent = webhooks.unsent(sql, tenant.name)
    except MnemoError as error:
        return [f"The change is stored, but its webhook waits: {error.message}"]
    except Exception:
        logger.exception("A webhook was not sent.")
        return ["The change is stored, but its webhook waits; see Mnemo's log."]
    if any(each.state == "waiting" and each.cause and each.hook in listed for each in unsent):
        return ["The change is stored, but a webhook failed; see `mnemo store webhooks`."]
    return []


RULE_ACTIONS = RuleActions(back_up=_back_up, refresh_mirror=_refresh_mirror)
WITHOUT_A_SERVER = RULE_ACTIONS._replace(send_webhooks=_send_webhooks)
