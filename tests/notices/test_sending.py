import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from mnemo import InvalidInput, Mnemo, RuleDenied, VersionConflict
from mnemo.notices import smtp
from tests.notices.post_office import SENDER, body_of
from tests.notices.school import KIM, LEA, NIA, OMAR, PIA, RUI, SAM
from tests.support import PATIENCE_SECONDS

EVERYBODY = [LEA, SAM, NIA, OMAR, PIA, RUI]


@pytest.fixture
def changed(school, post_office):
    school.replace_lea()
    return school


def test_what_was_shown_is_sent_once_with_the_readers_calendar(changed, post_office, db):
    shown = changed.notices()
    assert (shown.counts, shown.sender, post_office.addresses) == ({"pending": 6}, SENDER, [])
    assert changed.notices(send=True).counts == {"sent": 6}
    for message in shown.messages:
        mail = post_office.last_to(message.recipients[0])
        assert (mail["Subject"], body_of(mail)) == (message.subject, message.text)
    mail = post_office.last_to(NIA)
    assert (mail["From"], mail["Reply-To"]) == (f"École du Parc <{SENDER}>", "desk@school.example")
    [calendar] = mail.iter_attachments()
    own = changed.mnemo.export_workshop(
        decision_id=changed.decision, format="ics", audience="person:p1"
    )
    assert calendar.get_content() == own.export_text
    with Mnemo(db) as restarted:
        assert restarted.send_notices(changed.decision, send=True).counts == {"sent": 6}
    assert post_office.addresses == EVERYBODY


def test_a_refusal_is_shown_and_only_it_is_tried_again(changed, post_office):
    post_office.at_rcpt = {NIA: "550 No such user", OMAR: "drop"}
    post_office.at_data = {PIA: "451 Busy", RUI: "554 Spam"}
    problems = [each.problem for each in changed.notices(send=True).messages if not each.sent]
    assert problems == [
        "The mail server refused this address (550).",
        "The connection broke before the message went out.",
        "The mail server asks to try again later (451).",
        "The mail server refused this message (554).",
    ]
    assert changed.notices().counts == {"sent": 2, "failed": 4}
    post_office.at_rcpt, post_office.at_data = {}, {}
    assert changed.notices(send=True).counts == {"sent": 6}
    assert post_office.addresses == EVERYBODY


@pytest.mark.parametrize("mishap", ["drop", "hang"])
def test_a_message_that_was_never_confirmed_is_repeated_only_if_asked(
    changed, post_office, mishap, monkeypatch
):
    post_office.at_data = {NIA: mishap}
    with monkeypatch.context() as impatient:
        impatient.setattr(smtp, "TIMEOUT_SECONDS", 2 if mishap == "hang" else PATIENCE_SECONDS)
        assert changed.states(send=True, audiences=["Nia Larch"]) == {"Nia Larch": "unknown"}
    post_office.at_data = {}
    assert changed.notices(send=True).counts == {"sent": 5, "unknown": 1}
    changed.change("lab", {"capacity": 30})
    changed.publish()
    assert changed.notices(send=True).counts == {"sent": 5, "unknown": 1}
    assert post_office.addresses.count(NIA) == 1
    for _ in range(2):
        assert changed.notices(send=True, resend_unknown=True).counts == {"sent": 6}
    assert sorted(post_office.addresses) == sorted([*EVERYBODY, NIA])


def test_a_process_that_dies_while_sending_leaves_that_message_unknown(
    changed, post_office, monkeypatch, set_time
):
    def die(*_):
        raise SystemExit

    with monkeypatch.context() as dying, pytest.raises(SystemExit):  # noqa: PT012
        dying.setattr(smtp.Courier, "deliver", die)
        changed.notices(send=True)
    assert changed.states(send=True)["Léa"] == "sending"
    set_time("2027-03-01T08:11Z")
    assert changed.states(send=True)["Léa"] == "unknown"
    assert post_office.addresses == EVERYBODY[1:]


def test_of_two_servers_on_one_store_only_one_sends_each_message(changed, post_office, db):
    post_office.at_data = {LEA: "hang"}
    with Mnemo(db) as other, ThreadPoolExecutor() as pool:
        first = pool.submit(changed.notices, send=True)
        assert post_office.is_hanging.wait(PATIENCE_SECONDS)
        # The first has already found all six to be pending.
        assert other.send_notices(changed.decision, send=True).counts == {"sending": 1, "sent": 5}
        post_office.go_on.set()
        assert first.result().counts == {"sent": 6}
    assert post_office.addresses == EVERYBODY


def test_a_fact_can_change_while_the_server_hangs_and_the_rest_is_then_held_back(
    changed, post_office
):
    post_office.at_data = {LEA: "hang"}
    with ThreadPoolExecutor() as pool:
        sending = pool.submit(changed.notices, send=True)
        assert post_office.is_hanging.wait(PATIENCE_SECONDS)
        changed.change("studio", {"capacity": 1})
        post_office.go_on.set()
        with pytest.raises(VersionConflict):
            sending.result()
    with pytest.raises(VersionConflict):
        changed.notices()
    assert post_office.addresses == [LEA]


