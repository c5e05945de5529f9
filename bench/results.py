"""Narrowing a write's result. The benchmarks' stores have no rule that asks for a review."""

from typing import TypeVar

from mnemo import Proposed

Result = TypeVar("Result")


def applied(result: Result | Proposed) -> Result:
    assert not isinstance(result, Proposed), result.reasons
    return result
