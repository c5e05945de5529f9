"""Work out everything that an erasure would do, without writing."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from mnemo.common.content import as_object
from mnemo.common.secrets.redaction import without_secrets
from mnemo.common.validation import quote
from mnemo.core.erased.marks import Clue, source_clue
from mnemo.core.erased.plain_text import words_of
from mnemo.errors import Forbidden, InvalidInput
from mnemo.ledger.entry import DECISION_PREFIX, MEMORY_KINDS, RULES_SUBJECT, Entry
from mnemo.model.entries.decisions import Revocation
from mnemo.model.entries.memory import Confirmation
from mnemo.model.entries.release import Release
from mnemo.store.derived import backing, catalog, graph
from mnemo.store.log import Log, Tip, read_body, read_version
from mnemo.warden import holds
from mnemo.warden.clues import clues_of
from mnemo.warden.copies import Derivatives, derivatives_of
from mnemo.warden.leftovers import leftovers, members_named, safe_reason
from mnemo.warden.people import Registrant, pick, registrants_in, same_person
from mnemo.warden.proposals import add_proposals
from mnemo.warden.scanner import ErasureScanner, Verdict
from mnemo.warden.successors import Successor, successors_for
from mnemo.warden.traces import Traces


@dataclass(frozen=True)
class Order:
    """An erasure request. `also` lists other texts to erase, and `keep` lists ids to spare."""

    subject: str
    reason: str
    person: str | None = None
    also: tuple[str, ...] = ()
    keep: frozenset[str] = frozenset()
    pseudonym: str = field(default_factory=lambda: f"erased-{secrets.token_hex(3)}")


@dataclass(frozen=True)
class Survey:
    """The plan of an erasure. Two are equal if they delete and append the same entries."""

    order: Order
    going: list[tuple[Entry, str]]
    successors: list[Successor]
    reason: str
    tip: Tip = field(compare=False)
    person: list[Registrant] = field(compare=False)
    staying: dict[str, str] = field(compare=False)
    members: dict[str, str] = field(default_factory=dict, compare=False)
    clues: frozenset[Clue] = field(default=frozenset(), compare=False, repr=False)


def survey(log: Log, order: Order) -> Survey:
    """Plan an erasure by reading every body. Raises if a hold covers one that would be erased."""
    _check(log, order)
    latest = holds.find_subject(log, order.subject)
    versions = list(log.versions(order.subject, 1, latest.header.version))
    _refuse_latest_release(log, latest)
    if order.person is None:
        found = derivatives_of(log, versions, order.keep)
        traces = Traces(phrases=(*found.quotable, *order.also))
    else:
        found = Derivatives()
        everyone = everyone_in(log)
        within = {order.subject, *_links_of(log, versions)}
        listed = [each for each in everyone if each.memory_id in within]
        if not listed and not any(entry.erased for entry in versions):
            raise InvalidInput(
                f"{order.subject} lists no one; --person needs a roster, or a brief that has one. "
                "Without --person, the whole memory is erased."
            )
        chosen = pick(listed, order.person, order.subject)
        traces = Traces(same_person(chosen, everyone), everyone, order.also)

    its_own = set(found.verdicts)
    verdicts = scan_log(log, traces, order.pseudonym, order.keep, found.verdicts)
    quoted = found.quotable if verdicts.keys() - its_own else ()
    add_consequences(log, verdicts, traces, order.keep)

    going = [(log.entry(seq), verdicts[seq].why) for seq in sorted(verdicts)]
    _refuse_if_held(log, order, [entry for entry, _ in going])
    _refuse_rules_in_force(log, verdicts)
    successors = successors_for(log, verdicts)
    return Survey(
        order=order,
        going=going,
        successors=successors,
        reason=safe_reason(log, without_secrets(order.reason), traces, verdicts),
        tip=log.tip,
        person=list(traces.own),
        staying=leftovers(log, traces, verdicts, successors, found.similar, order.keep),
        members=members_named(log, traces),
        clues=clues_of(traces, (*quoted, *order.also), _gone_whole(log, verdicts))
        | set(_reworded_sources(log, verdicts)),
    )


def everyone_in(log: Log) -> list[Registrant]:
    return registrants_in(filter(_may_list_people, log.entries()))


def scan_log(
    log: Log, traces: Traces, pseudonym: str, keep: frozenset[str], known: dict[int, Verdict]
) -> dict[int, Verdict]:
    """Scan the log, and return the `known` verdicts plus one for each other matching body."""
    scanner, verdicts = ErasureScanner(log, traces, pseudonym), dict(known)
    for entry in log.entries():
        is_open = not (entry.erased or entry.header.seq in verdicts)
        if (
            is_open
            and (verdict := scanner.judge(entry))
            and keep.isdisjoint((entry.header.subject, holds.owner(log, entry).subject))
        ):
            verdicts[entry.header.seq] = verdict
    return {seq: each for seq, each in verdicts.items() if not log.entry(seq).erased}


def add_consequences(
    log: Log, verdicts: dict[int, Verdict], traces: Traces, keep: frozenset[str]
) -> None:
    """Add the later versions, confirmations, releases and proposals that must be erased too."""
    _add_later_versions(log, verdicts)
    _add_confirmations(log, verdicts, traces)
    _add_releases(log, verdicts, keep)
    add_proposals(log, verdicts, keep)


def _reworded_sources(log: Log, verdicts: dict[int, Verdict]) -> Iterator[Clue]:
    for seq, verdict in verdicts.items():
        if isinstance(left := verdict.remainder, Revocation):
            source = read_body(entry := log.entry(seq), Revocation).source
            if source != left.source:
                yield source_clue(entry.header.subject, source)


def _gone_whole(log: Log, verdicts: dict[int, Verdict]) -> list[Entry]:
    entries = (log.entry(seq) for seq in sorted(verdicts) if verdicts[seq].remainder is None)
    return list({e.header.subject: e for e in entries if e.header.kind == "memory"}.values())


def _check(log: Log, order: Order) -> None:
    holds.checked_reason(order.reason)
    for option, text in (("--person", order.person), *(("--also", text) for text in order.also)):
        shortest = 1 if option == "--person" else 2
        if text is not None and len("".join(words_of(text))) < shortest:
            raise InvalidInput(f"{option} is {quote(text)}; expected a name or some words.")
    if order.subject in order.keep:
        raise InvalidInput(f"{order.subject} cannot be both erased and kept.")
    for subject in order.keep:
        holds.find_subject(log, subject)


def _refuse_latest_release(log: Log, entry: Entry) -> None:
    """Refuse to erase a brief's latest release.

    The release before it would become the latest, and book its rooms again.
    """
    if entry.header.kind != "release" or entry.erased:
        return
    brief = read_body(entry, Release).brief
    if catalog.latest_release(log, brief) == entry and not holds.find_subject(log, brief).erased:
        raise InvalidInput(
            f"{entry.header.subject} is the latest release of {brief}, and the next plan starts "
            f"from it. It has only ids and times: erase {brief}, or a --person in it."
        )


def _refuse_rules_in_force(log: Log, verdicts: dict[int, Verdict]) -> None:
    """Refuse an erasure that reaches the active rules.

    A rule with words removed would mean something else, so the operator must rewrite it.
    """
    rules = log.latest(RULES_SUBJECT)
    if rules and rules.header.seq in verdicts:
        raise InvalidInput(
            "nothing was erased, because the rules in force have some of the text that would go. "
            "Record them without it with `mnemo store rules DIR`, then erase again."
        )


def _may_list_people(entry: Entry) -> bool:
    return entry.header.kind == "memory" and b"{" in entry.body[1:]


def _links_of(log: Log, versions: list[Entry]) -> Iterator[str]:
    """Yield the ids of the roster and the resources that a brief links to."""
    for entry in (entry for entry in versions if entry.header.kind == "memory"):
        fields = as_object(read_version(entry).content) or {}
        resources = fields.get("resources")
        links = [fields.get("roster"), *(resources.values() if isinstance(resources, dict) else ())]
        yield from (link for link in links if isinstance(link, str))


def _add_later_versions(log: Log, verdicts: dict[int, Verdict]) -> None:
    for seq in sorted(verdicts):
        entry = log.entry(seq)
        while entry.header.kind in MEMORY_KINDS:
            follows = log.position(entry.header.subject, entry.header.version + 1)
            if follows is None or (following := log.entry(follows)).erased:
                break
            version, before = read_version(following), verdicts[entry.header.seq]
            if following.header.kind == "retirement" and before.remainder is None:
                verdicts[follows] = before  # it repeats the title, and says why
            elif version.origin and version.origin.receipts and follows not in verdicts:
                # Mnemo 1.x chained hashes with no salt, against which a guess could be tried.
                why = "keeps a Mnemo 1.x hash of an erased version"
                verdicts[follows] = Verdict(why, version)
            else:
                break
            entry = following


def _add_confirmations(log: Log, verdicts: dict[int, Verdict], traces: Traces) -> None:
    for seq in [each for version in verdicts for each in backing.confirmations_of(log, version)]:
        if not (entry := log.entry(seq)).erased:
            may_be_theirs = traces.whole.occurs_in(entry.body.decode())
            left = None if may_be_theirs else read_body(entry, Confirmation)
            verdicts.setdefault(seq, Verdict("confirms an erased version", left))


def _add_releases(log: Log, verdicts: dict[int, Verdict], keep: frozenset[str]) -> None:
    """Add the releases of erased briefs, and those after a release that is recorded again.

    A release holds its brief's keys and times, so it is erased with the brief. Ledger order decides
    which release is the latest, so the later ones must be recorded again too.
    """
    headers = (log.entry(seq).header for seq, each in verdicts.items() if each.remainder is None)
    gone = {header.subject for header in headers if graph.is_latest(log, header)}
    reissued = set()
    for entry in log.entries(DECISION_PREFIX):
        header = entry.header
        if header.kind != "release" or entry.erased or header.subject in keep:
            continue
        release = read_body(entry, Release)
        if release.brief in gone:
            verdicts[header.seq] = Verdict("is a plan of an erased brief")
        elif release.brief in reissued:
            verdicts.setdefault(header.seq, Verdict("follows one that is recorded again", release))
        elif header.seq in verdicts and verdicts[header.seq].remainder:
            reissued.add(release.brief)


def _refuse_if_held(log: Log, order: Order, going: list[Entry]) -> None:
    if blocking := holds.covering(log, going):
        listed = "".join(
            f"\n  {subject}: {hold.hold_id}, since {hold.since[:10]}, {quote(hold.reason)}"
            for hold, subject in blocking
        )
        is_elsewhere = all(subject != order.subject for _, subject in blocking)
        raise Forbidden(
            f"nothing was erased, because a hold covers what would go:{listed}\nRelease it "
            "with `mnemo store hold HOLD_ID --release`"
            + (", or erase the rest with --keep ID." if is_elsewhere else "."),
            holds=[hold.hold_id for hold, _ in blocking],
        )
