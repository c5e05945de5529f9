"""Write the notices of a new plan: each audience is told only what changed for it."""

from collections import defaultdict
from collections.abc import Iterator

from pydantic import Field

from mnemo.common.validation import Record
from mnemo.describe.audiences import EVERYONE, split_audience
from mnemo.describe.differences import Differences
from mnemo.describe.programme import Programme
from mnemo.model.event.changes import Change

_KINDS = ("everyone", "person", "staff", "former", "group", "session", "room")


class Notice(Record):
    audience: str
    text: str
    name: str | None = Field(
        default=None,
        exclude_if=lambda name: name is None,
        description="Whom it is for, if the brief no longer names them.",
    )


def notices(differences: Differences, *, with_names: bool = False) -> list[Notice]:
    """Write everyone's notices. Those to leaders give participants by id, unless `with_names`."""
    programme, old, new = differences.programme, differences.old, differences.new
    if old is None:
        return []
    told: dict[str, list[str]] = defaultdict(list)
    if differences.about_the_event:
        keys = (key for slot in new.sessions for key in slot.resources)
        holders = (programme.audience_of(key) for key in keys if not programme.is_equipment(key))
        for audience in dict.fromkeys((EVERYONE, *holders)):
            told[audience] += differences.about_the_event
    for change in differences.changes:
        for audience in dict.fromkeys(_concerned(differences, change)):
            told[audience] += differences.sentences[change.session]
    for audience, lines in differences.about_places.items():
        told[audience] += lines
    to_leaders = differences.about_lists_by_name if with_names else differences.about_lists
    for audience, lines in to_leaders.items():
        told[audience] += lines
    if new.cancelled and not old.cancelled:
        line = programme.say("all_cancelled", title=programme.then.facts.brief.title)
        told = {audience: [line] for audience in (EVERYONE, *told)}
    return [
        Notice(
            audience=audience,
            text="\n".join(dict.fromkeys(told[audience])),
            name=_lost_name(programme, audience),
        )
        for audience in sorted(told, key=lambda each: _KINDS.index(split_audience(each).kind))
    ]


def notices_for(
    differences: Differences, audience: str | None, *, with_names: bool
) -> list[Notice]:
    """An audience's own notices, with those to the wider audiences that it is part of."""
    programme, new = differences.programme, differences.new
    told = notices(differences, with_names=with_names)
    if audience is None:
        return told
    kind, key = split_audience(audience)
    theirs = {audience}
    is_participant = kind == "person" and key in programme.facts.people
    if is_participant or kind == "group":
        theirs |= {
            EVERYONE,
            *(f"session:{slot.id}" for slot in programme.sessions_of(new, audience)),
        }
    if is_participant:
        theirs |= {f"group:{name}" for name, ids in new.groups.items() if key in ids}
    return [notice for notice in told if notice.audience in theirs]


def _concerned(differences: Differences, change: Change) -> Iterator[str]:
    plan, has_names = differences.new, differences.programme.facts.roster is not None
    only_staff = differences.changes_only_staff(change)
    yield from (
        a for a in differences.holders(change) if not (only_staff and a.startswith("room:"))
    )
    plans = filter(None, (differences.old, plan))
    has_groups = has_names or any(len(each.groups) > 1 for each in plans)
    slots = [slot for slot in (change.before, change.after) if slot]
    for slot in slots:
        if slot.round or slot.occurrence in plan.grants.split:
            # Those who join or leave a run or a part are told one by one.
            if len(slots) == 2 or not has_names or slot.expected:
                yield f"session:{slot.id}"
        else:
            yield f"group:{slot.group}" if slot.group and has_groups else EVERYONE


def _lost_name(programme: Programme, audience: str) -> str | None:
    kind, key = split_audience(audience)
    is_known = key in programme.facts.resources or key in programme.facts.people
    is_lost = kind == "former" or (kind in ("person", "staff", "room") and not is_known)
    return programme.audience_name(audience) if is_lost else None
