"""No tool gives a reader people's details, or lets them confirm one."""

import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

from mnemo import InvalidInput, Mnemo
from mnemo.common.validation import Input, Record
from mnemo.tools import TOOLS
from mnemo.verify.proof import verify_proof
from tests.private import SOURCE, details_in, private_event
from tests.proofs import rests_on
from tests.server.teams import serving_a_team
from tests.support import SOURCES

ADDRESS = "zqmail9@postbox.example"
DAYS = ("2999-03-15", "2999-03-16")
READERS_TOOLS = [name for name, tool in TOOLS.items() if tool.role == "reader"]


def fill(mnemo):
    """Details in every kind of entry, and in what changed after a release."""
    decisions, events = [], []
    for day, linked in zip(DAYS, (False, True), strict=True):
        events.append(event := private_event(mnemo, linked=linked, day=day))
        decisions.append(event.release()["decision_id"])
        late = {"name": ADDRESS, "email": "zqmail at home", "tags": ["nutfree"]}
        event.change("roster", {"people": {"p9": late}, "apart": {"add": [["p9", "p1"]]}})
    # Wherever a reply cuts one of these, it cuts an address.
    for pad in range(3):
        crowd = "Guests " + "x" * 7 * pad + f" {ADDRESS}" * 200
        mnemo.remember(f"Guests of {ADDRESS}", crowd, [SOURCE], tags=[ADDRESS])
    note = mnemo.remember("Caterer", f"The caterer {ADDRESS} brings 12 lunches.", [SOURCE])
    mnemo.confirm(note.memory_id, 1, [f"email:{ADDRESS}"])
    decisions.append(mnemo.record_decision(f"Tell {ADDRESS}", rests_on(note)).decision_id)
    mnemo.correct(note.memory_id, 1, f"The caterer {ADDRESS} brings 14 lunches.", SOURCES)
    mnemo.remember("Caterer", f"The caterer {ADDRESS} brings 20 lunches.", SOURCES)
    for caller in ("zqmail7", "zqmail8"):
        mnemo.remember("Keys", f"The keys are with {caller}@postbox.example.", SOURCES)
    gone = mnemo.remember("Helper", "Comes at nine.", SOURCES)
    mnemo.forget(gone.memory_id, 1, "Off with a migraine")
    rumour = mnemo.remember("Rumour", "No class.", ["chat: Sam has a migraine"])
    decisions.append(mnemo.record_decision("Cancel", rests_on(rumour)).decision_id)
    mnemo.revoke_source("chat: Sam has a migraine", f"Denied by {ADDRESS}")
    memories = mnemo.list_memories(100, include_retired=True).results
    return SimpleNamespace(decisions=decisions, events=events, memories=memories)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    db = tmp_path_factory.mktemp("readers") / "mnemo.db"
    with Mnemo(db) as mnemo, serving_a_team(db) as centre:
        store = fill(mnemo)
        store.reader = centre.member("Rita", "reader")
        store.contributor = centre.member("Colin", "contributor")
        yield store


def calls_of(store):
    each_memory = [{"memory_id": each.memory_id} for each in store.memories]
    searches = [{"query": q} for q in ("caterer lunches", "guests", "roster Fictive", "Omar away")]
    names = ("Omar", "Wojtek", "Fictive", "Kiln", "nobody", "p9")
    return {
        "recall": [each | {"include_superseded": True, "limit": 20} for each in searches],
        "report": searches,
        "check_memories": [{"limit": 50}],
        "list_memories": [{"limit": 100, "include_superseded": True, "include_retired": True}, {}],
        "get_memory": [each | {"version": v} for each in each_memory for v in (1, None)],
        "history": each_memory,
        "stats": [{}],
        "prepare_workshop": [
            {"memory_id": each.memory_id, "expected_version": each.version, "strategy": strategy}
            | {"audience": audience}
            for each in store.memories
            for strategy, audience in ((None, None), ("repair", "group:B"), ("repair", "person:?"))
        ]
        + [
            {"memory_id": event.id, "expected_version": event.mnemo.get_memory(event.id).version}
            | {"what_if": [{"memory_id": each.memory_id, "patch": patch}], "audience": audience}
            for event in store.events
            for each in store.memories
            for patch, audience in (
                ({}, "Fictive"),
                ({"kind": "room"}, None),
                ({"groups": 3}, None),
            )
        ],
        "check_plans": [{"include_finished": True}],
        "schedule": [{}, *each_memory, *({"who": name} for name in names)],
        "find_time": [{"resources": [name], "minutes": 30, "start": DAYS[0]} for name in names],
        "workshop_template": [{}],
        "explain": [
            {"decision_id": decision, "format": form, "include_personal": personal}
            for decision in store.decisions
            for form, personal in (("json", False), ("html", False), ("html", True))
        ],
        "impact": [*each_memory, {"source": SOURCES[0]}, {"source": "chat: Sam has a migrant"}],
        "check_rules": [{}, {"tool": "correct", "arguments": each_memory[0]}],
    }


