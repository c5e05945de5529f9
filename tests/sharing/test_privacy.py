"""A link shows its holder only what is theirs, and ends when it should."""

import json

import pytest

from mnemo import Mnemo
from mnemo.admin.backups import backups
from mnemo.admin.transfer import export_ledger
from tests.clock import set_time  # noqa: F401
from tests.events import Event
from tests.private import SOURCE, details_in
from tests.server.clients import HTTP
from tests.sharing.site import PUPILS, Site, craft_day, fall_ill, move, released
from tests.support import SOURCES, query, run

AUDIENCES = [None, "person:p1", "person:p4", "person:omar", "group:Reds", "room:kiln", "room:hall"]


def retype(event, id_, **person):
    """Release a roster in which an id is this person's, or nobody's."""
    roster, memory_id = craft_day()["roster"], event.links["roster"]
    people = [each for each in roster["people"] if each["id"] != id_]
    people += [{"id": id_, "group": "Reds", **person}] if person else []
    version = event.mnemo.get_memory(memory_id).version
    event.mnemo.correct(
        memory_id, version, content=roster | {"people": people}, source_refs=SOURCES
    )
    event.release()


def erase(db, *arguments):
    done = run("store", "erase", *arguments, "--reason", "Asked for.", "--yes", "--db", db)
    assert done.returncode == 0, done.stderr


def test_no_page_or_feed_has_anothers_name_or_anything_of_the_organisers(mnemo, site):
    event = released(mnemo)
    links = {audience: site.link(event, audience) for audience in AUDIENCES}

    def check():
        for audience, link in links.items():
            own = PUPILS.get((audience or "").removeprefix("person:"))
            private = [name for name in PUPILS.values() if name != own]
            private += ["klaxon", "gimlets", "Loss-making", event.id, *event.links.values()]
            private += ["secretcall"] if audience in (None, "room:hall") else []
            for url in (link, f"{link}.ics", f"{link}?lang=fr"):
                shown = HTTP.get(url).raise_for_status().text.replace("\r\n ", "")
                assert details_in(shown, *private) == [], url
                assert (own or "Craft day") in shown

    check()
    mnemo.correct(
        event.id, 1, title="Loss-making", source_refs=[SOURCE], patch={"step_minutes": 10}
    )
    fall_ill(event)
    check()
    move(event, "pottery/Reds", "14:00")
    event.change("hall", {"url": "https://meet.example/secretcall2"})
    retype(event, "p2")
    check()
    assert "https://meet.example/secretcall2" in HTTP.get(links["person:p1"]).text


def test_users_text_stays_text(mnemo, site):
    event = Event(mnemo, craft_day() | {"title": '</title><img src=x>"'})
    event.release()
    assert "<img" not in HTTP.get(site.link(event)).text


def test_an_id_that_passes_to_someone_else_empties_the_old_link(mnemo, site):
    event = released(mnemo)
    old = site.link(event, "person:p1")
    retype(event, "p1", name="Nadia Newcomer")
    new = site.link(event, "person:p1")
    move(event, "pottery/Reds", "14:00")
    retype(event, "p1", name="Tariq Third")
    assert len({old, new, site.link(event, "person:p1")}) == 3
    for link, name in ((old, "Quenneville"), (new, "Nadia")):
        page = site.text(link)
        assert name in page and "No session." in page  # noqa: PT018
        assert details_in(page + HTTP.get(f"{link}.ics").text, "Tariq", "14:00", "T1400") == []
        assert {status for _, _, status in site.events(link)} == {"CANCELLED"}
    assert site.link(event, "Quenneville") == old


@pytest.mark.sqlite_only
@pytest.mark.parametrize("between", [{}, {"tags": []}], ids=["unused", "nameless"])
def test_so_it_does_after_a_release_in_which_the_id_was_nobodys(mnemo, site, between):
    event = released(mnemo)
    old = site.link(event, "person:p1")
    retype(event, "p1", **between)
    retype(event, "p1", name="Nadia Newcomer")
    assert ("Nadia" in site.text(old), "No session." in site.text(old)) == (False, True)


def test_a_corrected_name_keeps_its_link(mnemo, site):
    event = released(mnemo)
    link = site.link(event, "person:p1")
    retype(event, "p1", name="Queneville Fictive", email="zqmailp1@postbox.example")
    assert "Queneville Fictive Up to date" in site.text(link)


def test_a_revoked_link_looks_like_one_that_never_was(mnemo, site):
    event = released(mnemo)
    one, other = site.link(event, "person:p1"), site.link(event, "person:p2")
    cached = {"If-None-Match": HTTP.get(one).headers["ETag"]}
    assert mnemo.share_workshop(event.id, "Quenneville", revoke=True).url is None
    unknown = [
        one,
        f"{one}.ics",
        other[:-4] + "aaaa",
        f"{site.origin}/live/{'a' * 34}",
        other + "x",
    ]
    replies = [HTTP.get(url, headers=cached) for url in unknown]
    assert {(reply.status_code, reply.text) for reply in replies} == {(404, replies[0].text)}
    renewed = site.link(event, "person:p1")
    assert [site.status(url) for url in (one, renewed, other)] == [404, 200, 200]
    mnemo.share_workshop(event.id, revoke_all=True)
    assert [site.status(url) for url in (renewed, other, site.link(event))] == [404, 404, 200]


