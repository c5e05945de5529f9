"""Users' text, made fit to show."""

import re

_LINE_BREAKS_AND_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")


def one_line(text: str) -> str:
    return _LINE_BREAKS_AND_CONTROLS.sub(" ", text)
