"""What a message says. It is made of ids, counts and dates, and of the rule's own `message`.

A title, a source, a room or the reason why a plan broke may name someone, so none is read.
"""

from typing import Any, NamedTuple

from mnemo import clock
from mnemo.common.times import local_time
from mnemo.core.queries.releases import Released
from mnemo.core.rules.book import in_force
from mnemo.i18n.phrases import Phrasebook
from mnemo.ledger.entry import MEMORY_KINDS, Entry
from mnemo.model.entries.release import Plan, Release
from mnemo.model.entries.rules import Action
from mnemo.model.personal import without_contacts
from mnemo.planning.standings import Standing, plans_on, standing_of, standings
from mnemo.store.derived import catalog
from mnemo.store.log import Log
from mnemo.store.members.webhooks import Message, rule_key, topic_of

UNUSABLE: tuple[Standing, ...] = ("broken", "revoked")


class News(NamedTuple):
    text: str
    event: dict[str, Any]


def entry_of(log: Log, message: Message) -> Entry | None:
    """The entry that a message is about, unless a restore has taken it away."""
    entry = log.entry(message.seq) if message.seq <= log.tip.size else None
    return entry if entry and entry.hash == message.entry_hash else None


def releases_reached(log: Log, entry: Entry) -> list[tuple[Entry, Standing]]:
    """The unfinished releases that an entry may have broken or mended, as they stand now."""
    if entry.header.kind in MEMORY_KINDS:
        plans = plans_on(log, entry.header.subject, entry.header.version, "en")
    elif entry.header.kind in ("revocation", "reinstatement"):
        ahead = catalog.latest_releases(log, catalog.from_now_on(clock.this_minute()))
        plans = standings(log, ahead, "en", include_finished=False)
    else:
        plans = []
    return [(found, p.standing) for p in plans if (found := log.latest(p.decision_id))]


def news_of(log: Log, message: Message) -> News | None:
    """Word a message. None if its rule or entry has gone, or its plan is no longer broken."""
    entry, action = entry_of(log, message), _action_of(log, message)
    if entry is None or entry.erased or action is None:
        return None
    header, say = entry.header, Phrasebook(action.language, "webhooks")
    kind: str = header.kind
    figures: dict[str, Any] = {"id": header.subject, "version": header.version}
    if header.kind == "release":
        kind, figures = _of_a_release(Released.of(entry))
    if message.topic == "broken":
        kind, _ = standing_of(log, entry, Phrasebook("en"))
        if kind not in UNUSABLE:
            return None
    day = figures.get("date")
    event = say("event_on", date=say.date(day)) if day else say("event")
    text = f"{say(kind, event=event, **figures)} {without_contacts(action.message)}".strip()
    at = message.queued_at if message.topic == "broken" else header.at
    return News(text, {"type": kind, "timestamp": at, "data": figures})


def _action_of(log: Log, message: Message) -> Action | None:
    topic = "check" if message.topic == "broken" else message.topic
    rules = (rule for rule in in_force(log).rules if rule_key(rule.name) == message.rule)
    actions = (action for rule in rules for action in rule.actions if action.to == message.hook)
    return next((action for action in actions if topic_of(action) == topic), None)


def _of_a_release(released: Released) -> tuple[str, dict[str, Any]]:
    release = released.release
    is_cancelled = released.full_plan and released.full_plan.cancelled
    return "cancellation" if is_cancelled else "release", {
        "id": released.decision_id,
        "memory_id": release.brief,
        "release": release.release,
        "date": _first_day(release),
        "sessions": len(release.plan.sessions),
    }


def _first_day(release: Release) -> str | None:
    if isinstance(plan := release.plan, Plan):
        return plan.date
    starts = [slot.starts for slot in plan.sessions or plan.cancelled_sessions]
    return local_time(min(starts), plan.timezone)[:10] if starts else None
