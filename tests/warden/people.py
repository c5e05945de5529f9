"""Fictional people, and a search of a store's bytes."""

import json

from tests.events import room, small_brief
from tests.support import SOURCES, stored_bytes

ZOE = {"id": "p3", "name": "Zoé Quillévéré", "email": "zq.private@example.org"}
# As written, as the index folds and stems it, and as JSON escapes it.
ZOES_TEXT = ("Quillévéré", "quillev", "Quill\\u00e9", "Quill\\\\u00e9", "zq.private", "uillever")
OTHERS = [
    {"id": f"p{n}", "name": name, "email": f"{name.split()[0].lower()}@example.org"}
    for n, name in (
        (1, "Amir Haddad"),
        (2, "Bea Novak"),
        (4, "Carl Osei"),
        (5, "Dina Roux"),
        (6, "Emil Sato"),
    )
]


def listing(*people, **fields):
    return {"schema": "roster-v1", "people": list(people), **fields}


def with_zoe(zoe=ZOE, **fields):
    return listing(*OTHERS[:2], zoe, *OTHERS[2:], **fields)


def two_groups(roster, **fields):
    activities = ({"id": name, "audience": "each_group"} for name in ("clay", "print"))
    rooms = {"a": room("Studio"), "b": room("Attic")}
    return small_brief(*activities, **{"roster": roster, "groups": 2, "resources": rooms} | fields)


def note(mnemo, content, title="Note", sources=SOURCES, **more):
    return mnemo.remember(title, content, sources, **more).memory_id


def on(*memory_ids, version=1):
    return [{"memory_id": memory_id, "version": version} for memory_id in memory_ids]


def ids_in(mnemo, memory_id):
    content = json.loads(mnemo.get_memory(memory_id).content)
    return [person["id"] for person in content.get("roster", content)["people"]]


def found_in(db, *texts):
    data = stored_bytes(db).lower()
    return [text for text in texts if text.encode().lower() in data]
