import json
import subprocess
import sys

import pytest

from mnemo import InvalidInput, Mnemo, NotFound, VersionConflict
from mnemo.admin.opening import open_store
from mnemo.model.entries.memory import Version
from mnemo.store.tenant import Tenant
from tests.support import ROOT, SOURCES, brief, headers, query, ready_plan, verified


def on_this_connection(mnemo, db, memory_id):
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)


def on_another_connection(mnemo, db, memory_id):
    with Mnemo(db) as other:
        on_this_connection(other, db, memory_id)


def in_another_process(mnemo, db, memory_id):
    script = "import sys, mnemo; mnemo.Mnemo(sys.argv[1]).correct(sys.argv[2], 1, sys.argv[3], 'x')"
    arguments = [db, memory_id, json.dumps(brief(capacity=6))]
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=ROOT, check=True)


@pytest.mark.parametrize("shrink", [on_this_connection, on_another_connection, in_another_process])
def test_a_smaller_room_stops_the_old_plan_and_offers_a_choice(mnemo, db, shrink):
    memory_id, old_plan = ready_plan(mnemo)
    shrink(mnemo, db, memory_id)

    with pytest.raises(VersionConflict, match=f"{memory_id} is at version 2, .* 1") as refused:
        mnemo.export_workshop(old_plan)
    assert refused.value.details["conflicts"] == [
        {"memory_id": memory_id, "expected_version": 1, "current_version": 2, "retired": False}
    ]

    undecided = mnemo.prepare_workshop(memory_id, 2)
    assert (undecided.status, undecided.sessions, undecided.plan_id) == ("needs_decision", [], None)
    split = mnemo.prepare_workshop(memory_id, 2, "split")
    assert [(s.start, s.end) for s in split.sessions] == [("10:00", "10:45"), ("11:00", "11:45")]
    assert mnemo.prepare_workshop(memory_id, 2, "limit").waitlisted_participants == 6
    assert mnemo.stats().entries == 2
    assert "11:00–11:45" in mnemo.export_workshop(split.plan_id).export_text


def test_a_short_window_is_blocked_with_its_figures(mnemo):
    stored = mnemo.remember("Brief", brief(capacity=6, end="11:44"), SOURCES)
    blocked = mnemo.prepare_workshop(stored.memory_id, 1, "split")
    assert (blocked.status, blocked.sessions, blocked.plan_id) == ("blocked", [], None)
    assert blocked.reasons == [
        "This takes 105 minutes for 2 sessions, and 10:00–11:44 leaves 104 minutes."
    ]
    assert [option.reasons for option in blocked.options] == [blocked.reasons, []]


def test_restoring_the_old_text_does_not_restore_the_old_plan(mnemo):
    memory_id, old_plan = ready_plan(mnemo)
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    mnemo.correct(memory_id, 2, brief(), SOURCES)
    assert mnemo.get_memory(memory_id).content == mnemo.get_memory(memory_id, 1).content
    with pytest.raises(VersionConflict, match="is at version 3"):
        mnemo.export_workshop(old_plan)


def test_a_forgotten_brief_is_out_of_plans(mnemo):
    memory_id, plan_id = ready_plan(mnemo)
    mnemo.forget(memory_id, 1, "Cancelled.")
    with pytest.raises(VersionConflict, match="was forgotten"):
        mnemo.export_workshop(plan_id)
    with pytest.raises(InvalidInput, match="was forgotten"):
        mnemo.prepare_workshop(memory_id, 2)


def test_an_unrelated_change_stops_nothing(mnemo):
    _, plan_id = ready_plan(mnemo)
    keys = mnemo.remember("Keys", "At reception.", SOURCES)
    mnemo.correct(keys.memory_id, 1, "Under the mat.", SOURCES)
    assert mnemo.export_workshop(plan_id).status == "exported"


