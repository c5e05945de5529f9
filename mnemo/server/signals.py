"""The signals that ask a process to end: SIGTERM, Ctrl-C, and a terminal that closes."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

GRACE_SECONDS = 30

_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def on_ending(action: Callable[[int], object]) -> Iterator[None]:
    """Call `action` with the first such signal, and let nothing interrupt the cleaning up.

    Only Ctrl-C, or the end of the grace period, then kills the process. A store survives that.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def handle(number: int, _frame: object) -> None:
        for each in earlier:
            signal.signal(each, signal.SIG_DFL if each == signal.SIGINT else signal.SIG_IGN)
        if hasattr(signal, "alarm"):
            signal.alarm(GRACE_SECONDS)
        action(number)

    earlier = {each: signal.getsignal(each) for each in _ENDINGS if not _is_under_nohup(each)}
    for each in earlier:
        signal.signal(each, handle)
    try:
        yield
    finally:
        for each, handler in earlier.items():
            if signal.getsignal(each) is handle:
                signal.signal(each, handler)


def exit_as_interrupted(number: int) -> NoReturn:
    """Exit with the status that a shell gives for a signal, running every `finally` on the way."""
    raise SystemExit(128 + number)


def _is_under_nohup(ending: signal.Signals) -> bool:
    return ending.name == "SIGHUP" and signal.getsignal(ending) == signal.SIG_IGN
