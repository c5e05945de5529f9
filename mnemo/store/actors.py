"""The names of actors. A header holds only an opaque id, since it can never be erased."""

from mnemo.ledger.entry import TOKENLESS_ACTORS
from mnemo.store.log import Log


def name_of(log: Log, actor: str) -> str:
    """The id itself where this store has no name for it, as after an import."""
    if actor in TOKENLESS_ACTORS or log.format < 3:
        return actor
    query = "SELECT name FROM actors WHERE tenant = ? AND actor = ?"
    row = log.sql.execute(query, (log.tenant, actor)).fetchone()
    return actor if row is None else str(row[0])