def test_sharing_leaves_nothing_in_the_ledger_and_no_audience_in_the_store(mnemo, db):
    event = released(mnemo)
    before = list(export_ledger(mnemo._caller.tenant))
    mnemo.share_workshop(event.id)
    mnemo.share_workshop(event.id, "person:omar", revoke=True)
    assert list(export_ledger(mnemo._caller.tenant)) == before
    [revocation] = query(db, "SELECT * FROM revoked_links")
    assert "omar" not in json.dumps(revocation)


def test_a_forgotten_event_has_no_links(mnemo, site):
    event = released(mnemo)
    link = site.link(event)
    assert site.status(link) == 200
    mnemo.forget(event.id, 1, "Not ours.")
    assert site.status(link) == 404


@pytest.mark.parametrize("linked", [True, False])
def test_an_erasure_ends_that_persons_link_and_no_other(mnemo, site, db, linked):
    event = released(mnemo, linked)
    site.link(event)
    for audience in ("person:p1", "person:p2"):
        mnemo.share_workshop(event.id, audience, revoke=True)
    pupil, other, omar = (site.link(event, f"person:{id_}") for id_ in ("p1", "p2", "omar"))
    assert [site.status(url) for url in (pupil, other, omar)] == [200, 200, 200]
    erase(db, event.links.get("roster", event.id), "--person", "p1")
    assert [site.status(url) for url in (pupil, other, omar)] == [404, 200, 200]
    assert query(
        db, "SELECT count(*) FROM revoked_links WHERE generation > 0 AND digest != '+'"
    ) == [(1,)]
    erase(db, event.links.get("omar", event.id), "--person", "Omar Fictive")
    assert [site.status(url) for url in (other, omar)] == [200, 404]
    assert "Omar" not in HTTP.get(other).text + HTTP.get(f"{other}.ics").text
    erase(db, event.id)
    assert (site.status(other), query(db, "SELECT * FROM shares")) == (404, [])


def test_someone_entered_again_after_an_erasure_gets_none_of_their_old_links(mnemo, site, db):
    event = released(mnemo)
    other, ended = site.link(event, "person:p2"), []
    for _ in range(2):
        ended.append(site.link(event, "person:p1"))
        mnemo.share_workshop(event.id, "person:p1", revoke=True)
        ended.append(site.link(event, "person:p1"))
        erase(db, event.links["roster"], "--person", "p1")
        event.links["roster"] = mnemo.remember(
            "List", craft_day()["roster"] | {"schema": "roster-v1"}, SOURCES
        ).memory_id
        event.patch({"roster": event.links["roster"]})
        event.release()
        assert {site.status(url) for url in ended} == {404}
    again = site.link(event, "person:p1")
    erase(db, event.links["roster"], "--person", "p4")
    assert [site.status(url) for url in (other, again, *ended)] == [200, 200, 404, 404, 404, 404]


@pytest.mark.sqlite_only
def test_an_erasure_that_rewrites_the_releases_keeps_the_others_links(mnemo, site, db):
    event = released(mnemo)
    retype(event, "nadia.newcomer", name="Nadia Newcomer")
    move(event, "pottery/Reds", "14:00")
    event.release()
    hers, other = site.link(event, "Nadia"), site.link(event, "person:p1")
    erase(db, event.links["roster"], "--person", "Nadia Newcomer")
    assert (site.status(hers), "14:00–15:00 instead of" in site.text(other)) == (404, True)
    erase(db, event.links["roster"])
    assert (site.status(other), query(db, "SELECT * FROM shares")) == (404, [])


@pytest.mark.sqlite_only
def test_a_restore_revives_no_revoked_link_and_ends_no_other(db, tmp_path):
    with Mnemo(db) as mnemo:
        event = released(mnemo)
        early = backups.back_up(db, tmp_path / "early.db").path
        revoked, kept = (mnemo.share_workshop(event.id, f"person:p{n}").url for n in (1, 2))
        late = backups.back_up(db, tmp_path / "late.db").path
        mnemo.share_workshop(event.id, "person:p1", revoke=True)
    for backup in (late, early):
        backups.restore(backup, db, replace=True, keep_tokens=True)
        assert statuses(db, revoked, kept) == [404, 200]


@pytest.mark.parametrize("keep", [False, True])
def test_links_move_to_a_new_store_only_on_the_operators_word(mnemo, db, new_db, tmp_path, keep):
    event = released(mnemo)
    revoked, kept = (mnemo.share_workshop(event.id, f"person:p{n}").url for n in (1, 2))
    mnemo.share_workshop(event.id, "person:p1", revoke=True)
    backup, new = backups.back_up(db, tmp_path / "saved.db", "default").path, new_db("new")
    assert backups.restore(backup, new, keep_tokens=keep).tokens_left_out == (not keep)
    assert statuses(new, revoked, kept) == [404, 200 if keep else 404]


def statuses(db, *urls):
    with Mnemo(db) as mnemo, Site.serving(mnemo) as site:
        return [site.status(site.origin + url[url.index("/live/") :]) for url in urls]
