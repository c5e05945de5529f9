"""Kinds, tags and weights, and what time does to them."""

import json
from base64 import b64decode
from datetime import datetime, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest

from mnemo import InvalidInput, Mnemo, clock
from mnemo.core.queries.trust import allowed, weight
from mnemo.store.log import read_version
from tests.events import room, small_brief
from tests.support import SOURCES, brief, legacy_file, query, verified

START = datetime.fromisoformat("2026-01-05T12:00Z")
TRAITS = {"kind": "procedure", "tags": ["Été"], "confidence": 0.6, "importance": 0.9}


@pytest.fixture(autouse=True)
def go_to_day(monkeypatch):
    def go_to_day(day):
        monkeypatch.setattr(clock, "now", lambda: START + timedelta(days=day))

    go_to_day(0)
    return go_to_day


def note(mnemo, **traits):
    return mnemo.remember("Keys", "At reception.", SOURCES, **traits).memory_id


def traits_of(mnemo, memory_id):
    return mnemo.get_memory(memory_id).model_dump(include=set(TRAITS))


def weight_of(mnemo, memory_id):
    with mnemo._caller.tenant.read() as log:
        entry = log.latest(memory_id)
        return weight(log, entry, read_version(entry))


def test_a_body_without_traits_is_written_as_before(mnemo, db):
    note(mnemo, kind="fact", tags=[], confidence=1)
    written = '{"title":"Keys","content":"At reception.","source_refs":["test:fixture"]}'
    assert query(db, "SELECT body FROM bodies") == [(written,)]


def test_traits_last_until_they_are_changed(mnemo, db):
    id_ = note(mnemo, **TRAITS | {"tags": [" Été ", "ete"]})
    mnemo.correct(id_, 1, "At the lodge.", SOURCES)
    mnemo.forget(id_, 2, "Closed.")
    mnemo.correct(id_, 3, "At the gate.", SOURCES)
    copy = mnemo.remember(source_refs=SOURCES, copy_of=id_, importance=0).memory_id
    assert (traits_of(mnemo, id_), traits_of(mnemo, copy)) == (TRAITS, TRAITS | {"importance": 0})
    cleared = {"kind": "fact", "tags": [], "confidence": 1}
    mnemo.correct(id_, 4, "At the gate.", SOURCES, **cleared)
    assert traits_of(mnemo, id_) == TRAITS | cleared
    assert verified(db).ok


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("kind", "rumour"),
        ("tags", [" "]),
        ("tags", 3),
        ("confidence", 80),
        ("confidence", float("nan")),
        ("importance", True),
        ("importance", "high"),
    ],
)
def test_a_bad_trait_is_named(mnemo, name, value):
    with pytest.raises(InvalidInput, match=name):
        note(mnemo, **{name: value})


def test_filters_combine(mnemo):
    note(mnemo)
    note(mnemo, tags=["Été", "venue"])
    note(mnemo, kind="event", tags="venue")
    mnemo.confirm(note(mnemo, kind="event"), 1, ["call:lou"])
    with mnemo._caller.tenant.read() as log:
        assert allowed(log, None, [], False) is None
        assert allowed(log, "fact", None, False) & {1, 2, 3, 4} == {1, 2}
        assert allowed(log, None, ["VENUE"], False) == {2, 3}
        assert allowed(log, None, ["venue", "ete"], False) == {2}
        assert allowed(log, "fact", ["venue"], False) == {2}
        assert allowed(log, "event", None, True) == {4}
        assert allowed(log, "procedure", None, False) == set()


@pytest.mark.parametrize(("kind", "days"), [("event", 30), ("fact", 90), ("procedure", 365)])
def test_freshness_halves_by_kind_and_a_confirmation_renews_it(mnemo, go_to_day, kind, days):
    id_ = note(mnemo, kind=kind)
    for day, expected in [(-5, (1, "hot")), (days, (0.5, "warm")), (2 * days, (0.25, "cold"))]:
        go_to_day(day)
        hit = mnemo.get_memory(id_)
        assert (hit.freshness, hit.tier) == expected
    done = mnemo.confirm(id_, 1, SOURCES)
    hit = mnemo.get_memory(id_)
    assert (hit.freshness, hit.tier, hit.confirmed_at) == (1, "hot", done.confirmed_at)


def test_an_upgraded_version_ages_from_its_own_date(tmp_path, go_to_day):
    go_to_day(730)
    with Mnemo(legacy_file(tmp_path, "v1.2")) as upgraded:
        assert {hit.tier for hit in upgraded.list_memories().results} == {"cold"}


def test_weight_is_gentle(mnemo, go_to_day):
    worst, old = note(mnemo, confidence=0, importance=0), note(mnemo)
    go_to_day(5000)
    plain, used, best = note(mnemo), note(mnemo), note(mnemo, importance=1)
    for id_ in used, *[best] * 20:
        mnemo.record_decision("Fetch them", [mnemo.get_memory(id_)])
    weights = [weight_of(mnemo, id_) for id_ in (worst, old, plain, used, best)]
    assert weights == sorted(set(weights))
    assert (weights[0], weights[2]) == (0.75, 1)
    assert weights[-1] < 1.2
    assert mnemo.recall("keys", 5).count == 5


@pytest.mark.parametrize(("language", "date"), [("en", "5 January 2026"), ("fr", "5 janvier 2026")])
def test_a_checklist_names_old_facts_at_any_depth(mnemo, go_to_day, language, date):
    count = mnemo.remember("Head count", "Twelve.", SOURCES)
    go_to_day(180)
    id_ = mnemo.remember("Brief", brief(), SOURCES, based_on=[count]).memory_id
    prepared = mnemo.prepare_workshop(id_, 1, language=language)
    [item] = [item for item in prepared.checklist if date in item]
    assert "Head count" in item
    assert f"[ ] {item}" in mnemo.export_workshop(prepared.plan_id, "text", language).export_text
    mnemo.confirm(count.memory_id, 1, ["call:lou"])
    assert date not in mnemo.export_workshop(prepared.plan_id, "text", language).export_text


def test_the_organisers_files_name_an_old_room_and_no_one_elses_do(mnemo, go_to_day):
    studio = mnemo.remember("Studio details", room(), SOURCES).memory_id
    go_to_day(200)
    event = small_brief({"id": "talk", "rooms": ["studio"]}, resources={"studio": studio})
    prepared = mnemo.prepare_workshop(mnemo.remember("Day", event, SOURCES).memory_id, 1)
    item = prepared.checklist[0]
    assert "Studio details" in item

    def exported(format, **options):
        return mnemo.export_workshop(prepared.plan_id, format, **options)

    assert json.loads(exported("json").export_text)["due_a_check"] == [item]
    for format in "text", "markdown", "html":
        assert item in exported(format).export_text
        assert item not in exported(format, audience="room:studio").export_text
    with ZipFile(BytesIO(b64decode(exported("xlsx").export_base64))) as book:
        assert item in book.read("xl/sharedStrings.xml").decode()
    assert b"Facts to check" in b64decode(exported("pdf").export_base64)
