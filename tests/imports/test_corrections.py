"""A re-import is a correction."""

import pytest

from mnemo import InvalidInput, Revoked, VersionConflict
from tests.imports.files import OFFER, people, send, stored
from tests.support import SOURCES, verified

ANN, BO, CY = "Ann Lee,ann@example.org,Yoga", "Bo Day,bo@example.org,Pottery", "Cy Ho,,Yoga"
CALENDAR = (
    "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\nDTSTAMP:20270101T000000Z\r\n"
    "SUMMARY:Dentist\r\nDTSTART:20270406T070000Z\r\nDTEND:20270406T080000Z\r\nEND:VEVENT\r\n"
    "END:VCALENDAR\r\n"
)


def table(*rows):
    return "\n".join(["Name,Email,Workshops", *rows])


def queue(mnemo, reply):
    return [
        (p["id"], p["name"], p.get("status", "attending")) for p in stored(mnemo, reply)["people"]
    ]


def told(reply):
    changes = reply.changes
    changed = [(each.name, *each.fields) for each in changes.changed]
    return [each.name for each in changes.came], [each.name for each in changes.left], changed


def by_hand(mnemo, reply, **edits):
    return mnemo.correct(
        reply.memory_id, reply.version, None, ["call:desk"], patch={"people": edits}
    )


def project_day(**fields):
    return {
        "schema": "workshop-brief-v2",
        "title": "Project day",
        "timezone": "Europe/Paris",
        "days": [{"date": "2999-04-06", "start": "09:00", "end": "12:00"}],
        "rounds": [{"date": "2999-04-06", "start": "09:00"}],
        "activities": [
            {"id": f"a{n}", "title": title, "minutes": 60, "audience": "choice"}
            for n, title in enumerate(OFFER)
        ],
        **fields,
    }


@pytest.fixture
def first(mnemo):
    return send(mnemo, table(ANN, BO, CY), "list.csv", activities=OFFER)


def test_people_keep_their_ids_and_places(mnemo, db, first):
    second = send(mnemo, table("Di Fox,,Yoga", CY.replace("Yoga", "Pottery"), ANN), over=first)
    assert (second.status, second.version) == ("corrected", 2)
    assert told(second) == (["Di Fox"], ["Bo Day"], [("Cy Ho", "choices")])
    third = send(mnemo, table("Di Fox,,Yoga", CY, BO, ANN), over=second)
    assert told(third)[:2] == (["Bo Day"], [])
    assert queue(mnemo, third) == [*queue_at_first(), ("p1v2", "Di Fox", "attending")]
    assert verified(db).ok


def queue_at_first():
    return [
        (f"p{n}", name, "attending") for n, name in enumerate(["Ann Lee", "Bo Day", "Cy Ho"], 1)
    ]


def test_the_same_people_make_no_version_however_they_are_written(mnemo):
    both = 'Ann Lee,ann@example.org,"{}"'
    first = send(mnemo, table(both.format("Yoga, Pottery"), BO), activities=OFFER)
    again = send(
        mnemo, table(BO.upper(), both.format("Pottery, Yoga")).encode("utf-16"), over=first
    )
    assert (again.status, again.version, again.entry_hash) == ("unchanged", 1, first.entry_hash)
    assert mnemo.stats().versions == 1


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Ann Lee,new@example.org,Yoga", ([], [], [("Ann Lee", "email")])),
        ("Anne Lee,ann@example.org,Yoga", ([], [], [("Anne Lee", "name")])),
        ("Ann Moss,ann@example.org,Yoga", ([], [], [("Ann Moss", "name")])),
        ("Max Lee,ann@example.org,Yoga", (["Max Lee"], ["Ann Lee"], [])),
    ],
)
def test_a_mended_name_or_address_is_the_same_person_and_a_relative_is_not(
    mnemo, first, row, expected
):
    assert told(send(mnemo, table(row, BO, CY), over=first)) == expected


def test_people_and_edits_made_by_hand_stay_until_the_file_speaks(mnemo, first):
    edited = by_hand(
        mnemo,
        first,
        walk={"name": "Eve Walker"},
        p1={"name": "Anna Lee-Ray", "group": "A"},
        p2={"status": "cancelled"},
    )
    assert send(mnemo, table(ANN, BO, CY), over=edited).status == "unchanged"
    second = send(mnemo, table(ANN.replace("Yoga", "Pottery"), BO, CY), "list.csv", over=edited)
    assert told(second) == ([], [], [("Anna Lee-Ray", "choices")])
    assert [each.name for each in second.roster.added_by_hand] == ["Eve Walker"]
    assert [status for *_, status in queue(mnemo, second)].count("cancelled") == 1
    assert stored(mnemo, second)["people"][0]["group"] == "A"
    assert mnemo.get_memory(first.memory_id).source_refs == ["file:list.csv", "call:desk"]
    third = send(mnemo, table(ANN, BO, CY, "Eve Walker,eve@example.org,Yoga"), over=second)
    assert queue(mnemo, third)[3:] == [("walk", "Eve Walker", "attending")]


