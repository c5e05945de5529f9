"""A session that loses its only room is told of the others."""

from tests.events import away, room, small_brief


def talk(id_, where):
    return {"id": id_, "audience": "open", "expected": 15, "rooms": [where]}


def test_only_rooms_that_could_take_the_session_are_named_and_moving_to_one_works(event):
    rooms = {key: room(key.title()) for key in ("lost", "used", "shut", "spare")}
    rooms |= {"tiny": room("Tiny", capacity=5), "web": room("Web", online=True)}
    day = event(
        small_brief(talk("bees", "lost"), talk("ants", "used"), end="10:00", resources=rooms)
    )
    day.release()
    day.change("shut", away("09:30"))
    day.change("lost", away())
    assert [reason for reason in day.prepare().reasons if "keep its time" in reason] == [
        "Bees can keep its time if you move it to a room that is free then: Spare."
    ]
    day.patch({"pins": {"bees": {"room": "spare"}}})
    assert day.release()["by_id"]["bees"]["start"] == "09:00"


def test_a_collision_is_said_once(event):
    pins = [{"session": "bees", "start": "09:00"}, {"session": "ants", "start": "10:00"}]
    talks = talk("bees", "hall"), talk("ants", "hall")
    day = event(small_brief(*talks, pins=pins, resources={"hall": room()}))
    day.release()
    day.patch({"delays": [{"session": "bees", "minutes": 15}]})
    assert sum("runs into" in reason for reason in day.prepare().reasons) == 1
