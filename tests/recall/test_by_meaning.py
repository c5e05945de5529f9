"""Hybrid search with a real model: a small English one, which the test downloads."""

import json
import shutil
import subprocess
import threading
from contextlib import closing
from importlib.util import find_spec

import anyio
import pytest
from mcp import Client

from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.core import screening
from mnemo.recall.search import Recall, recall
from mnemo.semantic import background
from mnemo.semantic import embed as embedding
from mnemo.semantic.model_files import ModelUnavailable, locate
from mnemo.store.tenant import Tenant
from tests.members import member
from tests.server.clients import over_stdio, succeed
from tests.support import (
    CASES,
    PATIENCE_SECONDS,
    SOURCES,
    command,
    eventually,
    query,
    run,
    stored_bytes,
    tamper,
    verified,
)

MODEL = "Xenova/all-MiniLM-L6-v2"
PROBES = json.loads((CASES / "recall-probes.json").read_text("utf-8"))
ENGLISH = {fact["key"]: fact for fact in PROBES["facts"] if fact["lang"] == "en"}
pytestmark = pytest.mark.skipif(not find_spec("onnxruntime"), reason="needs the extra `semantic`")


@pytest.fixture(scope="module")
def files():
    try:
        return locate(MODEL)
    except ModelUnavailable as error:
        pytest.skip(f"{MODEL}: {error}")


@pytest.fixture(scope="module")
def encoder(files):
    from mnemo.semantic.models import Encoder

    return Encoder(files)


@pytest.fixture(scope="module")
def notes(files, tmp_path_factory):
    with Mnemo(tmp_path_factory.mktemp("meaning") / "notes.db", model=MODEL) as mnemo:
        for key, fact in ENGLISH.items():
            mnemo.remember(fact["title"], fact["content"], [key])
        mnemo.remember("Lease", "The lease renewal date is in August.", ["lease"])
        filler = "The members discussed the usual business at some length. " * 30
        mnemo.remember("Minutes", filler + "A wasp nest hangs over the door. " * 15, ["minutes"])
        mnemo.embed()
        yield mnemo


def folder_with(graph, files, folder):
    folder.mkdir()
    shutil.copy(files.tokenizer, folder / "tokenizer.json")
    (folder / "model.onnx").write_bytes(graph)
    return folder


def sources(hits):
    return [hit.source_refs[0] for hit in hits]


def test_a_question_finds_a_note_that_has_none_of_its_words(notes):
    reply = notes.recall("Where are the portable computers stored?")
    first = [*reply.results, *reply.related][0]
    assert (reply.mode, first.source_refs, first.why.words) == ("hybrid", ["laptops-loan"], [])
    assert first.why.meaning > 0.3
    deep_in_a_long_note = notes.recall("hornets and bees")
    assert sources(deep_in_a_long_note.results + deep_in_a_long_note.related)[0] == "minutes"


def test_meaning_answers_what_words_alone_leave_in_related(notes):
    asked = [probe for probe in PROBES["same_language"] if probe["key"] in ENGLISH]
    with Mnemo(notes._caller.tenant.database.path) as plain:
        answered = [
            sum(sources(mnemo.recall(p["query"]).results)[:1] == [p["key"]] for p in asked)
            for mnemo in (plain, notes)
        ]
    assert answered[0] < answered[1] >= 0.85 * len(asked)


def test_a_note_that_is_close_in_meaning_may_still_lack_the_detail(notes):
    reply = notes.recall("What is the weight of the laptops?")
    assert (reply.results, sources(reply.related)[0]) == ([], "laptops-loan")
    assert reply.related[0].lacks == "weight"


def test_the_wrong_subject_gets_no_answer(notes):
    wrong = [*PROBES["unrelated"], "passport renewal", "What is my passport's renewal date?"]
    assert [question for question in wrong if notes.recall(question).count] == []


