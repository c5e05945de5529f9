"""Look up search terms in PostgreSQL. They arrive folded and stemmed, so it only compares."""

from mnemo.store.db.postgres.tables import ANYWHERE, TITLE, terms_of
from mnemo.store.log import Log
from mnemo.store.search.terms import Term

# The index gives all of a term's versions. To learn of a few new ones, reading those is quicker.
_READ_UP_TO = 64


def positions_with(log: Log, base: int, term: Term, after: int, in_title: bool) -> str:
    text = TITLE if in_title else ANYWHERE
    if log.tip.size - after <= _READ_UP_TO:
        terms, spellings = f"string_to_array({text}, ' ')", term
        among = "rowid > :base + :after AND rowid <= :base + :size"
    else:
        terms, spellings = terms_of(text), tuple(f"{log.number}:{each}" for each in term)
        among = "seq > :after AND seq <= :size"
    (found,) = log.sql.execute(
        f"""SELECT string_agg(seq::text, ',' ORDER BY seq) FROM search
            WHERE {terms} && string_to_array(:spellings, ' ') AND {among}""",
        {"spellings": " ".join(spellings), "base": base, "after": after, "size": log.tip.size},
    ).fetchone()
    return found or ""
