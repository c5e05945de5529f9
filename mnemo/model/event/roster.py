"""The roster: who comes, in order of registration, which is also the waiting list's order."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.times import Zone
from mnemo.common.validation import (
    FAIL_FAST,
    PROBLEMS_SHOWN,
    Input,
    Problem,
    Text,
    problem,
    sized,
    suggest,
    text_or,
)
from mnemo.model.event.columns import Role
from mnemo.model.event.keys import KeyOf
from mnemo.model.event.resource import Email, Key, Name, Tags

ROSTER_SCHEMA = "roster-v1"
MAX_PEOPLE = 5000

Titles = Annotated[list[Name], FAIL_FAST, sized(0, 200)]
# One activity, or several of equal rank.
Choice = Annotated[str | list[str], text_or(Name, Titles)]
Status = Literal["attending", "waiting", "cancelled"]
Answers = Annotated[dict[Annotated[str, Text(300)], Name], sized(0, 1000)]
Pairs = Annotated[list[Annotated[list[Key], sized(2, 2)]], FAIL_FAST, sized(0, MAX_PEOPLE)]


class Person(Input):
    id: Key = Field(description="A short id that says nothing about the person, such as p12.")
    name: Name | None = None
    email: Email | None = None
    group: Annotated[str, Text(64)] | None = None
    tags: Tags = []
    choices: Annotated[list[Choice], FAIL_FAST, sized(0, 200)] = []
    never: Titles = []
    remote: bool = False
    timezone: Zone | None = None
    status: Status = "attending"
    imported: Annotated[str, Text(64)] | None = Field(
        default=None, description="Digests of what a file last said of them. Absent: added by hand."
    )

    @property
    def titles(self) -> list[str]:
        """Every activity that they chose, best first."""
        return [title for tier in self.tiers for title in tier]

    @property
    def tiers(self) -> list[list[str]]:
        """Their choices, best first, as lists of activities of equal rank."""
        return [[choice] if isinstance(choice, str) else choice for choice in self.choices]


class ReadWith(Input):
    """What the organiser said about the file, so that the next import need not ask again."""

    columns: Annotated[dict[str, Role], sized(0, 500)] = {}
    activities: Annotated[list[Name], sized(0, 1000)] = []
    sheet: Name | None = None
    answers: Answers = {}
    together: Pairs = Field(default=[], description="As the file last gave it.")
    apart: Pairs = Field(default=[], description="As the file last gave it.")


class Roster(Input):
    schema_name: Literal["roster-v1"] = Field(default="roster-v1", alias="schema")
    name: Name | None = None
    ranked: bool = True
    apart: Annotated[
        list[Annotated[list[Key], sized(2, 2)]], sized(0, 1000), KeyOf.PARTICIPANT
    ] = []
    together: Annotated[
        list[Annotated[list[Key], FAIL_FAST, sized(2, 50)]], sized(0, MAX_PEOPLE), KeyOf.PARTICIPANT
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
        lists = {f"{path}apart[{n}]": pair for n, pair in enumerate(self.apart)}
        lists |= {f"{path}together[{n}]": friends for n, friends in enumerate(self.together)}
        for field, listed in lists.items():
            for unknown in listed:
                if unknown in ids or len(found) >= PROBLEMS_SHOWN:
                    continue
                expected = f"the id of someone in the roster{suggest(unknown, sorted(ids))}"
                found.append(problem(field, unknown, "unknown_key", expected))
            if len(set(listed)) < len(listed):
                found.append(problem(field, listed, "repeated", "different people"))
        return found
