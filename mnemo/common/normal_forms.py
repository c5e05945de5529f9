"""Unicode normalisation at a cost that follows the text's length.

The standard library orders a letter's marks by insertion, so a million of them take an hour.
"""

import re
import unicodedata
from functools import partial
from itertools import groupby
from typing import Literal

_LONG_RUN = re.compile(r"[^\x00-\x7f]{200,}")


def normalize(form: Literal["NFC", "NFD", "NFKC", "NFKD"], text: str) -> str:
    """The same result as `unicodedata.normalize`."""
    if text.isascii():
        return text
    apart = partial(unicodedata.normalize, "NFKD" if "K" in form else "NFD")
    ordered = _LONG_RUN.sub(lambda run: _marks_in_order("".join(map(apart, run[0]))), text)
    return unicodedata.normalize(form, ordered)


def _marks_in_order(text: str) -> str:
    runs = groupby(text, key=lambda character: unicodedata.combining(character) > 0)
    return "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
