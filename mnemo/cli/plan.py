"""`mnemo plan`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import REFUSED, AsJson, errors_as_json, reading, tell
from mnemo.describe.document import Paper, PlanDocument
from mnemo.errors import InvalidInput
from mnemo.exports.formats.kinds import DocumentKind, as_asked
from mnemo.exports.formats.registry import ExportFormat, PlanFile, format_of, render
from mnemo.exports.from_file import draft_workshop
from mnemo.i18n.phrases import Language


def plan(
    file: Annotated[Path, typer.Argument(help="A brief as JSON, or - for standard input.")],
    strategy: Annotated[
        str | None, typer.Option(help="How to adapt if the brief does not hold.")
    ] = None,
    format: Annotated[
        ExportFormat | None,
        typer.Option(help="The kind of file. Default: as --output is named, or text."),
    ] = None,
    language: Annotated[Language, typer.Option(help="The language of the plan.")] = "en",
    as_json: AsJson = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the draft to this file or folder.")
    ] = None,
    audience: Annotated[
        str | None, typer.Option(help="Only for person:ID, group:NAME, room:KEY or session:ID.")
    ] = None,
    kind: Annotated[
        DocumentKind | None, typer.Option("--document", help="One document. Default: the pack.")
    ] = None,
    timezone: Annotated[
        str | None, typer.Option(help="The reader's IANA time zone. Default: the event's.")
    ] = None,
    paper: Annotated[Paper, typer.Option(help="The size of the pages.")] = "a4",
) -> None:
    """Plan a brief from a file, as a draft. Exit 0: ready. 1: not ready. 2: bad input."""
    output = None if str(output) == "-" else output
    format = format or (output and format_of(output.name)) or "text"
    as_json = as_json or (format == "json" and not (output or audience or kind or timezone))
    with errors_as_json(as_json):
        with reading(file) as brief:
            draft, document = draft_workshop(brief, strategy, language, audience, timezone)
        document = document and as_asked(document, kind, timezone, paper)
        if document and output:
            tell(f"Wrote {_save(_render(document, format), output, file)}")

    if as_json:
        print(draft.model_dump_json(indent=2), flush=True)
    elif document is None and format != "text":
        tell(draft.draft_text.rstrip())  # standard output may be on its way into plan.pdf
    elif document is None or (format == "text" and not (output or kind)):
        print(draft.draft_text.rstrip(), flush=True)
    elif not output:
        _show(_render(document, format))
    if draft.status == "needs_decision":
        choices = (f"--strategy {option.strategy}" for option in draft.options if option.feasible)
        tell(f"\nChoose with {' or '.join(choices)}.")
    if draft.status != "ready":
        raise typer.Exit(REFUSED)


def _render(document: PlanDocument, format: ExportFormat) -> PlanFile:
    drafted = render(document, format)
    for warning in drafted.warnings:
        tell(warning)
    return drafted


def _save(drafted: PlanFile, output: Path, brief: Path) -> Path:
    try:
        path = output / drafted.filename if output.is_dir() else output
        if path.exists() and brief.exists() and path.samefile(brief):
            raise InvalidInput(f"--output is {path}, the brief itself; expected another file.")
        path.write_bytes(drafted.data)
    except OSError as error:
        raise InvalidInput(f"cannot write {output}: {error.strerror}.") from None
    return path


def _show(drafted: PlanFile) -> None:
    if isinstance(drafted.content, bytes) and sys.stdout.isatty():
        raise InvalidInput(f"a terminal cannot show that format; add --output {drafted.filename}.")
    sys.stdout.buffer.write(drafted.data)
    sys.stdout.buffer.flush()
