"""The options that a connection was last shown, so that a release can say what was passed over.

Preparing with a strategy solves for that one alone; the others are only known from before.
"""

import threading
from collections import OrderedDict
from collections.abc import Hashable, Iterable

from mnemo.records.full_plan import Cost

_SITUATIONS_KEPT = 16
_OPTIONS_KEPT = 24


class Offers:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._shown: OrderedDict[Hashable, dict[str, Cost]] = OrderedDict()

    def add(self, situation: Hashable, options: Iterable[Cost]) -> tuple[Cost, ...]:
        """Return these options, with those shown earlier in the same situation."""
        with self._lock:
            known = self._shown.pop(situation, {}) | {each.strategy: each for each in options}
            self._shown[situation] = dict(list(known.items())[-_OPTIONS_KEPT:])
            if len(self._shown) > _SITUATIONS_KEPT:
                self._shown.popitem(last=False)
            return tuple(known.values())
