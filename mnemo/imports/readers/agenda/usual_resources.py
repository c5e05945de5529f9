"""A course's trainer and room, which stay when its lessons come from a file that names neither."""

from mnemo.imports.readers.agenda.item import Item
from mnemo.imports.readers.agenda.keys import Fields, Keys
from mnemo.imports.readers.tables.remarks import Remarks


def hand_on(
    old: Fields, added: list[Fields], items: list[Item], keys: Keys, remarks: Remarks
) -> None:
    """Give new lessons the leaders, rooms and equipment that every earlier lesson had."""
    before, lessons = (list(filter(_is_a_lesson, each)) for each in (old["activities"], added))
    # One session says nothing of what is usual.
    if len(before) < 2 and not any(each.get("daily") for each in before):
        return
    unsaid = [] if any(item.speakers for item in items) else ["led_by", "needs"]
    unsaid += [] if any(item.rooms for item in items) else ["rooms"]
    kept: list[str] = []
    for name in unsaid:
        usual = before[0].get(name) or []
        is_shared = all(each.get(name) == usual for each in before)
        if is_shared and set(usual) <= keys.resources.keys():
            for lesson in lessons:
                lesson[name] = list(usual)
                kept += usual[:1]
    remarks.warn_of("usual_resources", names=map(keys.name_of, kept))


def _is_a_lesson(activity: Fields) -> bool:
    return activity.get("audience", "all") == "all" and not activity.get("break")