def test_a_write_does_not_wait_for_the_model_and_is_found_at_once(files, db, monkeypatch):
    may_embed, stored = threading.Event(), embedding.catch_up
    monkeypatch.setattr(embedding, "catch_up", lambda *a: may_embed.wait() and stored(*a))
    with Mnemo(db, model=MODEL) as mnemo:
        mnemo.remember("Dog", "The puppy sleeps in the shed.", SOURCES)
        assert mnemo.recall("young canine").related[0].title == "Dog"
        for number in range(8):
            mnemo.remember(f"Shelf {number}", "Spare brushes.", SOURCES)
        reply = mnemo.recall("puppy")
        assert (reply.count, "9 memories are not embedded yet" in reply.note) == (1, True)
        assert (mnemo.stats().embeddings_pending, query(db, "SELECT * FROM embeddings")) == (9, [])
        may_embed.set()
        eventually(lambda: mnemo.stats().embeddings_pending == 0)
    assert verified(db).ok


def test_work_resumes_after_a_kill_and_starts_again_for_another_model(files, mnemo, db, tmp_path):
    def embedded():
        return query(db, "SELECT count(*), count(DISTINCT model) FROM embeddings")[0]

    for number in range(200):
        mnemo.remember(f"Note {number}", "Text.", SOURCES)
    with subprocess.Popen(
        command("store", "embed", "--db", db, "--model", MODEL), stderr=subprocess.PIPE, text=True
    ) as process:
        assert next(line for line in process.stderr if "Embedding" in line).endswith("32 of 200.\n")
        process.kill()
    left = 200 - embedded()[0]
    assert left < 200
    assert f"embedded: {left}." in run("store", "embed", "--db", db, "--model", MODEL).stdout

    # A field that ONNX does not know makes another file of the same weights.
    other = folder_with(files.graph.read_bytes() + b"\xf8\x07\x01", files, tmp_path / "other")
    assert "embedded: 200." in run("store", "embed", "--db", db, "--model", other).stdout
    assert embedded() == (200, 1)


def test_an_erasure_takes_the_vectors_even_those_being_computed(encoder, mnemo, db, monkeypatch):
    def erase(memory):
        erased = run("store", "erase", memory.memory_id, "--reason", "Asked.", "--yes", "--db", db)
        assert erased.returncode == 0, erased.stderr

    with closing(open_store(db)) as database:
        first = mnemo.remember("Allergy", "Zofia cannot eat sesame.", SOURCES)
        list(embedding.catch_up(Tenant(database), encoder))
        [(vector,)] = query(db, "SELECT vectors FROM embeddings")
        erase(first)
        second, embed = mnemo.remember("Diet", "Ilse is vegan.", SOURCES), embedding.embed
        monkeypatch.setattr(embedding, "embed", lambda *a: erase(second) or embed(*a))
        list(embedding.catch_up(Tenant(database), encoder))
    assert query(db, "SELECT * FROM embeddings") == []
    assert vector not in stored_bytes(db)


def test_damage_holds_up_neither_embedding_nor_search(files, mnemo, db):
    for title in ("Dog", "Cat", "Horse", "Goat"):
        mnemo.remember(title, f"The {title} sleeps.", SOURCES)
    tamper(db, "DELETE FROM entries WHERE seq = 4")
    tamper(db, "UPDATE bodies SET body = replace(body, 'Dog', 'Fox') WHERE seq = 1")
    with Mnemo(db, model=MODEL) as hybrid:
        hybrid.embed()
        tamper(db, "UPDATE embeddings SET vectors = substr(vectors, 1, 3) WHERE seq = 2")
        assert (hybrid.stats().embeddings_pending, hybrid.recall("cat").count) == (0, 1)
        reply = hybrid.recall("pony")
        assert [*reply.results, *reply.related][0].title == "Horse"


