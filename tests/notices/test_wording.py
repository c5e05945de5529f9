import re

import pytest

from mnemo import InvalidInput
from tests.events import Event, room, roster, small_brief
from tests.notices.school import LEA, NIA, PUPILS
from tests.support import SOURCES, ready_plan


def test_a_first_release_changes_nothing(school):
    reply = school.notices()
    assert (reply.messages, reply.notice) == ([], "Nobody has anything to be told.")


def test_each_person_gets_their_own_news_with_the_date_said_once(school):
    school.replace_lea()
    texts = school.texts()
    assert list(texts) == ["Léa", "Sam", *PUPILS.values()]
    assert texts["Nia Larch"] == (
        "Hello Nia Larch,\n\n"
        "Your schedule for “Open day” on Monday 15 March 2027 has changed.\n\n"
        "With Sam instead of Léa:\n- 09:00–10:00: Pottery (group A)\n\n"
        "École du Parc\ndesk@school.example"
    )
    both = "- 09:00–10:00: Pottery (group A){0}\n- 10:00–11:00: Pottery (group B){0}\n"
    assert "You now lead:\n" + both.format(", Studio") in texts["Sam"]
    assert "You no longer lead:\n" + both.format("") in texts["Léa"]
    french = school.texts(language="fr")["Nia Larch"].replace("\xa0", " ")
    assert "Votre programme pour « Open day » du lundi 15 mars 2027 a changé." in french
    assert "Avec Sam au lieu de Léa :\n- 09:00–10:00 : Pottery (groupe A)" in french


def test_a_course_says_its_one_change_once_and_its_dates_in_words(mnemo):
    days = [{"date": f"2027-03-{day:02}", "start": "09:00", "end": "10:00"} for day in (1, 8, 15)]
    brief = small_brief({"id": "python", "daily": True}, roster=roster(1), resources={"a": room()})
    course = Event(mnemo, brief | {"days": days})
    course.release()
    course.change("a", {"name": "Annex"})
    decision = course.release()["decision_id"]
    english, french = (
        mnemo.send_notices(decision, ["Guest 1"], language=each).messages[0].text
        for each in ("en", "fr")
    )
    assert english.endswith(
        "In Annex instead of Studio:\n"
        "- Monday 1 March, Monday 8 March, Monday 15 March:\n    09:00–10:00: Python"
    )
    assert "- lundi 1er mars, lundi 8 mars" in french
    assert not re.search(r"\d{4}-\d\d", english + french)


def test_a_leader_who_is_on_the_roster_gets_one_message_and_siblings_get_two(school):
    school.edit_pupil("p2", email=NIA)
    school.edit_pupil("p4", name="LÉA", email=LEA)
    school.patch({"title": "Spring day"})
    school.publish()
    messages = {each.name: each for each in school.notices().messages}
    assert messages["Léa"].audiences == ["person:lea", "person:p4"]
    assert messages["Léa"].text.count("is now called “Spring day”") == 1
    assert "LÉA" not in messages
    assert messages["Nia Larch"].recipients == messages["Omar Birch"].recipients == [NIA]


def test_a_remote_reader_has_their_own_hours(school):
    school.edit_pupil("p1", timezone="America/New_York")
    school.replace_lea()
    text = school.texts()["Nia Larch"]
    assert "- 04:00–05:00: Pottery" in text
    assert "your time zone, America/New_York" in text


def test_a_new_link_is_told_to_a_remote_reader_and_to_who_leads_them(school):
    call = {"kind": "room", "name": "Call", "online": True, "url": "https://example.org/old"}
    school.edit_pupil("p1", remote=True)
    school.patch({"resources": {"call": call}})
    school.publish()
    told = {name for name, text in school.texts().items() if call["url"] in text}
    assert told == {"Nia Larch", "Léa", "Kim"}


def test_an_id_that_passes_to_another_tells_each_only_of_their_own_place(school):
    school.edit_pupil("p1", name="Zoé Fir", email="zoe@home.example")
    messages = {each.name: each for each in school.notices().messages}
    nia, zoe = messages["Nia Larch"], messages["Zoé Fir"]
    assert (nia.recipients, zoe.recipients) == ([NIA], ["zoe@home.example"])
    assert "no longer on the list" in nia.text
    assert "You now have a place." in zoe.text
    assert "1 person joins, 1 person leaves (2 in all):" in messages["Léa"].text


def test_a_cancelled_event_is_one_sentence(school):
    school.patch({"cancelled": True})
    school.publish()
    [nia] = school.notices(audiences=["person:p1"]).messages
    assert nia.subject == "Cancelled: Open day"
    assert "“Open day” on Monday 15 March 2027 is cancelled." in nia.text
    assert "Pottery" not in nia.text


def test_a_head_count_has_one_message_with_no_address(mnemo):
    event = Event(mnemo, small_brief({"id": "talk"}, resources={"a": room()}))
    event.release()
    event.patch({"pins": {"talk": {"start": "11:00"}}})
    everyone, _room = mnemo.send_notices(event.release("repair")["decision_id"]).messages
    assert (everyone.audiences, everyone.state) == (["everyone"], "no_address")
    assert "New time:\n- 11:00–12:00 (instead of 09:00–10:00): Talk" in everyone.text


def test_a_simple_brief_is_told_too(mnemo):
    id_, plan_id = ready_plan(mnemo, event_date="2027-03-15")
    mnemo.export_workshop(plan_id)
    mnemo.correct(id_, 1, source_refs=SOURCES, patch={"capacity": 6})
    decision = mnemo.export_workshop(mnemo.prepare_workshop(id_, 2, "split").plan_id).decision_id
    assert "2 groups instead of 1" in mnemo.send_notices(decision).messages[0].text


def test_audiences_are_the_events_own_people(school):
    school.replace_lea()
    assert list(school.texts(audiences=["group:B", "Sam"])) == ["Sam", "Pia Cedar", "Rui Alder"]
    assert school.texts(audiences=["Kim"]) == {}
    for stranger in ("someone@elsewhere.example", "person:p9", "group:Z"):
        with pytest.raises(InvalidInput, match="audience"):
            school.notices(audiences=[stranger])
