"""Drop what the tables of links still hold of an erased event or person, and keep their links dead.

A token opens nothing once its holder is in no release. If they are entered again, they come in a
later era, and get another.
"""

from collections.abc import Iterable
from contextlib import suppress

from mnemo.core.queries.releases import last_release
from mnemo.errors import ChainBroken
from mnemo.planning.documents import released_programmes
from mnemo.sharing.holders import holders_in
from mnemo.sharing.tokens import EVERY_LINK, NEWCOMERS, digest_of, era_digest, era_of
from mnemo.store.derived import catalog
from mnemo.store.log import Log
from mnemo.store.members import shares
from mnemo.store.members.shares import Share


def drop_erased(log: Log, memories: Iterable[str]) -> None:
    """Run in an erasure's transaction, once its bodies, of these `memories`, are deleted."""
    touched = {brief for each in memories for brief in catalog.briefs_ever_on(log, each)}
    for brief in shares.briefs_of(log.sql, log.tenant):
        share = shares.find(log.sql, log.tenant, brief)
        # During an import, bodies are missing until their own erasure arrives and runs this again.
        with suppress(ChainBroken):
            if share and (latest := log.latest(brief)):
                if latest.erased or not _has_its_facts(log, brief):
                    shares.drop(log.sql, share.handle)
                elif brief in touched:
                    _begin_an_era(log, share)


def _begin_an_era(log: Log, share: Share) -> None:
    """Keep the revocations and the eras of those who stay, and nothing of the others."""
    holders = {
        holder
        for programme in released_programmes(log, share.brief)
        for holder in holders_in(programme).values()
    }
    audiences = {EVERY_LINK, *(digest_of(share, holder.audience) for holder in holders)}
    kept = {digest: count for digest, count in share.generations.items() if digest in audiences}
    kept |= {era_digest(share, holder): era_of(share, holder) for holder in holders}
    kept[NEWCOMERS] = share.generations.get(NEWCOMERS, 0) + 1
    shares.replace_generations(log.sql, share.handle, kept)


def _has_its_facts(log: Log, brief: str) -> bool:
    """Without them all its links are dead, and must stay so when its roster is imported again."""
    released = last_release(log, brief)
    return bool(released and (released.facts(log) or released.simple_brief(log)))
