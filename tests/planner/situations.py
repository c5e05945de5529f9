from datetime import datetime

from mnemo.common.progress import Control
from mnemo.common.times import instant
from mnemo.core.queries.links import link
from mnemo.model.event.brief import FullBrief
from mnemo.planner.full import plan_full
from mnemo.planner.situation import Situation


def situation(brief, previous=None, as_of="2000-01-01T00:00"):
    facts = link(FullBrief.parse(brief), {}.get).facts
    return Situation(facts, previous, instant(datetime.fromisoformat(as_of), brief["timezone"]))


def outcome(brief, previous=None, strategy=None, **when):
    return plan_full(situation(brief, previous, **when), strategy, Control())
