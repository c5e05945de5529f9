"""A link follows the releases, and says when the plan is being revised."""

import pytest

from mnemo import InvalidInput, NotFound
from mnemo.sharing import following
from tests.clock import set_time  # noqa: F401
from tests.events import DAY, Event
from tests.server.clients import HTTP
from tests.sharing.site import craft_day, fall_ill, move, released
from tests.support import SOURCES, brief


def on_paper(site, event, audience):
    decision = event.standing().decision_id
    return f"{site.link(event, audience)}?printed={decision[-8:]}"


def test_a_page_in_another_zone_says_so_above_its_hours(mnemo, site):
    event = released(mnemo)
    event.change("roster", {"people": {"p2": {"timezone": "Asia/Tokyo"}}})
    event.release()
    assert "Up to date Time zone: Asia/Tokyo" in site.text(site.link(event, "person:p2"))
    assert "Up to date Time zone" not in site.text(site.link(event, "group:Blues"))


def test_a_page_and_its_feed_follow_a_move_and_say_what_changed(mnemo, site):
    event = released(mnemo)
    red, blue = site.link(event, "Wojtek"), site.link(event, "group:Blues")
    assert "Wojtek Fictive Up to date" in site.text(red)
    assert [start for _, start, _ in site.events(red)] == ["09:00", "10:00"]
    move(event, "pottery/Reds", "14:00")
    event.release()
    assert "since release 1" in site.text(red)
    assert "14:00–15:00 instead of 10:00–11:00" in site.text(red)
    assert [start for _, start, _ in site.events(red)] == ["09:00", "14:00"]
    assert "What changed" not in site.text(blue)
    assert site.link(event, "person:p2") == red


def test_a_broken_plan_marks_only_the_sessions_in_doubt(mnemo, site):
    event = released(mnemo)
    red, blue = site.link(event, "person:p1"), site.link(event, "person:p3")
    fall_ill(event)
    assert "being revised 1 session is to be confirmed" in site.text(red)
    assert "Pottery (group Reds) To be confirmed" in site.text(red)
    assert "being revised No session on this page is in doubt" in site.text(blue)
    assert "Up to date" not in site.text(blue)
    assert site.events(red) == [
        ("Welcome", "09:00", "CONFIRMED"),
        ("To be confirmed: Pottery (group Reds)", "10:00", "TENTATIVE"),
    ]
    move(event, "pottery/Reds", "14:00")
    event.release()
    assert "revised" not in site.text(red)
    assert site.events(red)[1] == ("Pottery (group Reds)", "14:00", "CONFIRMED")


def test_a_revoked_source_puts_in_doubt_all_that_is_still_to_come(mnemo, site, set_time):  # noqa: F811
    event = released(mnemo)
    public = site.link(event)
    mnemo.revoke_source(SOURCES[0], "It was a rumour.")
    assert "3 sessions are to be confirmed" in site.text(public)
    assert "rumour" not in HTTP.get(public).text
    set_time("2027-03-15T11:10+01:00")
    assert "1 session is to be confirmed" in site.text(public)


def test_a_changed_fact_alarms_nobody_unless_it_changes_where_to_go(mnemo, site):
    event = released(mnemo)
    public = site.link(event)
    event.change("kiln", {"capacity": 30})
    assert (event.standing().standing, "Up to date" in site.text(public)) == ("outdated", True)
    event.change("kiln", {"name": "Old stables"})
    assert event.standing().standing == "outdated"
    assert "2 sessions are to be confirmed" in site.text(public)
    assert "stables" not in site.text(public)


def test_a_cancelled_event_is_in_doubt_and_then_cancelled(mnemo, site):
    event = released(mnemo)
    link = site.link(event, "person:p1")
    event.patch({"cancelled": True})
    assert "2 sessions are to be confirmed" in site.text(link)
    event.release()
    assert "Craft day is cancelled." in site.text(link)
    assert {status for _, _, status in site.events(link)} == {"CANCELLED"}


def test_a_printed_sheet_is_judged_for_its_own_reader(mnemo, site):
    event = released(mnemo)
    red, blue = on_paper(site, event, "person:p1"), on_paper(site, event, "person:p3")
    assert "still right" in site.text(red)
    fall_ill(event)
    assert ("about to change" in site.text(red), "still right" in site.text(blue)) == (True, True)
    move(event, "pottery/Reds", "14:00")
    event.release()
    assert ("out of date" in site.text(red), "still right" in site.text(blue)) == (True, True)
    assert "still right" in site.text(on_paper(site, event, "person:p1"))
    for unknown in ("00000000", "", "<b>"):
        assert "cannot be checked" in site.text(f"{site.link(event)}?printed={unknown}")


def test_a_simple_brief_has_links_too(mnemo, site):
    event = Event(mnemo, brief(capacity=6, event_date=DAY))
    mnemo.export_workshop(event.prepare("split").plan_id)
    group = site.link(event, "group:2")
    assert (len(site.events(site.link(event))), len(site.events(group))) == (2, 1)
    event.patch({"capacity": 4})
    assert "1 session is to be confirmed" in site.text(group)


def test_the_language_is_the_addresss_or_else_the_phones(mnemo, site):
    event = released(mnemo)
    link, french = site.link(event), {"Accept-Language": "de-CH, fr-FR;q=0.8, en;q=0.5"}
    assert "À jour lundi 15 mars 2027" in site.text(link, **french)
    assert "Up to date" in site.text(f"{link}?lang=en", **french)
    assert "Up to date" in site.text(f"{link}?lang=xx")
    assert mnemo.share_workshop(event.id, language="fr").calendar_url.endswith(".ics?lang=fr")


@pytest.mark.parametrize("suffix", ["", ".ics"])
def test_an_unchanged_link_gets_304_without_being_read_again(mnemo, site, suffix, monkeypatch):
    event = released(mnemo)
    link = site.link(event, "person:p1") + suffix
    cached = {"If-None-Match": HTTP.get(link).headers["ETag"]}
    with monkeypatch.context() as patch:
        patch.delattr(following, "doubts_about")
        assert HTTP.get(link, headers=cached).status_code == 304
    mnemo.remember("Keys", "At reception.", SOURCES)
    assert HTTP.get(link, headers=cached).status_code == 304
    fall_ill(event)
    assert HTTP.get(link, headers=cached).status_code == 200


def test_only_a_released_event_and_its_own_audiences_have_links(mnemo):
    event = Event(mnemo, craft_day())
    with pytest.raises(NotFound, match="no release"):
        mnemo.share_workshop(event.id)
    event.release()
    for audience in ("person:p9", "session:welcome", "waiting_list", "former:person:p1", "Nobody"):
        with pytest.raises((InvalidInput, NotFound), match=r"audience|Nobody"):
            mnemo.share_workshop(event.id, audience)
    with pytest.raises(InvalidInput, match="revoke_all"):
        mnemo.share_workshop(event.id, "person:p1", revoke_all=True)
    shared = mnemo.share_workshop(event.id)
    assert (shared.works_only_here, shared.calendar_url) == (True, f"{shared.url}.ics")
