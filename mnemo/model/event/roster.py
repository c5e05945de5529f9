"""The roster: who comes, in order of registration, which is also the waiting list's order."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.validation import (
    FAIL_FAST,
    PROBLEMS_SHOWN,
    Input,
    Problem,
    Text,
    problem,
    sized,
    suggest,
)
from mnemo.model.event.columns import Role
from mnemo.model.event.keys import KeyOf
from mnemo.model.event.resource import Key, Name, Tags

ROSTER_SCHEMA = "roster-v1"
MAX_PEOPLE = 5000


class Person(Input):
    id: Key = Field(description="A short id that says nothing about the person, such as p12.")
    name: Name | None = None
    email: Annotated[str, Text(320)] | None = None
    group: Annotated[str, Text(64)] | None = None
    tags: Tags = []
    choices: Annotated[list[Name], FAIL_FAST, sized(0, 200)] = []
    status: Literal["attending", "cancelled"] = "attending"
    imported: Annotated[str, Text(64)] | None = Field(
        default=None, description="Digests of what a file last said of them. Absent: added by hand."
    )


class ReadWith(Input):
    """What the organiser said about the file, so that the next import need not ask again."""

    columns: Annotated[dict[str, Role], sized(0, 500)] = {}
    activities: Annotated[list[Name], sized(0, 1000)] = []
    sheet: Name | None = None


class Roster(Input):
    schema_name: Literal["roster-v1"] = Field(default="roster-v1", alias="schema")
    name: Name | None = None
    ranked: bool = True
    apart: Annotated[
        list[Annotated[list[Key], sized(2, 2)]], sized(0, 1000), KeyOf.PARTICIPANT
    ] = []
    people: Annotated[list[Person], sized(0, MAX_PEOPLE)] = Field(
        description="Each has an id and a name."
    )
    read_with: ReadWith | None = None

    def problems(self, path: str = "") -> list[Problem]:
        found, ids = [], set[str]()
        for index, person in enumerate(self.people):
            if person.id in ids:
                field = f"{path}people[{index}].id"
                found.append(problem(field, person.id, "repeated", "an id that no one else has"))
            ids.add(person.id)
        for index, pair in enumerate(self.apart):
            for unknown in pair:
                if unknown in ids or len(found) >= PROBLEMS_SHOWN:
                    continue
                expected = f"the id of someone in the roster{suggest(unknown, sorted(ids))}"
                found.append(problem(f"{path}apart[{index}]", unknown, "unknown_key", expected))
            if pair[0] == pair[1]:
                found.append(problem(f"{path}apart[{index}]", pair, "repeated", "two people"))
        return found
