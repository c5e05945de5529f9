"""A full plan as plain data, for programs that hold its parts and no `Edition`."""

from dataclasses import replace
from typing import Any

from mnemo.formats.edition import Edition
from mnemo.formats.json_export import full_data
from mnemo.formats.programme import Programme
from mnemo.records.full_plan import FullPlan


def as_data(
    programme: Programme, plan: FullPlan, previous: FullPlan | None, audience: str | None
) -> dict[str, Any]:
    return full_data(edition_from(programme, plan, previous, "", audience))


def edition_from(
    programme: Programme,
    plan: FullPlan,
    previous: FullPlan | None,
    strategy: str,
    audience: str | None,
) -> Edition:
    programme.check_audience(plan, audience)
    then = replace(programme, facts=programme.earlier or programme.facts, earlier=None)
    earlier = Edition(then, previous, strategy) if previous else None
    return Edition(programme, plan, strategy, audience=audience, fetch_previous=lambda: earlier)
