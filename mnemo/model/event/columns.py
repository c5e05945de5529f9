"""What a column of an imported table can hold."""

from typing import Literal

RosterRole = Literal[
    "name",
    "first_name",
    "last_name",
    "email",
    "group",
    "tags",
    "status",
    "cancelled",
    "registered",
    "places",
    "choices",
    "ranking",
    "tick",
    "rank",
    "score",
    "choice_rank",
    "never",
    "year",
    "together",
    "apart",
    "remote",
    "timezone",
]


AgendaRole = Literal[
    "title",
    "minutes",
    "break_minutes",
    "speakers",
    "order",
    "date",
    "start",
    "end",
    "room",
    "status",
    "min_size",
    "max_size",
    "track",
    "description",
    "url",
    "notes",
    "materials",
]


Role = Literal[RosterRole, AgendaRole, "ignore"]
