"""Find the text to erase, sparing namesakes and people who share an email address."""

import re
from collections.abc import Iterable, Sequence

from mnemo.core.erased.plain_text import ADDRESS, Words, addresses_in, orders_of, plain, words_of
from mnemo.store.search.stopwords import STOPWORDS
from mnemo.warden.people import Registrant, has_identifying_id
from mnemo.warden.spelling import Finder, Span, address_pattern, name_pattern, phrase_pattern


class Traces:
    """Matches a person's names, ids and addresses, and extra phrases, in text.

    `own` is one person, wherever they are listed. `phrases` are erased whoever they belong to.
    """

    def __init__(
        self,
        own: Sequence[Registrant] = (),
        everyone: Sequence[Registrant] = (),
        phrases: Iterable[str] = (),
    ) -> None:
        self.own = own
        self.others = [each for each in everyone if each not in own]
        names = {order for each in own for name in each.names for order in orders_of(name)}
        addresses = {address for each in own for address in each.addresses}
        other_names = {name for each in self.others for name in each.names}
        other_addresses = {address for each in self.others for address in each.addresses}
        words = {word for name in names for word in name}
        other_words = {word for name in other_names for word in name}
        self._addresses, self._other_addresses = addresses, other_addresses
        self._other_words = {word for word in other_words - words if _is_distinctive(word)}

        # Names that have a part of theirs, as "Ann Lee-Smith" and "Bob Lee" have of "Ann Lee".
        self._near = [n for n in other_names - names if len(n) > 1 and words.intersection(n)]

        shared = {order for name in names & other_names for order in orders_of(name)}
        ids = (
            each.row.id
            for each in own
            if has_identifying_id(each) and _only_names_them(each, words | other_words)
        )
        sure = [*map(name_pattern, names - shared), *map(phrase_pattern, ids)]
        sure += map(address_pattern, addresses - other_addresses)
        doubtful = [*map(name_pattern, shared), *map(address_pattern, addresses & other_addresses)]
        forced = list(map(phrase_pattern, phrases))
        self.forced = Finder(forced)
        self._sure, self._doubtful = Finder(sure), Finder(doubtful)
        self.whole = Finder([*sure, *doubtful, *forced])
        self.parts = Finder(name_pattern((word,)) for word in words if len(word) > 1)
        self.any_word = Finder(name_pattern((w,)) for w in words if _is_distinctive(w))

    def spans(self, text: str, *, is_theirs: bool = False) -> list[Span]:
        """Return the spans to erase in a text.

        A name or address shared with someone else counts only if the text `is_theirs`.
        """
        if not self.whole.occurs_in(text):
            return []
        found = self._sure.spans(text) + (self._doubtful.spans(text) if is_theirs else [])
        near = self._near_in(text)
        neighbours = Finder(map(name_pattern, near)).spans(text)
        longer = Finder(name_pattern(o) for name in near for o in orders_of(name)).spans(text)
        addresses = {Span(*at.span()): addresses_in(at[0]) for at in ADDRESS.finditer(text)}
        kept = []
        for span in found:
            around = next((at for at in addresses if at.covers(span)), span)
            theirs = addresses.get(around, set()) & self._other_addresses
            if theirs and not (is_theirs and theirs <= self._addresses):
                continue
            # "Bob Lee, Ann Smith" does not name Lee, Ann.
            ends = (Span(span.start, span.start + 1), Span(span.end - 1, span.end))
            is_an_accident = all(any(n.covers(end) for n in neighbours) for end in ends)
            is_an_accident |= _straddles_two_names(text, span)
            is_a_part = any(each.covers(span) and each != span for each in longer)
            if around != span or not (is_an_accident or is_a_part):
                kept.append(around)
        return sorted({*kept, *self.forced.spans(text)})

    def hints(self, text: str) -> list[Span]:
        """Find the parts of their name that are not inside someone else's name or address."""
        if not (found := self.parts.spans(text)):
            return []
        taken = Finder(name_pattern(o) for n in self._near_in(text) for o in orders_of(n)).spans(
            text
        )
        addresses = ADDRESS.finditer(text)
        taken += [Span(*at.span()) for at in addresses if plain(at[0]) in self._other_addresses]
        free = (span for span in found if not any(each.covers(span) for each in taken))
        return [span for span in free if _reads_as_a_name(text, span)]

    def names_someone_else(self, text: str) -> bool:
        theirs = self._other_addresses - self._addresses
        return bool(self._other_words.intersection(words_of(text)) or theirs & addresses_in(text))

    def _near_in(self, text: str) -> list[Words]:
        written = plain(text)
        return [name for name in self._near if all(word in written for word in name)]


def _reads_as_a_name(text: str, span: Span) -> bool:
    """Whether a word is written as a name.

    A short word needs a capital, as in Wu. A common word, such as Will, needs one mid-sentence.
    """
    word = text[span.start : span.end]
    if plain(word) in STOPWORDS:
        before = text[max(0, span.start - 8) : span.start]
        return not word.islower() and bool(re.search(r"(?:\w|,|\b[MD]r?s?\.) $", before))
    return len(word) > 2 or not word.islower()


def _straddles_two_names(text: str, span: Span) -> bool:
    """Whether a match spans two names that no roster lists, as "Lee, Ann" in a list may."""
    before = re.search(r"(\w+) $", text[max(0, span.start - 30) : span.start])
    after = re.match(r" (\w+)", text[span.end : span.end + 30])
    is_split = re.search(r"[,;\n]", text[span.start : span.end])
    return bool(is_split and before and after and before[1].istitle() and after[1].istitle())


def _is_distinctive(word: str) -> bool:
    return len(word) > 2 and word not in STOPWORDS


def _only_names_them(registrant: Registrant, words: set[str]) -> bool:
    """Whether an id can only mean this person, as `alee` does.

    An id that is a first name, or a word such as `lead`, may be anyone's.
    """
    id_ = "".join(words_of(registrant.row.id))
    own = [word for name in registrant.names for word in name if len(word) > 2]
    is_made_of_them = not registrant.names or any(word in id_ for word in own)
    return len(id_) > 3 and id_ not in words and is_made_of_them
