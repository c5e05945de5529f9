"""What a store should hold, in lists and sets. It shares no code with Mnemo."""

import json
from dataclasses import dataclass, field
from itertools import combinations

# Two texts that owe each other nothing still agree on these.
_INCIDENTAL = {"schema", "kind", "timezone"}


@dataclass
class Text:
    """One version. A retirement has no content. `suppliers` has the source of each JSON field."""

    content: str
    source: str | None = None
    basis: tuple = ()
    erased: bool = False
    links: tuple = ()
    file: bytes = b""
    carried: frozenset = frozenset()
    suppliers: dict = field(default_factory=dict)

    @property
    def sources(self):
        return set() if self.erased else {self.source, *self.carried}

    @property
    def fields(self):
        return json.loads(self.content) if self.content.startswith("{") else {}


@dataclass
class Plan:
    plan_id: str
    brief: str
    basis: list
    bookings: frozenset
    follows: str | None
    is_full: bool


@dataclass
class Model:
    """A version is named by the pair (memory id, number)."""

    memories: dict = field(default_factory=dict)
    sorts: dict = field(default_factory=dict)
    revoked: dict = field(default_factory=dict)
    last_release: dict = field(default_factory=dict)
    bookings: dict = field(default_factory=dict)
    decisions: set = field(default_factory=set)
    held: set = field(default_factory=set)
    forgotten_for: list = field(default_factory=list)
    """Each memory that a model's proposal retired, with the two versions that it names."""
    remote_reads: int = 0

    def text(self, ref):
        return self.memories[ref[0]][ref[1] - 1]

    def head(self, memory_id):
        return memory_id, len(self.memories[memory_id])

    def last_text(self, memory_id):
        _, number = self.head(memory_id)
        return memory_id, number - (not self.text((memory_id, number)).content)

    def refs(self):
        return [(id_, n + 1) for id_, texts in self.memories.items() for n in range(len(texts))]

    def under(self, refs):
        """These versions, and what they rest on at any depth."""
        return {each for ref in refs for each in (ref, *self.under(self.text(ref).basis))}

    def resting_on(self, roots):
        return {ref for ref in self.refs() if self.under([ref]) & set(roots)}

    def is_revoked(self, ref):
        return any(ref in reached for reached in self.revoked.values())

    def is_usable(self, ref):
        text = self.text(ref)
        is_live = ref == self.head(ref[0]) and text.content and not text.erased
        return bool(is_live) and not self.is_revoked(ref)

    def is_sound(self, basis):
        return all(map(self.is_usable, self.under(basis)))

    def add(self, memory_id, text):
        if text.content and memory_id in self.memories:
            old = self.text(self.last_text(memory_id))
            text.links = () if old.erased else old.links
        self.memories.setdefault(memory_id, []).append(text)
        if not text.content:
            self.bookings.pop(memory_id, None)

    def trace(self, text, origin, *, is_patch):
        """Note who supplied each field. Returns the fewest and the most sources that it may cite.

        Between the two are those whose every word has been replaced, which may take a while to go.
        """
        old = Text("")
        if origin and not self.is_revoked(origin) and not self.text(origin).erased:
            old = self.text(origin)
        kept = {name for name, value in text.fields.items() if old.fields.get(name) == value}
        if not (is_patch or kept - _INCIDENTAL):
            old, kept = Text("", text.source), set()
        text.suppliers = dict.fromkeys(text.fields, text.source) | {
            n: old.suppliers[n] for n in kept
        }
        return {text.source, *text.suppliers.values()}, {text.source, *old.sources}

    def revoke(self, source):
        citing = [r for r in self.refs() if source in self.text(r).sources]
        self.revoked.setdefault(source, self.resting_on(citing))

    def going_with(self, memory_id):
        going = self.resting_on([ref for ref in self.refs() if ref[0] == memory_id])
        forgotten = {(id_, n + 1) for id_, n in going} & set(self.refs())
        going |= {ref for ref in forgotten if not self.text(ref).content}
        return {ref for ref in going if not self.text(ref).erased}

    def holds_back(self, going):
        """A proposal goes with any version that it names, and is held with what it wrote."""
        owners = {id_ for id_, pair in self.forgotten_for if pair & going}
        return not self.held.isdisjoint(owners | {id_ for id_, _ in going})

    def erase(self, refs):
        self.forgotten_for = [each for each in self.forgotten_for if each[1].isdisjoint(refs)]
        for ref in refs:
            self.text(ref).erased, self.text(ref).source = True, None
        for memory_id in {id_ for id_, _ in refs if self.text(self.head(id_)).erased}:
            self.bookings.pop(memory_id, None)
            self.last_release.pop(memory_id, None)

    def clashes(self, brief, bookings):
        others = (theirs for holder, theirs in self.bookings.items() if holder != brief)
        return any(_overlap(a, b) for theirs in others for a in theirs for b in bookings)

    def has_a_double_booking(self):
        pairs = combinations(self.bookings.values(), 2)
        return any(_overlap(a, b) for one, other in pairs for a in one for b in other)


def _overlap(one, other):
    (room, start, end), (other_room, other_start, other_end) = one, other
    return room == other_room and start < other_end and other_start < end
