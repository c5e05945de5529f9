"""Following a full brief's links to the memories that hold its resources and its roster."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.ledger.entry import Entry
from mnemo.records.facts import Facts
from mnemo.records.full_brief import FullBrief
from mnemo.records.memory import Version
from mnemo.records.references import reference_problems
from mnemo.records.resource import RESOURCE_SCHEMA, Resource
from mnemo.records.roster import ROSTER_SCHEMA, Roster
from mnemo.records.schemas import names_a_schema, parse_structured
from mnemo.records.validation import Problem, problem, refusal
from mnemo.store.log import read_body

Find = Callable[[str], Entry | None]


@dataclass(frozen=True)
class Linked:
    """`entries` are the versions that the links led to, by the path of the field that has each."""

    facts: Facts
    entries: dict[str, Entry]

    @property
    def resource_ids(self) -> dict[str, str]:
        """The memory behind each linked resource, by key."""
        resources = self.facts.brief.resources
        return {key: value for key, value in resources.items() if isinstance(value, str)}


def link(brief: FullBrief, find: Find) -> Linked:
    """Raises `InvalidInput`, naming the field, if a link or a key leads nowhere."""
    links = brief.links()
    entries = {path: entry for path, id_ in links.items() if (entry := find(id_)) is not None}
    targets = {path: _target(entry) for path, entry in entries.items()}
    if problems := list(_link_problems(links, entries, targets)):
        raise refusal(problems, "the brief is not valid: ")

    named = {key: targets.get(f"resources.{key}", own) for key, own in brief.resources.items()}
    resources = {key: each for key, each in named.items() if isinstance(each, Resource)}
    roster = targets.get("roster", brief.roster)
    facts = Facts(brief, resources, roster if isinstance(roster, Roster) else None)
    if problems := reference_problems(facts):
        raise refusal(problems, "the brief is not valid: ")
    return Linked(facts, entries)


def _target(entry: Entry) -> object:
    content = read_body(entry, Version).content
    try:
        return parse_structured(content) if names_a_schema(content) else None
    except (InvalidInput, LimitExceeded):
        return None  # text from an earlier program, which was never validated


def _link_problems(
    links: dict[str, str], entries: dict[str, Entry], targets: dict[str, object]
) -> Iterator[Problem]:
    first_use: dict[str, str] = {}
    for path, id_ in links.items():
        model, schema = (Roster, ROSTER_SCHEMA) if path == "roster" else (Resource, RESOURCE_SCHEMA)
        wanted = f"the id of a {schema} memory, or the object itself"
        if path not in entries:
            yield problem(path, id_, "unknown_memory", f"{wanted}; there is no such memory")
        elif entries[path].header.kind == "retirement":
            title = read_body(entries[path], Version).title
            yield problem(path, id_, "forgotten", f"{wanted}; that one, {title}, was forgotten")
        elif not isinstance(targets[path], model):
            yield problem(path, id_, "wrong_schema", f"{wanted}; that memory is something else")
        elif first_use.setdefault(id_, path) != path:
            yield problem(path, id_, "repeated", f"a memory other than that of {first_use[id_]}")
