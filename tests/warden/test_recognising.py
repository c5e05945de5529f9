"""Someone who was erased is known again, though nothing that the store keeps names them."""

import json
from contextlib import closing

import pytest

from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.core.erased.people import cannot_recognise, erased_among
from mnemo.model.event.roster import Person
from mnemo.store.files.keys import private_path
from mnemo.store.tenant import Tenant
from tests.support import query
from tests.warden.people import OTHERS, ZOE, ZOES_TEXT, found_in, listing, note, with_zoe


def recognised(db, *people, tenant="default"):
    with closing(open_store(db, "read")) as database, Tenant(database, tenant).read() as log:
        listed = [Person(id=f"n{n}", **person) for n, person in enumerate(people)]
        return [people[listed.index(each)] for each in erased_among(log, listed)]


def named(*names):
    return [{"name": name} for name in names]


def test_by_name_as_people_spell_it_or_by_address(mnemo, db, erase):
    jorg = {"id": "p7", "name": "Jörg-Peter Anton O'Müller"}
    roster = note(mnemo, listing(ZOE, jorg, *OTHERS))
    erase(roster, "p3")
    erase(roster, "p7")
    them = [
        *named("zoe  QUILLEVERE", "Quillévéré, Zoé", "Mme Zoé Quillévéré", "Zoé Anne Quillévéré"),
        *named("ZoeQuillevere", "Joerg Peter Anton OMueller", "O’Muller, Jorg-Peter"),
        {"name": "Z. Q.", "email": "ZQ.Private+clay@example.org"},
    ]
    others = [
        *named("Zoé", "Yann Quillévéré", "Zoé Quillévéré-Roux", "Jörg-Peter Emil O'Müller"),
        {"name": "Amir Haddad", "email": "amir@example.org"},
        {},
    ]
    assert recognised(db, *others, *them) == them
    assert found_in(db, *ZOES_TEXT, "muller") == []


def test_a_roster_that_is_erased_whole_bars_no_one(mnemo, db, erase):
    erase(note(mnemo, with_zoe()))
    assert recognised(db, {"name": ZOE["name"]}) == []


def test_each_tenant_has_its_own_marks(mnemo, db, erase):
    erase(note(mnemo, with_zoe()), "p3")
    with Mnemo(db, tenant="school") as school:
        roster = note(school, with_zoe())
    assert recognised(db, {"name": ZOE["name"]}, tenant="school") == []
    erase(roster, "p3", "--tenant", "school")
    bodies = query(db, "SELECT body FROM bodies WHERE body LIKE '%sought%'")
    one, other = (set(json.loads(body)["sought"]["marks"]) for (body,) in bodies)
    assert one
    assert one.isdisjoint(other)


@pytest.mark.sqlite_only
def test_a_copy_without_the_key_cannot_try_a_guess(mnemo, db, erase, store, tmp_path):
    erase(note(mnemo, with_zoe()), "p3")
    copy, zoe = tmp_path / "far" / "copy.db", {"name": ZOE["name"]}
    store("export", tmp_path / "ledger.jsonl")
    store("import", tmp_path / "ledger.jsonl", db=copy)
    with closing(open_store(copy)) as database, Tenant(database).read() as log:
        assert (recognised(copy, zoe), cannot_recognise(log)) == ([], True)
        private_path(copy).write_bytes(private_path(db).read_bytes())
        assert (recognised(copy, zoe), cannot_recognise(log)) == ([zoe], False)


def test_the_marks_outlive_the_reason_that_they_came_with(mnemo, db, erase):
    roster = note(mnemo, with_zoe())
    erase(roster, "p3", reason="Bea Novak passed it on")
    erase(roster, "Bea Novak")
    assert found_in(db, "Novak") == []
    assert len(recognised(db, *named(ZOE["name"], "Bea Novak"))) == 2
