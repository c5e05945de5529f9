"""Finding the people in a file who were erased, before their names are stored again."""

from collections.abc import Sequence

from mnemo.core.erased.marks import sought_by_erasures
from mnemo.core.erased.people import cannot_recognise, erased_among
from mnemo.imports.convert import Arrival
from mnemo.imports.readers.tables.remarks import Remarks, listed
from mnemo.imports.target import Target
from mnemo.store.log import Log


def ask_about_erased(
    log: Log, arrivals: Sequence[Arrival], target: Target, remarks: Remarks
) -> None:
    if erased := erased_among(log, arrivals):
        names = listed(each.name for each in erased)
        remarks.ask_to_choose("was_erased", "include_erased", ["false", "true"], names=names)
    elif cannot_recognise(log) or _was_erased_without_marks(log, target):
        remarks.warn_of("unknown_erasure", names=(each.name for each in arrivals))


def _was_erased_without_marks(log: Log, target: Target) -> bool:
    entry = (target.roster or target).entry
    has_erased_text = entry is not None and bool(log.erased_versions(entry.header.subject))
    return has_erased_text and None in sought_by_erasures(log).values()
