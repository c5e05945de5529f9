"""A template's fictional activities, people and rooms, which give way to an agenda's own."""

from functools import cache

from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields
from mnemo.imports.readers.tables.cells import fold
from mnemo.imports.readers.tables.remarks import Remarks
from mnemo.model.event.brief import Activity, Pin
from mnemo.model.event.keys import RESOURCE_KEYS, references_in
from mnemo.model.event.templates import sample_briefs


def activities_in(brief: Fields, items: list[Item]) -> set[str]:
    """The ids of a brief's unedited examples. None, if the file is about the examples."""
    found = [each for each in brief["activities"] if each in _examples("activities")]
    titles = {fold(each["title"]) for each in found}
    # Anyone may have a lunch like a template's.
    is_a_template = any(not each.get("break") for each in found)
    is_about_them = len(items) > 1 and all(fold(item.title) in titles for item in items)
    return {each["id"] for each in found} if is_a_template and not is_about_them else set()


def without(brief: Fields, fictional: set[str], staying: list[Fields], remarks: Remarks) -> Fields:
    """The brief without the examples' pins, and without the example resources that nothing uses."""
    if not fictional:
        return brief
    pins = [p for p in brief.get("pins") or [] if p["session"].partition("/")[0] not in fictional]
    users = [*map(Activity.parse, staying), *map(Pin.parse, pins)]
    used = {ref.key for each in users for ref in references_in(each) if ref.kind in RESOURCE_KEYS}
    listed = brief.get("resources") or {}
    kept = {key: r for key, r in listed.items() if key in used or r not in _examples("resources")}
    remarks.warn("template_replaced")
    return brief | {name: v for name, v in (("pins", pins), ("resources", kept)) if name in brief}


def has_example_hours(day: Fields) -> bool:
    return any(day["start"] == d["start"] and day["end"] == d["end"] for d in _examples("days"))


@cache
def _examples(field: str) -> list[Fields]:
    lists = (brief[field] for brief in sample_briefs())
    return [each for one in lists for each in (one.values() if isinstance(one, dict) else one)]
