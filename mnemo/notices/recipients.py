"""Whom a message can be for: the event's own people, rooms and groups, and nobody else."""

import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Literal, NamedTuple

from mnemo.common.text import one_line, without_case
from mnemo.describe.programme import Programme
from mnemo.notices.addresses import mailbox

Part = Literal["participant", "leader", "room", "crowd"]


class Recipient(NamedTuple):
    """Someone in one part. `written` is their address as the brief has it, usable or not.

    A `crowd` is a head count, or one of its groups.
    """

    audience: str
    part: Part
    name: str
    written: str | None = None

    @property
    def address(self) -> str | None:
        return mailbox(self.written or "")

    @property
    def key(self) -> str:
        """Their audience as it was, if their id has passed to someone else."""
        return self.audience.removeprefix("former:")

    def digest(self, brief: str) -> str:
        """What stands for them in the outbox. Under a new name or address, they know nothing yet.

        A leader who is also on the roster has one digest. Siblings who share an address have two.
        """
        address = self.address
        who = [without_case(self.name), address.lower()] if address else [self.audience]
        return sha256(json.dumps([brief, *who]).encode()).hexdigest()[:32]


def recipients_in(programme: Programme) -> Iterator[Recipient]:
    """Yield a release's leaders, participants and rooms. Those who cancelled are among them."""
    facts = programme.facts
    for key, each in facts.resources.items():
        if each.kind == "person":
            yield Recipient(programme.audience_of(key), "leader", one_line(each.name), each.email)
    for person in facts.roster.people if facts.roster else ():
        name = programme.person(person.id) if person.id in facts.people else person.name
        yield Recipient(
            f"person:{person.id}", "participant", one_line(name or person.id), person.email
        )
    for key, each in facts.resources.items():
        if each.kind == "room":
            yield Recipient(f"room:{key}", "room", one_line(programme.name(key)), each.email)
