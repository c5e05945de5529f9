"""Importing a file: an export of Mnemo's, or the reference MCP memory server's graph."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import BinaryIO

from mnemo.admin.formats import jsonl, memory_server
from mnemo.admin.operator import as_operator
from mnemo.admin.transfer import Eraser, LedgerImported, import_ledger
from mnemo.common.decoding import read_json_lines
from mnemo.common.secrets.shapes import SecretKind
from mnemo.common.validation import quote
from mnemo.core.caller import OPERATOR, Caller
from mnemo.core.queries.versions import find_latest
from mnemo.core.writes.changes.versions import NewVersion, ref_to
from mnemo.core.writes.redact import Redactor
from mnemo.core.writes.results import Proposed, Written
from mnemo.core.writes.submit import Applied, carry_out
from mnemo.core.writes.transaction import Transaction, under_the_rules
from mnemo.errors import InvalidInput, MnemoError, RuleDenied
from mnemo.memories.write_models import Correct, Remember
from mnemo.model.entries.memory import Version
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version
from mnemo.store.tenant import Tenant


class GraphImported(Written):
    recorded: int
    corrected: int
    unchanged: int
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
        return partial(import_ledger, entries=jsonl.read_ledger(fields, lines), eraser=eraser)
    if memory_server.is_graph_line(fields):
        facts = memory_server.read_graph(chain([first], lines))
        redactor = Redactor()
        versions = [redactor.fields(_version_of(fact)) for fact in facts]
        return partial(_import_graph, versions=versions, redacted=redactor.found)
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
    tenant: Tenant, versions: list[Version], redacted: list[SecretKind]
) -> GraphImported:
    caller = as_operator(tenant)

    def work(held: Transaction) -> tuple[_ImportTally, list[Applied | Proposed]]:
        found = _ImportTally()
        changes = found.changes(held.log, versions)
        return found, [_carry_out(held, caller, change) for change in changes]

    (found, done), late = under_the_rules(caller, work)
    applied = [each.entry.header.version for each in done if isinstance(each, Applied)]
    return GraphImported(
        recorded=applied.count(1),
        corrected=len(applied) - applied.count(1),
        unchanged=found.unchanged,
        left_alone=found.left_alone,
        proposed=[each.proposal_id for each in done if isinstance(each, Proposed)],
        redacted=redacted,
        warnings=[*dict.fromkeys(warning for each in done for warning in each.warnings), *late],
    )


@dataclass
class _ImportTally:
    unchanged: int = 0
    left_alone: list[str] = field(default_factory=list)

    def changes(self, log: Log, versions: list[Version]) -> Iterator[NewVersion]:
        """Yield the changes to store, counting the facts that need none.

        A second import corrects what the first stored, but undoes no edit or erasure.
        """
        for version in versions:
            citing = map(log.entry, reversed(catalog.citing(log, version.source_refs[0])))
            imported = next((entry for entry in citing if entry.header.actor == OPERATOR), None)
            if imported is None:
                yield NewVersion(version=version)
            elif imported.header.cites("repeats"):
                self.left_alone.append(imported.header.subject)
            elif (earlier := read_version(imported)).model_copy(
                update={"carried": None}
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
    fields = change.version.model_dump(mode="json", include={"title", "content", "source_refs"})
    if change.replaces is None:
        return Remember.parse(fields)
    target = {"memory_id": change.replaces.memory_id, "expected_version": change.replaces.version}
    return Correct.parse(fields | target)
