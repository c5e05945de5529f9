"""`mnemo plan`."""

from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import REFUSED, AsJson, errors_as_json, reading, tell
from mnemo.formats.exports import ExportFormat
from mnemo.formats.phrases import Language
from mnemo.service.drafting import draft_workshop


def plan(
    file: Annotated[Path, typer.Argument(help="A brief as JSON, or - for standard input.")],
    strategy: Annotated[
        str | None, typer.Option(help="How to adapt if the brief does not hold.")
    ] = None,
    format: Annotated[ExportFormat, typer.Option(help="The kind of file.")] = "text",
    language: Annotated[Language, typer.Option(help="The language of the plan.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Plan a brief from a file, as a draft. Exit 0: ready. 1: not ready. 2: bad input."""
    as_json = as_json or format == "json"
    with errors_as_json(as_json), reading(file) as brief:
        draft = draft_workshop(brief, strategy, language)
    print(draft.model_dump_json(indent=2) if as_json else draft.draft_text.rstrip(), flush=True)
    if draft.status == "needs_decision":
        choices = (f"--strategy {option.strategy}" for option in draft.options if option.feasible)
        tell(f"\nChoose with {' or '.join(choices)}.")
    if draft.status != "ready":
        raise typer.Exit(REFUSED)
