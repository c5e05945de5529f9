"""Patching the lists of a roster whose items are themselves lists, in no order.

A patch has not been validated yet, so whatever has another shape is left as it is.
"""

from typing import Any, TypeGuard

Items = list[Any]


def as_listed(sent: Items, listed: Items) -> Items:
    """Write each set of people as `listed` has it. Bare ids are one set."""
    stored = {frozenset(each): each for each in listed if are_texts(each)}
    sets = [sent] if sent and are_texts(sent) else sent
    return [stored.get(frozenset(each), each) if are_texts(each) else each for each in sets]


def inside_tiers(choices: Items, added: Items, removed: Items) -> tuple[Items, Items, Items]:
    """Edit what is inside a tier. Returns the choices, and what is still to add and to remove."""
    in_tiers = [name for tier in choices if are_texts(tier) for name in tier]
    gone = [name for name in in_tiers if name in removed]
    left = ([n for n in each if n not in gone] if are_texts(each) else each for each in choices)
    return (
        [each for each in left if each != []],
        [each for each in added if each in gone or each not in in_tiers],
        [each for each in removed if each not in gone],
    )


def are_texts(items: Any) -> TypeGuard[list[str]]:
    return isinstance(items, list) and all(isinstance(item, str) for item in items)
