"""`mnemo serve --anchor`: when checkpoints are written."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from mnemo.cli.common import tell
from mnemo.service.anchoring import Anchor
from mnemo.store.address import Address

ANCHOR_SECONDS = 300

AnchorFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep signed checkpoints in this folder."),
]
AnchorSeconds = Annotated[
    int,
    typer.Option(metavar="SECONDS", min=1, max=10**6, help="How often --anchor looks at the log."),
]

_ENDINGS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def anchoring(store: Address, folder: Path, seconds: int) -> Iterator[None]:
    """Now, on a schedule, and when the block or the process ends."""
    anchor, stopped = Anchor(store, folder.expanduser().absolute()), threading.Event()
    tell(f"Checkpoints: {folder}, signed by the key with the fingerprint {anchor.fingerprint}")
    anchor.update()

    def on_schedule() -> None:
        while not stopped.wait(seconds):
            anchor.update()

    # The HTTP server handles a signal itself, finishes its calls, then raises the signal again.
    def on_signal(number: int, _frame: object) -> None:
        anchor.update()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    for ending in _ENDINGS:
        if signal.getsignal(ending) != signal.SIG_IGN:  # as under nohup
            signal.signal(ending, on_signal)
    threading.Thread(target=on_schedule, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        anchor.update()
