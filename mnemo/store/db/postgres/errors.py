"""Translate PostgreSQL's errors into Mnemo's. No other module does.

A tool's caller may read these messages, so they quote neither the server nor its address.
"""

from mnemo.errors import Busy, ChainBroken, LimitExceeded, MnemoError, StoreUnavailable
from mnemo.store.db.database import busy_error


def translated_error(sqlstate: str) -> MnemoError:
    """Translate the SQLSTATE of an error after which the server rolled back."""
    match sqlstate[:2], sqlstate[2:]:
        case ("55", "P03") | ("40", _):
            return busy_error()
        case "53", "100":
            return StoreUnavailable("the database's disk is full; free some space and try again.")
        case "08" | "53" | "57", _:
            return unreachable_error()
        case ("25", "006") | ("42", "501"):
            return StoreUnavailable(
                "the store is read-only for this PostgreSQL user, or closed to it; check the "
                "user's privileges, and that the server is not a standby."
            )
        case ("42", "P05") | ("26", _):  # a prepared statement is there already, or is not
            return shared_session_error()
        case "3F", _:
            return StoreUnavailable(
                "this PostgreSQL user has no schema to keep tables in; create one, or check "
                "`search_path`."
            )
        case "54", _:
            return LimitExceeded("a value is too long for PostgreSQL to index.")
        case "58" | "XX", _:
            return StoreUnavailable(
                "PostgreSQL reported a fault of its own; read its log, then run `mnemo verify`."
            )
    return ChainBroken(
        f"the store's tables are not as Mnemo left them (SQLSTATE {sqlstate}); run `mnemo store "
        "reindex`. If that is refused, restore a backup into an empty database."
    )


def shared_session_error() -> StoreUnavailable:
    return StoreUnavailable(
        "a connection pooler, such as PgBouncer in transaction mode, shares PostgreSQL's sessions "
        "between clients. The store is unharmed: connect to PostgreSQL directly, or through a "
        "pool in session mode."
    )


def unreachable_error() -> Busy:
    return Busy("the database is restarting, busy or out of reach; try again.")


def unknown_outcome_error() -> Busy:
    return Busy(
        "the connection to the database was lost during the commit, so the change may have been "
        "kept. Send the call again with the same idempotency_key; without one, look first.",
        outcome="unknown",
    )