@pytest.mark.parametrize("fault", ["no extra", "no folder", "empty", "cut short", "no encoder"])
def test_without_a_working_model_recall_uses_words_and_says_why(
    files, db, tmp_path, monkeypatch, fault
):
    model, why = tmp_path / "model", "cannot be run"
    if fault == "no extra":
        monkeypatch.setattr(background, "find_spec", lambda _name: None)
        why = "not installed"
    elif fault == "no folder":
        why = "neither a folder nor a name"
    elif fault == "empty":
        model.mkdir()
        why = "needs tokenizer.json"
    else:
        graph = files.graph if fault == "cut short" else CASES / "token-counter.onnx"
        folder_with(graph.read_bytes()[:5000], files, model)
    with Mnemo(db, model=model) as mnemo:
        mnemo.remember("Keys", "At reception.", SOURCES)
        mnemo.embed()
        reply = mnemo.recall("keys")
    assert (reply.mode, reply.count, why in reply.note) == ("keywords", 1, True)
    assert str(tmp_path) not in reply.note


def test_with_no_network_a_cached_model_loads_and_another_says_why_not(files, mnemo, db):
    mnemo.remember("Keys", "At reception.", SOURCES)
    offline = {"HF_HUB_OFFLINE": "1"}
    assert "embedded: 1." in run("store", "embed", "--db", db, "--model", MODEL, env=offline).stdout
    refused = run("store", "embed", "--db", db, "--model", "no/such-model", env=offline)
    assert (refused.returncode, "could not be downloaded" in refused.stderr) == (2, True)


def test_a_reranker_reorders_hits(files, db, tmp_path):
    longest_first = folder_with((CASES / "token-counter.onnx").read_bytes(), files, tmp_path / "r")
    with Mnemo(db) as plain, Mnemo(db, reranker=longest_first) as reranked:
        plain.remember("Short", "The kiln.", SOURCES)
        plain.remember("Long", "The kiln stands in the old shed behind the house.", SOURCES)
        reranked.embed()
        orders = [[hit.title for hit in each.recall("kiln").results] for each in (plain, reranked)]
        assert orders == [["Short", "Long"], ["Long", "Short"]]
        assert reranked.recall("kiln").mode == "reranked"
    with Mnemo(db, model=MODEL, reranker=MODEL) as mistaken:
        mistaken.embed()
        reply = mistaken.recall("kiln")
        assert (reply.mode, "Not reranked" in reply.note) == ("hybrid", True)


@pytest.mark.anyio
async def test_a_server_embeds_what_a_demo_visitor_writes(files):
    async with Client(over_stdio("--demo", "--model", str(files.tokenizer.parent))) as client:
        for title in ("Dog", "Cat", "Horse", "Goat", "Hen", "Carp"):
            await succeed(client, "remember", title=title, content="Asleep.", source_refs=SOURCES)
        with anyio.fail_after(PATIENCE_SECONDS):
            while (await succeed(client, "recall", query="pony"))["mode"] != "hybrid" or (
                await succeed(client, "stats")
            )["embeddings_pending"]:
                await anyio.sleep(0.05)
        reply = await succeed(client, "recall", query="pony")
    assert [*reply["results"], *reply["related"]][0]["title"] == "Horse"


def test_the_runtime_keeps_no_record_of_this_machine(files, mnemo, db, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    home = tmp_path / "home"
    home.mkdir()
    elsewhere = {"HOME": str(home), "XDG_CACHE_HOME": str(home)}
    done = run("store", "embed", "--db", db, "--model", files.tokenizer.parent, env=elsewhere)
    assert (done.returncode, list(home.rglob("*"))) == (0, [])


def test_a_reader_finds_no_withheld_detail_by_its_meaning(files, db):
    away = {"start": "2027-03-15T09:00", "end": "2027-03-15T12:00", "reason": "Knee surgery"}
    trainer = {"schema": "resource-v1", "kind": "person", "name": "Sam", "busy": [away]}
    with Mnemo(db, model=MODEL) as mnemo:
        mnemo.remember("Sam", trainer, SOURCES)
        mnemo.embed()

        def meanings(role):
            caller, request = member(mnemo, role, role)._caller, Recall(query="Sam leg operation")
            found = screening.answer(caller, recall, request, judges_plans=False)
            return [hit["why"]["meaning"] for hit in (*found["results"], *found["related"])]

        assert meanings("editor")[0] > 0
        assert meanings("reader") == [None]
