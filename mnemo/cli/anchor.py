"""`mnemo serve --anchor`: when checkpoints are written."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from mnemo.admin.anchor import Anchor
from mnemo.cli.common import tell
from mnemo.store.db.address import Address

ANCHOR_SECONDS = 300

AnchorFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keep signed checkpoints in this folder."),
]
AnchorSeconds = Annotated[
    int,
    typer.Option(metavar="SECONDS", min=1, max=10**6, help="How often --anchor looks at the log."),
]


@contextmanager
def anchoring(store: Address, folder: Path, seconds: int) -> Iterator[None]:
    """Write checkpoints on entry, on a schedule, and when the block ends."""
    anchor, stopped = Anchor(store, folder.expanduser().absolute()), threading.Event()
    tell(f"Checkpoints: {folder}, signed by the key with the fingerprint {anchor.fingerprint}")
    anchor.update()

    def on_schedule() -> None:
        while not stopped.wait(seconds):
            anchor.update()

    threading.Thread(target=on_schedule, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
        anchor.update()
