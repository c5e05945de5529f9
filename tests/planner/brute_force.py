"""Small random briefs, and every timetable that they allow, found by trying them all.

The rules are written again here, from the brief's JSON, with nothing from the planner.
"""

from itertools import combinations, product

DATE = "2027-03-15"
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


def timetables(brief):
    """Each as `{session id: (start, room, staff)}`."""
    sessions = [
        (f"{activity['id']}/{group}" if group else activity["id"], activity, group)
        for activity in brief["activities"]
        for group in (("1", "2") if activity["audience"] == "each_group" else (None,))
    ]
    settings = [list(_settings(brief, activity)) for _, activity, _ in sessions]

    def extend(chosen):
        if len(chosen) == len(sessions):
            yield {session[0]: setting for session, setting in zip(sessions, chosen, strict=True)}
            return
        for setting in settings[len(chosen)]:
            placed = zip(sessions, chosen, strict=False)
            if all(_compatible(brief, *other, sessions[len(chosen)], setting) for other in placed):
                yield from extend([*chosen, setting])

    return extend([])


def _settings(brief, activity):
    day, length = brief["days"][0], activity["minutes"]
    window = day | activity.get("within", {})
    size = {"all": 8, "each_group": 4, "open": activity.get("expected", 0)}[activity["audience"]]
    rooms = activity.get("rooms", [] if activity.get("break") else ["A", "B"]) or [None]
    starts = range(
        minutes(window["start"]), min(map(minutes, (day["end"], window["end"]))) - length + 1, STEP
    )
    for start, room, leader in product(starts, rooms, activity.get("led_by", [None])):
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
    share = (
        "all" in (one["audience"], other["audience"])
        or (one_group and one_group == other_group)
        or (room_1 and room_1 == room_2)
        or staff_1 & staff_2
    )
    gap = 0 if one.get("break") or other.get("break") else brief["transition_minutes"]
    return not share or end_1 + gap <= start_2 or end_2 + gap <= start_1


def random_choices(chance):
    ids = list("abcd")[: chance.randint(3, 4)]
    activities = [
        {
            "id": id_,
            "title": id_.upper(),
            "minutes": 30,
            "audience": "choice",
            "max_size": chance.randint(1, 4),
        }
        for id_ in ids
    ]
    for activity in activities:
        extras = {"min_size": min(2, activity["max_size"]), "max_runs": 1, "only_tags": ["t"]}
        activity |= {name: value for name, value in extras.items() if chance.random() < 0.25}
    people = [
        {
            "id": f"p{n}",
            "choices": chance.sample(ids, chance.randrange(4)),
            "tags": ["t"] * chance.randrange(2),
        }
        for n in range(4)
    ]
    apart = [["p0", "p1"]] * chance.randrange(2)
    return {
        "schema": "workshop-brief-v2",
        "title": "Random",
        "timezone": "Europe/Paris",
        "days": [{"date": DATE, "start": "09:00", "end": "12:00"}],
        "rounds": [{"date": DATE, "start": start} for start in ("09:00", "10:00")],
        "activities": activities,
        "roster": {"people": people, "apart": apart, "ranked": chance.random() < 0.8},
    }


def best_rank_sum(brief):
    activities, roster = {a["id"]: a for a in brief["activities"]}, brief["roster"]

    def rank(person, id_):
        ranks = {c: n if roster["ranked"] else 1 for n, c in enumerate(person["choices"], 1)}
        return ranks.get(id_, max(ranks.values(), default=-1) + 1)

    def days_of(person):
        allowed = [id_ for id_, a in activities.items() if person["tags"] or "only_tags" not in a]
        return [day for pair in combinations(allowed, 2) for day in (pair, pair[::-1])]

    def holds(days):
        for id_, activity in activities.items():
            sizes = [n for n in (sum(day[r] == id_ for day in days) for r in (0, 1)) if n]
            if len(sizes) > activity.get("max_runs", 2):
                return False
            if any(not activity.get("min_size", 1) <= n <= activity["max_size"] for n in sizes):
                return False
        return not roster["apart"] or all(days[0][r] != days[1][r] for r in (0, 1))

    seatings = filter(holds, product(*map(days_of, roster["people"])))
    sums = (
        sum(rank(p, id_) for p, day in zip(roster["people"], days, strict=True) for id_ in day)
        for days in seatings
    )
    return min(sums, default=None)
