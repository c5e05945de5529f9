"""Knowing erased text again without keeping it.

A mark is a hash of a name, an address or a phrase, under a secret that comes from the store's
signing key. That key is in no table, backup or export, so none of those lets a guess be tried.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal

from mnemo.core.erased.plain_text import WORD, Words, addresses_in, plain
from mnemo.ledger.entry import ERASURE_PREFIX, Entry
from mnemo.model.entries.custody import Erasure, Sought
from mnemo.model.entries.sources import source_key
from mnemo.store.files import keys
from mnemo.store.log import Log, read_body

Kind = Literal[
    "key",  # tells whether a secret is the one that made the others
    "name",  # its words, sorted
    "spelling",  # a looser form of a name
    "short",  # a name without its middle
    "address",
    "phrase",  # words that went wherever they were
    "piece",  # a title, a sentence or a value of a memory that went whole
    "row",  # where a roster listed them
    "namesake",  # where a roster listed someone else of their name
    "source",  # after the id of its revocation
]
Clue = tuple[Kind, str]


@dataclass(frozen=True)
class Marks:
    """The marks of one or more erasures, with the secret to make more."""

    secret: bytes = field(repr=False)
    scope: str
    known: frozenset[str] = frozenset()
    lengths: tuple[int, ...] = ()

    @classmethod
    def of(cls, sought: Sought, secrets: Iterable[bytes]) -> "Marks | None":
        """Load an erasure's marks. None if none of the secrets made them."""
        each = (cls(s, sought.scope, frozenset(sought.marks), sought.lengths) for s in secrets)
        return next((marks for marks in each if marks.make("key", "") == sought.key), None)

    def make(self, kind: Kind, text: str) -> str:
        message = f"{self.scope}\0{kind}\0{text}".encode(errors="surrogatepass")
        return blake2b(message, key=self.secret, digest_size=12).hexdigest()

    def has(self, kind: Kind, text: str) -> bool:
        return self.make(kind, text) in self.known

    def has_name(self, words: Words) -> bool:
        return self.has("name", " ".join(sorted(words)))

    def found_in(self, texts: Iterable[str]) -> set[Clue]:
        """The names, addresses and phrases of these texts that are marked, in plain form."""
        return {clue for text in set(texts) for clue in self._found_in(text)}

    def _found_in(self, text: str) -> Iterator[Clue]:
        yield from (("address", each) for each in addresses_in(text) if self.has("address", each))
        written = plain(text)
        places = list(WORD.finditer(written)) if self.lengths else []
        words = tuple(place[0] for place in places)
        for length in self.lengths:
            for at in range(len(words) - length + 1):
                run = words[at : at + length]
                if self.has_name(run):
                    yield "name", " ".join(run)
                if self.has("phrase", " ".join(run)):
                    yield "phrase", written[places[at].start() : places[at + length - 1].end()]


def revocation_of_erased_source(log: Log, source: str) -> Entry | None:
    """The standing revocation of a source that an erasure has reworded in it."""
    for sought in filter(None, sought_by_erasures(log).values()):
        marks = Marks.of(sought, keys.secrets_of(log.sql)) if sought.revocations else None
        for id_ in sought.revocations:
            latest = log.latest(id_) if marks and marks.has(*source_clue(id_, source)) else None
            if latest and latest.header.kind == "revocation":
                return latest
    return None


def source_clue(revocation_id: str, source: str) -> Clue:
    return "source", f"{revocation_id} {source_key(source)}"


def sought_by_erasures(log: Log) -> dict[str, Sought | None]:
    """What each erasure looked for, by its id. One that an earlier Mnemo made kept nothing."""
    return {
        entry.header.subject: None if entry.erased else read_body(entry, Erasure).sought
        for entry in log.latest_of_each(ERASURE_PREFIX)
        if entry.header.kind == "erasure"
    }
