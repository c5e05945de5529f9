"""What a token may do. Each role can do all that the one before it can."""

from typing import Literal, get_args

Role = Literal["reader", "contributor", "editor", "curator"]
ROLES: tuple[Role, ...] = get_args(Role)


def reaches(role: Role, needed: Role) -> bool:
    return ROLES.index(role) >= ROLES.index(needed)
