"""Read the reference MCP memory server's file: entities and relations, one to a line."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from mnemo.common.validation import quote
from mnemo.errors import InvalidInput, LimitExceeded

# The graph is held in memory, and stored in one transaction.
MAX_LINES = 200_000


@dataclass(frozen=True)
class GraphFact:
    """One entity or relation. `source` identifies it, so that a second import finds it again."""

    line: int
    title: str
    content: str
    source: str
    relation: "Relation | None" = None


class Relation(NamedTuple):
    """`start` and `end` are the sources of two entities."""

    start: str
    name: str
    end: str


def is_graph_line(line: dict[str, Any]) -> bool:
    return line.get("type") in ("entity", "relation")


def read_graph(lines: Iterable[tuple[int, dict[str, Any]]]) -> list[GraphFact]:
    """One fact for each entity and each relation. An entity given twice keeps all its lines."""
    found: dict[str, tuple[int, str, Relation | None, list[str]]] = {}
    for number, line in lines:
        if number > MAX_LINES:
            raise LimitExceeded(f"the file has over {MAX_LINES:,} lines; import it in parts.")
        if not is_graph_line(line):
            given = quote(line.get("type"))
            raise InvalidInput(f'line {number}: type is {given}; expected "entity" or "relation".')
        if line["type"] == "entity":
            title, relation = _text(line, "name", number), None
            sentences = [_entity_heading(title, line), *_observations(line, number)]
        else:
            start, name, end = (_text(line, key, number) for key in ("from", "relationType", "to"))
            title = f"{start} {name} {end}"
            relation = Relation(_source("entity", start), name, _source("entity", end))
            sentences = [title]
        source = _source(line["type"], title)
        found.setdefault(source, (number, title, relation, []))[3].extend(sentences)
    return [
        GraphFact(number, title, "\n".join(dict.fromkeys(sentences)), source, relation)
        for source, (number, title, relation, sentences) in found.items()
    ]


def _source(type_: str, title: str) -> str:
    return f"server-memory:{type_}:{title}"


def _entity_heading(name: str, line: dict[str, Any]) -> str:
    return f"{name} ({line['entityType']})" if line.get("entityType") else name


def _text(line: dict[str, Any], key: str, number: int) -> str:
    value = line.get(key)
    if not isinstance(value, str) or not value.strip():
        raise InvalidInput(f"line {number}: {key} is {quote(value)}; expected text.")
    return value.strip()


def _observations(line: dict[str, Any], number: int) -> list[str]:
    if "observations" not in line:
        raise InvalidInput(f"line {number}: observations is missing; expected a list of texts.")
    value = line["observations"] or []
    observations = [value] if isinstance(value, str) else value
    if not isinstance(observations, list) or not all(isinstance(o, str) for o in observations):
        raise InvalidInput(
            f"line {number}: observations is {quote(value)}; expected a list of texts."
        )
    return [observation for observation in observations if observation.strip()]
