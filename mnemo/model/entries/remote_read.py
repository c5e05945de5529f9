"""The body of the entry that records a read from another region. It holds no free text."""

from typing import Annotated, Literal

from pydantic import Field

from mnemo.common.validation import Record

_Code = Annotated[str, Field(pattern=r"^[a-z0-9_-]{1,64}$")]


class RemoteRead(Record):
    """`token` and `sign_in` are ids, and `releases` those of which `sessions` were shown."""

    policy: Literal["timetables_and_counts"]
    tool: _Code
    home: _Code | None
    region: _Code
    token: _Code
    sign_in: _Code | None = None
    releases: tuple[_Code, ...] = ()
    sessions: int = 0