def test_the_walk_has_every_tool_of_a_reader(store):
    assert set(calls_of(store)) == set(READERS_TOOLS) == set(store.reader.tools())


@pytest.mark.parametrize("tool", READERS_TOOLS)
def test_no_tool_gives_a_reader_any_detail(store, tool):
    replies = [store.reader.call(tool, **arguments) for arguments in calls_of(store)[tool]]
    assert any("code" not in reply for reply in replies)
    said = json.dumps(replies, ensure_ascii=False).replace("\\", "")
    said = re.sub(r'"apart": "[^"]*"', "", said)  # the proof's label for the field
    assert details_in(said, '"apart"', ".apart", " zq") == []


def test_whoever_may_correct_a_roster_reads_it_whole(store):
    roster = store.events[1].links["roster"]
    whole, screened = (
        each.call("get_memory", memory_id=roster, version=1)
        for each in (store.contributor, store.reader)
    )
    assert ("zqmail1@postbox.example" in whole["content"], "withheld" in whole) == (True, False)
    assert json.loads(screened["content"])["people"][1] == {"id": "p2", "name": "Wojtek Fictive"}
    assert screened["withheld"]


def test_a_reader_gets_the_same_plans_and_a_proof_that_verifies(store):
    for event in store.events:
        version = store.reader.call("get_memory", memory_id=event.id)["version"]
        asked = {"memory_id": event.id, "expected_version": version, "strategy": "replan"}
        asked["audience"] = "person:p1"
        mine, theirs = (
            each.call("prepare_workshop", **asked) for each in (store.reader, store.contributor)
        )
        assert mine["sessions"] == theirs["sessions"]
        assert mine["status"] == "ready"
    for decision_id in store.decisions:
        asked = {"decision_id": decision_id, "format": "html"}
        mine, theirs = (each.call("explain", **asked) for each in (store.reader, store.contributor))
        assert mine["standing"] == theirs["standing"]
        assert verify_proof(mine["export_text"].encode()).ok
        assert store.reader.call("explain", **asked, include_personal=True)["code"] == "Forbidden"


@pytest.mark.parametrize(
    "word", ["zqmail1", "zqmail9", "postbox", "nutfree", "lipreader", "tribunal"]
)
def test_a_search_answers_a_right_guess_as_it_does_a_wrong_one(store, word):
    def answer(client, guess):
        found = client.call("recall", query=f"Fictive {guess}", include_superseded=True)
        hits = (*found["results"], *found["related"])
        return [(hit["memory_id"], hit["relevance"], hit["why"]) for hit in hits], found["note"]

    def same(client):
        return str(answer(client, word)).replace(word, "wombat") == str(answer(client, "wombat"))

    assert (same(store.reader), same(store.contributor)) == (True, False)
    assert store.reader.call("recall", query="Wojtek")["results"]


def test_notes_that_differ_only_in_what_is_withheld_are_not_called_duplicates(store):
    duplicates = store.reader.call("check_memories", limit=50)["duplicates"]
    assert "Keys" not in [each["first"]["title"] for each in duplicates]


def test_a_reader_cannot_confirm_a_source(store):
    for source in (SOURCE, f"email:{ADDRESS}", f"email:{ADDRESS}".replace("@", " @ ")):
        assert "code" not in store.contributor.call("impact", source=source)
        assert store.reader.call("impact", source=source)["code"] == "NotFound"


@pytest.mark.parametrize("judges_plans", [False, True])
def test_a_later_tool_is_screened_without_knowing_it(store, monkeypatch, judges_plans):
    class Ask(Input):
        fail: bool

    class Said(Record):
        content: str

    def run(caller, request):
        with caller.tenant.read() as log:
            content = json.loads(log.latest(store.events[0].id).body)["content"]
        if request.fail:
            raise InvalidInput(f"ask {ADDRESS}.", content=content)
        return Said(content=content)

    later = replace(
        TOOLS["stats"], name="later", request=Ask, result=Said, run=run, judges_plans=judges_plans
    )
    monkeypatch.setitem(TOOLS, "later", later)
    for fail in (False, True):
        said = json.dumps(store.reader.call("later", fail=fail))
        assert ("Wojtek" in said, details_in(said)) == (True, [])
