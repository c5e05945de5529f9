"""Importing a file: an export of Mnemo's, or the reference MCP memory server's graph."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import BinaryIO

from mnemo.admin.formats import jsonl, memory_server
from mnemo.admin.formats.memory_server import Relation
from mnemo.admin.graph_links import GraphLinks, imported_from
from mnemo.admin.operator import as_operator
from mnemo.admin.transfer import Eraser, LedgerImported, import_ledger
from mnemo.common.decoding import read_json_lines
from mnemo.common.secrets.shapes import SecretKind
from mnemo.common.validation import quote
from mnemo.core.caller import Caller
from mnemo.core.queries.versions import find_latest
from mnemo.core.writes.changes.versions import NewVersion, ref_to
from mnemo.core.writes.redact import Redactor
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.submit import Applied, carry_out
from mnemo.core.writes.transaction import Transaction, under_the_rules
from mnemo.errors import InvalidInput, MnemoError, RuleDenied
from mnemo.memories.write_models import Correct, Remember
from mnemo.model.entries.memory import Version
from mnemo.store.log import Log, read_version
from mnemo.store.members import regions
from mnemo.store.tenant import Tenant


class GraphImported(Written):
    recorded: int
    corrected: int
    unchanged: int
    linked: int = 0
    left_alone: list[str]
    proposed: list[str] = []


def is_json_lines(head: bytes) -> bool:
    """Whether a file's first bytes, in any encoding, look like JSON Lines.

    A blank start counts, since a table never has one.
    """
    return head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] in (b"{", b"")


def read_import(
    file: BinaryIO, eraser: Eraser | None = None
) -> Callable[[Tenant], LedgerImported | GraphImported]:
    """Detect a file's kind from its first line, and return a function that imports it whole.

    A wrong file is refused here, before any store is opened or created for it.
    """
    lines = read_json_lines(file)
    first = next(lines, None)
    if first is None:
        raise InvalidInput("the file is empty; there is nothing to import.")
    number, fields = first
    if jsonl.is_manifest(fields):
        home = regions.checked(fields["home"], "the export's home") if "home" in fields else None
        entries = jsonl.read_ledger(fields, lines)
        return partial(import_ledger, entries=entries, eraser=eraser, home=home)
    if memory_server.is_graph_line(fields):
        facts = memory_server.read_graph(chain([first], lines))
        redactor = Redactor()
        versions = [(redactor.fields(_version_of(fact)), fact.relation) for fact in facts]
        entities = [version for version, relation in versions if relation is None]
        relations = [
            (version, Relation(*map(redactor.text, relation)))
            for version, relation in versions
            if relation
        ]
        return partial(
            _import_graph, entities=entities, relations=relations, redacted=redactor.found
        )
    raise InvalidInput(
        f"line {number} is neither the first line of a `mnemo store export` nor an entity or a "
        "relation of the MCP memory server."
    )


def _version_of(fact: memory_server.GraphFact) -> Version:
    try:
        Remember.parse({"title": fact.title, "content": fact.content, "source_refs": fact.source})
        return Version(title=fact.title, content=fact.content, source_refs=(fact.source,))
    except MnemoError as error:
        raise type(error)(f"line {fact.line}: {error.message}", **error.details) from None


def _import_graph(
    tenant: Tenant,
    entities: list[Version],
    relations: list[tuple[Version, Relation]],
    redacted: list[SecretKind],
) -> GraphImported:
    """Store the entities, then link them. A relation that cannot be a link stays a sentence."""
    caller = as_operator(tenant)

    def work(held: Transaction) -> tuple[_ImportTally, list[Applied | Proposed]]:
        found, links = _ImportTally(), GraphLinks(held.log)
        store = partial(_carry_out, held, caller)
        done = list(map(store, found.changes(held.log, entities)))
        sentences = [version for version, relation in relations if not links.take(relation)]
        done += map(store, found.changes(held.log, sentences))
        for change, added in links.changes():
            if isinstance(outcome := store(change), Applied):
                found.linked += added
            found.linking.append(outcome)
        found.unchanged += links.unchanged
        return found, done

    (found, done), late = under_the_rules(caller, work)
    applied = [each.entry.header.version for each in done if isinstance(each, Applied)]
    done += found.linking
    return GraphImported(
        recorded=applied.count(1),
        corrected=len(applied) - applied.count(1),
        unchanged=found.unchanged,
        linked=found.linked,
        left_alone=found.left_alone,
        proposed=[each.proposal_id for each in done if isinstance(each, Proposed)],
        redacted=redacted,
        warnings=[*dict.fromkeys(warning for each in done for warning in each.warnings), *late],
    )


@dataclass
class _ImportTally:
    unchanged: int = 0
    linked: int = 0
    linking: list[Applied | Proposed] = field(default_factory=list)
    left_alone: list[str] = field(default_factory=list)

    def changes(self, log: Log, versions: list[Version]) -> Iterator[NewVersion]:
        """Yield the changes to store, counting the facts that need none.

        A second import corrects what the first stored, but undoes no edit or erasure.
        """
        for version in versions:
            imported = imported_from(log, version.source_refs[0])
            if imported is None:
                yield NewVersion(version=version)
            elif imported.header.cites("repeats"):
                self.left_alone.append(imported.header.subject)
            elif (earlier := read_version(imported)).model_copy(
                update={"carried": None, "links": ()}
            ) == version:
                self.unchanged += 1
            elif find_latest(log, imported.header.subject).hash == imported.hash:
                yield NewVersion(
                    version=version.following(earlier), replaces=ref_to(imported), stands_alone=True
                )
            else:
                self.left_alone.append(imported.header.subject)


def _carry_out(held: Transaction, caller: Caller, change: NewVersion) -> Applied | Proposed:
    try:
        return carry_out(held, caller, "import_file", _as_a_call(change), change)
    except RuleDenied as denied:
        about = f"the file has {quote(change.version.title)}."
        raise RuleDenied(f"{about} {denied.message}", **denied.details) from None


def _as_a_call(change: NewVersion) -> Remember | Correct:
    """Build the tool request that would make the same change, for the rules to evaluate."""
    arguments = {"title", "content", "source_refs", "links"}
    fields = change.version.model_dump(mode="json", include=arguments, exclude_defaults=True)
    if change.replaces is None:
        return Remember.parse(fields)
    target = {"memory_id": change.replaces.memory_id, "expected_version": change.replaces.version}
    return Correct.parse(fields | target)