def test_the_id_of_someone_removed_is_not_given_again(mnemo, first):
    second = send(mnemo, table(ANN, BO, "Di Fox,,Yoga"), over=by_hand(mnemo, first, p3=None))
    assert queue(mnemo, second)[2][0] not in ("p1", "p2", "p3")


def test_a_preview_stores_nothing(mnemo, first):
    preview = send(mnemo, table(ANN), memory_id=first.memory_id, dry_run=True)
    assert (preview.status, preview.would_change, preview.version) == ("preview", True, 1)
    assert "2 of the 3 people" in preview.questions[0].message
    fresh = send(mnemo, table(ANN), "list.csv", dry_run=True)
    assert fresh.memory_id is None
    assert first.memory_id in fresh.warnings[0]
    assert mnemo.stats().versions == 1


def test_a_stale_version_is_refused_and_a_retry_is_not(mnemo, first):
    replies = [send(mnemo, table(ANN, CY), over=first, idempotency_key="k") for _ in range(2)]
    assert replies[0] == replies[1]
    for key in (None, "other"):
        with pytest.raises(VersionConflict):
            send(mnemo, table(ANN, BO, CY), over=first, idempotency_key=key)
    with pytest.raises(InvalidInput, match="already used"):
        send(mnemo, table(BO), over=first, idempotency_key="k")
    with pytest.raises(InvalidInput, match="expected_version is missing"):
        send(mnemo, table(BO), memory_id=first.memory_id)
    assert mnemo.stats().versions == 2


def test_a_forgotten_roster_comes_back_with_its_ids(mnemo, first):
    back = send(mnemo, table(CY, BO, ANN), over=mnemo.forget(first.memory_id, 1, "Postponed"))
    assert (back.status, queue(mnemo, back)) == ("corrected", queue_at_first())


def test_nothing_but_ids_is_carried_past_a_revocation(mnemo, first):
    mnemo.revoke_source("file:list.csv", "Forged")
    with pytest.raises(Revoked):
        send(mnemo, table(ANN), "list.csv", dry_run=True)
    assert queue(mnemo, send(mnemo, table(BO), "good.csv", over=first)) == [queue_at_first()[1]]


@pytest.mark.parametrize("file", [CALENDAR, "Title,Minutes\nWelcome,10"])
def test_a_file_of_another_kind_overwrites_nothing(mnemo, first, file):
    for memory in (first, mnemo.remember("Keys", "At reception.", SOURCES)):
        with pytest.raises(InvalidInput, match="Leave memory_id out"):
            send(mnemo, file, over=memory)


def test_a_calendar_is_corrected_only_when_its_times_change(mnemo):
    first = send(mnemo, CALENDAR.encode("utf-8-sig"), "Léa.ics")
    assert (first.kind, first.title, first.calendar.busy) == ("calendar", "Léa", 1)
    assert "Dentist" not in mnemo.get_memory(first.memory_id).content
    assert send(mnemo, CALENDAR.replace("20270101", "20270202"), over=first).status == "unchanged"
    assert send(mnemo, CALENDAR.replace("T08", "T09"), over=first).status == "corrected"


def test_a_roster_goes_in_a_brief_and_takes_its_titles(mnemo):
    brief = mnemo.remember("Day", project_day(participants=9), SOURCES)
    reply = send(mnemo, table('Ann Lee,,"Salt, Fat and Heat"', BO), over=brief)
    assert (reply.memory_id, reply.warnings) == (brief.memory_id, [])
    plan = mnemo.prepare_workshop(brief.memory_id, 2)
    assert {s.title: s.participants for s in plan.sessions} == {OFFER[0]: 1, "Pottery": 1}


def test_a_newer_file_stops_the_plan_that_rested_on_the_older(mnemo, first):
    brief = mnemo.remember("Day", project_day(roster=first.memory_id), SOURCES)
    plan_id = mnemo.prepare_workshop(brief.memory_id, 1).plan_id
    mnemo.export_workshop(plan_id)
    second = send(mnemo, table(ANN, BO, CY, "Di Fox,,Yoga"), over=brief)
    assert (second.memory_id, second.version) == (first.memory_id, 2)
    assert [plan.memory_id for plan in second.affected_plans] == [brief.memory_id]
    assert len(people(mnemo, second)) == 4
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(plan_id)
