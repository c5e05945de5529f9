"""What people do next with something that was accepted. A fault often shows only there."""

from contextlib import contextmanager
from typing import get_args

from mnemo.exports.formats.registry import ExportFormat
from tests.events import small_brief
from tests.fuzz.samples import TRAINER
from tests.fuzz.trials import named

FORMATS = get_args(ExportFormat)
_AUDIENCES = [None] * 6 + ["person:p1", "room:studio", "session:clay/1", "waiting_list", "Studio"]


@contextmanager
def then_forgotten(store, stored):
    """Or it would keep its rooms and people from the events of later trials."""
    try:
        yield
    finally:
        store.call("forget", **named(stored), reason="Tried.")


def plan_and_export(store, random, stored, **more):
    with then_forgotten(store, stored):
        return _plan_and_export(store, random, stored, **more)


def _plan_and_export(store, random, stored, **more):
    language = random.choice(["en", "fr"])
    preview = store.call("prepare_workshop", **named(stored), language=language, **more)
    if feasible := [each["strategy"] for each in preview["options"] if each["feasible"]]:
        strategy = random.choice(feasible)
        preview = store.call("prepare_workshop", **named(stored), strategy=strategy, **more)
    for format_ in random.sample(FORMATS, 3) if preview["plan_id"] else []:
        released = store.attempt(
            "export_workshop",
            plan_id=preview["plan_id"],
            format=format_,
            language=language,
            audience=random.choice(_AUDIENCES),
        )
        if released:
            store.call("explain", decision_id=released["decision_id"])
    return preview["status"]


def plan_around(store, random, calendar):
    trainer = TRAINER | {"calendars": [calendar["memory_id"]]}
    event = small_brief({"id": "clay", "led_by": ["lea"]}, resources={"lea": trainer})
    return plan_and_export(store, random, store.remember(event))
