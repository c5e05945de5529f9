"""The handouts of a shared release. A link gives no file that has changed since the release."""

from base64 import b64decode
from typing import NamedTuple

from mnemo.core.queries.links import parsed_if_valid
from mnemo.core.queries.releases import Released
from mnemo.core.queries.restated import changed_under
from mnemo.core.queries.versions import find_latest
from mnemo.model.entries.attachment import attachment_in
from mnemo.model.entries.memory import Version
from mnemo.model.event.brief import FullBrief
from mnemo.model.event.facts import Facts
from mnemo.store.derived import graph
from mnemo.store.log import Log, read_body, read_version


class Handout(NamedTuple):
    """An attachment at its released version. One that is not `current` awaits a new release."""

    memory_id: str
    seq: int
    filename: str
    size: int
    is_current: bool


Handouts = dict[str, list[Handout]]


def handouts_of(log: Log, released: Released, facts: Facts) -> Handouts:
    """Each activity's handouts, less those that have since been removed, forgotten or erased.

    `facts` are the release's own.
    """
    if not (named := facts.brief.handouts()):
        return {}
    changed, found = changed_under(log, released.entry.header.seq), {}
    for item in (each for each in released.release.basis if each.memory_id in named):
        entry = log.version(item.memory_id, item.version)
        seq, version = entry.header.seq, read_version(entry)
        attachment, is_replaced = attachment_in(version.content), seq in changed
        is_gone = is_replaced and not read_version(find_latest(log, item.memory_id)).content
        if attachment and not is_gone and graph.revocation_reaching(log, seq) is None:
            described = (attachment.filename, attachment.size)
            found[item.memory_id] = Handout(item.memory_id, seq, *described, not is_replaced)
    today = parsed_if_valid(read_version(find_latest(log, released.release.brief)).content)
    activities = today.activities if isinstance(today, FullBrief) else []
    kept = {(activity.id, id_) for activity in activities for id_ in activity.handouts}
    return {
        activity.id: [
            found[id_]
            for id_ in dict.fromkeys(activity.handouts)
            if id_ in found and (activity.id, id_) in kept
        ]
        for activity in facts.brief.activities
        if activity.handouts
    }


def bytes_of(log: Log, handout: Handout) -> bytes:
    return b64decode(read_body(log.entry(handout.seq), Version).file_base64 or "")
