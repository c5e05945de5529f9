"""From a folder of YAML files to the next version of a tenant's rules."""

import os
from pathlib import Path

from mnemo.core.caller import OPERATOR
from mnemo.core.rules.book import in_force
from mnemo.core.writes.redact import Redacted, Redactor
from mnemo.errors import InvalidInput
from mnemo.ledger.entry import RULES_SUBJECT
from mnemo.mirror import refresh
from mnemo.model.entries.rules import RuleSet
from mnemo.store.tenant import Tenant
from mnemo.teams.rules.parser.files import RuleReader
from mnemo.teams.rules.vocabulary import vocabulary
from mnemo.webhooks.hooks import variable_of

_SUFFIXES = (".yaml", ".yml")
_LARGEST_FILE = 256 << 10
_NO_MIRROR = "A rule refreshes the mirror, and none is set: run `mnemo store mirror DIR`."
_NO_HOOK = "{} is not set here: that webhook's messages wait for a process that has it."


class FolderRead(Redacted):
    rules: RuleSet = RuleSet()
    warnings: list[str] = []


class RulesRecorded(Redacted):
    version: int | None
    added: list[str]
    changed: list[str]
    removed: list[str]
    warnings: list[str]


def read_folder(folder: Path) -> FolderRead:
    """Read every .yaml and .yml file at any depth, except hidden ones. No store is touched."""
    try:
        paths = _files_in(folder, set())
        files = {str(p): _contents(p) for p in paths if p.suffix.lower() in _SUFFIXES}
    except OSError as error:
        cause = "expected a folder" if isinstance(error, NotADirectoryError) else error.strerror
        raise InvalidInput(f"cannot read {error.filename}: {cause}.") from None
    misnamed = (p for p in paths if str(p) not in files and ".y" in p.name.lower())
    warnings = [
        f"{path} was not read: its name does not end in .yaml or .yml." for path in misnamed
    ]
    if not files:
        said = f"{folder} has no .yaml or .yml file. To do without rules, use --clear."
        raise InvalidInput(" ".join([said, *warnings]))
    reader, redactor = RuleReader(vocabulary()), Redactor()
    rules = redactor.fields(reader.read(files))
    return FolderRead(rules=rules, warnings=reader.warnings + warnings, redacted=redactor.found)


def record(tenant: Tenant, read: FolderRead) -> RulesRecorded:
    """Record rules in place of all those in force. The same rules again add nothing."""
    with tenant.write(OPERATOR) as log:
        entry, before = in_force(log)
        if RuleSet(rules=before).model_dump_json() != read.rules.model_dump_json():
            deps = [entry.cited_as("supersedes")] if entry else []
            version = entry.header.version + 1 if entry else 1
            entry = log.append("rules", RULES_SUBJECT, version, read.rules, deps)
    old, new = ({r.name: r.model_dump_json() for r in each} for each in (before, read.rules.rules))
    mirrors = any(action.type == "mirror" for rule in read.rules.rules for action in rule.actions)
    lacks_a_mirror = mirrors and refresh.folder_of(tenant) is None
    variables = {variable_of(a.to) for rule in read.rules.rules for a in rule.actions if a.to}
    lacking = [_NO_HOOK.format(each) for each in sorted(variables) if not os.environ.get(each)]
    return RulesRecorded(
        version=entry.header.version if entry else None,
        added=[name for name in new if name not in old],
        changed=[name for name in new if name in old and new[name] != old[name]],
        removed=[name for name in old if name not in new],
        warnings=read.warnings + lacking + ([_NO_MIRROR] if lacks_a_mirror else []),
        redacted=read.redacted,
    )


def _files_in(folder: Path, seen: set[Path]) -> list[Path]:
    """List the files at any depth.

    A folder that cannot be listed is an error: passing over it would drop its rules.
    """
    found, items = [], sorted(folder.iterdir())
    if folder.resolve() in seen:  # through a link
        return []
    seen.add(folder.resolve())
    for item in items:
        if not item.name.startswith("."):
            found += _files_in(item, seen) if item.is_dir() else [item]
    return found


def _contents(path: Path) -> bytes:
    if path.stat().st_size > _LARGEST_FILE or not path.is_file():
        raise InvalidInput(f"{path} is not a file of at most {_LARGEST_FILE >> 10} KiB.")
    return path.read_bytes()
