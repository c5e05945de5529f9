"""What goes with a person or an activity that a patch removes: whatever else named them.

A patch has not been validated yet, so whatever has another shape is left as it is.
"""

from typing import Any

from mnemo.model.roster_edits import are_texts

Fields = dict[str, Any]


def without_loose_ends(before: Fields, after: Fields) -> Fields:
    """Return the patched brief or roster `after`, without its mentions of what is gone."""
    activities = _by_id(before, "activities")
    if gone := activities.keys() - _by_id(after, "activities").keys():
        after = _without_activities(after, {id_: activities[id_] for id_ in gone})
    old, new = (each.get("roster", each) for each in (before, after))
    if not (isinstance(old, dict) and isinstance(new, dict) and "people" in new):
        return after
    if not (gone := _by_id(old, "people").keys() - _by_id(new, "people").keys()):
        return after
    roster = new | {
        name: [left for each in new[name] if len(left := _less(each, gone)) > 1]
        for name in ("together", "apart")
        if isinstance(new.get(name), list) and all(map(are_texts, new[name]))
    }
    return unpinned(after, gone) | {"roster": roster} if "roster" in after else roster


def unpinned(brief: Fields, people: set[str]) -> Fields:
    """Take people out of a brief's pins. A pin that fixed nothing else goes too."""
    pins = []
    for pin in _objects(brief, "pins"):
        if not are_texts(named := pin.get("people")) or people.isdisjoint(named):
            pins.append(pin)
        elif left := _less(named, people):
            pins.append(pin | {"people": left})
        elif pin.keys() - {"session", "people"}:
            pins.append({name: value for name, value in pin.items() if name != "people"})
    return brief | {"pins": pins} if _objects(brief, "pins") else brief


def _without_activities(brief: Fields, gone: dict[str, Fields]) -> Fields:
    def without_them(activity: Fields) -> Fields:
        rules = {}
        if are_texts(rivals := activity.get("not_with")):
            rules["not_with"] = _less(rivals, set(gone))
        if are_texts(earlier := activity.get("after")) and gone.keys() & earlier:
            rules["after"] = _inherited(earlier, gone)
        return activity | rules

    kept = {
        name: [each for each in items if str(each.get("session")).partition("/")[0] not in gone]
        for name in ("pins", "delays")
        if (items := _objects(brief, name))
    }
    if activities := _objects(brief, "activities"):
        kept["activities"] = list(map(without_them, activities))
    return brief | kept


def _inherited(earlier: list[str], gone: dict[str, Fields]) -> list[str]:
    """Replace each removed activity by those that it came after, so that a chain holds."""
    reached, seen = list(earlier), set(earlier)
    for id_ in reached:
        if id_ in gone and are_texts(its := gone[id_].get("after")):
            reached += _less(its, seen)
            seen.update(its)
    return _less(reached, set(gone))


def _less(ids: list[str], gone: set[str]) -> list[str]:
    return [id_ for id_ in ids if id_ not in gone]


def _by_id(fields: Fields, name: str) -> dict[str, Fields]:
    return {each["id"]: each for each in _objects(fields, name) if isinstance(each.get("id"), str)}


def _objects(fields: Fields, name: str) -> list[Fields]:
    items = fields.get(name)
    return items if isinstance(items, list) and all(isinstance(i, dict) for i in items) else []
