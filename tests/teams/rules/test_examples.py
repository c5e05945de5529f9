"""Each rule in examples/rules fires when it should, and only then."""

import pytest

from mnemo import InvalidInput, Mnemo, RuleDenied
from tests.events import Event, away, room, small_brief
from tests.support import ROOT, SOURCES, brief, query, ready_plan, verified
from tests.teams.rules.writing import note, on, size

AGENDA = "Title,Minutes,Capacity\nTalk,{},{}\n"


def open_day(mnemo, linked, **talk):
    trainer = {"schema": "resource-v1", "kind": "person", "name": "Trainer"}
    resources = {"studio": room(), "trainer": trainer}
    return Event(mnemo, small_brief({"id": "talk", **talk}, resources=resources), linked)


def test_the_examples_load_without_a_doubt(store, mnemo):
    said = store("rules", ROOT / "examples" / "rules").splitlines()
    assert [line.split()[0] for line in said] == ["Recorded", *["Added:"] * 5]
    assert [rule.priority for rule in mnemo.check_rules().rules] == [100, 90, 70, 50, 10]


def test_a_room_must_be_confirmed_every_30_days(mnemo, obey, go_to_day):
    obey("fresh-rooms")
    event = open_day(mnemo, linked=True)
    go_to_day(29.9)
    plan_id = event.prepare().plan_id
    first = mnemo.export_workshop(plan_id)

    go_to_day(30)
    with pytest.raises(RuleDenied, match="then confirm or correct") as denied:
        mnemo.export_workshop(plan_id, "csv")
    studio = event.links["studio"]
    [refusing] = denied.value.details["rules"]
    # The brief and the trainer are as old, and are no rooms.
    assert refusing["because"] == [
        f'"Studio" ({studio}, version 1), last written or confirmed on 2026-01-05'
    ]
    assert event.prepare().warnings[0].startswith('The export will be refused. Rule "fresh-rooms"')
    assert event.prepare(language="fr").warnings[0].startswith("L’export sera refusé.")

    mnemo.confirm(studio, 1, ["call:venue"])
    assert not any("fresh-rooms" in warning for warning in event.prepare().warnings)
    assert mnemo.export_workshop(plan_id, "csv").decision_id == first.decision_id


def test_a_brief_that_sizes_its_own_room_is_a_room_fact(mnemo, obey, go_to_day):
    obey("fresh-rooms")
    plans = [ready_plan(mnemo)[1], open_day(mnemo, linked=False).prepare().plan_id]
    go_to_day(31)
    for plan_id in plans:
        with pytest.raises(RuleDenied):
            mnemo.export_workshop(plan_id)


def test_a_release_needs_every_fact_corroborated_at_any_depth(mnemo, obey, store):
    obey("corroborated-release")
    count = note(mnemo, "Head count")
    memory_id = note(mnemo, "Brief", brief(), based_on=on(count))
    plan_id = mnemo.prepare_workshop(memory_id, 1).plan_id
    mnemo.confirm(memory_id, 1, ["call:venue"])
    mnemo.confirm(count, 1, ["test:the same kind of source"])
    with pytest.raises(RuleDenied, match=rf'\["Head count" \({count}, version 1\), unverified\]'):
        mnemo.export_workshop(plan_id)
    store("trust", count)
    assert mnemo.export_workshop(plan_id).status == "exported"


def test_a_change_of_capacity_waits_however_it_is_made(mnemo, obey):
    obey("review-capacity")
    studio, simple = note(mnemo, "Studio", room()), note(mnemo, "Brief", brief())
    event = open_day(mnemo, linked=False, max_size=12)
    smaller = {"start": "2027-03-15T09:00", "end": "2027-03-15T12:00", "capacity": 5}
    changes = {
        '"capacity" goes from 20 to 8': mnemo.correct(
            studio, 1, source_refs=SOURCES, patch={"capacity": 8}
        ),
        "20 to 9": mnemo.correct(studio, 1, room(capacity=9), SOURCES),
        "20 to null": mnemo.correct(studio, 1, "It seats 9 now.", SOURCES),
        "exceptions.0.capacity": mnemo.correct(
            studio, 1, source_refs=SOURCES, patch={"exceptions": {"add": [smaller]}}
        ),
        "12 to 6": mnemo.correct(simple, 1, brief(capacity=6), SOURCES),
        "resources.studio.capacity": event.change("studio", {"capacity": 8}),
        "resources.hall.capacity": event.change("hall", room("Hall")),
        "activities.talk.max_size": mnemo.import_file(
            "day.csv", text=AGENDA.format(60, 30), memory_id=event.id, expected_version=1
        ),
    }
    for expected, done in changes.items():
        assert done.status == "proposed"
        assert expected in done.reasons[0]
    assert mnemo.stats().superseded == 0


def test_forgetting_a_room_is_no_way_to_resize_it(mnemo, obey):
    obey("review-capacity")
    studio = note(mnemo, "Studio", room())
    mnemo.forget(studio, 1, "Closed.")
    assert mnemo.correct(studio, 2, room(capacity=90), SOURCES).status == "proposed"
    assert mnemo.correct(studio, 2, room(), SOURCES).status == "corrected"


def test_other_changes_need_no_review(mnemo, obey):
    obey("review-capacity")
    simple, event = note(mnemo, "Brief", brief()), open_day(mnemo, linked=False, max_size=12)
    done = [
        mnemo.import_file(
            "day.csv", text=AGENDA.format(45, 12), memory_id=event.id, expected_version=1
        ),
        event.change("studio", away() | {"capacity": 20}),
        mnemo.correct(simple, 1, brief(participants=9, title="Capacity building"), SOURCES),
    ]
    assert [each.status for each in done] == ["corrected"] * 3


def test_a_backup_of_the_one_tenant_comes_before_a_revocation(mnemo, db, obey, backups):
    obey("backup-before-revocation")
    with Mnemo(db, tenant="other") as other:
        note(other)
        other.revoke_source(SOURCES[0], "Forged.")
    memory_id = note(mnemo)
    with pytest.raises(InvalidInput):
        mnemo.revoke_source(SOURCES[0], " ")
    assert backups() == []

    before = size(mnemo)
    for _ in range(2):
        mnemo.revoke_source(SOURCES[0], "Forged.", idempotency_key="once")
    [backup] = backups()
    assert size(mnemo) == before + 1
    assert verified(backup).ok
    assert query(backup, "SELECT name FROM tenants") == [("default",)]
    with Mnemo(backup) as saved:
        assert saved.get_memory(memory_id).status != mnemo.get_memory(memory_id).status == "revoked"
