"""Clean the mirror, the store's files and its backups after an erasure has committed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer

from mnemo.cli.common import (
    REFUSED,
    tell,
)
from mnemo.cli.mirror import CLONES, remarks_on
from mnemo.common.text import one_line
from mnemo.errors import MnemoError
from mnemo.mirror import erasure, refresh
from mnemo.mirror.folder import MirrorFolder
from mnemo.store import vacuum
from mnemo.store.db.database import Database
from mnemo.store.log import tenant_names
from mnemo.store.tenant import Tenant
from mnemo.warden import deleting
from mnemo.warden.own_copies import clean_copies


def finish_erasures(
    database: Database, say: Callable[[str], None] = print, *, delete_damaged: bool = False
) -> bool:
    """Finish the erasures that were imported, restored or interrupted, in any tenant.

    Returns False if there is none. Mirrors come first: once the store's files are clean, nothing
    records that an erasure is unfinished.
    """
    with database.read() as sql:
        names = tenant_names(sql) if vacuum.unfinished(sql) else []
    for tenant in (Tenant(database, name) for name in names):
        if tenant.is_here() and _has_a_mirror_to_clean(tenant):
            clean_mirror(tenant, say)
    return clean_up(database, say, delete_damaged=delete_damaged)


def clean_mirror(tenant: Tenant, say: Callable[[str], None] = print) -> bool:
    """Purge erased text from a tenant's mirror. Return False if it exists and that failed."""
    if (folder := refresh.folder_of(tenant)) is None:
        return True
    later = f"Its next refresh will clean it: run `mnemo store mirror`. {CLONES}"
    try:
        if not folder.is_dir():
            say(f"\nThe mirror at {folder} is not there now. {later}")
            return True
        done = refresh.refresh(tenant)
    except (MnemoError, OSError) as error:
        say(f"\nNOT FINISHED: the mirror at {folder} may still have erased text: {error} {later}")
        return False
    say(f"\nThe mirror at {folder}:")
    for remark in remarks_on(done) if done.fresh_history else [f"Already clean. {CLONES}"]:
        say(f"  {one_line(remark)}")
    say("  What you typed there and did not import, and other programs' files, were not searched.")
    return True


def clean_up(
    database: Database, say: Callable[[str], None] = print, *, delete_damaged: bool = False
) -> bool:
    """Purge erased text from the store and its backups, and return whether there was any.

    Exits if that cannot be finished.
    """
    with or_not_finished():
        return deleting.clean_up(database, lambda: _clean_copies(database, say, delete_damaged))


def check_copies(database: Database) -> None:
    """Apply to Mnemo's backups any erasure that never reached them.

    Such an erasure was made by an earlier Mnemo, or in a store that has since been lost.
    """
    with or_not_finished():
        _clean_copies(database, print, delete_damaged=False)


def _clean_copies(database: Database, say: Callable[[str], None], delete_damaged: bool) -> None:
    for number, line in enumerate(clean_copies(database, delete_damaged=delete_damaged)):
        heading = "\nThe copies that Mnemo made:\n" if number == 0 else ""
        say(f"{heading}  {line}")


@contextmanager
def or_not_finished() -> Iterator[None]:
    try:
        yield
    except MnemoError as error:
        sys.stdout.flush()
        cause = "another program is using the store." if error.code == "Busy" else error.message
        tell(
            f"\nNOT FINISHED: {cause} What was erased can no longer be read through Mnemo, but "
            "may still be in the store's bytes or copies. Run the same command again to finish."
        )
        raise typer.Exit(REFUSED) from None


def _has_a_mirror_to_clean(tenant: Tenant) -> bool:
    if (folder := refresh.folder_of(tenant)) is None:
        return False
    try:
        with tenant.read() as log:
            return bool(erasure.pending_erasures(log, MirrorFolder(folder)))
    except (MnemoError, OSError):
        return True  # cleaning it will say what is wrong
