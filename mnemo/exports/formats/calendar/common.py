"""What the calendar formats share: stable ids, the heading and the provenance."""

from uuid import UUID, uuid5

from mnemo.describe.document import PlanDocument
from mnemo.i18n.phrases import Phrasebook

# Changing this would make every calendar show each of its sessions twice.
NAMESPACE = UUID("6f0c5d1e-8b7a-4c52-9e34-2d1a7b90c6f8")


def stable_id(document: PlanDocument, kind: str, key: str) -> UUID:
    """Make an id that is the same in each release and audience of a brief, and in no other."""
    stamp = document.stamp
    brief = stamp.brief.memory_id if stamp else f"{document.title} {next(iter(document.days))}"
    return uuid5(NAMESPACE, f"{brief}\n{kind}\n{key}")


def heading(document: PlanDocument) -> str:
    return " – ".join(filter(None, (document.title, document.audience_name)))


def cancelled_title(document: PlanDocument, title: str) -> str:
    """Say it in the title, since frab has no status and some programs ignore a calendar's."""
    return document.say("field", name=document.say("mark_cancelled"), value=title)


def doubtful_title(document: PlanDocument, title: str) -> str:
    mark = Phrasebook(document.say.language, "live")("in_doubt")
    return document.say("field", name=mark, value=title)


def provenance(document: PlanDocument) -> str:
    say, stamp = document.say, document.stamp
    if stamp is None:
        return say("draft")
    fields = {"release": stamp.release, "decision": stamp.decision_id, "checked": stamp.checked_at}
    return "\n".join(say("field", name=say(name), value=value) for name, value in fields.items())
