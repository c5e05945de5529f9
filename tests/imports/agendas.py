"""Events to import an agenda into, and what an agenda says once it is read."""

from tests.imports.files import send
from tests.support import SOURCES

# A Monday and a Tuesday.
DAYS = [{"date": f"2999-04-0{n}", "start": "09:00", "end": "17:00"} for n in (1, 2)]


def brief(mnemo, **fields):
    content = {
        "schema": "workshop-brief-v2",
        "title": "Course",
        "timezone": "Europe/Paris",
        "days": DAYS[:1],
        "participants": 12,
        "activities": [{"id": "old", "title": "Placeholder", "minutes": 10}],
    }
    return mnemo.remember("Course", content | fields, SOURCES)


def plan_of(mnemo, reply):
    plan = mnemo.prepare_workshop(reply.memory_id, reply.version)
    assert plan.status == "ready", plan.reasons
    return plan


def timetable(mnemo, reply):
    return [(s.title, s.date[-2:], s.start) for s in plan_of(mnemo, reply).sessions]


def sessions(agenda):
    """Each activity with its pin, and with names in place of keys."""
    pins = {pin["session"]: pin for pin in agenda.pins}

    def names(activity, *fields):
        keys = [key for field in fields for key in activity.get(field, [])]
        return [agenda.resources[key]["name"] for key in keys] or None

    return [
        each
        | pins.get(each["id"], {})
        | {"speakers": names(each, "led_by", "needs"), "room": (names(each, "rooms") or [None])[0]}
        for each in agenda.activities
    ]


def lines(agenda):
    """Each session as "02 09:00 45 Title @Room by Ann+Bo", without the parts that it lacks."""
    parts = (
        (
            each.get("date", "")[-2:],
            each.get("start"),
            str(each["minutes"]),
            each["title"],
            each["room"] and f"@{each['room']}",
            each["speakers"] and f"by {'+'.join(each['speakers'])}",
            each.get("max_size") and f"max {each['max_size']}",
        )
        for each in sessions(agenda)
    )
    return [" ".join(filter(None, each)) for each in parts]


def answered(mnemo, file, *labels, **more):
    """Import a file, pressing the buttons with these labels, one for each question."""
    for label in labels:
        question = send(mnemo, file, dry_run=True, **more).questions[0]
        [option] = [each for each in question.options if each.label == label]
        for name, value in option.arguments.items():
            more[name] = more.get(name, {}) | value if isinstance(value, dict) else value
    return send(mnemo, file, **more)
