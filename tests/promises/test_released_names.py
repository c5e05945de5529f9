"""Names that a release has published, and that Mnemo itself no longer calls."""

import json
from contextlib import closing

from mnemo.formats import plan_text
from mnemo.formats.phrases import Phrasebook
from mnemo.service import plan_files, views
from mnemo.service.editions import edition_of
from mnemo.service.opening import open_store
from mnemo.service.releases import last_release
from mnemo.store.tenant import Tenant
from tests.service.full.conftest import set_time  # noqa: F401
from tests.service.full.events import Event, room, roster, small_brief

SAY = Phrasebook("en")


def test_a_file_made_from_its_parts_says_what_the_export_does(mnemo, db):
    day = Event(mnemo, small_brief({"id": "talk"}, roster=roster(3), resources={"a": room()}))
    day.release()
    day.patch({"pins": [{"session": "talk", "start": "10:00"}]})
    exported = day.release("repair")
    with closing(open_store(db, "read")) as database, Tenant(database).read() as log:
        last = last_release(log, day.id)
        before, edition = last.predecessor(log), edition_of(log, last.release, SAY)
        file = plan_files.FullFile(edition.programme, edition.plan, None)
        file = file.following(before.full_plan, before.facts(log))
        hit = views.hit(log.latest(day.id), 2)
    text, data = (
        plan_files.render(SAY, file, last.release, edition.stamp, name) for name in ("text", "json")
    )
    for field in ("sessions", "changes", "notices", "names"):
        assert json.loads(data)[field] == exported[field] != []
    assert "10:00–11:00  Talk" in text
    assert plan_text.file_stem(*file.name) == "open-day-2027-03-15"
    assert (hit.status, hit.content) == ("current", mnemo.get_memory(day.id).content)
