"""Fictional files to attach."""

from base64 import b64decode, b64encode
from random import Random

SLIDES = b"%PDF-1.7 " + Random(1).randbytes(3000)
NEW_SLIDES = b"%PDF-1.7 " + Random(2).randbytes(3000)


def as_arguments(data=SLIDES, filename="slides.pdf", **more):
    return {"filename": filename, "base64": b64encode(data).decode(), "kind": "attachment", **more}


def attach(mnemo, data=SLIDES, filename="slides.pdf", **more):
    return mnemo.import_file(**as_arguments(data, filename, **more))


def replace(mnemo, memory_id, data=NEW_SLIDES, **more):
    version = mnemo.get_memory(memory_id).version
    return attach(mnemo, data, memory_id=memory_id, expected_version=version, **more)


def file_of(mnemo, memory_id, version=None):
    return b64decode(mnemo.get_memory(memory_id, version, download=True).export_base64)


def as_stored(data):
    """A piece of a file, as a store's bytes would have it."""
    return b64encode(data[:45]).decode()
