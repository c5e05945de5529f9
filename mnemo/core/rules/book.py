"""The rules in force: the latest `rules` entry, read afresh in each transaction."""

from typing import NamedTuple

from mnemo.common.cache import Bounded
from mnemo.core.rules.fields import can_be_judged
from mnemo.ledger.entry import RULES_SUBJECT, Entry
from mnemo.model.entries.rules import Rule, RuleSet
from mnemo.store.log import Log, read_body
from mnemo.verify.chain import check_in_place

# By entry hash, which settles the body.
_parsed = Bounded[str, tuple[Rule, ...]](size=256)


class Rulebook(NamedTuple):
    entry: Entry | None = None
    rules: tuple[Rule, ...] = ()


def in_force(log: Log) -> Rulebook:
    """Read the active rules.

    Rules that cannot be read raise `ChainBroken`, and so stop every write.
    """
    entry = log.latest(RULES_SUBJECT) if log.may_have(RULES_SUBJECT) else None
    if entry is None:
        return Rulebook()
    check_in_place(log, entry)
    if entry.erased or entry.header.kind != "rules":
        raise entry.broken_error("no longer holds the rules")
    if (rules := _parsed.get(entry.hash)) is None:
        rules = _parsed[entry.hash] = _read(entry)
    return Rulebook(entry, rules)


def _read(entry: Entry) -> tuple[Rule, ...]:
    if not can_be_judged(stored := read_body(entry, RuleSet)):
        raise entry.broken_error("has a rule on something that this version of Mnemo does not know")
    return stored.rules
