"""A file that names someone who was erased is not stored without an answer."""

import pytest

from mnemo import InvalidInput
from tests.warden.conftest import erase, store  # noqa: F401
from tests.warden.people import OTHERS, ZOE, ZOES_TEXT, found_in

ROWS = ["Name,Email", *(f"{p['name']},{p['email']}" for p in (*OTHERS, ZOE))]
FORM = "\n".join(ROWS)


@pytest.fixture
def roster(mnemo, erase):  # noqa: F811
    memory_id = mnemo.import_file("form.csv", FORM).memory_id
    erase(memory_id, ZOE["name"])
    return {"memory_id": memory_id, "expected_version": 2}


def test_any_roster_asks_first_and_can_leave_them_out(mnemo, db, roster):
    for into in (roster, {}):
        with pytest.raises(InvalidInput, match="include_erased"):
            mnemo.import_file("form.csv", FORM, **into)
        [question] = mnemo.import_file("form.csv", FORM, dry_run=True, **into).questions
        assert (ZOE["name"] in question.message, "Haddad" in question.message) == (True, False)
        done = mnemo.import_file("form.csv", f"{FORM}\n{ROWS[-1]}", include_erased=False, **into)
        assert done.roster.attending == len(OTHERS)
        assert [each.row for each in done.left_out] == [len(ROWS), len(ROWS) + 1]
    assert found_in(db, *ZOES_TEXT) == []


def test_someone_who_signs_up_again_is_asked_about_once(mnemo, roster):
    back = mnemo.import_file("form.csv", FORM, include_erased=True, **roster)
    assert [each.name for each in back.changes.came] == [ZOE["name"]]
    again = mnemo.import_file("form.csv", FORM, **roster | {"expected_version": back.version})
    assert (again.status, again.warnings) == ("unchanged", [])


@pytest.mark.usefixtures("roster")
def test_a_speaker_who_was_erased_is_asked_about_too(mnemo):
    agenda = f"Title,Minutes,Speaker\nSoil,30,{ZOE['name']}"
    with pytest.raises(InvalidInput, match="include_erased"):
        mnemo.import_file(text=agenda)
    done = mnemo.import_file(text=agenda, include_erased=False)
    assert (done.agenda.minutes, done.agenda.resources, len(done.left_out)) == (30, {}, 1)


@pytest.mark.usefixtures("roster")
def test_the_command_asks_and_takes_the_answer(store, tmp_path):  # noqa: F811
    (file := tmp_path / "next.csv").write_text(FORM, "utf-8")
    assert "--no-include-erased" in store("import", file, "--dry-run", exits=2)
    assert f"Left out: row {len(ROWS)}" in store("import", file, "--no-include-erased")


def test_the_guests_of_someone_erased_do_not_keep_their_name(mnemo, db, erase):  # noqa: F811
    orders, places = f"Name,Tickets\n{ZOE['name']},2\nAnn Lee,1", {"Tickets": "places"}
    erase(mnemo.import_file(text=orders, columns=places).memory_id, ZOE["name"])
    assert (
        mnemo.import_file(text=orders, columns=places, include_erased=False).roster.attending == 1
    )
    assert found_in(db, *ZOES_TEXT) == []


@pytest.mark.usefixtures("roster")
def test_those_who_share_a_row_with_someone_erased_stay(mnemo):
    done = mnemo.import_file(text=f"5a,5b\n{ZOE['name']},Ann Lee\nBo Ng,", include_erased=False)
    assert [person.name for person in done.roster.people] == ["Bo Ng", "Ann Lee"]
