"""Check the permissions of the store's files, and the free disk space."""

import glob
import shutil
import stat
from pathlib import Path

from mnemo.admin.doctor.findings import HealthFinding, counted, shell_line
from mnemo.store.db.address import Address, place_on_disk
from mnemo.store.files import keys, own_files
from mnemo.store.files.permissions import granted_to_others

# An import of the largest file that is accepted must still fit.
LEAST_FREE_BYTES = 32 << 20

_MAY_WRITE = stat.S_IWGRP | stat.S_IWOTH


def modes(store: Address, backups: list[Path]) -> HealthFinding:
    """Report the store's files that other accounts can reach.

    Read access is only advice, since a backup account may need it. A readable key is always wrong.
    """
    place, key = place_on_disk(store).resolve(), keys.private_path(store)
    own = _with_side_files(place) if isinstance(store, Path) else []
    copies = sorted(place.parent.glob(f"{glob.escape(place.stem)}.*-*Z*.db"))
    copies += [*own_files.own_copies(store), own_files.custody_file(store)]
    copies += own_files.keys_folder(store).glob("*.key")
    files = dict.fromkeys(path.resolve() for path in (*own, key, *copies, *backups))
    loose = {path: granted for path in files if (granted := granted_to_others(path))}
    if not loose:
        return HealthFinding(check="modes", status="ok", says="No file is open to other accounts.")
    can_forge = key.resolve() in loose or any(bits & _MAY_WRITE for bits in loose.values())
    harm = "change the store or sign for it" if can_forge else "read what the store holds"
    return HealthFinding(
        check="modes",
        status="wrong" if can_forge else "advice",
        says=f"Other accounts may {harm}, through {counted(len(loose), 'file')}.",
        command=shell_line("chmod", "600", *loose),
        figures={"files": list(loose)},
    )


def disk(store: Address) -> HealthFinding:
    if not isinstance(store, Path):
        return HealthFinding(
            check="disk", status="unknown", says="PostgreSQL's disk is out of sight."
        )
    store = store.resolve()
    free = shutil.disk_usage(store.parent).free
    used = sum(path.stat().st_size for path in _with_side_files(store) if path.exists())
    finding = HealthFinding(
        check="disk",
        status="ok",
        says=f"{_in_units(free)} free; the store takes {_in_units(used)}.",
        figures={"free_bytes": free, "store_bytes": used},
    )
    # An erasure rewrites the file through its log, and a migration first copies it.
    if free >= 2 * used + LEAST_FREE_BYTES:
        return finding
    is_full = free < LEAST_FREE_BYTES
    risk = "Writes may fail" if is_full else "An erasure or a migration may not fit"
    return finding.model_copy(
        update={
            "status": "wrong" if is_full else "advice",
            "says": f"{finding.says} {risk}: move old backups away, or free other space.",
            "command": shell_line("ls", "-lhS", store.parent),
        }
    )


def _with_side_files(store: Path) -> list[Path]:
    return [Path(f"{store}{suffix}") for suffix in ("", "-wal", "-shm")]


def _in_units(size: int) -> str:
    return f"{size / 2**30:,.1f} GiB" if size >= 2**30 else f"{size / 2**20:,.1f} MiB"
