"""Links that are made to be passed on. The token in a sign-up link is its address, not a secret."""

import re
from bisect import bisect_right
from functools import cached_property

_LINK = re.compile(
    r"""(?<![\w./@-]) (?P<place> (?: https?:// | [\w-]++(?:\.[\w-]++)++(?=[/?]) ) [^\s"<>?#]*+ )
        [^\s"<>]*+""",
    re.VERBOSE | re.IGNORECASE,
)
# The token of such a link opens an account or its data, unless the link says that it is a form.
_FOR_PROGRAMS = re.compile(
    r"""(?:^|[/.]) (?:api|admin|hooks|webhooks?) (?:[/.]|$)
      | /(?:list|export|feed)/?$ | \.(?:csv|json|xml)$ | \.core\.windows\.net""",
    re.VERBOSE | re.IGNORECASE,
)
_FOR_PEOPLE = re.compile(r"regist|sign-?up|inscri|invit|confirm|rsvp|\bforms?\b", re.IGNORECASE)


class SharedLinks:
    """The shared links of one text, searched for only on first use."""

    def __init__(self, text: str) -> None:
        self._text = text

    def have_parameter_at(self, position: int) -> bool:
        before = bisect_right(self._parameters, (position, len(self._text)))
        return before > 0 and position < self._parameters[before - 1][1]

    @cached_property
    def _parameters(self) -> list[tuple[int, int]]:
        return [
            (link.end("place"), link.end())
            for link in _LINK.finditer(self._text)
            if _FOR_PEOPLE.search(link["place"]) or not _FOR_PROGRAMS.search(link["place"])
        ]
