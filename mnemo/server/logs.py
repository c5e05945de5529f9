"""What a log may say: what happened and where in the code, never what a caller sent.

Mnemo's own messages are written to that rule. A library's are not, and no exception's is.
"""

import linecache
import logging
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from types import TracebackType

logger = logging.getLogger(__name__)

_PLACEHOLDER = re.compile(r"%(\(\w+\))?[-#0 +.\d]*[a-z]")
_FRAMES_SHOWN = 8
_EXCEPTIONS_SHOWN = 5


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        is_own = record.name.partition(".")[0] == "mnemo"
        said = record.getMessage() if is_own else _without_values(record)
        error = record.exc_info[1] if record.exc_info else None
        return said if error is None else f"{said}: {_described(error)}"


def log_to_standard_error() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("mnemo").setLevel(logging.INFO)


@contextmanager
def faults_logged() -> Iterator[None]:
    """Log warnings and uncaught exceptions, which Python would print with their text."""
    earlier = threading.excepthook, sys.unraisablehook, warnings.showwarning
    threading.excepthook = lambda fault: _log_fault("A background task failed", fault.exc_value)
    sys.unraisablehook = lambda fault: _log_fault("A clean-up failed", fault.exc_value)
    warnings.showwarning = _log_warning
    try:
        yield
    finally:
        threading.excepthook, sys.unraisablehook, warnings.showwarning = earlier


def _log_fault(what: str, error: BaseException | None) -> None:
    logger.error(what, exc_info=error)


def _log_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: object = None,
) -> None:
    logger.warning("%s at %s:%d", category.__name__, _short(filename), lineno)


def _without_values(record: logging.LogRecord) -> str:
    """A library's log line, with its message only if that is a literal in its source: no values."""
    place, message = f"{_short(record.pathname)}:{record.lineno}", record.msg
    source = "".join(linecache.getlines(record.pathname))
    if isinstance(message, str) and f'"{message.strip()}' in source:
        return f"{record.levelname} from {place}: {_PLACEHOLDER.sub('…', message.strip())}"
    return f"{record.levelname} from {place}"


def _described(error: BaseException) -> str:
    """Types and places, from the last exception raised back to its causes."""
    lines: list[str] = []
    pending = [error]
    while pending and len(lines) < _EXCEPTIONS_SHOWN:
        error = pending.pop(0)
        lines.append(type(error).__name__ + _frames(error.__traceback__))
        pending += error.exceptions if isinstance(error, BaseExceptionGroup) else []
        if cause := error.__cause__ or (not error.__suppress_context__ and error.__context__):
            pending.append(cause)
    return "\ncaused by ".join(lines)


def _frames(trace: TracebackType | None) -> str:
    """Format a traceback, the innermost frame first. Past the first few, only Mnemo's own."""
    places = [
        f"{_short(frame.f_code.co_filename)}:{line} in {frame.f_code.co_name}"
        for frame, line in reversed(list(traceback.walk_tb(trace)))
    ]
    own = [place for place in places[2:] if place.startswith("mnemo/")]
    return "".join(f"\n  at {place}" for place in [*places[:2], *own][:_FRAMES_SHOWN])


def _short(filename: str) -> str:
    """A source file's path from the folder that it was imported from."""
    path = PurePath(filename)
    roots = [PurePath(__file__).parents[2], *map(PurePath, filter(None, sys.path))]
    inside = [path.relative_to(root).as_posix() for root in roots if path.is_relative_to(root)]
    return min(inside, key=len, default=path.name)
