import pytest

from mnemo import InvalidInput, LimitExceeded, Mnemo, NotFound, Revoked, VersionConflict
from mnemo.planning import prepare_full
from tests.events import DAY, Event, away, room, roster, small_brief
from tests.private import details_in, private_event
from tests.schedules.centre import course, person
from tests.server.teams import serving_a_team
from tests.support import SOURCES, dump, ready_plan

_PLAN = {"status", "strategy", "sessions", "options", "reasons", "changes", "notices", "inputs"}


def two_lessons():
    return small_brief(
        {"id": "clay", "led_by": ["lea", "omar"]},
        {"id": "wood", "led_by": ["omar"]},
        roster=roster(4),
        resources={"studio": room(), "lea": person("Léa"), "omar": person("Omar")},
    )


def correction(event, key, patch):
    if key in event.links:
        return {"memory_id": event.links[key], "patch": patch}
    nested = {"roster": patch} if key == "roster" else {"resources": {key: patch}}
    return {"memory_id": event.id, "patch": nested}


@pytest.mark.parametrize("strategy", [None, "repair"])
def test_it_plans_as_the_corrections_would_and_stores_nothing(mnemo, db, event, strategy):
    day = event(two_lessons())
    day.release()
    changes = {"lea": away(), "roster": {"people": {"p9": {"name": "New Fictive"}}}}
    before, stored = dump(db), day.prepare()
    trial = day.prepare(strategy, what_if=[correction(day, *each) for each in changes.items()])
    assert (dump(db), trial.plan_id) == (before, None)
    assert trial.note.startswith("This is only a trial")
    assert (trial.brief, trial.basis, trial.resources) == (
        stored.brief,
        stored.basis,
        stored.resources,
    )
    assert (trial.last_release.current, trial.last_release.is_this_plan) == (True, False)

    for each in changes.items():
        day.change(*each)
    assert trial.model_dump(include=_PLAN) == day.prepare(strategy).model_dump(include=_PLAN)
    assert trial.status == ("ready" if strategy else "needs_decision")


def test_its_options_do_not_count_as_offered(mnemo):
    day = Event(mnemo, two_lessons())
    day.release()
    assert day.prepare(what_if=[correction(day, "lea", away())]).options
    assert not any(mnemo._caller.receipts.offers._shown.values())


def test_a_simple_brief(mnemo):
    memory_id, plan_id = ready_plan(mnemo)
    mnemo.export_workshop(plan_id)

    def trial(patch, strategy=None):
        what_if = [{"memory_id": memory_id, "patch": patch}]
        return mnemo.prepare_workshop(memory_id, 1, strategy, what_if=what_if)

    assert trial({"capacity": 6}).status == "needs_decision"
    split = trial({"capacity": 6}, "split")
    assert ([each.start for each in split.sessions], split.plan_id) == (["10:00", "11:00"], None)
    assert [each.session for each in split.changes] == ["session/2"]
    assert "Renamed" in trial({"title": "Renamed"}).notices[0].text


def test_it_lists_the_other_plans_that_it_would_break(mnemo, event):
    accounts, excel, payroll = (
        event(course(*each))
        for each in (("Accounts", "09:00"), ("Excel", "11:00"), ("Payroll", "15:00"))
    )
    for each in (accounts, excel, payroll):
        each.release()
    trial = accounts.prepare(what_if=[correction(accounts, "lead", away("09:00", "12:00"))])
    assert [(each.title, each.standing) for each in trial.affected_plans] == [("Excel", "broken")]
    assert {each.standing for each in mnemo.check_plans().plans} == {"current"}
    # An absence that another event would give reaches this one.
    trial = excel.prepare(what_if=[correction(accounts, "lead", away("11:00", "12:00"))])
    assert trial.status == "needs_decision"
    assert [(p.title, p.standing) for p in trial.affected_plans] == [("Accounts", "outdated")]


def test_pins_follow_a_day_that_would_move(event):
    day = event(two_lessons() | {"pins": [{"session": "wood", "date": DAY, "start": "11:00"}]})
    moved = {"days": {DAY: {"date": "2027-03-22"}}}
    trial = day.prepare(what_if=[{"memory_id": day.id, "patch": moved}])
    assert [(s.date, s.start) for s in trial.sessions if s.id == "wood"] == [
        ("2027-03-22", "11:00")
    ]


