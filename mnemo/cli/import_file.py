"""`mnemo store import`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BufferedReader
from pathlib import Path
from shlex import quote
from typing import Annotated, BinaryIO, cast

import typer

from mnemo.admin import import_jsonl, transfer
from mnemo.admin.import_file import import_as_operator
from mnemo.admin.opening import open_store
from mnemo.cli.after_erasure import finish_erasures
from mnemo.cli.common import (
    BAD_INPUT,
    SECRETS_REPLACED,
    AsJson,
    Db,
    OneTenant,
    errors_as_json,
    reading,
    show,
    store_address,
    tell,
    waiting,
)
from mnemo.cli.import_pages import import_pages
from mnemo.core.shared_folder import MAX_FILE_BYTES
from mnemo.core.writes.results import Proposed
from mnemo.errors import InvalidInput
from mnemo.i18n.phrases import Language
from mnemo.imports.readers.agenda.schedule import is_schedule
from mnemo.imports.readers.results import Mode, Question
from mnemo.imports.reply import FileImported
from mnemo.imports.request import GivenKind
from mnemo.mirror.folder import LABEL, MEMORIES
from mnemo.mirror.import_edits import MAX_PAGE_BYTES
from mnemo.mirror.markdown.page import is_a_memory
from mnemo.store.db.address import Address
from mnemo.store.tenant import DEFAULT_TENANT, Tenant
from mnemo.warden.deleting import delete_bodies

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
_DONE = {"recorded": "Recorded", "corrected": "Corrected", "unchanged": "Unchanged"}
_ANSWERS = {
    "columns": "--column HEADER=ROLE",
    "sheet": "--sheet NAME",
    "kind": "--kind roster or --kind agenda",
    "mode": "--mode add or --mode replace",
    "include_erased": "--no-include-erased or --include-erased",
}


def import_(
    file: Annotated[Path, typer.Argument(help="A file, a mirror, or - for standard input.")],
    db: Db = None,
    tenant: OneTenant = DEFAULT_TENANT,
    memory: Annotated[
        str | None, typer.Option(metavar="ID", help="The memory to correct, or a full brief.")
    ] = None,
    new: Annotated[
        bool, typer.Option("--new", help="Make a new memory, even for a name imported before.")
    ] = False,
    activity: Annotated[
        list[str] | None, typer.Option(metavar="TITLE", help="A title on offer. Repeatable.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADER=ROLE", help="What a column holds. Repeatable."),
    ] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(metavar="QUESTION=VALUE", help="As a question gives it. Repeatable."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet to read.")] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Such as mac-roman. Default: Unicode or Windows-1252."),
    ] = None,
    kind: Annotated[
        GivenKind | None,
        typer.Option(help="What the table is; or attachment, to keep any file unread."),
    ] = None,
    mode: Annotated[
        Mode | None, typer.Option(help="Whether the file is the whole list, or only adds to it.")
    ] = None,
    include_erased: Annotated[
        bool | None,
        typer.Option(
            "--include-erased/--no-include-erased",
            help="Import the people who match someone erased, or leave them out.",
        ),
    ] = None,
    title: Annotated[str | None, typer.Option(help="The memory's title.")] = None,
    language: Annotated[Language, typer.Option(help="The language of warnings.")] = "en",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Store nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Read a roster, an agenda, a calendar, a mirror's edits, or JSON Lines of memories."""
    options = {
        "memory_id": memory,
        "activities": activity,
        "columns": _pairs(column),
        "answers": _pairs(answer),
        "sheet": sheet,
        "encoding": encoding,
        "kind": kind,
        "mode": mode,
        "include_erased": include_erased,
        "title": title,
        "dry_run": dry_run or None,
    }
    with errors_as_json(as_json):
        page = None if kind == "attachment" else _memory_in(file)
        if page is not None or file.is_dir():
            if new or any(value for name, value in options.items() if name != "dry_run"):
                raise InvalidInput(
                    "a mirror's file says which memory it is; leave out the options that are for "
                    "tables."
                )
            import_pages(db, tenant, file, page, dry_run=dry_run, as_json=as_json)
            return
    with errors_as_json(as_json), reading(file) as opened:
        if any("=" not in each for each in column or []):
            raise InvalidInput('--column takes HEADER=ROLE, such as --column "Pupil=name".')
        if any("=" not in each for each in answer or []):
            raise InvalidInput("--answer takes QUESTION=VALUE, such as --answer how_long=45.")
        stream = cast(BufferedReader, opened)
        if kind != "attachment" and _holds_memories(file, stream.peek()):
            if new or any(options.values()):
                raise InvalidInput(
                    "this file is JSON Lines, which is imported whole; leave out the options "
                    "that are for tables."
                )
            _import_lines(stream, store_address(db), tenant, as_json)
            return
        options |= {"filename": None if str(file) == "-" else file.name, "language": language}
        data = stream.read(MAX_FILE_BYTES + 1)
        with _questions_in_options():
            done = import_as_operator(store_address(db), tenant, data, options, new=new)
    questions = [] if isinstance(done, Proposed) else done.questions
    if as_json:
        print(done.model_dump_json(indent=2))
    else:
        show([waiting(done)] if isinstance(done, Proposed) else _account(done))
        for remark in (*done.warnings, *map(_with_its_options, questions)):
            tell(remark)
    if questions:
        raise typer.Exit(BAD_INPUT)


