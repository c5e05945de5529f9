"""Apply later erasures, revocations and holds to an older ledger."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mnemo.core.caller import OPERATOR
from mnemo.core.queries.basis import read_revocation
from mnemo.core.writes.carried_sources import entries_citing
from mnemo.errors import ChainBroken, StoreUnavailable
from mnemo.model.entries.custody import Hold
from mnemo.model.entries.decisions import Revocation
from mnemo.store.acts import Act, unapplied
from mnemo.store.db.database import Database
from mnemo.store.files import custody, own_files
from mnemo.store.log import Log, tenant_names
from mnemo.store.writer import LogWriter

logger = logging.getLogger(__name__)

_ERASED = "[erased]"


class Warden(NamedTuple):
    """The functions that erase, which only the command line supplies.

    `erase` returns remarks for the operator.
    """

    erase: Callable[[LogWriter, Act, Sequence[bytes]], list[str]]
    clean_up: Callable[[Database], bool]


@dataclass
class Reapplied:
    acts: list[Act] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def missed_by(database: Database, acts: Sequence[Act], tenant: str | None = None) -> list[Act]:
    """List the acts that a database's logs have not applied."""
    with database.read() as sql:
        names = [name for name in tenant_names(sql) if tenant in (None, name)] if acts else []
        return [act for name in names for act in unapplied(Log(sql, name), acts)]


def reapply(
    database: Database,
    acts: Sequence[Act],
    warden: Warden | None = None,
    secrets: Sequence[bytes] = (),
    done: Reapplied | None = None,
) -> Reapplied:
    """Append the missing acts under their original ids, in one transaction.

    Rules and roles are not checked.
    """
    done = done or Reapplied()
    if missed_by(database, acts):
        with database.write() as sql:
            for name in tenant_names(sql):
                log = LogWriter(sql, name, OPERATOR)
                apply_to(log, unapplied(log, acts), warden, secrets, done)
    return done


def apply_to(
    log: LogWriter,
    acts: Sequence[Act],
    warden: Warden | None,
    secrets: Sequence[bytes],
    done: Reapplied,
) -> None:
    """Apply acts to one log. Erasures come last, since they depend on holds and revocations."""
    for act in sorted(acts, key=lambda act: (act.kind == "erasure", not act.has_ended)):
        if act.has_ended:
            _end(log, act)
        elif act.kind == "revocation":
            _revoke(log, act)
        elif act.kind == "hold":
            _hold(log, act)
        elif warden is None:
            raise _needs_warden_error(act)
        else:
            done.remarks += warden.erase(log, act, secrets)
        done.acts.append(act)


def catch_up(database: Database) -> None:
    """Compare a store being opened with its custody file, and reapply what it lacks.

    The store may have been restored without Mnemo. A missing erasure raises: it needs the warden.
    """
    if database.address is None:
        return
    try:
        missed = missed_by(database, custody.read(own_files.custody_file(database.address)))
    except (ChainBroken, StoreUnavailable) as error:
        logger.error("The store was not compared with its custody file: %s", error.message)
        return
    if erasure := next((act for act in missed if act.kind == "erasure"), None):
        raise _needs_warden_error(erasure)
    if missed:
        count = len(reapply(database, missed).acts)
        logger.warning("The store was put back. Revocations and holds applied again: %d.", count)
    custody.note_or_log(database)


def _needs_warden_error(erasure: Act) -> StoreUnavailable:
    return StoreUnavailable(
        f"this copy of the store is older than the erasure {erasure.id} of {erasure.at[:10]}, so "
        "it may have erased text. Put a backup in place with `mnemo store restore`; or, if this "
        "copy is in place already, run `mnemo store reapply`."
    )


def _revoke(log: LogWriter, act: Act) -> None:
    """Reapply a revocation, to its original targets and to the entries that cite its source.

    The source alone is not enough, since an erasure may have removed a name from it.
    """
    said = Revocation.model_validate_json(act.body or '{"source": "", "reason": ""}')
    reached = sorted({*act.targets_in(log), *entries_citing(log, said.source)})
    deps = [log.entry(seq).cited_as("revokes") for seq in reached]
    log.append("revocation", act.id, 1, said, deps)


def _hold(log: LogWriter, act: Act) -> None:
    held = log.latest(act.targets[0].subject)
    if held is not None:
        log.append("hold", act.id, 1, Hold(reason=_reason(act)), [held.cited_as("holds")])


def _end(log: LogWriter, act: Act) -> None:
    if (standing := log.latest(act.id)) is None:
        return
    version, deps = standing.header.version + 1, [standing.cited_as("supersedes")]
    if act.kind == "hold":
        log.append("hold_release", act.id, version, Hold(reason=_reason(act)), deps)
    else:
        said = Revocation(source=read_revocation(standing).source, reason=_reason(act))
        log.append("reinstatement", act.id, version, said, deps)


def _reason(act: Act) -> str:
    return Hold.model_validate_json(act.body).reason if act.body else _ERASED
