from datetime import datetime

from mnemo.planner.control import Control
from mnemo.planner.full import plan_full
from mnemo.planner.situation import Situation
from mnemo.records.clock import instant
from mnemo.records.full_brief import FullBrief
from mnemo.service.linking import link


def situation(brief, previous=None, as_of="2000-01-01T00:00"):
    facts = link(FullBrief.parse(brief), {}.get).facts
    return Situation(facts, previous, instant(datetime.fromisoformat(as_of), brief["timezone"]))


def outcome(brief, previous=None, strategy=None, **when):
    return plan_full(situation(brief, previous, **when), strategy, Control())
