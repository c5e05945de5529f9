"""A released day with two groups, in which everything private is easy to look for."""

from tests.events import DAY, Event, room, small_brief

PUPILS = {"p1": "Nia Larch", "p2": "Omar Birch", "p3": "Pia Cedar", "p4": "Rui Alder"}
NIA, OMAR, PIA, RUI = (f"{name.split()[0].lower()}@home.example" for name in PUPILS.values())
LEA, SAM, KIM = (f"{name}@school.example" for name in ("lea", "sam", "kim"))


def _leader(name, email):
    person = {"schema": "resource-v1", "kind": "person", "tags": ["secret-skill"]}
    return person | {"name": name, "email": email}


def brief():
    people = [
        {"id": id_, "name": name, "email": email, "group": group, "tags": ["secret-tag"]}
        for (id_, name), email, group in zip(
            PUPILS.items(), (NIA, OMAR, PIA, RUI), "AABB", strict=True
        )
    ]
    resources = {
        "studio": room(),
        "lab": room("Lab"),
        "lea": _leader("Léa", LEA),
        "sam": _leader("Sam", SAM),
        "kim": _leader("Kim", KIM),
    }
    pottery = {"id": "pottery", "audience": "each_group", "rooms": ["studio"], "led_by": ["lea"]}
    robots = {"id": "robots", "audience": "each_group", "rooms": ["lab"], "led_by": ["kim"]}
    return small_brief(
        pottery | {"notes": "secret-note", "materials": ["secret-clay"]},
        robots,
        roster={"schema": "roster-v1", "people": people},
        resources=resources,
        organiser={"name": "École du Parc", "contact": "desk@school.example"},
    )


class School(Event):
    def __init__(self, mnemo):
        super().__init__(mnemo, brief(), linked=True)
        self.publish()

    def publish(self, strategy=None):
        self.decision = self.release(strategy)["decision_id"]

    def edit_activity(self, id_, **fields):
        self.patch({"activities": {id_: fields}})
        self.publish()

    def edit_pupil(self, id_, **fields):
        self.change("roster", {"people": {id_: fields}})
        self.publish()

    def replace_lea(self):
        absence = {"start": f"{DAY}T00:00", "end": f"{DAY}T24:00", "reason": "secret-illness"}
        self.change("lea", {"busy": {"add": [absence]}})
        self.patch({"activities": {"pottery": {"led_by": ["sam"]}}})
        self.publish("repair")

    def notices(self, **arguments):
        return self.mnemo.send_notices(self.decision, **arguments)

    def texts(self, **arguments):
        return {each.name: each.text for each in self.notices(**arguments).messages}

    def states(self, **arguments):
        return {each.name: each.state for each in self.notices(**arguments).messages}
