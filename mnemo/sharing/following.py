"""What a server knows of a shared event, kept until its ledger, its links or the minute change."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b

from mnemo.describe.document import PlanDocument
from mnemo.i18n.phrases import Language
from mnemo.sharing.doubts import Doubts, doubts_about
from mnemo.sharing.editions import Edition, identity_of, release_to_share
from mnemo.sharing.handouts import Handout, Handouts, handouts_of
from mnemo.sharing.holders import Holder
from mnemo.sharing.tokens import token_of
from mnemo.store.members import shares
from mnemo.store.members.shares import Mark, Share
from mnemo.store.tenant import Tenant


class Readers:
    """The tokens that open an edition. Earlier releases are searched only for an unknown one."""

    def __init__(self, share: Share, edition: Edition) -> None:
        self.share, self.edition = share, edition
        self.found: dict[str, Holder] = {}
        self._rest: Iterator[Holder] = edition.holders()

    def holder_of(self, token: str) -> Holder | None:
        try:
            while token not in self.found and (holder := next(self._rest, None)):
                self.found.setdefault(token_of(self.share, holder), holder)
        except BaseException:
            self._rest = self.edition.holders()  # a generator that has raised would yield no more
            raise
        return self.found.get(token)


@dataclass(frozen=True)
class Followed:
    """A shared event as of one `mark` and one minute. `version` changes with what links show."""

    mark: Mark
    minute: int
    readers: Readers
    doubts: Doubts
    handouts: Handouts
    version: str

    def view(self, holder: Holder, language: Language) -> PlanDocument:
        """The latest release as a holder's link shows it."""
        document = self.readers.edition.document(language)
        if holder.last_held is not None:
            document = _emptied(document, holder.last_held)
        return replace(
            document, audience=holder.audience, is_live=True, in_doubt=self.doubts.sessions
        )

    def handout_for(self, holder: Holder, memory_id: str) -> Handout | None:
        """A handout, if a holder's page offers it."""
        sessions = (each for each in self.view(holder, "en").listed_sessions if not each.cancelled)
        offered = (each for session in sessions for each in self.handouts.get(session.activity, ()))
        return next((h for h in offered if h.memory_id == memory_id and h.is_current), None)


def follow(tenant: Tenant, handle: str, minute: int, known: Followed | None) -> Followed | None:
    """Read an event's state from one snapshot, keeping what still holds of the `known` one.

    Raises `NotFound` if the event has been forgotten or erased.
    """
    with tenant.read() as log:
        mark = shares.mark_of(log.sql, handle)
        share = mark and shares.find(log.sql, tenant.name, mark.brief)
        if mark is None or share is None:
            return None
        released = release_to_share(log, share.brief)
        if known is None or known.readers.edition.identity != identity_of(log, released):
            readers = Readers(share, Edition(tenant, log, released))
        elif known.readers.share != share:
            readers = Readers(share, known.readers.edition)
        else:
            readers = known.readers
        doubts = doubts_about(log, released, readers.edition.facts, minute)
        if known and known.mark == mark:
            handouts = known.handouts  # only the minute has changed, and files are slow to read
        else:
            handouts = handouts_of(log, released, readers.edition.facts)
    shown = (readers.edition.identity, doubts.is_being_revised, sorted(doubts.sessions), handouts)
    version = blake2b(repr(shown).encode(), digest_size=10).hexdigest()
    return Followed(mark, minute, readers, doubts, handouts, version)


def _emptied(latest: PlanDocument, last_held: int) -> PlanDocument:
    """A former holder's last release with no session left. It has no word of who came after."""
    last = next(each for each in latest.history() if each.number == last_held)
    nothing = dict.fromkeys(("sessions", "cancelled_sessions", "waiting_list"), ())
    plan = last.plan.model_copy(update=nothing)
    return replace(last, plan=plan, stamp=latest.stamp, fetch_previous=lambda: last)