@contextmanager
def _questions_in_options() -> Iterator[None]:
    """A refusal that asks something names the tool's arguments, and here there are options."""
    try:
        yield
    except InvalidInput as error:
        if asked := error.details.get("questions"):
            said = " ".join(_with_its_options(Question(**each)) for each in asked)
            raise InvalidInput(f"nothing was stored. {said}", **error.details) from None
        raise


def _pairs(options: list[str] | None) -> dict[str, str] | None:
    return {name: value for name, _, value in (o.rpartition("=") for o in options or [])} or None


def _holds_memories(file: Path, head: bytes) -> bool:
    is_json = file.suffix.lower() in _JSON_SUFFIXES or import_jsonl.is_json_lines(head)
    return is_json and not is_schedule(head.decode("utf-8-sig", "replace"))


def _with_its_options(question: Question) -> str:
    if question.argument == "answers":
        said = (
            f"--answer {quote(f'{key}={value}')} ({option.label})"
            for option in question.options
            for key, value in option.arguments["answers"].items()
        )
        return f"{question.message} Answer with {' or '.join(said)}."
    roles = f"; a role is {' or '.join(question.roles)}" if question.roles else ""
    return f"{question.message} Answer with {_ANSWERS[question.argument]}{roles}."


def _memory_in(file: Path) -> bytes | None:
    """Any other Markdown file may hold a table."""
    if file.suffix.lower() not in _MARKDOWN_SUFFIXES or file.is_dir():
        return None
    with reading(file) as opened:
        data = opened.read(MAX_PAGE_BYTES + 1)
    folder = file.resolve().parent
    is_in_a_mirror = folder.name == MEMORIES and (folder.parent / LABEL).exists()
    return data if is_in_a_mirror or is_a_memory(data) else None


def _import_lines(lines: BinaryIO, store: Address, tenant: str, as_json: bool) -> None:
    store_in = import_jsonl.read_import(lines, delete_bodies)
    with closing(open_store(store)) as database:
        done = store_in(Tenant(database, tenant))
        if finish_erasures(database, tell):
            tell("Carried out the erasures that it brought. Backups still have that text.")
    if as_json:
        print(done.model_dump_json(indent=2))
    elif isinstance(done, transfer.LedgerImported):
        print(f"Entries added: {done.added:,}. Already there: {done.already_there:,}.")
    else:
        print(
            f"Memories recorded: {done.recorded:,}. Corrected: {done.corrected:,}. "
            f"Unchanged: {done.unchanged:,}."
        )
        if done.linked:
            print(f"Links added: {done.linked:,}.")
        if done.proposed:
            print(f"Proposed, for someone else to review: {len(done.proposed):,}.")
        for warning in done.warnings:
            tell(warning)
        if done.left_alone:
            alone = ", ".join(done.left_alone)
            print(f"Changed both here and in the file, so left alone: {alone}.")
        if done.redacted:
            print(SECRETS_REPLACED)


def _account(done: FileImported) -> Iterator[str]:
    where = f"{done.memory_id}, version {done.version}"
    outcome = f"{_DONE[done.status]}: {where}" if done.status != "preview" else "Nothing was stored"
    yield f"{outcome} ({done.kind}, {done.title})."
    if roster := done.roster:
        choices = ("ranked" if roster.ranked else "unranked") if roster.choices else "none"
        yield f"Attending: {roster.attending:,}. Choices: {choices}."
    if done.agenda:
        yield f"Activities: {len(done.agenda.activities):,}. Minutes: {done.agenda.minutes:,}."
    if done.calendar:
        yield f"Events: {done.calendar.events:,}. Busy: {done.calendar.busy:,}."
    changes = done.changes
    lists = {
        "Encoding": [done.layout.encoding] if done.layout and done.layout.encoding else [],
        "Read": [f"{c.header or c.column} as {c.role}" for c in done.columns if c.role != "ignore"],
        "Not kept": [c.header or c.column for c in done.columns if c.role == "ignore"],
        "Cancelled": [each.name for each in roster.cancelled] if roster else [],
        "Merged": [f"{m.name} (row {m.kept_row} counts)" for m in roster.merged] if roster else [],
        "Left out": [f"row {each.row} ({each.reason})" for each in done.left_out],
        "Came": [each.name for each in changes.came] if changes else [],
        "Left": [each.name for each in changes.left] if changes else [],
        "Changed": [f"{c.name} ({', '.join(c.fields)})" for c in changes.changed]
        if changes
        else [],
        "Plans": [f"{plan.title} is {plan.standing}" for plan in done.affected_plans],
    }
    yield from (f"{label}: {'; '.join(items)}." for label, items in lists.items() if items)
    if done.redacted:
        yield SECRETS_REPLACED
