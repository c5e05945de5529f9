import json

import pytest

from mnemo import InvalidInput, RuleDenied
from tests.events import Event, room, small_brief
from tests.schedules.centre import enrolled, person
from tests.teams.rules.conftest import obey, store  # noqa: F401
from tests.teams.rules.writing import rule


@pytest.fixture
def day(mnemo):
    pupils = [
        ("Léa Fictive", "5A"),
        ("Léa Fictive", "5B"),
        ("Ugo Sample", "5B"),
        ("Omar Petit", "5A"),
    ]
    brief = small_brief(
        {"id": "clay", "audience": "each_group", "led_by": ["omar"]},
        roster=enrolled(*({"name": name, "group": group} for name, group in pupils)),
        resources={"kiln": room("Four à bois"), "omar": person("Omar Haddad")},
    )
    return Event(mnemo, brief)


def test_a_name_gives_what_its_audience_gives(mnemo, day):
    plan_id = day.prepare().plan_id
    for name, audience in {
        "ugo": "person:p3",
        "Léa Fictive (5B)": "person:p2",
        "Haddad": "person:omar",
        "5a": "group:5A",
        "Groupe 5B": "group:5B",
        "salle four a bois": "room:kiln",
        "kiln": "room:kiln",
    }.items():
        by_name, by_key = (day.prepare(audience=each) for each in (name, audience))
        assert (by_name.audience, by_name.sessions) == (audience, by_key.sessions)
        file, same = (mnemo.export_workshop(plan_id, "csv", audience=a) for a in (name, audience))
        assert (file.audience, file.export_text) == (audience, same.export_text)


@pytest.mark.parametrize(
    ("name", "candidates"),
    [("Léa", ["person:p1", "person:p2"]), ("omar", ["person:omar", "person:p4"]), ("Zoé", [])],
)
def test_an_unclear_name_is_refused_and_releases_nothing(mnemo, day, name, candidates):
    plan_id = day.prepare().plan_id
    for call in (day.prepare, lambda audience: mnemo.export_workshop(plan_id, audience=audience)):
        with pytest.raises(InvalidInput) as raised:
            call(audience=name)
        [problem] = raised.value.details["problems"]
        assert [each["id"] for each in problem.get("candidates", ())] == candidates
    assert mnemo.stats().releases == 0


def test_someone_who_has_left_still_gets_their_file_by_name(mnemo, day):
    day.release()
    day.change("roster", {"people": {"p3": None}})
    decision_id = day.release()["decision_id"]
    file = mnemo.export_workshop(decision_id=decision_id, format="json", audience="Ugo")
    assert (file.audience, json.loads(file.export_text)["sessions"]) == ("person:p3", [])


def test_rules_see_the_audience_and_not_the_name(mnemo, day, obey):  # noqa: F811
    obey(rule("deny", "export_workshop", ("arguments.audience", "equals", "group:5A")))
    with pytest.raises(RuleDenied):
        mnemo.export_workshop(day.prepare().plan_id, audience="Group 5a")
