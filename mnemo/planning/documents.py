"""A release read back with the facts that it rested on, ready for any file format."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mnemo.common.cache import Bounded
from mnemo.common.content import schema_of
from mnemo.core.queries.releases import Released, facts_of, surviving
from mnemo.describe.document import PlanDocument, Stamp
from mnemo.describe.programme import Programme
from mnemo.describe.simple_document import simple_document_of
from mnemo.errors import NotFound
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import DECISION_PREFIX
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.attachment import ATTACHMENT_SCHEMA
from mnemo.model.entries.release import BasisItem, Release
from mnemo.model.event.plan import FullPlan
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.model.event.schemas import names_a_schema, parse_structured
from mnemo.model.event.simple_brief import Brief
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version
from mnemo.store.tenant import Tenant


def document_of(log: Log, release: Release, say: Phrasebook) -> PlanDocument:
    """Build a release's document, stamped with its basis.

    It has no decision and no past until an `Archive` gives them.
    """
    body, *linked = (read_version(surviving(log, item)) for item in release.basis)
    if isinstance(release.plan, FullPlan):
        programme = Programme(say, facts_of(log, release))
        document = PlanDocument(programme, release.plan, release.chosen_strategy)
    else:
        brief = parse_structured(body.content) if names_a_schema(body.content) else None
        if not isinstance(brief, Brief):
            raise NotFound(f"the brief of release {release.release} has been erased.")
        document = simple_document_of(say, brief, release.plan)
    discreet = document.programme.without_addresses
    titles = (discreet(each.title) for each in linked)
    stamp = Stamp(
        brief=release.basis[0],
        source_refs=tuple(map(discreet, body.source_refs)),
        linked=tuple(zip(titles, release.basis[1:], strict=True)),
        release=release.release,
        decision_id="",
        checked_at="",
        as_of=release.as_of,
    )
    return replace(document, stamp=stamp, erased_so_far=len(log.erased_positions()))


def released_programmes(log: Log, brief: str) -> Iterator[Programme]:
    """Yield the programme of each release whose facts are not erased, newest first."""
    entry = catalog.latest_release(log, brief)
    while released := entry and Released.at_or_before(log, entry):
        with suppress(NotFound):
            yield document_of(log, released.release, Phrasebook("en")).programme
        entry = log.entry(released.predecessor_seq) if released.predecessor_seq else None


# By decision id, the position of the last earlier release that reads otherwise. Without it, each
# renewal of an unchanged plan would read all the renewals before it.
_reads_alike_back_to = Bounded[str, int | None](size=20_000)


class Archive:
    """A brief's earlier releases, each read when a format first asks for it, and only once."""

    def __init__(self, tenant: Tenant, say: Phrasebook) -> None:
        self._tenant, self._say = tenant, say
        self._by_seq: dict[int, PlanDocument] = {}
        self._before: dict[str, int | None] = {}

    def recorded(self, document: PlanDocument, released: Released, checked_at: str) -> PlanDocument:
        """Stamp the document as `released`, and link it to the releases before it."""
        assert document.stamp is not None
        release = released.release
        before = released.predecessor_seq
        stamp = replace(
            document.stamp,
            release=release.release,
            decision_id=released.decision_id,
            checked_at=checked_at,
            as_of=release.as_of,
        )
        self._before[released.decision_id] = before
        stamped = replace(document, stamp=stamp, strategy=release.chosen_strategy)
        return replace(
            stamped,
            fetch_previous=partial(self._at, before, document),
            fetch_last_different=partial(self._last_different, released.decision_id, stamped),
        )

    def preview(self, document: PlanDocument, latest: Released | None, now: str) -> PlanDocument:
        """The document as the release after `latest`, with a placeholder decision id."""
        assert document.stamp is not None
        number = latest.release.release + 1 if latest else 1
        placeholder = f"{DECISION_PREFIX}_{0:016}"
        stamp = replace(document.stamp, release=number, decision_id=placeholder, checked_at=now)
        previous = partial(self._at, latest.entry.header.seq if latest else None, document)
        different = partial(self._last_different, latest.decision_id, document) if latest else None
        if latest:
            self._before.setdefault(latest.decision_id, latest.predecessor_seq)
        return replace(
            document,
            stamp=stamp,
            fetch_previous=previous,
            fetch_last_different=different or previous,
        )

    def _last_different(self, decision_id: str, document: PlanDocument) -> PlanDocument | None:
        """Find the last release before this one that reads otherwise than its document."""
        seq = _reads_alike_back_to.get(decision_id, self._before[decision_id])
        while (earlier := self._at(seq, document)) and not document.differences_from(earlier):
            assert earlier.stamp is not None
            alike = earlier.stamp.decision_id
            seq = _reads_alike_back_to.get(alike, self._before[alike])
        _reads_alike_back_to[decision_id] = seq
        return earlier

    def _at(self, seq: int | None, later: PlanDocument) -> PlanDocument | None:
        if seq is None:
            return None
        if seq not in self._by_seq:
            with self._tenant.read() as log:
                released = Released.at_or_before(log, log.entry(seq))
                document = None if released is None else _earlier(log, released.release, later)
                if released is None or document is None:
                    return None
                has_erased_changes = _hides_a_change(log, released.release.basis, _basis_of(later))
            document = replace(document, has_erased_changes=has_erased_changes)
            self._by_seq[seq] = self.recorded(document, released, released.entry.header.at)
        return self._by_seq[seq]


def _earlier(log: Log, release: Release, later: PlanDocument) -> PlanDocument | None:
    """An earlier release's document. If its facts are erased, it takes the later one's words."""
    try:
        return document_of(log, release, later.say)
    except NotFound:
        brief, *others = release.basis
        linked = tuple(("", item) for item in others)
        stamp = later.stamp and replace(later.stamp, brief=brief, linked=linked)
        if isinstance(release.plan, FullPlan):
            return PlanDocument(later.programme, release.plan, release.chosen_strategy, stamp)
        if later.simple is None:
            return None
        return replace(simple_document_of(later.say, later.simple[0], release.plan), stamp=stamp)


def _basis_of(document: PlanDocument) -> list[BasisItem]:
    assert document.stamp is not None
    return [document.stamp.brief, *(item for _, item in document.stamp.linked)]


def _hides_a_change(log: Log, earlier: Sequence[BasisItem], later: Sequence[BasisItem]) -> bool:
    """Whether two releases took their words from different texts, one of which is now erased."""
    if not log.erased_positions():
        return False
    both = [
        [log.version(item.memory_id, item.version) for item in basis if _gives_words(log, item)]
        for basis in (earlier, later)
    ]
    before, after = ({log.first_record(entry).seq for entry in each} for each in both)
    return before != after and any(entry.erased for each in both for entry in each)


def _gives_words(log: Log, item: BasisItem) -> bool:
    content = read_version(surviving(log, item)).content
    return schema_of(content) not in (ROSTER_SCHEMA, CALENDAR_SCHEMA, ATTACHMENT_SCHEMA)
