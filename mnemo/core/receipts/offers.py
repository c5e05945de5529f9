"""The options that a connection was last shown, so that a release can say what was passed over.

Preparing with a strategy solves for that one alone; the others are only known from before.
"""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable

from mnemo.model.event.plan import Cost

SITUATIONS_KEPT = 16
OPTIONS_KEPT = 24


class Offers:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._shown: OrderedDict[Hashable, tuple[Cost, ...]] = OrderedDict()

    def add(self, situation: Hashable, options: Iterable[Cost]) -> tuple[Cost, ...]:
        """Return these options, with those shown earlier in the same situation."""
        with self._lock:
            known = merged(self._shown.pop(situation, ()), options)
            self._shown[situation] = known[-OPTIONS_KEPT:]
            if len(self._shown) > SITUATIONS_KEPT:
                self._shown.popitem(last=False)
            return known


def merged(earlier: Iterable[Cost], options: Iterable[Cost]) -> tuple[Cost, ...]:
    """Each strategy once, at its latest cost."""
    return tuple({each.strategy: each for each in (*earlier, *options)}.values())
