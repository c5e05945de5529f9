"""Planning a brief from a file, with no store. A draft passes no gate, and says so."""

from dataclasses import replace
from typing import BinaryIO, Literal

from mnemo import clock
from mnemo.common.decoding import read_lines
from mnemo.common.progress import Control
from mnemo.common.times import Zone
from mnemo.common.validation import Input
from mnemo.core.arguments import MAX_STRUCTURED, Strategy
from mnemo.core.queries.links import link
from mnemo.describe.document import PlanDocument
from mnemo.describe.programme import Programme
from mnemo.describe.simple_document import simple_document_of
from mnemo.errors import InvalidInput, LimitExceeded
from mnemo.exports.formats import text as text_export
from mnemo.exports.formats import text_frame
from mnemo.i18n.phrases import Language, Phrasebook
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.schemas import parse_structured
from mnemo.model.event.simple_brief import BRIEF_SCHEMA, Brief
from mnemo.model.event.years import require_full_years
from mnemo.planner.simple import plan_brief
from mnemo.planner.situation import Situation
from mnemo.planning.audience_names import audience_named
from mnemo.planning.preview import Choice, FullChoice, Preview, full_preview, simple_preview
from mnemo.planning.solve import simple_strategy, solve

_PreviewAndDocument = tuple[Preview, PlanDocument | None]


class _Chosen(Input):
    strategy: Strategy | None = None
    timezone: Zone | None = None


class DraftPlan(Preview):
    draft: Literal[True] = True
    draft_text: str


def draft_workshop(
    file: BinaryIO,
    strategy: str | None,
    language: Language,
    audience: str | None = None,
    timezone: str | None = None,
) -> tuple[DraftPlan, PlanDocument | None]:
    """Plan a brief file. Returns the preview and, if it is ready, the document to export."""
    brief, say = parse_structured(_read(file), BRIEF_SCHEMA), Phrasebook(language)
    strategy = _Chosen.parse({"strategy": strategy, "timezone": timezone}).strategy
    if not isinstance(brief, Brief | FullBrief):
        raise InvalidInput(f"the file holds a {brief.schema_name}; expected a workshop brief.")
    preview, document = (
        _simple(say, brief, strategy) if isinstance(brief, Brief) else _full(say, brief, strategy)
    )
    if document is None:
        options = [(each.strategy, each.label, _cost(say, each)) for each in preview.options]
        text = text_frame.render_options(say, preview.status, brief.title, preview.reasons, options)
    else:
        audience = audience_named(audience, [document.programme])
        document = replace(document, audience=audience, reader_zone=timezone)
        document.check_audience()
        text = text_export.render(document)
    return DraftPlan(**dict(preview), draft_text=text), document


def _simple(say: Phrasebook, brief: Brief, strategy: str | None) -> _PreviewAndDocument:
    require_full_years(brief)
    outcome = plan_brief(brief, simple_strategy(strategy), None, clock.this_minute())
    document = simple_document_of(say, brief, outcome.plan) if outcome.plan else None
    return simple_preview(say, brief, outcome), document


def _full(say: Phrasebook, brief: FullBrief, strategy: str | None) -> _PreviewAndDocument:
    if links := [*brief.links(), *brief.handouts().values()]:
        raise InvalidInput(
            f"{links[0]} links to a memory, and a draft has no store; write it inline."
        )
    programme = Programme(say, link(brief, lambda _: None).facts)
    for key in (key for key, each in programme.facts.resources.items() if each.calendars):
        raise InvalidInput(
            f"resources.{key}.calendars links to a memory, and a draft has no store; "
            "list the times in busy."
        )
    outcome = solve(Situation(programme.facts, None, clock.this_minute()), strategy, Control())
    preview, chosen = full_preview(programme, outcome, None, None), outcome.chosen
    if chosen is None or chosen.plan is None:
        return preview, None
    return preview, PlanDocument(programme, chosen.plan, chosen.cost.strategy)


def _cost(say: Phrasebook, option: Choice | FullChoice) -> str:
    if not option.feasible:
        return " ".join([say("impossible"), *option.reasons])
    return say(
        "option",
        placed=option.planned_participants,
        waiting=option.waitlisted_participants,
        required=option.required_minutes,
        available=option.available_minutes,
    )


def _read(file: BinaryIO) -> str:
    lines, size = [], 0
    for line in read_lines(file, 4 * MAX_STRUCTURED):
        lines.append(line)
        size += len(line) + 1
        if size > MAX_STRUCTURED:
            raise LimitExceeded(f"the file is over {MAX_STRUCTURED:,} characters; is it a brief?")
    text = "\n".join(lines)
    if not text.strip():
        raise InvalidInput("the file is empty; expected a workshop brief as JSON.")
    return text