def test_the_basis_is_checked_at_any_depth(mnemo, db):
    room = mnemo.remember("Room", "12 seats.", SOURCES).memory_id
    database = open_store(db)
    with Tenant(database).write("local") as log:
        resting_on = log.latest(room)
        for subject, content in [("mem_middle", "Fits 12."), ("mem_brief", json.dumps(brief()))]:
            version = Version(title="Derived", content=content)
            resting_on = log.append("memory", subject, 1, version, [resting_on.cited_as("basis")])
    database.close()
    plan_id = mnemo.prepare_workshop("mem_brief", 1).plan_id
    assert mnemo.export_workshop(plan_id).release == 1
    mnemo.correct(room, 1, "6 seats.", SOURCES)
    with pytest.raises(VersionConflict, match=room):
        mnemo.export_workshop(plan_id)


def test_an_export_is_a_decision_with_its_basis_and_no_names(mnemo, db):
    memory_id, plan_id = ready_plan(mnemo)
    exported = mnemo.export_workshop(plan_id)
    decision = headers(db)[-1]
    assert (decision["kind"], decision["subject"]) == ("release", exported.decision_id)
    assert decision["deps"] == [["basis", 1, exported.brief.entry_hash]]
    assert (decision["actor"], decision["at"]) == ("local", exported.checked_at)
    [(body,)] = query(db, "SELECT body FROM bodies WHERE seq = 2")
    assert json.loads(body)["brief"] == memory_id
    assert json.loads(body)["plan"]["sessions"][0]["end"] == "10:45"
    assert "Planning workshop" not in body
    assert verified(db).ok


def test_the_same_plan_keeps_its_release_and_another_plan_gets_the_next(mnemo):
    memory_id = mnemo.remember("Brief", brief(capacity=6), SOURCES).memory_id

    def export(strategy, language="en"):
        plan_id = mnemo.prepare_workshop(memory_id, 1, strategy).plan_id
        return mnemo.export_workshop(plan_id, language=language)

    exports = [export("split"), export("split", "fr"), export("limit"), export("split")]
    assert [file.release for file in exports] == [1, 1, 2, 3]
    assert exports[0].decision_id == exports[1].decision_id
    assert len({file.decision_id for file in exports}) == mnemo.stats().releases == 3


@pytest.mark.parametrize("key", [None, "retry"])
def test_exporting_again_passes_the_gate_again(mnemo, key):
    memory_id, plan_id = ready_plan(mnemo)
    mnemo.export_workshop(plan_id, idempotency_key=key)
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(plan_id, idempotency_key=key)


def test_a_preview_says_whether_the_last_release_still_stands(mnemo):
    memory_id, plan_id = ready_plan(mnemo)
    assert mnemo.prepare_workshop(memory_id, 1).last_release is None
    decision_id = mnemo.export_workshop(plan_id).decision_id
    assert mnemo.prepare_workshop(memory_id, 1).last_release.current
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    last = mnemo.prepare_workshop(memory_id, 2).last_release
    assert (last.decision_id, last.brief_version, last.current) == (decision_id, 1, False)


def test_editing_a_preview_does_not_change_what_is_exported(mnemo):
    stored = mnemo.remember("Brief", brief(), SOURCES)
    preview = mnemo.prepare_workshop(stored.memory_id, 1)
    preview.sessions.clear()
    assert "10:00–10:45" in mnemo.export_workshop(preview.plan_id).export_text


def test_preparing_needs_the_current_version_of_a_brief(mnemo):
    note = mnemo.remember("Note", "Twelve people, six seats.", SOURCES)
    with pytest.raises(InvalidInput, match=r"not a workshop brief.*session_minutes"):
        mnemo.prepare_workshop(note.memory_id, 1)
    with pytest.raises(VersionConflict):
        mnemo.prepare_workshop(note.memory_id, 2)
    with pytest.raises(NotFound):
        mnemo.prepare_workshop("mem_unknown", 1)
