"""Finding the audience that the name of a participant, a leader, a group or a room stands for."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from mnemo.core.queries import names
from mnemo.core.queries.names import Candidate
from mnemo.describe.audiences import split_audience
from mnemo.describe.programme import Programme
from mnemo.model.personal import without_contacts

ResolvedAudience = Annotated[
    str | None,
    Field(exclude_if=lambda audience: audience is None, description="Whom it was narrowed to."),
]

_KINDS = ("person", "staff", "former", "group", "room", "session", "waiting_list")


def is_a_name(audience: str | None) -> bool:
    return audience is not None and split_audience(audience).kind not in _KINDS


def audience_named(asked: str | None, programmes: Iterable[Programme]) -> str | None:
    """Return the audience for a name, from the first programme that has it. Others stay as given.

    Later programmes are those of earlier releases: someone who has left still gets their file.
    """
    if asked is None or not is_a_name(asked):
        return asked
    known: list[Programme] = []
    for programme in programmes:
        known.append(programme)
        found = names.matching(asked, [*_places_and_leaders(programme), *_participants(programme)])
        if len(found) > 1:
            raise names.ambiguous_error("audience", asked, found, programme.say)
        if found:
            return found[0].id
    labels = [each.label for each in _places_and_leaders(known[0])]
    raise names.unknown_error("audience", "unknown_audience", asked, labels, known[0].say)


def _places_and_leaders(programme: Programme) -> Iterator[Candidate]:
    facts = programme.facts
    for key, resource in facts.resources.items():
        yield Candidate(
            id=programme.audience_of(key),
            label=names.label_of(resource),
            names=names.names_of(resource),
            aliases=names.aliases_of(resource),
            keys={key},
        )
    for group in facts.group_names:
        audience = f"group:{group}"
        label, aliases = programme.audience_name(audience), names.group_aliases(group)
        yield Candidate(id=audience, label=label, names={group}, aliases=aliases)


def _participants(programme: Programme) -> Iterator[Candidate]:
    for id_ in programme.roster_ids(programme.facts.people):
        person = programme.facts.people[id_]
        name = without_contacts(person.name or id_)
        label = f"{name} ({person.group})" if person.group else name
        yield Candidate(id=f"person:{id_}", label=label, names={name}, aliases={label}, keys={id_})
