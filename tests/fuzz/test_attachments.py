"""Attachments, and the links between memories."""

import json
from base64 import b64decode

from tests.attachments import SLIDES, as_arguments
from tests.events import small_brief
from tests.fuzz.journeys import plan_and_export
from tests.fuzz.mutations import mutated, mutated_bytes, mutated_text
from tests.fuzz.trials import first_accepted, fuzz, named
from tests.support import SOURCES


def test_a_file_comes_back_as_it_was_sent(store):
    def trial(random):
        name = mutated_text(random, random.choice(["Diapos été 2.pdf", "a/b.tar.gz", "CON.txt"]))
        sent = as_arguments(mutated_bytes(random, SLIDES), name, title="Slides")
        if random.random() < 0.3:
            sent |= named(store.call("import_file", **as_arguments()))
        file = {"base64": sent.pop("base64")}
        stored = store.call("import_file", **random.choice([sent, mutated(random, sent)]) | file)
        if stored["kind"] == "attachment":
            got = store.call("get_memory", memory_id=stored["memory_id"], download=True)
            assert got["export_base64"] == file["base64"]
            assert got["filename"].isprintable()
            assert not {"/", "\\"} & {*got["filename"]}
            assert len(got["filename"].encode()) <= 255
        return stored["status"]

    fuzz(trial, 20)


def test_no_edit_parts_an_attachment_from_its_file(store):
    def trial(random):
        stored = store.call("import_file", **as_arguments())
        fields = json.loads(store.call("get_memory", memory_id=stored["memory_id"])["content"])
        edit = {random.choice(["content", "patch"]): mutated(random, fields)}
        copy = {"copy_of": stored["memory_id"], "title": "Copy"}
        tool, target = random.choice([("correct", named(stored)), ("remember", copy)])
        memory_id = store.call(tool, **target, **edit, source_refs=SOURCES)["memory_id"]
        if got := store.attempt("get_memory", memory_id=memory_id, download=True):
            assert b64decode(got["export_base64"]) == SLIDES
        event = store.remember(small_brief({"id": "clay", "handouts": [memory_id]}))
        return plan_and_export(store, random, event)

    fuzz(lambda random: first_accepted(lambda: trial(random)), 1)


def test_each_link_has_its_backlink(store):
    def trial(random):
        ends = [store.remember(text) for text in ("The hall.", "The yard.")]
        links = [{"relation": "held in", "memory_id": end["memory_id"]} for end in ends]
        stored = store.remember("The fair.", links=random.choice([links, mutated(random, links)]))
        edit = mutated(random, {"links": links})
        store.attempt("correct", **named(stored), **edit, source_refs=SOURCES)
        kept = store.call("get_memory", memory_id=stored["memory_id"]).get("links", [])
        for id_ in (end["memory_id"] for end in ends):
            back = store.call("get_memory", memory_id=id_).get("linked_from", [])
            there = [link["relation"] for link in kept if link["memory_id"] == id_]
            assert sorted(link["relation"] for link in back) == sorted(there)
        store.call("recall", query="fair")

    fuzz(trial, 10)
