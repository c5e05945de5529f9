import json

import pytest

from mnemo import InvalidInput
from mnemo.model.event.schemas import names_a_schema, parse_structured
from tests.support import brief


def refusal(text):
    with pytest.raises(InvalidInput) as raised:
        parse_structured(text if isinstance(text, str) else json.dumps(text))
    return raised.value


@pytest.mark.parametrize(
    ("field", "low", "high"),
    [
        ("participants", 1, 500),
        ("capacity", 1, 500),
        ("session_minutes", 1, 480),
        ("transition_minutes", 0, 120),
    ],
)
def test_numbers_have_bounds_and_are_numbers(field, low, high):
    for value in (low, high, float(high)):
        assert getattr(parse_structured(json.dumps(brief(**{field: value}))), field) == value
    for value in (low - 1, high + 1, True, "12", 1.5, float("nan"), float("inf"), [12]):
        message = refusal(brief(**{field: value})).message
        assert (
            f"{field} is {json.dumps(value)}; expected a whole number from {low} to {high}"
            in message
        )


@pytest.mark.parametrize(
    ("changes", "field", "rule"),
    [
        ({"title": " "}, "title", "blank"),
        ({"title": "x" * 161}, "title", "too_long"),
        ({"title": "a\x00b"}, "title", "not_text"),
        ({"title": "\ud800"}, "title", "not_text"),
        ({"capacity": None}, "capacity", "missing"),
        ({"room": "B12"}, "room", "unknown"),
        ({"room": None}, "room", "unknown"),
        ({"\ud800": 1}, "\\ud800", "unknown"),
        ({"schema": "workshop-brief-v9"}, "schema", "literal_error"),
        ({"event_date": "2027-02-29"}, "event_date", "date"),
        ({"event_date": "06/11/2026"}, "event_date", "date"),
        ({"event_date": "20261106"}, "event_date", "date"),
        ({"timezone": "Mars/Olympus"}, "timezone", "timezone"),
        ({"timezone": "Europe"}, "timezone", "timezone"),
        ({"timezone": "../UTC"}, "timezone", "timezone"),
        ({"start": "9h"}, "start", "time"),
        ({"start": "10:00\n"}, "start", "time"),
        ({"end": "24:00"}, "end", "time"),
        ({"end": "10:00"}, "end", "end_before_start"),
        ({"event_date": "2027-03-28", "start": "02:30"}, "start", "skipped_time"),
        ({"event_date": "2027-10-31", "start": "01:00", "end": "02:30"}, "end", "repeated_time"),
        ({"event_date": "2027-03-28", "start": "01:00", "end": "04:00"}, "end", "clock_change"),
    ],
)
def test_a_refusal_names_the_field_and_the_rule(changes, field, rule):
    error = refusal(brief(**changes))
    assert [(found["field"], found["rule"]) for found in error.details["problems"]] == [
        (field, rule)
    ]
    assert field in error.message
    assert error.message.encode()


@pytest.mark.parametrize(
    "changes",
    [
        {"title": "é" * 160},
        {"event_date": "1999-12-31"},
        {"event_date": "2028-02-29"},
        {"event_date": "0001-01-01", "start": "00:00"},
        {"event_date": "9999-12-31", "end": "23:59", "timezone": "Pacific/Honolulu"},
        {"event_date": "2027-03-28", "start": "03:00"},
        {"timezone": "UTC"},
    ],
)
def test_the_edges_of_what_is_allowed(changes):
    assert parse_structured(json.dumps(brief(**changes))).model_dump() == brief(**changes)


def test_every_problem_is_reported_at_once():
    problems = refusal(brief(capacity=0, timezone="x", start="late")).details["problems"]
    assert [problem["field"] for problem in problems] == ["capacity", "timezone", "start"]


def test_a_near_miss_gets_a_suggestion():
    assert "did you mean Europe/Paris" in refusal(brief(timezone="europe/paris")).message
    assert "did you mean capacity" in refusal(brief(capacty=3)).message


def test_a_repeated_field_is_refused():
    text = json.dumps(brief())[:-1] + ', "capacity": 6}'
    assert '"capacity" 2 times' in refusal(text).message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"schema": "workshop-brief-v1",\n "title": }', "line 2, column 11"),
        ("[1]", "expected a JSON object"),
        ('{"a":' * 100_000, "too deep"),
        ('{"capacity": 1' + "0" * 5000 + "}", "too long"),
    ],
    ids=["syntax", "array", "nesting", "digits"],
)
def test_unreadable_json_is_refused_with_its_cause(text, cause):
    assert cause in refusal(text).message


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (json.dumps(brief()), True),
        ("\ufeff \n" + json.dumps(brief()), True),
        (json.dumps(brief())[:-1], True),
        (repr(brief()), True),
        (json.dumps(brief(schema="workshop_brief_v1")), True),
        ('Briefs carry "schema": "workshop-brief-v1".', False),
        ('{"note": {"schema": "workshop-brief-v1"}}', False),
        ('{"schema": "someone-elses"}', False),
    ],
)
def test_what_counts_as_a_brief(content, expected):
    assert names_a_schema(content) is expected