def test_a_replaced_release_is_not_sent(changed, post_office):
    old = changed.decision
    changed.edit_activity("robots", title="Drones")
    with pytest.raises(VersionConflict, match="replaced"):
        changed.mnemo.send_notices(old, send=True)
    assert post_office.addresses == []


def test_without_a_mail_server_sending_says_what_is_missing(school):
    school.replace_lea()
    assert not school.notices().can_send
    with pytest.raises(InvalidInput, match="MNEMO_SMTP"):
        school.notices(send=True)


def test_news_that_was_never_sent_is_in_the_next_message(changed, post_office):
    changed.notices(send=True, audiences=["Nia Larch"])
    changed.edit_activity("robots", title="Drones")
    messages = {each.name: each for each in changed.notices().messages}
    assert [messages[name].since_release for name in ("Nia Larch", "Omar Birch", "Sam")] == [
        2,
        1,
        1,
    ]
    assert "Sam instead of Léa" not in messages["Nia Larch"].text
    assert all(news in messages["Omar Birch"].text for news in ("Sam instead of Léa", "Drones"))


def test_the_organisers_word_on_what_everybody_has_is_kept(changed, post_office):
    changed.edit_activity("robots", title="Drones")
    assert "Sam" not in changed.states(send=True, since="2")
    assert changed.notices().counts == {"sent": 5, "no_address": 1}


def test_a_change_that_is_undone_is_news_only_to_those_who_may_have_heard_of_it(
    changed, post_office
):
    changed.notices(send=True)
    changed.edit_activity("robots", title="Drones")
    post_office.at_data = {OMAR: "drop"}
    changed.notices(send=True, audiences=["group:A"])
    changed.edit_activity("robots", title="Robots")
    pending = [name for name, state in changed.states().items() if state == "pending"]
    assert pending == ["Kim", "Nia Larch", "Omar Birch"]


def test_a_corrected_address_gets_what_the_wrong_one_was_sent(changed, post_office):
    changed.notices(send=True)
    changed.edit_pupil("p1", email="nia.larch@home.example")
    changed.notices(send=True)
    assert post_office.addresses == [*EVERYBODY, "nia.larch@home.example"]


def test_someone_who_has_left_is_told_at_their_last_address(school, post_office):
    school.edit_pupil("p1", email="nia.larch@home.example")
    school.change("roster", {"people": {"p1": None}})
    school.publish()
    school.notices(send=True)
    assert post_office.addresses == [LEA, KIM, "nia.larch@home.example"]
    [calendar] = post_office.last_to("nia.larch@home.example").iter_attachments()
    assert calendar.get_content().count("STATUS:CANCELLED") == 2


def test_a_rule_against_exporting_stops_the_mail(changed, post_office, obey):
    deny = {"type": "deny", "message": "Not this week."}
    obey({"name": "freeze", "triggers": {"tools": ["export_workshop"]}, "actions": [deny]})
    with pytest.raises(RuleDenied, match="Not this week"):
        changed.notices(send=True)
    assert post_office.addresses == []


def test_a_message_has_its_readers_own_live_link_once_links_are_set_up(changed, db):
    assert "http" not in changed.texts()["Nia Larch"]
    with Mnemo(db, share_origin="https://plans.example") as sharing:
        for message in sharing.send_notices(changed.decision).messages:
            link = sharing.share_workshop(changed.id, message.audiences[0]).url
            assert re.findall(r"https:\S+", message.text) == [link]


def test_a_session_that_was_over_is_no_news(changed, set_time):
    set_time("2027-03-15T09:30Z")
    changed.change("lab", {"capacity": 30})
    changed.publish()
    assert list(changed.states()) == ["Léa", "Sam", "Pia Cedar", "Rui Alder"]


@pytest.mark.sqlite_only
def test_a_restore_does_not_forget_what_was_sent(changed, post_office, db, store, tmp_path):
    store("backup", tmp_path / "before.db")
    changed.notices(send=True)
    changed.mnemo.close()
    store("restore", tmp_path / "before.db", "--yes")
    with Mnemo(db) as after:
        assert after.send_notices(changed.decision, send=True).counts == {"sent": 6}
    assert post_office.addresses == EVERYBODY


def test_a_backup_takes_the_outbox_to_another_store(changed, post_office, new_db, store, tmp_path):
    changed.notices(send=True)
    store("backup", tmp_path / "saved.db")
    store("restore", tmp_path / "saved.db", db=(moved := new_db("moved")))
    with Mnemo(moved) as after:
        assert after.send_notices(changed.decision).counts == {"sent": 6}
