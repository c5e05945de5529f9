"""A review of every live memory. A person decides: nothing is merged or rewritten."""

from mnemo import clock
from mnemo.core.caller import Caller
from mnemo.core.queries import views
from mnemo.core.queries.put_aside import distinct_pairs
from mnemo.core.tool import tool
from mnemo.errors import ChainBroken
from mnemo.model.personal import WITHHELD
from mnemo.review.compare.facts import compare
from mnemo.review.compare.pairing import likely_pairs
from mnemo.review.compare.verdict import Clash
from mnemo.review.excerpts import LoadedMemory, age_of, contradiction, excerpt, read
from mnemo.review.results import CheckMemories, Duplicate, MemoriesChecked, Stale
from mnemo.store.derived import catalog
from mnemo.store.log import Log

_MAX_CHECKED = 20_000


@tool(
    "Review memories",
    role="reader",
    description="Review every memory for `contradictions`, `duplicates` and `stale` facts. It "
    "changes nothing. These are suggestions: ask the user before you correct or forget one.",
)
def check_memories(caller: Caller, request: CheckMemories) -> MemoriesChecked:
    with caller.tenant.read() as log:
        memories, damaged, total = _live_memories(log)
        now = clock.now()
        ages = [(memory, age_of(log, memory, now)) for memory in memories]
        put_aside = distinct_pairs(log, (memory.seq for memory in memories))
    stale = [(memory, age.stale, age.days) for memory, age in ages if age.stale]
    stale.sort(key=lambda each: (each[1], -each[2]))
    duplicates, clashes = _compared(memories, put_aside)

    page = slice(request.offset, request.offset + request.limit)
    has_more = max(len(duplicates), len(clashes), len(stale)) > page.stop
    notes = [*_advice(bool(clashes), bool(duplicates), bool(stale)), *views.notes_on([], damaged)]
    if has_more:
        notes.append(f"There are more: call again with offset {page.stop}.")
    if total > _MAX_CHECKED:
        notes.append(f"Only the latest {_MAX_CHECKED:,} of {total:,} memories were checked.")
    return MemoriesChecked(
        duplicates=[Duplicate(first=excerpt(a), second=excerpt(b)) for a, b in duplicates[page]],
        contradictions=[contradiction(*each) for each in clashes[page]],
        stale=[
            Stale(**dict(excerpt(memory)), reason=reason, age_days=days)
            for memory, reason, days in stale[page]
        ],
        total_duplicates=len(duplicates),
        total_contradictions=len(clashes),
        total_stale=len(stale),
        total_put_aside=len(put_aside),
        checked=len(memories),
        has_more=has_more,
        note=" ".join(notes),
    )


def _live_memories(log: Log) -> tuple[list[LoadedMemory], list[str], int]:
    heads, total = catalog.page_of_heads(
        log,
        limit=_MAX_CHECKED,
        offset=0,
        newest_first=True,
        include_retired=False,
        content_schema=None,
    )
    memories, damaged = [], []
    for head in sorted(heads, key=lambda head: head.seq):
        try:
            memories.append(read(log.entry(head.seq)))
        except ChainBroken:
            damaged.append(head.subject)
    return memories, damaged, total


def _compared(
    memories: list[LoadedMemory], put_aside: set[frozenset[int]]
) -> tuple[list[tuple[LoadedMemory, LoadedMemory]], list[tuple[LoadedMemory, LoadedMemory, Clash]]]:
    """Find the duplicates and the contradictions, the latest first.

    Five copies of a note are four duplicates of the oldest, not ten pairs.
    """
    originals: dict[int, int] = {}
    clashes = []
    for older, newer in likely_pairs([memory.fact for memory in memories]):
        if {memories[older].seq, memories[newer].seq} in put_aside:
            continue
        verdict = compare(memories[older].fact, memories[newer].fact)
        if isinstance(verdict, Clash):
            clashes.append((memories[older], memories[newer], verdict))
        elif verdict and not _may_differ_unseen(memories[older], memories[newer]):
            originals.setdefault(newer, older)
    duplicates = [(memories[older], memories[newer]) for newer, older in originals.items()]
    return duplicates[::-1], clashes[::-1]


def _may_differ_unseen(one: LoadedMemory, other: LoadedMemory) -> bool:
    """Whether details are withheld: to a reader, notes with different addresses look the same."""
    return any(WITHHELD in each.body.content for each in (one, other))


def _advice(clashes: bool, duplicates: bool, stale: bool) -> list[str]:
    if not (clashes or duplicates or stale):
        return ["Nothing was found. The check goes by wording, so it can miss a paraphrase."]
    advice = {
        "For a contradiction, ask which is right, then `forget` or `correct` the other.": clashes,
        "For a duplicate, `forget` one.": duplicates,
        "If a pair is about two things, `confirm` one with `distinct_from`.": clashes or duplicates,
        "For a stale fact, `confirm` it if it is only old and still holds, or `correct` it.": stale,
    }
    return ["These are suggestions; nothing was changed.", *filter(advice.get, advice)]