@pytest.mark.parametrize(
    "patch",
    [
        {"pins": {"nope": {"start": "10:00"}}},
        {"resources": {"Léa": {"capacity": 3}}},
        {"activities": {"clay": {"minutes": 0}}},
        {"schema": None},
    ],
)
def test_a_bad_patch_is_refused_as_correct_refuses_it(mnemo, patch):
    day = Event(mnemo, two_lessons())
    with pytest.raises(InvalidInput) as real:
        day.patch(patch)
    with pytest.raises(InvalidInput) as tried:
        day.prepare(what_if=[{"memory_id": day.id, "patch": each} for each in ({}, patch)])
    assert tried.value.message == f"what_if[1]: {real.value.message}"
    assert tried.value.details == real.value.details | {"what_if": 1}


def test_other_refusals(mnemo):
    day = Event(mnemo, two_lessons())
    same = {"memory_id": day.id, "patch": {}}
    rumour = mnemo.remember("Hall", room("Hall"), ["chat:rumour"]).memory_id
    mnemo.revoke_source("chat:rumour", "Untrue.")
    for error, what_if in (
        (NotFound, [same | {"memory_id": "mem_0"}]),
        (Revoked, [same | {"memory_id": rumour}]),
        (LimitExceeded, [same] * 21),
        (InvalidInput, [{"memory_id": day.id}]),
    ):
        with pytest.raises(error):
            day.prepare(what_if=what_if)
    with pytest.raises(VersionConflict):
        mnemo.prepare_workshop(day.id, 2, what_if=[same])
    assert day.prepare(what_if=[]).plan_id


def test_others_can_write_while_it_solves(mnemo, db, monkeypatch):
    day, solve = Event(mnemo, two_lessons()), prepare_full.solve

    def solve_after_a_write(*arguments, **named):
        with Mnemo(db, busy_timeout=0.1) as other:
            other.correct(day.id, 1, source_refs=SOURCES, patch={"title": "Theirs"})
        return solve(*arguments, **named)

    monkeypatch.setattr(prepare_full, "solve", solve_after_a_write)
    trial = day.prepare(what_if=[{"memory_id": day.id, "patch": {"title": "Mine"}}])
    assert (trial.inputs["title"], mnemo.get_memory(day.id).title) == ("Mine", "Theirs")


@pytest.mark.sqlite_only
@pytest.mark.parametrize("linked", [False, True])
def test_a_reader_may_try_anything_but_what_would_show_a_detail(mnemo, db, linked):
    private, plain = private_event(mnemo, linked=linked), Event(mnemo, two_lessons(), linked)
    private.release()
    with serving_a_team(db) as centre:
        reader = centre.member("Rita", "reader")

        def trial(event, each):
            arguments = {"memory_id": event.id, "expected_version": 1, "what_if": [each]}
            reply = reader.call("prepare_workshop", **arguments)
            assert details_in(str(reply), "'apart'") == []
            return reply.get("code") or reply["status"]

        assert trial(private, correction(private, "kiln", {"capacity": 9})) == "ready"
        assert trial(private, correction(private, "omar", away())) == "blocked"
        leaves = {"people": {"p4": {"status": "cancelled"}}}
        assert trial(plain, correction(plain, "roster", leaves)) == "ready"

        side_by_side = {"pins": {"pottery/1": {"people": ["p1", "p2"]}}}
        by_tag = {"activities": {"pottery": {"only_tags": ["guess"]}}}
        for probe in (
            correction(private, "roster", leaves),
            correction(private, "omar", {"kind": "equipment"}),
            *({"memory_id": private.id, "patch": each} for each in (side_by_side, by_tag)),
        ):
            assert trial(private, probe) == "Forbidden"
        guesses = ({"apart": {"remove": [["p1", other]]}} for other in ("p2", "p4"))
        assert [trial(private, correction(private, "roster", each)) for each in guesses] == [
            "InvalidInput"
        ] * 2
