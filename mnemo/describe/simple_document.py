"""A simple brief's plan in the form of a full one, so that each file format is written once."""

from mnemo.describe.document import PlanDocument
from mnemo.describe.programme import Programme
from mnemo.i18n.phrases import Phrasebook
from mnemo.model.entries.release import Plan
from mnemo.model.event.simple_as_full import as_facts, as_full_plan
from mnemo.model.event.simple_brief import Brief


def simple_document_of(say: Phrasebook, brief: Brief, plan: Plan) -> PlanDocument:
    # After an erasure, the brief may be a later version than the plan's own.
    dated = brief.model_copy(update={"event_date": plan.date, "timezone": plan.timezone})
    programme = Programme(say, as_facts(dated, len(plan.sessions)))
    return PlanDocument(programme, as_full_plan(plan), plan.strategy, simple=(brief, plan))
