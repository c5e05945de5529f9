"""Small random briefs, and every timetable that they allow, found by trying them all.

The rules are written again here, from the brief's JSON, with nothing from the planner.
"""

from itertools import product

DATE, NEXT_DATE = "2027-03-15", "2027-03-16"
DAY = 24 * 60
STEP = 30


def clock(minutes):
    return f"{minutes // 60:02}:{minutes % 60:02}"


def minutes(text):
    return int(text[-5:-3]) * 60 + int(text[-2:])


def period(chance, **more):
    start = 540 + 15 * chance.randrange(10)
    end = start + 15 * chance.randint(1, 6)
    return {"start": f"{DATE}T{clock(start)}", "end": f"{DATE}T{clock(end)}", **more}


def disturb(chance, brief):
    resource = chance.choice(list(brief["resources"].values()))
    if resource["kind"] == "room" and chance.random() < 0.5:
        resource.setdefault("exceptions", []).append(
            period(chance, capacity=chance.choice([2, 4, 9]))
        )
    else:
        resource.setdefault("busy", []).append(period(chance))


def random_brief(chance):
    resources = {
        key: {"kind": "room", "name": key, "capacity": chance.choice([4, 8, 8])} for key in "AB"
    }
    resources |= {key: {"kind": "person", "name": key} for key in "xy"}
    activities, sessions = [], 0
    while sessions < 4:
        audience = chance.choice(["all", "each_group", "open"])
        activity = {"id": f"a{len(activities)}", "title": "T", "audience": audience}
        activity["minutes"] = chance.choice([10, 20, 30, 45])
        extras = {
            "rooms": chance.choice([["A"], ["B", "A"], []]),
            "led_by": chance.choice([["x"], ["x", "y"]]),
            "needs": ["y"],
            "break": True,
            "after": [chance.choice(activities)["id"]] if activities else [],
            "within": {"start": clock(540 + 30 * chance.randrange(3)), "end": "11:15"},
            "expected": chance.choice([3, 6]),
        }
        activities.append(activity | {k: v for k, v in extras.items() if chance.random() < 0.3})
        sessions += 2 if audience == "each_group" else 1
    brief = {
        "schema": "workshop-brief-v2",
        "title": "Random",
        "timezone": "Europe/Paris",
        "days": [
            {"date": DATE, "start": "09:00", "end": chance.choice(["11:00", "11:30", "12:00"])}
        ],
        "step_minutes": STEP,
        "transition_minutes": chance.choice([0, 10, 15]),
        "participants": 8,
        "groups": 2,
        "resources": resources,
        "activities": activities,
    }
    for _ in range(chance.randrange(3)):
        disturb(chance, brief)
    return brief


def random_programme(chance):
    """A brief that may also have tracks, clashes, pinned staff, limits on work and two days."""
    brief = random_brief(chance)
    activities = brief["activities"]
    for activity in activities:
        extras = {"not_with": [chance.choice([a["id"] for a in activities if a is not activity])]}
        extras |= {"simultaneous": True} if activity["audience"] == "each_group" else {}
        activity |= {k: v for k, v in extras.items() if chance.random() < 0.3}
        if activity["audience"] == "open" and chance.random() < 0.7:
            activity["track"] = chance.choice("ST")
    for key, limit in product("xy", ("max_minutes_per_day", "max_minutes_in_a_row")):
        if chance.random() < 0.25:
            brief["resources"][key][limit] = chance.choice([45, 60])
    if chance.random() < 0.2:
        brief["pins"] = [{"session": chance.choice(sessions_of(brief))[0], "staff": ["x"]}]
    if chance.random() < 0.4:
        brief["days"] = [{"date": d, "start": "09:00", "end": "10:30"} for d in (DATE, NEXT_DATE)]
    return brief


def sessions_of(brief):
    return [
        (f"{activity['id']}/{group}" if group else activity["id"], activity, group)
        for activity in brief["activities"]
        for group in (("1", "2") if activity["audience"] == "each_group" else (None,))
    ]


