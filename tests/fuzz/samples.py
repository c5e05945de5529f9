"""Valid input that uses every field, and is small enough to plan in a moment. All is fictional."""

from tests.calendars import ics, meeting, vevent
from tests.events import DAY, room, small_brief
from tests.support import brief

MORNING = {"start": f"{DAY}T09:00", "end": f"{DAY}T09:30"}
ROOM = room(
    tags=["sink"],
    timezone="Europe/London",
    open=[{"weekdays": ["mon", "tue"], "start": "07:00", "end": "18:00"}],
    busy=[MORNING | {"reason": "Cleaning"}],
    exceptions=[MORNING | {"capacity": 2}],
)
TRAINER = {"schema": "resource-v1", "kind": "person", "name": "Léa", "busy": [MORNING]}
ROSTER = {
    "schema": "roster-v1",
    "name": "Year 9",
    "ranked": True,
    "apart": [["p1", "p2"]],
    "people": [
        {"id": "p1", "name": "Zoé Roy", "email": "z@example.org", "choices": ["Clay", "Yoga"]},
        {"id": "p2", "name": "Sam Li", "group": "Red", "tags": ["older"], "choices": ["Yoga"]},
        {"id": "p3", "name": "Ana Gil", "group": "Blue", "status": "attending"},
        {"id": "p4", "name": "Tom Fay", "status": "cancelled"},
    ],
    "read_with": {"columns": {"Pupil": "name"}, "activities": ["Clay"], "sheet": "One"},
}
ROTATION = small_brief(
    {"id": "hello", "minutes": 15, "within": {"date": DAY, "start": "09:00", "end": "11:00"}},
    {"id": "clay", "minutes": 30, "audience": "each_group", "rooms": ["studio"], "led_by": ["lea"]},
    {"id": "tea", "minutes": 10, "break": True, "daily": True, "rooms": [], "optional": True},
    {"id": "talk", "minutes": 20, "min_minutes": 10, "audience": "open", "expected": 5},
    groups=2,
    step_minutes=15,
    transition_minutes=5,
    resources={"studio": ROOM, "hall": room("Hall"), "lea": TRAINER},
    pins=[{"session": "hello", "date": DAY, "start": "09:00", "room": "hall"}],
    cancelled=False,
)
CHOICES = small_brief(
    {"id": "clay", "audience": "choice", "max_size": 2, "min_size": 1, "room_tags": ["sink"]},
    {"id": "yoga", "audience": "choice", "max_runs": 1, "only_tags": [], "needs": ["lea"]},
    {"id": "end", "minutes": 15, "after": ["clay"]},
    roster=ROSTER,
    rounds=[{"date": DAY, "start": "10:30"}],
    resources={"studio": ROOM, "hall": room("Hall"), "lea": TRAINER},
)
NIGHT = small_brief({"id": "stars"}, start="22:00", end="03:00")
CALENDAR = {
    "schema": "calendar-v1",
    "events": [
        {"zone": "Europe/Paris", "length": "PT1H", "starts": [f"{DAY}T09:00"]},
        {
            "zone": "Office",
            "length": "P1D",
            "starts": ["2027-01-05"],
            "rule": "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU;COUNT=30",
            "skipped": ["2027-01-19"],
            "since": "2027-01-05T00:00",
            "before": "2027-12-01T00:00",
            "shift": 3600,
        },
    ],
    "zones": {
        "Office": [
            {
                "starts": ["1970-03-29T02:00"],
                "rule": "FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU",
                "offset_from": 3600,
                "offset_to": 7200,
            }
        ]
    },
    "unread": 0,
}
BRIEFS = [brief(), brief(capacity=6), ROTATION, CHOICES, NIGHT]

PATCHES = [
    {"resources": {"lea": {"busy": {"add": [MORNING | {"end": f"{DAY}T11:00"}]}}}},
    {"resources": {"studio": {"capacity": 1, "busy": {"remove": [{"reason": "Cleaning"}]}}}},
    {"activities": {"clay": {"minutes": 50, "title": "Pots"}, "new": {"title": "N", "minutes": 5}}},
    {"activities": [{"id": "clay", "rooms": {"add": "hall"}}], "pins": None},
    {"roster": {"people": {"p3": None, "p1": {"status": "cancelled"}, "p9": {"name": "Eve"}}}},
    {"days": [{"date": "2027-03-22", "start": "09:00", "end": "12:00"}]},
    {"delays": {"add": [{"session": "hello", "minutes": 10}]}},
    {"cancelled": True, "title": "Called off", "timezone": "Europe/Paris"},
]

