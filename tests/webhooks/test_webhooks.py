"""A rule tells a listed address of a write or of a broken plan, once, and names nobody."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from mnemo import InvalidInput, Mnemo, RuleDenied
from mnemo.webhooks import delivery, hooks
from mnemo.webhooks.bodies import body_for
from mnemo.webhooks.news import News
from tests.events import room, small_brief
from tests.members import member
from tests.support import SOURCES, brief, query, ready_plan, stored_bytes
from tests.teams.rules.writing import note, rule
from tests.webhooks.conftest import PATH, SECRET

MINUTE = 1 / 1440


def hook(tools, name="tell", **more):
    return rule("webhook", tools, name=name, actions=[{"type": "webhook", "to": "team"} | more])


def release(mnemo):
    memory_id, plan_id = ready_plan(mnemo)
    return memory_id, mnemo.export_workshop(plan_id)


def send_what_is_due(mnemo):
    delivery.deliver(mnemo._caller.tenant.database, hooks.listed())


def unsent(store, exits=1):
    return json.loads(store("webhooks", "--json", exits=exits))["unsent"]


def test_a_release_is_told_once_and_signed(mnemo, chat, db):
    memory_id, plan_id = ready_plan(mnemo)
    done = mnemo.export_workshop(plan_id)
    mnemo.export_workshop(plan_id, format="ics")
    [posted] = chat.posts
    assert posted.path == PATH
    assert posted.json == {
        "text": "Release 1 of the event of Friday 6 November 2026 is out, with 1 session "
        f"({memory_id}).",
        "event": {
            "type": "release",
            "timestamp": "2026-01-05T12:00:00.000+00:00",
            "data": {
                "id": done.decision_id,
                "memory_id": memory_id,
                "release": 1,
                "date": "2026-11-06",
                "sessions": 1,
            },
        },
    }
    signed = hooks.listed()["team"].signed(posted.headers["webhook-id"], 1767614400, posted.body)
    assert signed.items() <= posted.headers.items()
    assert not any(each.encode() in stored_bytes(db) for each in (PATH, SECRET[6:]))


@pytest.mark.sqlite_only
def test_the_signature_is_that_of_standard_webhooks(chat):
    signed = hooks.listed()["team"].signed(
        "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, b'{"test": 2432232314}'
    )
    assert signed["webhook-signature"] == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_each_break_is_told_once_and_nobody_is_named(mnemo, chat):
    hall = mnemo.remember("Zephyrine", room("Zephyrine's hall"), ["call:Zephyrine"]).memory_id
    fields = small_brief({"id": "zephyrine"}, title="For Zephyrine", resources={"a": hall})
    event = mnemo.remember("Zephyrine's day", fields, SOURCES).memory_id
    mnemo.export_workshop(mnemo.prepare_workshop(event, 1).plan_id)
    steps = [(90, []), (1, ["broken"]), (2, []), (80, []), (1, ["broken"])]
    for version, (capacity, told) in enumerate(steps, 1):
        before = chat.heard()
        mnemo.correct(hall, version, source_refs=SOURCES, patch={"capacity": capacity})
        assert chat.heard() == before + told
    mnemo.correct(hall, 6, source_refs=SOURCES, patch={"capacity": 70})
    mnemo.revoke_source("call:Zephyrine", "Zephyrine was wrong")
    assert chat.heard() == ["release", "broken", "broken", "revoked"]
    assert len({each.headers["webhook-id"] for each in chat.posts}) == 4
    assert "zephyrine" not in repr(chat.posts).lower()


@pytest.mark.sqlite_only
def test_only_what_is_committed_is_told(mnemo, chat, obey):
    said = {"language": "fr", "message": "Voir avec lou@example.org"}
    obey(hook("*", **said), rule("deny", "forget"))
    with pytest.raises(RuleDenied):
        mnemo.forget(memory_id := note(mnemo), 1, "Over")
    mnemo.check_rules("remember", {"title": "A", "content": "B", "source_refs": SOURCES})
    proposed = member(mnemo, "ana", "contributor").confirm(memory_id, 1, SOURCES)
    [posted] = chat.posts
    assert (
        posted.json["text"] == f"Un souvenir a été écrit ({memory_id}, version 1). Voir avec [•••]"
    )
    mnemo.review_proposal(proposed.proposal_id, "approve")
    mnemo.record_decision("Go", [{"memory_id": memory_id, "version": 1}])
    assert chat.heard() == ["memory", "confirmation", "decision"]


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("answer", "cause"),
    [((503, "Nia"), "status 503"), ((302, ""), "status 302"), (None, "no_answer")],
)
def test_a_failure_is_shown_and_tried_again(mnemo, chat, store, go_to_day, answer, cause):
    chat.answer = lambda _: answer
    _, done = release(mnemo)
    assert "a webhook failed" in done.warnings[0]
    send_what_is_due(mnemo)
    assert [(each["attempts"], each["cause"]) for each in unsent(store)] == [(1, cause)]
    assert "1 message not delivered" in store("doctor")
    chat.answer = lambda _: (204, "")
    go_to_day(MINUTE)
    send_what_is_due(mnemo)
    first, second = chat.posts
    assert (first.path, first.body) == (second.path, second.body)
    assert first.headers["webhook-id"] == second.headers["webhook-id"]
    assert "team: last sent at 2026-01-05T12:01" in store("webhooks")
    assert "webhooks" not in store("doctor").replace("test_webhooks", "")


@pytest.mark.sqlite_only
def test_it_gives_up_until_the_operator_asks(mnemo, chat, store, go_to_day):
    chat.answer = lambda _: (404, "")
    release(mnemo)
    for half_days in range(1, 10):
        go_to_day(half_days / 2)
        send_what_is_due(mnemo)
    assert len(chat.posts) == 8
    assert "status 404 (attempts: 8); given up" in store("webhooks", exits=1)
    chat.answer = lambda _: (200, "")
    assert "last sent" in store("webhooks", "--retry")
    assert len(chat.posts) == 9


@pytest.mark.sqlite_only
def test_a_message_waits_a_day_for_a_process_that_has_its_address(mnemo, chat, store, go_to_day):
    with pytest.MonkeyPatch.context() as elsewhere:
        elsewhere.delenv("MNEMO_WEBHOOK_TEAM")
        release(mnemo)
        go_to_day(1.5)
        release(mnemo)
        assert "MNEMO_WEBHOOK_TEAM is not set here" in store("webhooks")
    send_what_is_due(mnemo)
    assert [each["cause"] for each in unsent(store)] == ["late"]
    store("webhooks", "--discard")
    assert (chat.heard(), unsent(store, exits=0)) == (["release"], [])


@pytest.mark.sqlite_only
def test_news_of_a_break_is_dropped_once_the_plan_is_mended(mnemo, chat, store, go_to_day):
    memory_id, _ = release(mnemo)
    chat.answer = lambda _: (500, "")
    mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
    chat.answer = lambda _: (200, "")
    mnemo.export_workshop(mnemo.prepare_workshop(memory_id, 2, "split").plan_id)
    go_to_day(MINUTE)
    send_what_is_due(mnemo)
    assert (chat.heard(), unsent(store, exits=0)) == (["release", "broken", "release"], [])


def test_no_lock_is_held_while_it_is_sent_and_no_other_process_sends_it(mnemo, chat, db, store):
    is_posting, go_on = threading.Event(), threading.Event()
    chat.answer = lambda _: (is_posting.set(), go_on.wait(30)) and (200, "")
    with ThreadPoolExecutor() as pool, Mnemo(db, busy_timeout=0.5) as other:
        first = pool.submit(release, mnemo)
        assert is_posting.wait(30)
        note(other)
        assert "being sent" in store("webhooks", "--retry")
        go_on.set()
        assert first.result()[1].warnings == []
    assert chat.heard() == ["release"]


@pytest.mark.sqlite_only
def test_another_process_takes_up_the_claim_of_one_that_died(mnemo, chat, go_to_day):
    def die(*_):
        raise KeyboardInterrupt

    with pytest.MonkeyPatch.context() as dying, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        dying.setattr(delivery, "_post", die)
        release(mnemo)
    for minutes, heard in [(1, []), (3, ["release"]), (9, ["release"])]:
        go_to_day(minutes * MINUTE)
        send_what_is_due(mnemo)
        assert chat.heard() == heard


@pytest.mark.sqlite_only
def test_a_restore_repeats_nothing_and_tells_nothing_that_it_undid(
    mnemo, chat, store, db, tmp_path
):
    chat.answer = lambda _: (500, "")
    release(mnemo)
    store("backup", tmp_path / "saved.db")
    chat.answer = lambda _: (200, "")
    store("webhooks", "--retry")
    chat.answer = lambda _: (500, "")
    release(mnemo)
    mnemo.close()
    store("restore", tmp_path / "saved.db", "--yes")
    chat.posts.clear()
    store("webhooks", "--retry")
    assert (chat.posts, query(db, "SELECT state FROM webhooks")) == ([], [("sent",)])


def test_a_backup_carries_what_is_unsent(mnemo, chat, store, new_db, tmp_path):
    chat.answer = lambda _: (500, "")
    release(mnemo)
    store("backup", tmp_path / "saved.db")
    store("restore", tmp_path / "saved.db", db=(moved := new_db("moved")))
    chat.answer = lambda _: (200, "")
    store("webhooks", "--retry", db=moved)
    assert len({each.headers["webhook-id"] for each in chat.posts}) == len(chat.posts) - 1 == 1


def test_another_region_sends_nothing_and_a_shred_takes_the_rows(mnemo, chat, store, db):
    chat.answer = lambda _: (500, "")
    release(mnemo)
    store("region", "eu")
    delivery.try_again(mnemo._caller.tenant)
    with pytest.MonkeyPatch.context() as abroad:
        abroad.setenv("MNEMO_REGION", "us")
        send_what_is_due(mnemo)
    assert len(chat.posts) == len(query(db, "SELECT id FROM webhooks")) == 1
    store("shred", "--tenant", "default", "--yes")
    assert query(db, "SELECT id FROM webhooks") == []


@pytest.mark.new_tables
def test_an_erasure_leaves_nothing_to_find_or_to_send(mnemo, chat, obey, erase, store, db):
    obey(hook("remember"))
    chat.answer = lambda _: (500, "Zephyrine")
    erase(note(mnemo, "Zephyrine", "Zephyrine has the keys."))
    assert b"zephyrine" not in stored_bytes(db).lower()
    store("webhooks", "--retry")
    assert len(chat.posts) == 1


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("action", "says"),
    [
        ({"type": "webhook"}, "needs `to`"),
        ({"type": "webhook", "to": "https://chat.example/Xk29"}, "never a URL"),
        ({"type": "webhook", "to": "team_secret"}, "needs `to`"),
        ({"type": "webhook", "to": "team", "when": "broke"}, "did you mean broken"),
        ({"type": "warn", "to": "team"}, "only a webhook has the key to"),
    ],
)
def test_a_rule_names_a_hook(obey, action, says):
    with pytest.raises(InvalidInput, match=says) as refused:
        obey(rule("webhook", "remember", actions=[action]))
    assert "Xk29" not in refused.value.message


@pytest.mark.parametrize(
    ("url", "secret", "says"),
    [
        ("http://chat.example/Xk29", SECRET, "unencrypted"),
        ("file:///Xk29", SECRET, "not a URL"),
        ("https://me:Xk29@chat.example/", SECRET, "not a URL"),
        ("https://chat.example:Xk29/", SECRET, "not a URL"),
        ("https://chat.example/Xk29\nHost: x", SECRET, "not a URL"),
        ("http://[::1]chat.example/Xk29", SECRET, "not a URL"),
        ("https://chat%ff.example/Xk29", SECRET, "not a URL"),
        ("https://chat.example/", "", "TEAM_SECRET must hold"),
        ("https://chat.example/", "whsec_Xk29", "TEAM_SECRET must hold"),
    ],
)
def test_a_bad_setting_is_refused_and_not_quoted(monkeypatch, url, secret, says):
    monkeypatch.setenv("MNEMO_WEBHOOK_TEAM", url)
    monkeypatch.setenv("MNEMO_WEBHOOK_TEAM_SECRET", secret)
    with pytest.raises(InvalidInput, match=says) as refused:
        hooks.listed()
    assert "Xk29" not in refused.value.message


@pytest.mark.parametrize(
    ("url", "fields"),
    [
        ("https://hooks.slack.com/services/x", ["text"]),
        ("https://chat.googleapis.com/v1/spaces/x", ["text"]),
        ("https://discord.com/api/webhooks/1/x", ["content"]),
        ("https://discord.com/api/webhooks/1/x/slack", ["text"]),
        ("https://prod-1.westeurope.logic.azure.com:443/workflows/x", ["type", "attachments"]),
        ("https://notdiscord.com/hooks/x", ["text", "event"]),
    ],
)
def test_each_service_gets_the_form_that_it_takes(url, fields):
    body = body_for(url, News("It is out.", {}))
    assert (list(json.loads(body)), body.count(b"It is out.")) == (fields, 1)
