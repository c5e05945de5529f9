"""What holds of a plan's file, whatever its format."""

import subprocess
import sys
from dataclasses import replace

import pytest

from mnemo import ChainBroken, InvalidInput, VersionConflict
from mnemo.core.shared_folder import Folder
from mnemo.exports.export_workshop import Export, export_workshop
from mnemo.exports.formats import registry
from mnemo.exports.formats.registry import FORMATS
from tests.events import Event
from tests.exports.files import NAMES, READABLE, Files, data_of, open_day, shown
from tests.support import ROOT, brief, dump, tamper

AUDIENCES = [
    None,
    "person:p1",
    "person:ada",
    "group:Reds",
    "room:studio",
    "session:welcome",
    "waiting_list",
]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("format", READABLE)
def test_a_file_has_the_plan_and_its_stamp(mnemo, format, language):
    simple, full = Files(Event(mnemo, brief(capacity=6)), "split"), Files(Event(mnemo, open_day()))
    for files, expected in [
        (simple, ["Planning workshop", "10:45", "11:45"]),
        (full, ["Pottery", "Great hall", "Ada Ngata", "09:15"]),
    ]:
        file = files.export(format, language=language)
        text = shown(data_of(file), format)
        release = {"en": "Release", "fr": "Édition"}[language]
        assert [
            e for e in (*expected, release, file.decision_id, file.checked_at) if e not in text
        ] == []
        assert (file.export_text is None) == (format in ("pdf", "xlsx")) == bool(file.export_base64)
        assert file.filename.endswith(f"-r1.{FORMATS[format].extension}")
        assert file.decision_id == files.export("json").decision_id


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_passes_round_the_gate(mnemo, db, format):
    event = Event(mnemo, open_day(), linked=True)
    files = Files(event)
    event.change("studio", {"name": "Kiln room"})
    before = dump(db)
    with pytest.raises(VersionConflict):
        files.export(format)
    assert dump(db) == before


@pytest.mark.parametrize("format", [*READABLE, "json"])
def test_an_audience_gets_its_own_part_and_the_stamp(mnemo, format):
    files = Files(Event(mnemo, open_day()))
    stamp = files.export(format).decision_id
    texts = {audience: files.shown(format, audience) for audience in AUDIENCES[1:]}
    assert [audience for audience, text in texts.items() if stamp not in text] == []

    def named(audience):
        return [name for name in NAMES if name in texts[audience]]

    assert named("person:p1") == NAMES[:1]
    assert named("group:Reds") == ([] if format == "text" else NAMES[:2])
    assert named("session:welcome") == NAMES
    assert named("waiting_list") == []
    for audience in ("room:studio", "person:ada"):
        assert ("Pottery" in texts[audience], "Chess" in texts[audience]) == (True, False)
    assert format in ("xlsx", "csv", "json") or named("room:studio") == []


@pytest.mark.parametrize("format", [*READABLE, "json"])
def test_a_simple_brief_is_narrowed_to_a_group(mnemo, format):
    text = Files(Event(mnemo, brief(capacity=6)), "split").shown(format, "group:2")
    assert ("11:45" in text, "10:45" in text) == (True, False)


@pytest.mark.parametrize("format", FORMATS)
def test_no_file_has_a_participants_address(mnemo, format):
    event = Event(mnemo, open_day(["Ann", "g2@example.org", "Cy <cy@example.org>", "Di"]))
    mnemo.correct(event.id, 1, source_refs=["email:G4@example.org"], patch={"title": "Fair"})
    files = Files(event)
    for audience in AUDIENCES[:5]:
        assert "example.org" not in files.shown(format, audience)


@pytest.mark.parametrize("format", READABLE)
def test_a_dropped_session_is_only_ever_said_to_be_cancelled(mnemo, format):
    event = Event(mnemo, open_day())
    event.release()
    event.patch({"activities": {"chess": None}})
    files = Files(event, "repair")
    for audience in (None, "person:p1", "group:Blues", "room:library"):
        text = files.shown(format, audience)
        assert text.count("Chess") == text.count("Cancelled: Chess")
        assert ("Cancelled: Chess" in text) == (format != "csv")


@pytest.mark.parametrize("format", READABLE)
def test_who_has_left_has_no_session(mnemo, format):
    event = Event(mnemo, open_day())
    event.release()
    event.change("roster", {"people": {"p1": {"status": "cancelled"}}})
    files = Files(event)
    assert "Pottery" not in files.shown(format, "person:p1")
    assert NAMES[0] not in files.shown(format)


