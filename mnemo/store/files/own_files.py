"""The files that Mnemo keeps beside a store, by their names."""

import os
import re
from hashlib import sha256
from pathlib import Path

from mnemo.store.db.address import Address, place_on_disk

CUSTODY = ".custody"
KEYS = ".keys"
# As `backup_files.dated_name` writes it.
_DATED = r"-\d{8}T\d{6}Z(-\d+)?\.db"
_UNASKED = r"daily|damaged|before-(upgrade|restore|format-\d+)|backup-log_\w+-\w+"


def custody_file(store: Address) -> Path:
    return Path(f"{_own_place(store)}{CUSTODY}")


def keys_folder(store: Address) -> Path:
    """Where the keys of its sealed backups are, unless the operator says otherwise."""
    return Path(f"{_own_place(store).removesuffix('.db')}{KEYS}")


def daily_folder(store: Path) -> Path:
    return Path(f"{str(store.resolve()).removesuffix('.db')}.daily")


def daily_backups(store: Path) -> list[Path]:
    """Oldest first."""
    return _named(daily_folder(store), store.resolve(), "daily")


def folders_of(store: Address) -> list[Path]:
    """Where its copies are made. A store that is a link has two places."""
    place = place_on_disk(store)
    return list(
        dict.fromkeys([place.parent.resolve(), place.resolve().parent, daily_folder(place)])
    )


def own_copies(store: Address) -> list[Path]:
    """Those that Mnemo made without being asked for a backup."""
    place = place_on_disk(store)
    places = ((folder, each) for folder in folders_of(store) for each in (place, place.resolve()))
    return sorted({copy for folder, each in places for copy in _named(folder, each, _UNASKED)})


def signs_of_a_store(store: Address, *, was_emptied: bool) -> list[Path]:
    """The files that show that there has been a store at this address.

    A backup that the operator named may be of any store, so it counts only beside an empty file.
    """
    signs = [custody_file(store), keys_folder(store)]
    if isinstance(store, Path):
        signs += [Path(f"{store.resolve()}{suffix}") for suffix in (".key", ".pub")]
        folders = (store.parent, store.parent / "backups")
        signs += [copy for folder in folders for copy in _named(folder, store, "backup")]
        signs += own_copies(store)
        files = (file for folder in folders for file in listed(folder)) if was_emptied else ()
        summed = (file.with_suffix("") for file in files if file.suffix == ".sha256")
        signs += [file for file in summed if file.suffix == ".db" and not date_in(file)]
    return list(filter(os.path.lexists, signs))


def date_in(copy: Path) -> str:
    """As its name has it, which sorts by time."""
    found = re.search(f"{_DATED}$", copy.name)
    return found[0].removesuffix(".db") if found else ""


def listed(folder: Path) -> list[Path]:
    """Nothing, if it cannot be read."""
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _named(folder: Path, store: Path, labels: str) -> list[Path]:
    name = re.compile(rf"{re.escape(store.stem)}\.({labels}){_DATED}")
    return [path for path in listed(folder) if name.fullmatch(path.name)]


def _own_place(store: Address) -> str:
    """Every PostgreSQL database has the same place on disk, so its URL tells it apart."""
    which = "" if isinstance(store, Path) else f"-{sha256(store.shown.encode()).hexdigest()[:12]}"
    return f"{place_on_disk(store).resolve()}{which}"
