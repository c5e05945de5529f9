"""Versions as an earlier release stored them: unchecked, and citing only what their writer gave."""

import json

from bench.corpus import append_version
from mnemo.model.entries.memory import Version
from tests.support import SOURCES


def stored_unchecked(mnemo, content, sources=SOURCES, memory_id=None):
    text = content if isinstance(content, str) else json.dumps(content)
    version = Version(title="Earlier", content=text, source_refs=tuple(sources))
    with mnemo._caller.tenant.write("local") as log:
        return append_version(log, version, memory_id and log.latest(memory_id)).header.subject
