"""The options that choose recall's models, their progress bar, and `mnemo store embed`."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from mnemo.cli.common import Db, OneTenant, open_tenant, tell
from mnemo.errors import InvalidInput
from mnemo.semantic.background import DEFAULT_MODEL, Semantics
from mnemo.store.tenant import DEFAULT_TENANT

if TYPE_CHECKING:
    from rich.progress import Progress

_WORTH_A_BAR = 200
_LINES_WITHOUT_A_TERMINAL = 10

ModelName = Annotated[
    str,
    typer.Option(
        "--model",
        envvar="MNEMO_MODEL",
        metavar="NAME|DIR|none",
        show_default=False,
        help="The embedding model. Default: a multilingual one, with the extra `semantic`.",
    ),
]
RerankerName = Annotated[
    str | None,
    typer.Option(
        "--reranker",
        envvar="MNEMO_RERANKER",
        metavar="NAME|DIR",
        help="A cross-encoder that reorders recall's hits: better, and much slower.",
    ),
]


class ProgressBar:
    """Shows an embedding backlog's progress on standard error. A log gets a line per tenth."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._step = -1

    def __call__(self, done: int, total: int, /) -> None:
        if total < _WORTH_A_BAR:
            return
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        console = Console(stderr=True)
        if not console.is_terminal:
            if (step := _LINES_WITHOUT_A_TERMINAL * done // total) != self._step:
                self._step = step
                tell(f"Embedding memories: {done:,} of {total:,}.")
            return
        if self._bar is None:
            columns = (*Progress.get_default_columns(), MofNCompleteColumn())
            # Standard output may be carrying MCP, and must be left alone.
            self._bar = Progress(
                *columns, console=console, redirect_stdout=False, redirect_stderr=False
            )
            self._bar.add_task("Embedding memories")
            self._bar.start()
            console.show_cursor()  # the server may be stopped before the bar is full
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)
        if done >= total:
            self._bar.stop()
            self._bar = None


def embed(
    model: ModelName = DEFAULT_MODEL, db: Db = None, tenant: OneTenant = DEFAULT_TENANT
) -> None:
    """Download the model and embed every memory now, which a server does in the background."""
    with (
        open_tenant(db, tenant, "write") as owner,
        closing(Semantics(model, progress=ProgressBar())) as semantics,
    ):
        embedded = semantics.catch_up(owner)
        if semantics.encoder is None:
            raise InvalidInput(f"nothing was embedded: {semantics.why_no_encoder}.")
    print(f"Memories embedded: {embedded:,}.")