def leaders_of(brief, id_, activity):
    pinned = [pin["staff"] for pin in brief.get("pins", []) if pin["session"] == id_]
    return pinned[0] if pinned else activity.get("led_by", [None])


def timetables(brief):
    """Each as `{session id: (start, room, staff)}`. Starts count from the first midnight."""
    sessions = sessions_of(brief)
    settings = [
        list(_settings(brief, activity, leaders_of(brief, id_, activity)))
        for id_, activity, _ in sessions
    ]

    def extend(chosen):
        if len(chosen) == len(sessions):
            if all(_is_within_limits(brief, key, sessions, chosen) for key in "xy"):
                yield {id_: each for (id_, _, _), each in zip(sessions, chosen, strict=True)}
            return
        for setting in settings[len(chosen)]:
            placed = zip(sessions, chosen, strict=False)
            if all(_compatible(brief, *other, sessions[len(chosen)], setting) for other in placed):
                yield from extend([*chosen, setting])

    return extend([])


def _settings(brief, activity, leaders):
    length = activity["minutes"]
    size = {"all": 8, "each_group": 4, "open": activity.get("expected", 0)}[activity["audience"]]
    rooms = activity.get("rooms", [] if activity.get("break") else ["A", "B"]) or [None]
    starts = [
        number * DAY + start
        for number, day in enumerate(brief["days"])
        for window in [day | activity.get("within", {})]
        for start in range(minutes(window["start"]), minutes(window["end"]) - length + 1, STEP)
        if start + length <= minutes(day["end"])
    ]
    for start, room, leader in product(starts, rooms, leaders):
        staff = frozenset(filter(None, [leader, *activity.get("needs", [])]))
        used = [brief["resources"][key] for key in (*staff, *filter(None, [room]))]
        if all(
            _can_host(each, size, minute)
            for each in used
            for minute in range(start, start + length, 5)
        ):
            yield start, room, staff


def _can_host(resource, size, minute):
    def during(name):
        return [
            p for p in resource.get(name, []) if minutes(p["start"]) <= minute < minutes(p["end"])
        ]

    seats = min(
        (p["capacity"] for p in during("exceptions")), default=resource.get("capacity", size)
    )
    return not during("busy") and seats >= size


def _compatible(brief, earlier, its_setting, later, setting):
    (_, one, one_group), (_, other, other_group) = earlier, later
    (start_1, room_1, staff_1), (start_2, room_2, staff_2) = its_setting, setting
    end_1, end_2 = start_1 + one["minutes"], start_2 + other["minutes"]
    other_groups = one_group and other_group and one_group != other_group
    if one["id"] in other.get("after", []) and not other_groups and start_2 < end_1:
        return False
    if one is other and one.get("simultaneous") and start_1 != start_2:
        return False
    if _are_rivals(one, other) and start_1 < end_2 and start_2 < end_1:
        return False
    share = (
        "all" in (one["audience"], other["audience"])
        or (one_group and one_group == other_group)
        or (room_1 and room_1 == room_2)
        or staff_1 & staff_2
    )
    gap = 0 if one.get("break") or other.get("break") else brief["transition_minutes"]
    return not share or end_1 + gap <= start_2 or end_2 + gap <= start_1


def _are_rivals(one, other):
    is_named = one["id"] in other.get("not_with", []) or other["id"] in one.get("not_with", [])
    return one is not other and (is_named or one.get("track", 1) == other.get("track", 2))


def _is_within_limits(brief, key, sessions, chosen):
    person = brief["resources"][key]
    work = sorted(
        (start, activity["minutes"])
        for (_, activity, _), (start, _, staff) in zip(sessions, chosen, strict=True)
        if key in staff and not activity.get("break")
    )
    in_a_day = in_a_row = end = 0
    for start, length in work:
        in_a_day = length + (in_a_day if start // DAY == end // DAY else 0)
        in_a_row = length + (in_a_row if start - end < 15 else 0)
        end = start + length
        if in_a_day > person.get("max_minutes_per_day", DAY):
            return False
        if in_a_row > person.get("max_minutes_in_a_row", DAY):
            return False
    return True