@pytest.mark.parametrize("format", READABLE)
def test_a_cancelled_event_says_so(mnemo, format):
    event = Event(mnemo, open_day())
    event.release()
    event.patch({"cancelled": True})
    files = Files(event)
    for audience in (None, "person:p1", "room:studio"):
        text = files.shown(format, audience)
        assert ("CANCELLED" if format == "text" else "Open day is cancelled.") in text
        assert text.count("Pottery") == text.count("Cancelled: Pottery")


@pytest.mark.parametrize("format", READABLE)
def test_who_waits_is_listed_and_told_their_place(mnemo, format):
    event = Event(mnemo, open_day())
    event.change("hall", {"capacity": 3})
    files = Files(event, "limit")
    assert [name for name in NAMES if name in files.shown(format, "waiting_list")] == NAMES[3:]
    assert ("Waiting list (1)" if format == "csv" else "in place 1") in files.shown(
        format, "person:p4"
    )


def test_an_unknown_audience_records_nothing(mnemo, db):
    files, before = Files(Event(mnemo, open_day())), dump(db)
    with pytest.raises(InvalidInput, match="room:studio"):
        files.export("pdf", "room:studoi")
    assert dump(db) == before


def test_a_file_that_cannot_be_made_records_nothing(mnemo, db, monkeypatch):
    files, before = Files(Event(mnemo, open_day())), dump(db)
    monkeypatch.setitem(FORMATS, "pdf", FORMATS["pdf"]._replace(module="not_installed"))
    with pytest.raises(ImportError):
        files.export("pdf")
    assert dump(db) == before
    assert files.export("text").release == 1


def test_others_can_write_while_a_file_is_made(mnemo, monkeypatch):
    def render(*arguments):
        mnemo.remember("Note", "Written meanwhile", ["test:fixture"])
        return registry.render(*arguments)

    files = Files(Event(mnemo, open_day()))
    monkeypatch.setattr("mnemo.exports.export_workshop.render", render)
    monkeypatch.setattr("mnemo.exports.export_workshop.dry_run", render)
    files.export("csv")
    assert mnemo.stats().memories == 3


def test_a_shared_folder_gets_the_file_or_the_reply_says_why_not(mnemo, tmp_path):
    (folder := tmp_path / "files").mkdir()
    caller = replace(mnemo._caller, files=Folder(folder))
    request = Export.parse({"plan_id": Files(Event(mnemo, open_day())).plan_id, "format": "pdf"})
    folder.rmdir()
    unsaved = export_workshop(caller, request)
    assert (unsaved.path, unsaved.release, data_of(unsaved)[:4]) == (None, 1, b"%PDF")
    assert "is released, but" in unsaved.warnings[0]

    folder.mkdir()
    saved = export_workshop(caller, request)
    assert (saved.path, saved.warnings) == (str(folder / saved.filename), [])
    assert (folder / saved.filename).read_bytes() == data_of(saved)


def test_the_libraries_wait_until_their_format_is_asked_for():
    code = "import sys, mnemo.cli, mnemo.server.http; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"reportlab", "xlsxwriter", "jinja2", "babel"}.isdisjoint(loaded)


@pytest.mark.parametrize("format", [*READABLE, "json", "ics"])
def test_a_damaged_fact_of_the_last_release_records_nothing(mnemo, db, format):
    event = Event(mnemo, open_day())
    event.release()
    for title in ("Open day, again", "Open day, once more"):
        event.patch({"title": title})
    files = Files(event)
    tamper(db, "UPDATE entries SET header = replace(header, 'local', 'other') WHERE seq = 1")
    before = dump(db)
    with pytest.raises(ChainBroken):
        files.export(format)
    assert dump(db) == before


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("room:great HALL", "room:hall"),
        ("person:Zoe d’Aubigne", "person:p4"),
    ],
)
def test_a_name_given_as_the_audience_is_answered_with_its_key(mnemo, typed, meant):
    with pytest.raises(InvalidInput, match=f"did you mean {meant}[?]"):
        Files(Event(mnemo, open_day())).export("text", typed)


@pytest.mark.parametrize("format", READABLE)
def test_someone_who_cancelled_is_told_that_they_have_no_session(mnemo, format):
    event = Event(mnemo, open_day())
    event.release()
    event.change("roster", {"people": [{"id": "p1", "status": "cancelled"}]})
    text = Files(event).shown(format, "person:p1")
    assert ("No session." in text, "Pottery" in text) == (True, False)


def test_a_new_title_is_a_change_for_those_whom_it_concerns(mnemo):
    event = Event(mnemo, open_day())
    event.release()
    event.patch({"activities": [{"id": "chess", "title": "Draughts"}]})
    files, line = Files(event), "“Chess” is now called “Draughts”."
    concerned = [None, "person:p1", "group:Blues", "room:library"]
    for audience in [*concerned, "person:ada", "room:studio"]:
        assert files.shown("text", audience).count(line) == (audience in concerned)
    assert line in files.shown("pdf")
