"""Drop what the tables of links still hold of an erased event or person.

Their links are dead without this: a token opens nothing once its holder is in no release.
"""

from contextlib import suppress

from mnemo.core.queries.releases import last_release
from mnemo.errors import ChainBroken
from mnemo.planning.documents import released_programmes
from mnemo.sharing.holders import holders_in
from mnemo.sharing.tokens import EVERY_LINK, digest_of
from mnemo.store.log import Log
from mnemo.store.members import shares
from mnemo.store.members.shares import Share


def drop_erased(log: Log) -> None:
    """Run in an erasure's transaction, once its bodies are deleted."""
    for brief in shares.briefs_of(log.sql, log.tenant):
        share = shares.find(log.sql, log.tenant, brief)
        # During an import, bodies are missing until their own erasure arrives and runs this again.
        with suppress(ChainBroken):
            if share and (latest := log.latest(brief)):
                if latest.erased or not _has_its_facts(log, brief):
                    shares.drop(log.sql, share.handle)
                else:
                    _drop_unknown_audiences(log, share)


def _drop_unknown_audiences(log: Log, share: Share) -> None:
    unknown = share.generations.keys() - {EVERY_LINK}
    for programme in released_programmes(log, share.brief) if unknown else ():
        unknown -= {digest_of(share, audience) for audience in holders_in(programme)}
    for digest in unknown:
        shares.drop_revocation(log.sql, share.handle, digest)


def _has_its_facts(log: Log, brief: str) -> bool:
    """Without them all its links are dead, and must stay so when its roster is imported again."""
    released = last_release(log, brief)
    return bool(released and (released.facts(log) or released.simple_brief(log)))
