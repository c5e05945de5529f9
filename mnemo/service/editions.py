"""A release read back with the facts that it rested on, ready for any file format."""

from dataclasses import replace
from functools import cache, partial

from mnemo.formats.edition import Edition, Stamp
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.formats.simple_edition import simple_edition
from mnemo.records.brief import Brief
from mnemo.records.full_plan import FullPlan
from mnemo.records.memory import Version
from mnemo.records.plan import Release
from mnemo.records.schemas import parse_structured
from mnemo.service.releases import Released, facts_of
from mnemo.store.log import Log, read_body
from mnemo.store.tenant import Tenant


def edition_of(log: Log, release: Release, say: Phrasebook) -> Edition:
    """Stamped with its basis. It has no decision and no past until it is `recorded`."""
    body, *linked = (read_body(log.version(i.memory_id, i.version), Version) for i in release.basis)
    if isinstance(release.plan, FullPlan):
        programme = Programme(say, facts_of(log, release))
        edition = Edition(programme, release.plan, release.chosen_strategy)
    else:
        brief = parse_structured(body.content)
        assert isinstance(brief, Brief)
        edition = simple_edition(say, brief, release.plan)
    discreet = edition.programme.without_addresses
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
    return replace(edition, stamp=stamp)


def recorded(edition: Edition, tenant: Tenant, released: Released, checked_at: str) -> Edition:
    """The edition as `released`, with the way back to the releases before it."""
    assert edition.stamp is not None
    stamp = replace(
        edition.stamp,
        release=released.release.release,
        decision_id=released.decision_id,
        checked_at=checked_at,
        as_of=released.release.as_of,
    )
    return replace(
        edition,
        stamp=stamp,
        strategy=released.release.chosen_strategy,
        fetch_previous=cache(partial(_before, tenant, released, edition.say)),
    )


def foreseen(edition: Edition, tenant: Tenant, latest: Released | None, now: str) -> Edition:
    """The edition much as it will be once it follows `latest`, with a stand-in for its decision."""
    assert edition.stamp is not None
    number = latest.release.release + 1 if latest else 1
    stamp = replace(edition.stamp, release=number, decision_id=f"dec_{0:016}", checked_at=now)
    previous = cache(partial(_read, tenant, latest, edition.say))
    return replace(edition, stamp=stamp, fetch_previous=previous)


def _before(tenant: Tenant, released: Released, say: Phrasebook) -> Edition | None:
    with tenant.read() as log:
        earlier = released.predecessor(log)
    return _read(tenant, earlier, say)


def _read(tenant: Tenant, released: Released | None, say: Phrasebook) -> Edition | None:
    if released is None:
        return None
    with tenant.read() as log:
        edition = edition_of(log, released.release, say)
    return recorded(edition, tenant, released, released.entry.header.at)
