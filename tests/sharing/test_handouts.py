import re
from urllib.parse import urljoin

import pytest

from mnemo import InvalidInput, VersionConflict
from tests.attachments import NEW_SLIDES, SLIDES, attach, replace
from tests.events import Event
from tests.server.clients import HTTP, Wire
from tests.sharing.site import craft_day
from tests.support import SOURCES

pytestmark = pytest.mark.new_tables


def hand_out(event, *ids):
    return event.patch({"activities": [{"id": "pottery", "handouts": list(ids)}]})


def offered(link):
    """The files that a page links to."""
    paths = set(re.findall(r'class="handout"><a href="([^"]+)"', HTTP.get(link).text))
    return [HTTP.get(urljoin(link, path)).content for path in paths]


@pytest.fixture
def event(mnemo):
    event = Event(mnemo, craft_day())
    event.slides = attach(mnemo, filename="Émaux & co.html", source_refs=["email:omar"]).memory_id
    hand_out(event, event.slides)
    event.release()
    return event


def test_new_slides_outdate_the_release_and_wait_for_the_next(mnemo, site, event):
    link = site.link(event, "group:Reds")
    assert ("Émaux & co.html 4 kB" in site.text(link), offered(link)) == (True, [SLIDES])
    headers = HTTP.get(f"{link}/{event.slides}").headers
    assert (
        headers["Content-Disposition"] == "attachment; filename*=UTF-8''%C3%89maux%20%26%20co.html"
    )
    assert headers["Content-Type"] == "application/octet-stream"
    assert "sandbox" in headers["Content-Security-Policy"]
    # Neither a link without that session, nor another file, gives anything.
    assert site.status(f"{site.link(event, 'room:hall')}/{event.slides}") == 404
    assert site.status(f"{link}/{attach(mnemo, b'Signed.').memory_id}") == 404

    mnemo.correct(event.slides, 1, mnemo.get_memory(event.slides).content, SOURCES, tags=["clay"])
    assert (event.standing().standing, offered(link)) == ("current", [SLIDES])

    prepared = event.prepare()
    assert [plan.standing for plan in replace(mnemo, event.slides).affected_plans] == ["outdated"]
    with pytest.raises(VersionConflict):
        mnemo.export_workshop(prepared.plan_id)
    assert "Mise à jour en cours" in site.text(f"{link}?lang=fr")
    assert site.status(f"{link}/{event.slides}") == 404
    event.release()
    assert offered(link) == [NEW_SLIDES]

    reply = Wire(site.origin).call_as_a_model("get_memory", memory_id=event.slides, download=True)
    replace(mnemo, event.slides, b"A third.")
    assert HTTP.get(reply["url"]).content == NEW_SLIDES


@pytest.mark.parametrize("how", ["removed", "forgotten", "revoked"])
def test_a_handout_that_is_withdrawn_leaves_the_page_at_once(mnemo, site, event, how):
    link = site.link(event)
    assert offered(link) == [SLIDES]
    {
        "removed": lambda: hand_out(event),
        "forgotten": lambda: mnemo.forget(event.slides, 1, "The wrong file."),
        "revoked": lambda: mnemo.revoke_source("email:omar", "Not his."),
    }[how]()
    assert ("Émaux" in site.text(link), site.status(f"{link}/{event.slides}")) == (False, 404)
    assert event.standing().standing == ("revoked" if how == "revoked" else "outdated")


def test_a_plan_goes_on_without_a_lost_handout_and_takes_no_wrong_one(mnemo, event):
    with pytest.raises(InvalidInput, match=r"activities\[1\].handouts.*something else"):
        hand_out(event, event.id)
    mnemo.forget(event.slides, 1, "The wrong file.")
    event.patch({"title": "Clay day"})
    assert "A handout of Pottery" in event.release()["preview"].warnings[0]
    assert event.standing().standing == "current"


def test_a_newer_agenda_keeps_the_handouts(mnemo):
    event = Event(mnemo, craft_day() | {"pins": []})
    hand_out(event, slides := attach(mnemo).memory_id)
    agenda = "Title,Minutes\nWelcome,30\nPottery,45\n"
    mnemo.import_file("agenda.csv", agenda, memory_id=event.id, expected_version=2)
    assert slides in mnemo.get_memory(event.id, 3).content
