"""A release as text or JSON. Kept for programs that use it: Mnemo uses `formats.exports`."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal

from mnemo.formats import advice, plan_text, programme_data, programme_text
from mnemo.formats.edition import Stamp
from mnemo.formats.phrases import Phrasebook
from mnemo.formats.programme import Programme
from mnemo.records.brief import Brief
from mnemo.records.facts import Facts
from mnemo.records.full_plan import FullPlan
from mnemo.records.plan import Plan, Release

ExportFormat = Literal["text", "json"]
FILE_TYPES = {"text": ("txt", "text/plain;charset=utf-8"), "json": ("json", "application/json")}


@dataclass(frozen=True)
class SimpleFile:
    say: Phrasebook
    brief: Brief
    plan: Plan

    @property
    def name(self) -> tuple[str, ...]:
        return self.brief.title, self.plan.date

    def text(self, _strategy: str) -> list[list[str]]:
        return plan_text.running_order(self.say, self.brief, self.plan)

    def data(self) -> dict[str, Any]:
        return self.plan.model_dump(mode="json") | {"waiting_list": []}


@dataclass(frozen=True)
class FullFile:
    programme: Programme
    plan: FullPlan
    audience: str | None
    previous: FullPlan | None = None

    def __post_init__(self) -> None:
        self.programme.for_audience(self.plan, self.audience)  # refuses an unknown one

    @property
    def name(self) -> tuple[str, ...]:
        facts = self.programme.facts
        return facts.brief.title, next(iter(facts.days)), self.audience or ""

    def following(self, previous: FullPlan | None, its_facts: Facts | None) -> "FullFile":
        return replace(
            self, previous=previous, programme=replace(self.programme, earlier=its_facts)
        )

    def text(self, strategy: str) -> list[list[str]]:
        return programme_text.running_order(
            self.programme, self.plan, self.previous, strategy, self.audience
        )

    def data(self) -> dict[str, Any]:
        return programme_data.as_data(self.programme, self.plan, self.previous, self.audience)


def render(
    say: Phrasebook,
    file: SimpleFile | FullFile,
    release: Release,
    stamp: Stamp,
    format: ExportFormat,
) -> str:
    title, with_basis = file.name[0], isinstance(file, SimpleFile) or file.audience is None
    if format == "text":
        body = file.text(release.chosen_strategy)
        return plan_text.render_release(say, title, body, stamp, with_basis=with_basis)
    head = {
        "schema": "workshop-plan-v1",
        "title": title,
        "release": stamp.release,
        "decision_id": stamp.decision_id,
        "checked_at": stamp.checked_at,
        "as_of": release.as_of,
        "strategy": release.chosen_strategy,
        "basis": [item.model_dump() for item in release.basis if with_basis],
        "limits": advice.limits(say),
    }
    return json.dumps(head | file.data(), ensure_ascii=False, indent=1) + "\n"
