"""Short ways to write a rule, and a fact for it to judge."""

from tests.support import SOURCES


def rule(action, tools, *conditions, name=None, **more):
    return {
        "name": name or action,
        "triggers": {"tools": tools.split()},
        "conditions": [
            dict(zip(("field", "operator", "value"), c, strict=False)) for c in conditions
        ],
        "actions": [{"type": action, "message": "Mind this."}],
    } | more


def note(mnemo, title="Keys", content="At reception.", sources=SOURCES, **more):
    return mnemo.remember(title, content, sources, **more).memory_id


def on(*memory_ids):
    return [{"memory_id": memory_id, "version": 1} for memory_id in memory_ids]


def size(mnemo):
    with mnemo._caller.tenant.read() as log:
        return log.tip.size
