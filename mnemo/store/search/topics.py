"""Find live memories that begin like a given text, at a cost independent of the store's size.

Each is filed under at most four keys: its whole title, and three of its first words. Every row has
a Bloom filter of all its first words, so a candidate is judged without being read. The full-text
index cannot do this, since it joins common words by walking their lists.

These rules, the words passed over included, are part of the store's format.
"""

import re
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from mnemo.common.cache import ByWord
from mnemo.common.content import looks_like_object
from mnemo.store.db.dialect import Dialect
from mnemo.store.log import Log
from mnemo.store.search.terms import fold

_CHARACTERS = 160
_WORDS_IN_FILTER = 12
_FILTER_BYTES = 16
_WORDS_FILED = 3
_WORDS_TRIED = 5
_ROWS_FOR_EACH_KEY = 8
_ALIKE_FROM = 0.3
_ALIKE_FOR_EACH_WORD = 0.055
_NAME = re.compile(r'"(?:name|title)"\s*:\s*"([^"]*)')
_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w{3})(?:e*s|e+|ed|ent|ing)$")
_EVERYWHERE = """
    the and for are was has have had not now our its with from that this will can all there each
    les des une est sont pas pour par dans sur avec aux qui que son ses nos notre cette ont lieu
    note update room salle workshop atelier session seance time
"""
_PASSED_OVER = frozenset(_EVERYWHERE.split())


class Sketch(NamedTuple):
    """A text's lookup keys, and a Bloom filter of its first words."""

    keys: list[int]
    """The title's, then one for each word."""
    bits: int

    def likeness(self, bits: int) -> float:
        """Estimate the share of the shorter opening's words that the other has, from 0 to 1."""
        ours, theirs = self.bits.bit_count(), bits.bit_count()
        if not (ours and theirs):
            return float(ours == theirs)
        by_chance = ours * theirs / (8 * _FILTER_BYTES)
        return ((self.bits & bits).bit_count() - by_chance) / (min(ours, theirs) - by_chance)

    def resembles(self, bits: int) -> bool:
        """Whether two openings are similar enough.

        Long openings share a few common words by chance, so their threshold is higher.
        """
        shorter = min(self.bits.bit_count(), bits.bit_count())
        if 3 * (self.bits & bits).bit_count() < shorter:
            return False
        return self.likeness(bits) >= max(_ALIKE_FROM, _ALIKE_FOR_EACH_WORD * shorter)


def sketch(title: str, content: str) -> Sketch:
    if looks_like_object(content):
        name = _NAME.search(content, 0, 10 * _CHARACTERS)
        content = name[1] if name else ""
    return _sketch(title[:_CHARACTERS], content[:_CHARACTERS])


def rows_for(title: str, content: str) -> set[tuple[int, bytes]]:
    keys, bits = sketch(title, content)
    return {(key, bits.to_bytes(_FILTER_BYTES)) for key in keys[: 1 + _WORDS_FILED]}


def alike(log: Log, text: Sketch, *, loosely: bool = False) -> list[int]:
    """Return the positions of similar memories, most similar first, then latest first.

    Some may have been revoked.
    """
    keys = text.keys[: 1 + _WORDS_TRIED]
    ranks = {}
    query = _latest_under(len(keys), log.dialect)
    for seq, stored, same_title in log.sql.execute(query, (log.id, *keys)):
        bits = int.from_bytes(stored)
        if seq not in ranks and (loosely or text.resembles(bits)):
            ranks[seq] = (text.likeness(bits), same_title, -(bits ^ text.bits).bit_count(), seq)
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


@cache
def _latest_under(keys: int, dialect: Dialect) -> str:
    return " UNION ALL ".join(
        f"""SELECT * FROM (SELECT seq, {dialect.blob("words")}, topic = ?2 FROM topics
            WHERE log = ?1 AND topic = ?{number} ORDER BY seq DESC LIMIT {_ROWS_FOR_EACH_KEY}) t"""
        for number in range(2, keys + 2)
    )


# `remember` needs the same one twice: to file a memory, then to look for its like.
@lru_cache(maxsize=1)
def _sketch(title: str, opening: str) -> Sketch:
    heading = _WORD.findall(fold(title))
    titled = list(filter(None, map(_keys.__getitem__, heading)))
    said = list(islice(filter(None, map(_keys.__getitem__, opening.split())), _WORDS_IN_FILTER))
    # Titles vary more than texts do, so only the first word of one comes before the text.
    keys = [*dict.fromkeys([*titled[:1], *said[:_WORDS_TRIED], *titled, *said])][:_WORDS_IN_FILTER]
    bits = sum({1 << key % (8 * _FILTER_BYTES) for key in keys})
    return Sketch([crc32(" ".join(["title", *heading]).encode()), *keys], bits)


def _key(written: str) -> int | None:
    """Hash a token's longest word, to handle "l'atelier" and "(parking)"."""
    word = max(_WORD.findall(fold(written)), key=len, default="")
    if len(word) < 3 or not word.isalpha() or word in _PASSED_OVER:
        return None
    return crc32(_ENDING.sub("", word).encode())


_keys = ByWord(_key)
