import pytest

from mnemo import RuleDenied
from tests.teams.rules.writing import note, rule


@pytest.mark.parametrize("field", ["memory.source_refs", "arguments.source_refs"])
def test_a_rule_knows_a_source_whatever_its_case_and_spacing(mnemo, obey, field):
    obey(rule("deny", "remember", (field, "equals", "email:the agency")))
    with pytest.raises(RuleDenied):
        note(mnemo, sources=["Email : The  Agency"])
    assert note(mnemo, sources=["email:the venue"])


@pytest.mark.parametrize(
    ("condition", "source"),
    [(("contains", "rumour"), "rumour:hall"), (("not_contains", "contract"), "contract:2027")],
)
def test_a_carried_source_can_be_banned_and_meets_no_demand(mnemo, obey, condition, source):
    id_ = note(mnemo, content={"seats": 12, "floor": 2}, sources=[source])
    obey(rule("deny", "correct", ("memory.source_categories", *condition)))
    with pytest.raises(RuleDenied):
        mnemo.correct(id_, 1, source_refs=["call:desk"], patch={"seats": 14})
