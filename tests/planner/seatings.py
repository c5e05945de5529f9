"""Small random briefs with rounds, and every seating that they allow, found by trying them all.

The rules and goals are written again here, from the brief's JSON, with nothing from the planner.
A seating gives each person an activity for each of the two rounds. A long one fills both.
"""

from collections import Counter
from itertools import permutations, product

DATE = "2027-03-15"
SHORT, LONG = 30, 90


def random_brief(chance):
    def some(share, **fields):
        return {name: value for name, value in fields.items() if chance.random() < share}

    def choices():
        listed = chance.sample(ids, chance.randrange(len(ids) + 1))
        return [listed[:2], *listed[2:]] if listed and chance.random() < 0.3 else listed

    ids = list("abcd")[: chance.randint(3, 4)]
    activities = [
        {"id": id_, "title": id_.upper(), "minutes": SHORT, "audience": "choice"}
        | {"max_size": chance.randint(2, 4)}
        | some(0.15, min_size=2, max_runs=1, only_tags=["t"], minutes=LONG)
        for id_ in ids
    ]
    people = [
        {"id": f"p{n}", "choices": choices()}
        | some(0.7, tags=["t"])
        | some(0.15, never=[chance.choice(ids)], remote=True)
        for n in range(4)
    ]
    rooms = {key: {"kind": "room", "name": key, "capacity": chance.randint(1, 3)} for key in "XYZ"}
    rooms["Z"] |= some(0.4, online=True)
    pin = {"session": f"{chance.choice(ids)}/1", "people": [chance.choice(people)["id"]]}
    return {
        "schema": "workshop-brief-v2",
        "title": "Random",
        "timezone": "Europe/Paris",
        "days": [{"date": DATE, "start": "09:00", "end": "11:00"}],
        "rounds": [{"date": DATE, "start": start} for start in ("09:00", "10:00")],
        "activities": activities,
        "roster": {"people": people, "ranked": chance.random() < 0.8}
        | some(0.4, apart=[["p0", "p1"]], together=[["p1", "p2", "p3"][: chance.randint(2, 3)]]),
        **some(0.4, resources=rooms),
        **some(0.25, min_choices=2, pins=[pin]),
    }


def seating_in(plan):
    """Return a plan's seating, as `{person: (first activity, second activity)}`."""
    days = {person: [] for person in plan.placed}
    for slot in plan.sessions:
        for person in slot.people:
            days[person] += [slot.activity] * (2 if slot.ends - slot.starts == LONG else 1)
    return {person: tuple(day) for person, day in days.items()}


def seatings(brief):
    people = brief["roster"]["people"]
    for days in product(*(_days_of(brief, person) for person in people)):
        if _holds(brief, people, days):
            yield {person["id"]: day for person, day in zip(people, days, strict=True)}


def cost(brief, seating):
    """Return the goals of a first plan, in their order."""
    people = brief["roster"]["people"]
    unlisted = ranks = ties = 0
    for index, person in enumerate(people):
        listed, day = _ranks_of(brief, person), seating[person["id"]]
        own = [listed.get(id_, max(listed.values(), default=-1) + 1) for id_ in day]
        is_protected = len(listed) >= brief.get("min_choices", 1)
        outside = is_protected * sum(id_ not in listed for id_ in day)
        unlisted += outside
        ranks += sum(own) ** 3 + sum(rank**3 for rank in own)
        ties += (len(people) - index) * (sum(own) + outside)
    parted = sum(
        len({seating[person][index] for person in friends}) - 1
        for friends in brief["roster"].get("together", [])
        for index in (0, 1)
    )
    sizes = Counter(run for day in seating.values() for run in enumerate(day))
    return unlisted, ranks, parted, sum(size**2 for size in sizes.values()), ties


def _ranks_of(brief, person):
    tiers = [tier if isinstance(tier, list) else [tier] for tier in person["choices"]]
    is_ranked = brief["roster"]["ranked"]
    return {id_: n if is_ranked else 1 for n, tier in enumerate(tiers, 1) for id_ in tier}


def _days_of(brief, person):
    pinned = [pin["session"][0] for pin in brief.get("pins", []) if person["id"] in pin["people"]]

    def may_take(activity):
        has_tags = "tags" in person or "only_tags" not in activity
        return activity["id"] in pinned or (has_tags and [activity["id"]] != person.get("never"))

    short, long = (
        [a["id"] for a in brief["activities"] if a["minutes"] == minutes and may_take(a)]
        for minutes in (SHORT, LONG)
    )
    days = [*permutations(short, 2), *zip(long, long, strict=True)]
    return [day for day in days if pinned in ([], [day[0]])]


def _holds(brief, people, days):
    by_id = {person["id"]: day for person, day in zip(people, days, strict=True)}
    for one, other in brief["roster"].get("apart", []):
        if any(by_id[one][index] == by_id[other][index] for index in (0, 1)):
            return False
    runs = []
    for activity in brief["activities"]:
        fills = [{0, 1}] if activity["minutes"] == LONG else [{0}, {1}]
        own = [
            (rounds, inside)
            for rounds in fills
            for held in [[day[min(rounds)] == activity["id"] for day in days]]
            if (inside := [person for person, is_in in zip(people, held, strict=True) if is_in])
        ]
        sizes = range(activity.get("min_size", 1), activity["max_size"] + 1)
        if len(own) > activity.get("max_runs", 2) or any(len(run[1]) not in sizes for run in own):
            return False
        runs += own
    return "resources" not in brief or _find_rooms(brief["resources"].values(), runs, [])


def _find_rooms(rooms, runs, taken):
    if not runs:
        return True
    (rounds, inside), *rest = runs
    on_site = sum("remote" not in person for person in inside)
    return any(
        _find_rooms(rooms, rest, [*taken, *((room, index) for index in rounds)])
        for room in rooms
        if not any((room, index) in taken for index in rounds)
        if (len(inside) if "online" in room else on_site) <= room["capacity"]
        if not ("online" in room and on_site)
    )
