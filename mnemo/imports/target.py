"""The memory that an import corrects."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from mnemo.common.content import as_object, schema_of
from mnemo.core.arguments import VersionRef
from mnemo.core.queries.basis import require_unrevoked, revocation_reaching
from mnemo.core.queries.links import link
from mnemo.core.queries.versions import find_expected, find_latest, is_live, last_text
from mnemo.core.writes.changes.versions import NewVersion, ref_to
from mnemo.errors import InvalidInput
from mnemo.imports.readers.agenda.update import AGENDA_SCHEMA
from mnemo.imports.readers.results import FileKind, Mode
from mnemo.imports.shared_rosters import Sharing, sharing_of_brief, sharing_of_roster
from mnemo.ledger.entry import Entry
from mnemo.model.calendar.calendar import CALENDAR_SCHEMA
from mnemo.model.entries.memory import Version
from mnemo.model.event.brief import FULL_BRIEF_SCHEMA, FullBrief
from mnemo.model.event.facts import Facts
from mnemo.model.event.roster import ROSTER_SCHEMA
from mnemo.store.derived import catalog
from mnemo.store.log import Log, read_version
from mnemo.verify.chain import latest_version

SCHEMAS: dict[FileKind, str] = {
    "roster": ROSTER_SCHEMA,
    "agenda": AGENDA_SCHEMA,
    "calendar": CALENDAR_SCHEMA,
}


@dataclass(frozen=True)
class Target:
    """The memory that an import corrects.

    With no `entry`, a new memory. `text` is the last that it had, even if it is forgotten.
    """

    entry: Entry | None = None
    text: Version = field(default_factory=lambda: Version(title=""))
    fields: dict[str, Any] = field(default_factory=dict)
    is_revoked: bool = False
    facts: Facts | None = None
    """Of a full brief."""
    roster: "Target | None" = None
    """The one that a full brief links."""
    sharing: Sharing = field(default_factory=Sharing)
    is_stale: bool = False
    """It is no longer current, so only the retry of an import that was stored can succeed."""

    @property
    def kind(self) -> FileKind | None:
        return next((k for k, name in SCHEMAS.items() if name == self.fields.get("schema")), None)

    @property
    def is_in_force(self) -> bool:
        return bool(
            self.entry
            and is_live(self.entry, self.entry)
            and not (self.is_revoked or self.is_stale)
        )

    @property
    def for_a_roster(self) -> "Target":
        """The memory that takes the people: a linked roster only if it is this event's alone."""
        if self.roster is None or self.sharing.needs_its_own or self.is_stale:
            return self
        return self.roster

    @property
    def roster_is_revoked(self) -> bool:
        return (self.roster or self).is_revoked

    @property
    def next_version(self) -> int:
        return self.entry.header.version + 1 if self.entry else 1

    def change_to(
        self, version: Version, keeps_old_facts: bool = True, taken_from: "Target | None" = None
    ) -> NewVersion:
        """Build the change to `version`. After revoked or erased text, only traits are kept."""
        is_fresh = self.is_revoked or not self.text.content
        return NewVersion(
            version=version.following(self.text),
            replaces=ref_to(self.entry),
            based_on=() if is_fresh else None,
            text_from=None if is_fresh else self._text_ref,
            also_from=taken_from._text_ref if taken_from else None,
            stands_alone=is_fresh or not keeps_old_facts,
        )

    @property
    def _text_ref(self) -> VersionRef | None:
        ref = ref_to(self.entry)
        is_forgotten = self.entry is not None and self.entry.header.kind == "retirement"
        return ref and ref.model_copy(update={"version": ref.version - is_forgotten})

    def check_takes(self, kind: FileKind, mode: Mode | None) -> None:
        if mode == "add" and (self.roster_is_revoked if kind == "roster" else self.is_revoked):
            raise InvalidInput(
                f"the {kind} rests on a revoked source, so nothing can be added to it; import a "
                'whole one, with mode "replace".'
            )
        if self.entry is None or not self.text.content or self.kind == kind:
            return
        if self.facts and kind != "calendar":
            return
        schema = schema_of(self.text.content) or "plain note"
        brief = "" if kind == "calendar" else f" or of a {FULL_BRIEF_SCHEMA}"
        raise InvalidInput(
            f"the file is {'an' if kind == 'agenda' else 'a'} {kind}, and "
            f"{self.entry.header.subject} is a {schema}; expected the id of a {SCHEMAS[kind]}"
            f"{brief}. Leave memory_id out to make a new memory."
        )


def find_target(
    log: Log, memory_id: str, expected_version: int | None, *, may_retry: bool
) -> Target:
    """Load the memory to correct, at the expected version or else the current one."""
    entry = find_latest(log, memory_id)
    version = expected_version or entry.header.version
    is_stale = may_retry and version < entry.header.version
    entry = log.version(memory_id, version) if is_stale else find_expected(log, memory_id, version)
    written = last_text(log, entry)
    text = read_version(written)
    fields = as_object(text.content) or {}
    if fields.get("schema") != FULL_BRIEF_SCHEMA:
        is_revoked = revocation_reaching(log, written) is not None
        is_roster = fields.get("schema") == ROSTER_SCHEMA
        sharing = sharing_of_roster(log, memory_id) if is_roster else Sharing()
        return Target(entry, text, fields, is_revoked, sharing=sharing, is_stale=is_stale)
    require_unrevoked(log, [written])
    brief = FullBrief.parse(fields)
    facts = link(brief, partial(latest_version, log)).facts
    linked = brief.roster if isinstance(brief.roster, str) else None
    roster = find_target(log, linked, None, may_retry=False) if linked else None
    sharing = sharing_of_brief(log, memory_id, fields.get("roster"))
    return Target(
        entry, text, fields, facts=facts, roster=roster, sharing=sharing, is_stale=is_stale
    )


def imported_before(log: Log, source: str, *kinds: FileKind) -> Entry | None:
    """The current version of the memory of those kinds that most recently cited a source."""
    for seq in reversed(catalog.citing(log, source)[-20:]):
        latest = find_latest(log, log.entry(seq).header.subject)
        if schema_of(read_version(latest).content) in map(SCHEMAS.get, kinds):
            return latest
    return None
