"""Other ways to write an operator or a field. Rules are stored with the usual one."""

from collections.abc import Collection

_OPERATORS = {
    "equals": "= == === eq equal equal_to is in is_in one_of any_of",
    "not_equals": "!= !== <> ≠ ne neq not not_equal not_equal_to is_not not_in none_of",
    "contains": "contain includes include has contains_any",
    "not_contains": "does_not_contain not_contain excludes not_includes lacks",
    "starts_with": "startswith begins_with prefix",
    "ends_with": "endswith suffix",
    "matches": "match like glob",
    "not_matches": "does_not_match not_match not_like",
    "greater_than": "> gt greater more_than above over older_than",
    "at_least": ">= ≥ gte ge greater_than_or_equal greater_or_equal",
    "less_than": "< lt less fewer_than below under newer_than",
    "at_most": "<= ≤ lte le less_than_or_equal less_or_equal",
    "exists": "present is_set not_empty is_not_empty",
    "not_exists": "missing absent empty is_empty does_not_exist",
}
OPERATORS = {other: name for name, others in _OPERATORS.items() for other in others.split()}

_SUBJECTS = {"args": "arguments", "argument": "arguments", "changes": "change", "changed": "change"}
_ALONE = {"actor": "actor.name", "role": "actor.role"}
_NAMES = {
    "memory_id": "id",
    "sources": "source_refs",
    "age": "age_days",
    "days_unconfirmed": "age_days",
    "days_since_confirmed": "age_days",
    "old": "before",
    "new": "after",
    "fields": "field",
}


def usual_field(typed: str, fields: Collection[str]) -> str:
    """The usual spelling of a field.

    An argument needs no subject. Only a path into JSON keeps its case.
    """
    subject, *rest = typed.split(".")
    subject = _SUBJECTS.get(subject.lower(), subject.lower())
    if subject == "content" or f"arguments.{subject}" in fields:
        subject, rest = "arguments", [subject, *rest]
    if not rest:
        return _ALONE.get(subject, subject)
    name = rest[0].lower()
    if f"{subject}.{_NAMES.get(name)}" in fields:
        name = _NAMES[name]
    # The text that a call sends is not the one that a patch, a copy or an import would store.
    if (subject, name) == ("arguments", "content"):
        subject = "memory"
    return ".".join([subject, name, *rest[1:]])
