"""A conference's rooms and blocks by a plain CP-SAT model, which gives talks no times."""

from collections import defaultdict
from datetime import datetime, timedelta

from ortools.sat.python import cp_model

from bench.events import Fields

Block = tuple[str, str]


def allot(brief: Fields, blocks: list[Block]) -> bool:
    """Give each talk a block, and each track one room in each of its blocks, if possible."""
    model, resources = cp_model.CpModel(), brief["resources"]
    rooms = [key for key, each in resources.items() if each["kind"] == "room"]

    def is_free(key: str, block: Block) -> bool:
        busy = resources[key].get("busy", ())
        return not any(each["start"] < block[1] and block[0] < each["end"] for each in busy)

    tags = {talk["track"]: set(talk["room_tags"]) for talk in brief["activities"]}
    in_room, of_track = defaultdict(list), defaultdict(list)
    for track, wanted in tags.items():
        for room in (key for key in rooms if wanted <= set(resources[key].get("tags", ()))):
            for block in (block for block in blocks if is_free(room, block)):
                has = model.new_bool_var("")
                in_room[room, block].append(has)
                of_track[track, block].append(has)
    for flags in (*in_room.values(), *of_track.values()):
        model.add_at_most_one(flags)

    filled, spoken = defaultdict(list), defaultdict(list)
    for talk in brief["activities"]:
        possible = (b for b in blocks if all(is_free(key, b) for key in talk["needs"]))
        is_in = {block: model.new_bool_var("") for block in possible}
        model.add_exactly_one(is_in.values())
        for block, there in is_in.items():
            filled[talk["track"], block].append(talk["minutes"] * there)
            for key in talk["needs"]:
                spoken[key, block].append(talk["minutes"] * there)
    for (track, block), minutes in filled.items():
        model.add(sum(minutes) <= _length(block) * sum(of_track[track, block]))
    for (_, block), minutes in spoken.items():
        model.add(sum(minutes) <= _length(block))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = 60
    return solver.solve(model) == cp_model.OPTIMAL


def _length(block: Block) -> int:
    start, end = map(datetime.fromisoformat, block)
    return (end - start) // timedelta(minutes=1)
