"""A file for an audience holds nothing that is the organiser's."""

from itertools import product

import pytest

from mnemo.errors import InvalidInput
from mnemo.exports.formats.kinds import KINDS
from mnemo.exports.formats.registry import FORMATS
from tests.events import Event, away
from tests.exports.files import NAMES, READABLE, Files, open_day
from tests.support import brief

SOURCE = "phone:Wim Oduya 06 00 00 00 00 has measles"


@pytest.mark.parametrize("format", FORMATS)
def test_no_source_title_hash_or_reason_reaches_an_audience(mnemo, format):
    event = Event(mnemo, open_day(), linked=True)
    event.release()
    absence = away("11:50", "12:00")
    absence["busy"]["add"][0]["reason"] = "Dialysis"
    mnemo.correct(
        event.links["ada"], 1, title="Ada, on probation", source_refs=[SOURCE], patch=absence
    )
    mnemo.correct(event.id, 1, title="Loss-making", source_refs=[SOURCE], patch={"title": "Fair"})
    simple = Event(mnemo, brief(capacity=6))
    mnemo.correct(simple.id, 1, source_refs=[SOURCE], patch={"title": "Drawing"})
    audiences = ["person:p1", "person:ada", "group:Reds", "room:hall", "session:welcome"]
    for each, strategy, readers in [
        (event, None, [*audiences, "waiting_list"]),
        (simple, "split", ["group:2"]),
    ]:
        files, basis = Files(each, strategy), each.prepare(strategy).basis
        private = ["Oduya", "probation", "Loss-making", "Dialysis"]
        private += [value for item in basis for value in (item.memory_id, item.entry_hash)]
        for audience in readers:
            text = files.shown(format, audience)
            assert [word for word in private if word in text] == []
            assert files.export("json").decision_id in text.replace(" ", "")
        assert SOURCE in files.shown("text")
        assert basis[0].entry_hash in files.shown("json")


REDS, EVERYONE = set(NAMES[:2]), set(NAMES)
# Whom each audience may see named: a leader, a room and a session have those who sit there.
MAY_NAME = {
    None: EVERYONE,
    "person:p1": {NAMES[0]},
    "group:Reds": REDS,
    "person:ada": REDS,
    "room:studio": REDS,
    "session:pottery/Reds": REDS,
    "waiting_list": set(),
}


@pytest.mark.parametrize("document", [None, *KINDS])
def test_no_document_tells_an_audience_what_is_not_theirs(mnemo, document):
    content = open_day(pins=[{"session": "pottery/Blues", "cancelled": True}])
    for number, person in enumerate(content["roster"]["people"]):
        person |= {"email": f"pupil{number}@mailbox.example", "tags": ["Asthma"]}
    content["activities"][0] |= {"notes": "Doorcode", "materials": ["Epipen"]}
    content["resources"]["ada"] |= {"email": "ada@mailbox.example"}
    event = Event(mnemo, content, linked=True)
    event.release()
    absence = away("11:50", "12:00")
    absence["busy"]["add"][0]["reason"] = "Dialysis"
    mnemo.correct(event.links["ada"], 1, source_refs=[SOURCE], patch=absence)
    event.change("studio", {"name": "Kiln room", "url": "https://meet.example/Passcode"})
    files, made = Files(event), set()
    for audience, format in product(MAY_NAME, FORMATS):
        try:
            text, refusal = files.shown(format, audience, document=document), ""
        except InvalidInput as error:
            text = refusal = error.message
        assert not refusal or f"document {document}" in refusal
        made |= set() if refusal else {format}
        private = {"mailbox", "Asthma", "Dialysis"} | (EVERYONE - MAY_NAME[audience])
        if audience or document:
            private |= {"Oduya"}
        if audience or document not in (None, "run_sheet"):
            private |= {"Doorcode", "Epipen"}
        if (document, audience) == ("programme", None):
            private |= {*EVERYONE, "Passcode"}
        assert {word for word in private if word in text} == set(), (audience, format)
    assert made == set(FORMATS if document in (None, "programme") else KINDS[document].formats)


def test_an_audiences_data_names_only_the_resources_of_its_sessions(mnemo):
    text = Files(Event(mnemo, open_day())).shown("json", "room:library")
    assert ("Library" in text, "Ada Ngata" in text) == (True, False)


def test_a_participant_whose_id_is_a_trainers_key_is_not_taken_for_them(mnemo):
    content = open_day()
    content["roster"]["people"][0]["id"] = "ada"
    event = Event(mnemo, content)
    event.release()
    event.change("studio", {"name": "Kiln room"})
    notices, files = {n.audience: n.text for n in event.prepare().notices}, Files(event)
    assert (notices["staff:ada"].count("Pottery"), "person:ada" in notices) == (2, False)
    for format in (*READABLE, "ics"):
        pupil, trainer = (files.shown(format, f"{kind}:ada") for kind in ("person", "staff"))
        assert ("Chess" in pupil, "Blues" in pupil, NAMES[1] in pupil) == (True, False, False)
        assert ("Chess" in trainer, "Blues" in trainer) == (False, True)
