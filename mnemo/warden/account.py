"""Write the text that the operator reads before and after an erasure."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, zip_longest
from pathlib import Path

from mnemo.audit.impact import decision_title
from mnemo.common.content import as_object
from mnemo.core.shared_folder import home_folder_path
from mnemo.ledger.entry import MEMORY_KINDS, Entry
from mnemo.model.entries.memory import Version
from mnemo.model.entries.release import Release
from mnemo.model.patch import edits_between
from mnemo.store.db.address import Address, place_on_disk
from mnemo.store.derived import catalog, graph
from mnemo.store.files import own_files
from mnemo.store.log import Log, read_body, read_version, tenant_names
from mnemo.warden import holds
from mnemo.warden.elsewhere import copies_beside
from mnemo.warden.scanner import texts_of
from mnemo.warden.successors import Successor
from mnemo.warden.survey import Survey

_WIDEST = 90
_MAX_CHANGES = 8


def preview(log: Log, shown: Survey) -> list[str]:
    """Describe what an erasure will remove, rewrite and leave."""
    lines = [*_person_lines(shown), "Will be erased:"]
    by_subject, carried_on = defaultdict(list), defaultdict(list)
    for entry, why in shown.going:
        by_subject[entry.header.subject].append((entry, why))
    for each in shown.successors:
        carried_on[each.model.header.subject].append(each)
    for subject in sorted(by_subject, key=lambda subject: subject != shown.order.subject):
        entries, whys = zip(*by_subject[subject], strict=True)
        why = " and ".join(filter(None, dict.fromkeys(whys)))
        lines += [f"  {_label(log, entries[-1])}"]
        lines += [f"      {_versions(entries)}{f': {why}' if why else ''}"]
        lines += [
            f"      {line}" for line in _outcome(log, entries[-1], carried_on.pop(subject, []))
        ]
    if others := [own[0] for own in carried_on.values() if own[0].model.header.kind == "memory"]:
        lines += ["", "Will lose the pins or delays of a group that is now empty:"]
        lines += [f"  {_label(log, each.model)}" for each in others]
    if plans := list(_plans(log, shown)):
        lines += ["", "Released plans:", *plans]
    if shown.staying:
        lines += ["", "Will stay. If one should go, add --also TEXT, or erase it by its id:"]
        for subject, why in shown.staying.items():
            lines += [f"  {_label(log, log.version(subject, 1))}", f"      {why}"]
    if shown.members:
        lines += ["", "Members' names will stay. If one is theirs, change it before you erase:"]
        for actor, name in shown.members.items():
            lines += [f"  {name}", f"      mnemo store token name {actor} NEW_NAME"]
    return [*lines, "", f"Reason, as it will be recorded: {shown.reason}"]


def out_of_reach(log: Log, store: Address, shown: Survey | None) -> list[str]:
    """List the copies that an erasure cannot reach, for the operator to erase."""
    lines = ["", "Out of reach, and yours to erase:"]
    reached = {*own_files.own_copies(store), own_files.custody_file(store)}
    beside = copies_beside(place_on_disk(store), log.id)
    lines += [f"  {path}" for path in beside if path not in reached]
    if not isinstance(store, Path):
        lines += ["  PostgreSQL's write-ahead log, its archives and replicas, and dumps of it"]
    erased = [entry.header.seq for entry, _ in shown.going] if shown else []
    resting = (log.entry(seq).header for seq in graph.resting_on(log, erased))
    if released := dict.fromkeys(each.subject for each in resting if each.kind == "release"):
        lines += [f"  The files and proofs exported from {', '.join(released)}"]
    if (saved := home_folder_path()).is_dir():
        lines += [f"  The files that assistants saved in {saved}"]
    if tenants := [name for name in tenant_names(log.sql) if name != log.tenant]:
        lines += [f"  Other tenants of this store, which were not searched: {', '.join(tenants)}"]
    return [
        *lines,
        "  Your own backups, clones and ledger exports; `store restore` erases again",
        "  The files that were imported, the --files folder, and assistants' conversations",
    ]


def erased_before(log: Log, subject: str) -> str | None:
    """Describe a subject's latest erasure, if it has had one."""
    erasures = filter(None, map(log.erasure_of, log.erased_versions(subject)))
    last = max(erasures, key=lambda header: header.seq, default=None)
    return (
        f"Text of {subject} was already erased, by {last.subject} at {last.at}." if last else None
    )


def holds_listed(log: Log) -> list[str]:
    lines = []
    for hold in holds.standing(log):
        lines += [f"{hold.hold_id}  since {hold.since[:10]}  {hold.reason}"]
        lines += [f"    on {_label(log, holds.find_subject(log, hold.subject))}"]
    return lines or ["No hold stands."]


