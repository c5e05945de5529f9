"""A simple brief's plan in the form of a full one, so that each file format is written once."""

from mnemo.formats.edition import Edition
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.records.brief import Brief
from mnemo.records.plan import Plan
from mnemo.records.simple_as_full import as_facts, as_full_plan


def simple_edition(say: Phrasebook, brief: Brief, plan: Plan) -> Edition:
    # After an erasure, the brief may be a later version than the plan's own.
    dated = brief.model_copy(update={"event_date": plan.date, "timezone": plan.timezone})
    programme = Programme(say, as_facts(dated, len(plan.sessions)))
    return Edition(programme, as_full_plan(plan), plan.strategy, simple=(brief, plan))