AGENDAS = [
    "Title,Duration,Speakers,Room,Date,Start,End,Max\n"
    "Welcome,15 min,Léa Roy,Hall,2027-03-15,09:00,09:15,20\n"
    "Clay,1h30,Sam Li; Ana Gil,Studio,15/03/2027,9h30,11h00,12\n"
    "Lunch,0:45,,,15 March 2027,12:00 PM,12:45 PM,\n",
    "N°;Titre;Durée;Pause\n1;Accueil;20;5\n2;Poterie;1,5 h;10\n3;Bilan;10;0\n",
]
FRAB_XML = """<?xml version="1.0"?>
<schedule>
<day date="2027-03-15">
<room name="Hall">
<event><date>2027-03-15T09:00:00+01:00</date><duration>01:15</duration><title>Clay</title>
<track>Crafts</track><persons><person>Léa Roy</person><person>Sam Li</person></persons></event>
<event><start>11:00</start><duration>00:30</duration><title>Yoga &amp; tea</title></event>
</room>
</day>
</schedule>"""
_ZONE = """BEGIN:VTIMEZONE TZID:Office
BEGIN:STANDARD DTSTART:16011028T030000 RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
TZOFFSETFROM:+0200 TZOFFSETTO:+0100 END:STANDARD
BEGIN:DAYLIGHT DTSTART:19700329T020000 RDATE:20270328T020000
TZOFFSETFROM:+0100 TZOFFSETTO:+0200 END:DAYLIGHT END:VTIMEZONE"""
CALENDARS = [
    ics(*components).decode()
    for components in (
        [*_ZONE.split(), meeting("20270301T090000", "RRULE:FREQ=DAILY;COUNT=20", zone="Office")],
        [
            meeting(
                "20270104T090000",
                "UID:a",
                "RRULE:FREQ=WEEKLY;INTERVAL=1;BYDAY=MO;UNTIL=20271231T000000Z;WKST=SU",
                "EXDATE;TZID=Europe/Paris:20270111T090000,20270118T090000",
                "RDATE;VALUE=PERIOD:20270316T090000Z/PT2H,20270317T090000Z/20270317T100000Z",
            ),
            meeting(
                "20270201T100000",
                "UID:a",
                "SEQUENCE:2",
                "RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=Europe/Paris:20270201T090000",
            ),
        ],
        [
            "X-WR-TIMEZONE:Europe/Paris",
            vevent("DTSTART;VALUE=DATE:20270314", "DTEND;VALUE=DATE:20270315", "TRANSP:OPAQUE"),
            meeting("20200106T090000", "RRULE:FREQ=MONTHLY;BYDAY=MO,TU;BYSETPOS=3;BYHOUR=9"),
            meeting("20200106T090000", "RRULE:FREQ=YEARLY;BYWEEKNO=11;BYYEARDAY=74;BYMONTHDAY=15"),
            meeting("20270315T060000", "RRULE:FREQ=HOURLY;INTERVAL=5;BYMINUTE=30", zone="GMT+0200"),
            "BEGIN:VFREEBUSY\r\nFREEBUSY:20270315T080000Z/PT1H\r\nEND:VFREEBUSY",
        ],
    )
]
NOTES = [
    "The hall seats 40 people and costs 1,200.50 € a day, from 9:00 to 17:30 on 2027-03-15.",
    "La salle B12 n'est pas libre le 15 mars 2027 à 9h30 ; le code est 4711, pour 2 h 30.",
    "Léa arrives on March 15th at 3 pm with twenty-two laptops. Call +33 6 12 34 56 78.",
    '{"room": "Hall", "seats": 40, "price": 12.5, "opens": "09:00", "date": "15/03/2027"}',
]

RULES = """\
- name: Salle d’été
  priority: -5
  triggers: {tools: "*"}
  conditions:
    - &writer {field: actor.role, operator: ">=", value: editor}
    - {field: memory.content, operator: matches, value: ["*a*e*", "{*"]}
  actions: [{type: warn, message: "Mind the 2 steps."}]
- name: Sizes
  description: >
    Seats and dates.
  triggers:
    tools: [correct]
  conditions:
    - *writer
    - {field: change.after, operator: greater_than, value: 10.5}
    - {field: arguments.patch, operator: contains, value: capacity}
    - {field: previous.content.busy.*.date, operator: at_most, value: 2027-03-15}
  actions: [require_review]
---
name: Fresh
triggers: {tools: [record_decision, export_workshop]}
conditions:
  - {field: basis.age_days, operator: less_than, value: 30}
  - {field: basis.trust, operator: at_most, value: corroborated}
  - {field: basis.tags, operator: not_in, value: [old, "007"]}
actions: [{type: warn}]
"""