def _person_lines(shown: Survey) -> list[str]:
    if not shown.person:
        return []
    chosen = shown.person[0]
    spellings = {text for each in shown.person for r in each.rows for text in (r.name, r.email)}
    others = sorted(spellings - {chosen.row.name, chosen.row.email, ""})
    return [f"Person: {chosen}", *([f"Also written: {', '.join(others)}"] if others else []), ""]


def _label(log: Log, entry: Entry) -> str:
    header = entry.header
    if header.kind in MEMORY_KINDS:
        latest = log.latest(header.subject) or entry
        title = read_version(latest).title or read_version(entry).title
    elif header.kind == "release" and not entry.erased:
        release = read_body(entry, Release)
        title = f"release {release.release} of {decision_title(log, entry) or release.brief}"
    else:
        title = f"{header.kind.replace('_', ' ')}: {' / '.join(texts_of(entry))}"
    return f"{header.subject}  {_short(title)}"


def _versions(entries: tuple[Entry, ...]) -> str:
    if entries[0].header.kind not in MEMORY_KINDS:
        return "its text"
    numbers = enumerate(entry.header.version for entry in entries)
    runs = ([n for _, n in run] for _, run in groupby(numbers, lambda pair: pair[1] - pair[0]))
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"versions {listed}" if len(entries) > 1 else f"version {listed}"


def _outcome(log: Log, last: Entry, successors: list[Successor]) -> Iterator[str]:
    header = last.header
    if not successors and header.kind in MEMORY_KINDS:
        is_latest = graph.is_latest(log, header)
        yield "no current version is left" if is_latest else "its current version stays as it is"
    if not successors:
        return
    model, body = successors[0]
    if header.kind == "confirmation":
        yield "it is recorded again, for the version that carries on"
        return
    if not isinstance(body, Version):
        yield f"the {header.kind} is recorded again without it, under the same id"
        return
    still = ", still forgotten" if successors[-1].model.header.kind == "retirement" else ""
    still += ", still revoked" if graph.revocation_reaching(log, model.header.seq) else ""
    changes = [line for each in successors for line in _changes(each)]
    yield f"a new version carries on{still}{':' if changes else ''}"
    yield from (f"  {_short(line)}" for line in changes[:_MAX_CHANGES])
    if len(changes) > _MAX_CHANGES:
        yield f"  and {len(changes) - _MAX_CHANGES:,} more changes"


def _changes(successor: Successor) -> Iterator[str]:
    old, new = read_version(successor.model), successor.body
    assert isinstance(new, Version)
    for name, before, after in (
        ("title", old.title, new.title),
        ("reason", old.reason, new.reason),
    ):
        yield from [f"{name} becomes: {after}"] if before != after else []
    yield from (f"source becomes: {ref}" for ref in new.source_refs if ref not in old.source_refs)
    yield from (f"tag {tag} is removed" for tag in old.tags if tag not in new.tags)
    yield from (f"link becomes: {each.relation}" for each in new.links if each not in old.links)
    if (fields := as_object(old.content)) is None:
        was, now = (dict.fromkeys(each.content.splitlines()) for each in (old, new))
        lost, gained = [n for n in was if n not in now], [n for n in now if n not in was]
        for before, after in zip_longest(lost, gained, fillvalue=""):
            yield from _difference(before, after)
        return
    for edit in edits_between(fields, as_object(new.content)):
        if edit.after is None:
            who = edit.before.get("name") if isinstance(edit.before, dict) else None
            yield f"{edit.path}{f' ({who})' if who else ''} is removed"
        elif isinstance(edit.after, str):
            yield f"{edit.path} becomes: {edit.after}"
        else:
            yield f"{edit.path} changes"


def _difference(before: str, after: str) -> list[str]:
    same = next((n for n, (a, b) in enumerate(zip(before, after, strict=False)) if a != b), 0)
    start = max(0, same - _WIDEST // 3)
    sides = (("was", before), ("now", after))
    return [f"{when}: {'…' if start else ''}{text[start:]}" for when, text in sides if text]


def _plans(log: Log, shown: Survey) -> Iterator[str]:
    going = {entry.header.seq for entry, _ in shown.going}
    carried_on = {each.model.header.subject for each in shown.successors}
    reached = set(graph.resting_on(log, going))
    for entry in map(log.entry, catalog.latest_releases(log)):
        header = entry.header
        if header.seq not in reached or (header.seq in going and header.subject not in carried_on):
            continue
        basis = (log.latest(item.memory_id) for item in read_body(entry, Release).basis)
        lost = [e.header.subject for e in basis if e and e.header.seq in going]
        lost = [subject for subject in lost if subject not in carried_on]
        yield f"  {_label(log, entry)}"
        if lost:
            yield f"      keeps its timetable; its brief must be corrected to do without {lost[0]}"
        else:
            yield "      keeps its timetable, and must be prepared and exported again"


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _WIDEST else f"{text[: _WIDEST - 1]}…"
