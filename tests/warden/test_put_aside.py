import pytest

from tests.warden.people import ZOE, found_in, note, with_zoe

pytestmark = pytest.mark.new_tables


@pytest.mark.parametrize("erased", [0, 1])
def test_a_pair_that_was_put_aside_can_be_erased_from_either_side(mnemo, db, erase, erased):
    pair = [note(mnemo, f"The kiln is in the {place}.") for place in ("shed", "basement")]
    mnemo.confirm(pair[0], 1, ["visit:orangery"], distinct_from=pair[1])
    erase(pair[erased])
    assert mnemo.check_memories().total_put_aside == 0
    assert mnemo.get_memory(pair[1 - erased]).status == "current"
    assert bool(found_in(db, "orangery")) == bool(erased)


def test_a_person_goes_from_the_source_that_put_a_pair_aside(mnemo, db, erase):
    roster = note(mnemo, with_zoe(), "Roster")
    one, other = (note(mnemo, f"The kiln is in the {place}.") for place in ("shed", "basement"))
    mnemo.confirm(one, 1, [f"call:{ZOE['name']}"], distinct_from=other)
    erase(roster, ZOE["name"])
    assert found_in(db, "quill") == []
    assert mnemo.check_memories().total_contradictions == 1
