"""Rule files as people write them, and the refusal that each mistake gets."""

import pytest

from mnemo import InvalidInput
from mnemo.teams.rules.parser.files import RuleReader
from mnemo.teams.rules.vocabulary import vocabulary

RULE = """\
name: Salle été
triggers:
  tools: [correct]
conditions:
  - field: previous.age_days
    operator: greater_than
    value: 30
actions:
  - type: deny
"""


def read(text, **more):
    data = text if isinstance(text, bytes) else text.encode()
    return RuleReader(vocabulary()).read({"a.yaml": data, **more}).rules


def asking(field, operator, value):
    condition = f"field: {field}\n    operator: {operator}\n    value: {value}"
    return RULE.replace(
        "field: previous.age_days\n    operator: greater_than\n    value: 30", condition
    )


def also(condition):
    return RULE.replace("actions:", f"  - {{{condition}}}\nactions:")


@pytest.mark.parametrize(
    "saved",
    [
        RULE.replace("\n", "\r\n").encode("utf-8-sig"),
        RULE.replace("\n", "\r").encode("cp1252"),
        RULE.encode("utf-16"),
        RULE.encode("utf-16-be"),
        RULE.replace("\n", " \t\n\t\n"),
        f"# Ours\n---\n{RULE}---\n",
        RULE.replace("greater_than", ">"),
        RULE.replace("greater_than", "Greater than").replace("name", "Name"),
        RULE.replace("age_days", "days_unconfirmed").replace("30", '"30"'),
        RULE.replace("[correct]", "correct").replace("- type: deny", "- deny"),
        RULE + "description:\npriority: 0\n",
    ],
)
def test_the_same_rule_however_it_is_saved(saved):
    assert read(saved) == read(RULE)


@pytest.mark.parametrize(
    ("field", "operator", "value", "expected"),
    [
        ("memory.title", "=", "no", ("equals", "no")),
        ("memory.title", "!=", "007", ("not_equals", "007")),
        ("memory.tags", "in", "[on, 1.10]", ("equals", "on", "1.10")),
        ("memory.content.start", ">=", "10:00", ("at_least", "10:00")),
        ("memory.content.event_date", "<", "2027-03-01", ("less_than", "2027-03-01")),
        ("change.after", "not in", '[8, "8", true, off]', ("not_equals", 8, "8", True, "off")),
        ("basis.direct", "is", "no", ("equals", False)),
        ("arguments.patch", "exists", "false", ("not_exists",)),
    ],
)
def test_a_value_means_what_its_field_needs(field, operator, value, expected):
    [condition] = read(asking(field, operator, value))[0].conditions
    assert repr((condition.operator, *condition.values)) == repr(expected)


@pytest.mark.parametrize(
    ("short", "usual"),
    [
        ("title", "arguments.title"),
        ("content", "memory.content"),
        ("Patch.Seats", "arguments.patch.Seats"),
        ("actor", "actor.name"),
        ("role", "actor.role"),
    ],
)
def test_a_field_without_its_subject(short, usual):
    assert read(asking(short, "exists", "true"))[0].conditions[0].field == usual


BOMB = f"&a [{', '.join(['x'] * 200)}]"
MISTAKES = [
    (RULE.replace("conditions", "condition"), 4, "did you mean conditions"),
    (RULE.replace("correct", "corect"), 3, "did you mean correct"),
    (RULE.replace("correct", "recall"), 3, "rules cannot govern recall"),
    (RULE.replace("correct", "prepare_workshop"), 3, "also warns in the preview"),
    (RULE.replace("[correct]", "[]"), 3, "0 items"),
    (RULE.replace("correct", "revoke_source"), 5, "would never fire"),
    (RULE.replace("age_days", "age_day"), 5, "did you mean age_days"),
    (RULE.replace("greater_than", "greater_then"), 6, "did you mean greater_than"),
    (RULE.replace("greater_than", "equals"), 6, "cannot be asked of"),
    (RULE.replace("30", "30 days"), 7, "takes a number"),
    (RULE.replace("    value: 30\n", ""), 5, "has no value"),
    (RULE.replace("deny", "shell"), 9, "not a known action"),
    (RULE.partition("actions")[0], 1, "has no actions"),
    (RULE + "name: other\n", 10, "given twice"),
    (RULE + "priority: high\n", 10, "whole number"),
    (RULE + "description: Note: this\n", 10, "not valid YAML"),
    (RULE + "description: !!python/name:len\n", 10, "no YAML tag"),
    (RULE + "description: \x07\n", 10, "control character"),
    (RULE + 'description: "\\ud800"\n', 10, "plain characters"),
    (RULE + f"---\n{RULE}", 11, "line 1 has the same name"),
    (RULE.replace("[correct]", "[correct"), 3, "not valid YAML"),
    (RULE.replace("  tools", "\ttools"), 3, "tab"),
    (asking("basis.trust", "equals", "corroborate"), 7, "did you mean corroborated"),
    (asking("basis.trust", "<", "unverified"), 5, "no basis.trust can meet"),
    (asking("memory.confidence", ">", "80"), 5, "no memory.confidence can meet"),
    (asking("memory.title", "matches", "^(a+)+$"), 7, "regular expression"),
    (asking("trust", "is", "trusted"), 5, "previous.trust or basis.trust"),
    (asking("query", "is", "a").replace("correct", "report"), 3, "cannot govern report"),
    (asking("arguments.patch", "equals", "capacity"), 6, "use contains, exists"),
    (asking("memory.title", "regex", "a"), 6, "regular expression"),
    (asking("memory.title", "in", "a, b"), 7, "takes a list"),
    (asking("memory.title", "is", "“Hall”"), 7, "typographic"),
    (asking("change.after", ">", "many"), 7, "takes a number, a date"),
    (asking("arguments.format", "is", "pdf"), 5, "no field of correct"),
    (also("field: previous.age_days, operator: <, value: 10"), 8, "together with"),
    (asking("memory.title", "is", "&a [*a]"), 7, "should be text"),
    ("# Nothing yet\n", 1, "has no rule"),
    ("Deny everything.", 1, "should have the keys"),
    ("[" * 2000, 1, "too deep"),
    (b"PK\x03\x04", 1, "zip"),
]


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_mistake_is_refused_at_its_line(text, line, cause):
    with pytest.raises(InvalidInput, match=f"^a.yaml, line {line}: .*{cause}"):
        read(text)


def test_aliases_work_until_they_multiply():
    condition = f"&c {{field: memory.tags, operator: in, value: {BOMB}}}"
    rules = [
        f"- {{name: r{n}, triggers: {{tools: *}}, actions: deny, conditions: [{c}{', *c' * 19}]}}"
        for n, c in enumerate([condition, *["*c"] * 9])
    ]
    assert len(read("\n".join(rules[:2]))[1].conditions) == 20
    with pytest.raises(InvalidInput, match="with its aliases"):
        read("\n".join(rules))


def test_what_may_be_a_slip_is_pointed_out():
    reader = RuleReader(vocabulary())
    text = asking("change.field", "is", "capacty").replace("[correct]", "[remember, correct]")
    assert reader.read({"a.yaml": text.encode()}).rules[0].tools == ("correct",)
    assert "did you mean capacity" in reader.warnings[0]
    assert "line 5: change.field is no field of remember" in reader.warnings[1]
