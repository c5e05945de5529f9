import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mnemo.core.rules.fields import JSON, LABELS, TEXT
from mnemo.core.rules.operators import holds
from mnemo.model.entries.rules import Condition


def met(operator, values, found, field=JSON):
    return holds(Condition(field="x", operator=operator, values=values), field, found)


@pytest.mark.parametrize(
    ("operator", "values", "found", "expected"),
    [
        ("equals", (8,), "8.0", True),
        ("equals", (1,), True, False),
        ("equals", (True,), 1, False),
        ("equals", (True,), True, True),
        ("not_equals", ("a",), ["a", "b"], False),
        ("not_equals", ("a",), None, True),
        ("greater_than", (9,), "10", True),
        ("greater_than", (9,), 10**400, True),
        ("greater_than", (9,), {"a": 10}, False),
        ("at_most", (9,), None, False),
        ("less_than", ("09:00",), "08:30", True),
        ("less_than", ("09:00",), 8, False),
        ("contains", ("capacity",), {"studio": {"Capacity": 8}}, True),
        ("contains", ("capacity",), {"studio": {"name": "Hall"}}, False),
        ("exists", (), 0, True),
        ("exists", (), [], False),
    ],
)
def test_values_of_any_type(operator, values, found, expected):
    assert met(operator, values, found) is expected


def test_a_tag_is_compared_whole_and_a_text_in_part():
    assert not met("contains", ("room",), ["classroom"], LABELS)
    assert met("contains", ("salle d",), "La  SALLE\u00a0d’été", TEXT)


@given(st.text("ab*", max_size=6), st.text("ab", max_size=6))
def test_a_star_is_any_run_of_characters(pattern, text):
    expected = re.fullmatch(pattern.replace("*", ".*"), text) is not None
    assert met("matches", (pattern,), text, TEXT) is expected
