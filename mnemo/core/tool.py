"""Declaring a tool. The server, the rules and the reference all read these declarations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import signature
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from mnemo.common.validation import Input
from mnemo.core.arguments import Write
from mnemo.core.caller import Caller
from mnemo.model.entries.roles import Role

Request = TypeVar("Request", bound=Input)
Result = TypeVar("Result", bound=BaseModel)


@dataclass(frozen=True, kw_only=True)
class Tool:
    name: str
    title: str
    description: str
    request: type[Input]
    result: type[BaseModel]
    run: Callable[[Caller, Any], BaseModel]
    role: Role
    """The least that a token needs, to see the tool and to call it."""
    idempotent: bool = True
    saves_files: bool = False
    """Each call adds a file to the shared folder, if there is one."""
    for_teams: bool = False
    """Listed only where tokens or rules are in use."""
    judges_plans: bool = False
    """It needs the content of facts whole, even for a reader, whose reply is still screened."""
    reaches_out: bool = False
    """It can write to people outside."""
    is_irreversible: bool = False
    """No tool can undo what it does, so a host should ask first."""
    keeps_state: bool = False
    """It changes something beside the ledger, such as an event's links, and appends no entry."""

    @property
    def writes(self) -> bool:
        return issubclass(self.request, Write)

    @property
    def is_read_only(self) -> bool:
        return not (self.writes or self.keeps_state)


# Complete once `mnemo` is imported, since `mnemo.api` imports every tool's module.
DECLARED: dict[str, Tool] = {}


def tool(
    title: str, *, role: Role, description: str, **flags: bool
) -> Callable[[Callable[[Caller, Request], Result]], Callable[[Caller, Request], Result]]:
    """Declare a function as the tool of that name, and refuse callers below `role`.

    Its annotations give the models: `(caller, request: Request) -> Result`, or
    `Result | Proposed` for a write. The `flags` are those of `Tool`.
    """

    def declare(
        function: Callable[[Caller, Request], Result],
    ) -> Callable[[Caller, Request], Result]:
        name, annotated = function.__name__, signature(function)
        if name in DECLARED:
            raise ValueError(f"two tools are named {name}")
        _, request = (parameter.annotation for parameter in annotated.parameters.values())
        result, *_ = get_args(annotated.return_annotation) or [annotated.return_annotation]

        @wraps(function)
        def run(caller: Caller, request: Request) -> Result:
            caller.require(role, name)
            return function(caller, request)

        DECLARED[name] = Tool(
            name=name,
            title=title,
            description=description,
            request=request,
            result=result,
            run=run,
            role=role,
            **flags,
        )
        return run

    return declare
