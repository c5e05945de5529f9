"""Mnemo keeps facts in versions, and refuses to release a plan whose facts have changed."""

from mnemo.api import Mnemo
from mnemo.errors import (
    BookingConflict,
    Busy,
    ChainBroken,
    Forbidden,
    InvalidInput,
    LimitExceeded,
    MnemoError,
    NotFound,
    Revoked,
    RuleDenied,
    StoreUnavailable,
    VersionConflict,
    WorkspaceRequired,
)

__version__ = "2.0.0"

__all__ = [
    "BookingConflict",
    "Busy",
    "ChainBroken",
    "Forbidden",
    "InvalidInput",
    "LimitExceeded",
    "Mnemo",
    "MnemoError",
    "NotFound",
    "Revoked",
    "RuleDenied",
    "StoreUnavailable",
    "VersionConflict",
    "WorkspaceRequired",
]
