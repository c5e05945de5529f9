"""Check what falls behind as a store is used: format, embeddings, backups and checkpoints."""

from datetime import timedelta

from mnemo import clock
from mnemo.admin import last_run
from mnemo.admin.backups.tenant_keys import noted_keys
from mnemo.admin.doctor.findings import CommandFormatter, HealthFinding, counted
from mnemo.admin.last_run import Chore
from mnemo.store import schema
from mnemo.store.db.database import Sql
from mnemo.store.log import Log
from mnemo.store.members import webhooks
from mnemo.store.search import embeddings
from mnemo.verify.report import logs_of

DUE_AFTER = timedelta(days=1)
_WEBHOOK_OVERDUE = timedelta(minutes=5)

_CHORES: tuple[Chore, ...] = ("backup", "checkpoint")


def chores(sql: Sql, tenant: str | None, format_command: CommandFormatter) -> list[HealthFinding]:
    contents = schema.identify(sql)
    if contents != "current":
        return _of_an_old_store(sql, format_command, is_legacy=contents == "legacy")
    findings = [
        HealthFinding(check="format", status="ok", says=f"Format {schema.FORMAT}, the latest.")
    ]
    logs = [log for log in logs_of(sql, tenant) if log.tip.size]
    findings += [_embeddings(log, format_command) for log in logs]
    for chore in _CHORES:
        empty = HealthFinding(check=chore, status="ok", says="Nothing has been written yet.")
        findings += [_last(chore, log, format_command) for log in logs] or [empty]
    return findings + [found for log in logs if (found := _webhooks(log, format_command))]


def _webhooks(log: Log, format_command: CommandFormatter) -> HealthFinding | None:
    overdue = (clock.now() - _WEBHOOK_OVERDUE).isoformat()
    unsent = webhooks.unsent(log.sql, log.tenant)
    if not (stuck := sum(bool(each.cause) or each.due < overdue for each in unsent)):
        return None
    return HealthFinding(
        check="webhooks",
        status="advice",
        says=f"{counted(stuck, 'message')} not delivered.",
        command=format_command("store", "webhooks", tenant=log.tenant),
        tenant=log.tenant,
        figures={"unsent": stuck},
    )


def _of_an_old_store(
    sql: Sql, format_command: CommandFormatter, *, is_legacy: bool
) -> list[HealthFinding]:
    old = "A Mnemo 1.x file" if is_legacy else f"Format {schema.format_of(sql)}"
    migration = HealthFinding(
        check="format",
        status="advice",
        says=f"{old}. Moving it to format {schema.FORMAT} takes a backup first.",
        command=format_command("serve") if is_legacy else format_command("store", "reindex"),
    )
    unknown = "This format keeps no note of the last one."
    return [
        migration,
        *(HealthFinding(check=chore, status="unknown", says=unknown) for chore in _CHORES),
    ]


def _embeddings(log: Log, format_command: CommandFormatter) -> HealthFinding:
    last = embeddings.last_of_any_model(log)
    pending = embeddings.count_waiting(log, last) if last else 0
    says = f"{counted(pending, 'memory', 'memories')} still to embed; until then, keywords only."
    if not pending:
        says = "Up to date." if last else "None are stored, so recall searches by keywords."
    return HealthFinding(
        check="embeddings",
        status="advice" if pending else "ok",
        says=says,
        command=format_command("store", "embed", tenant=log.tenant) if pending else None,
        tenant=log.tenant,
        figures={"pending": pending},
    )


def _last(chore: Chore, log: Log, format_command: CommandFormatter) -> HealthFinding:
    done = last_run.last_done(log, chore)
    since = None if done is None else last_run.entries_since(log, done)
    if done is None:
        is_due, says = True, f"None is noted for {counted(log.tip.size, 'entry', 'entries')}."
        figures: dict[str, object] = {"age_seconds": None, "file": None}
    else:
        age = max(clock.now() - done.at, timedelta())
        is_gone = done.is_gone()
        is_due = since is None or is_gone or (since > 0 and age >= DUE_AFTER)
        says = f"{_format_age(age)} ago, " + (
            "but of another history than the store has now."
            if since is None
            else f"with {counted(since, 'entry', 'entries')} written since."
        )
        if done.file is not None:
            says += f" It is {'no longer at' if is_gone else 'at'} {done.file}."
        figures = {"age_seconds": int(age.total_seconds()), "file": done.file}
    # A backup without --tenant covers them all.
    command = format_command("store", "backup", *(["--encrypt"] if noted_keys(log) else []))
    if chore == "checkpoint":
        command = format_command("store", "checkpoint", tenant=log.tenant)
    return HealthFinding(
        check=chore,
        status="advice" if is_due else "ok",
        says=says,
        command=command if is_due else None,
        tenant=log.tenant,
        figures=figures | {"entries_since": log.tip.size if since is None else since},
    )


def _format_age(age: timedelta) -> str:
    if age.days:
        return counted(age.days, "day")
    hours, minutes = divmod(age.seconds // 60, 60)
    return counted(hours, "hour") if hours else counted(minutes, "minute")
