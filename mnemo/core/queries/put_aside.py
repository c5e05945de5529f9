"""The pairs of memories that someone has said are about two different things."""

from collections.abc import Iterable

from mnemo.core.queries.restated import restates
from mnemo.store.derived import backing, graph
from mnemo.store.log import Log


def distinct_pairs(log: Log, among: Iterable[int]) -> set[frozenset[int]]:
    """Return the pairs of these versions that still say what they said when told apart.

    A new link, tag or source makes a version, but gives nothing new to review.
    """
    seqs = set(among)

    def says_the_same(then: int, now: int) -> bool:
        return then == now or restates(log.entry(then), log.entry(now))

    return {
        frozenset((first_now, second_now))
        for first, second, second_now in backing.told_apart(log, seqs)
        for first_now in seqs & {first, *graph.later_versions(log, log.entry(first).header)}
        if says_the_same(first, first_now) and says_the_same(second, second_now)
    }
