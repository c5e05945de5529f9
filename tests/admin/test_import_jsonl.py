import io
import json
from contextlib import closing

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo
from mnemo.admin.import_jsonl import read_import
from mnemo.admin.opening import open_store
from mnemo.admin.transfer import export_ledger
from mnemo.store.tenant import Tenant
from tests.support import CASES, SOURCES, brief, headers, legacy_file, ready_plan, tamper, verified

GRAPH = (CASES / "server-memory.jsonl").read_text("utf-8")


def export(path):
    with closing(open_store(path, "read")) as database:
        return list(export_ledger(Tenant(database)))


def load(path, text, tenant="default", encoding="utf-8"):
    text = text if isinstance(text, str) else "\n".join(text)
    with closing(open_store(path)) as database:
        return read_import(io.BytesIO(text.encode(encoding)))(Tenant(database, tenant))


@pytest.fixture
def source(tmp_path):
    """A store with every kind of entry."""
    path = legacy_file(tmp_path, "v1.2")
    with Mnemo(path) as mnemo:
        memory_id, plan_id = ready_plan(mnemo, title="Été \u2028 🥞")
        mnemo.export_workshop(plan_id)
        mnemo.correct(memory_id, 1, brief(capacity=6), SOURCES)
        mnemo.forget(memory_id, 2, "Cancelled.")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_reads_back_with_the_same_hashes(source, db, encoding):
    lines = export(source)
    assert load(db, "\r\n\r\n".join(lines), encoding=encoding).added == 12
    assert export(db) == lines
    assert verified(db).ok
    with Mnemo(db) as copy, Mnemo(source) as original:
        assert copy.recall("préau") == original.recall("préau")
        assert copy.stats() == original.stats()
        copy.remember("Note", "The copy goes on.", SOURCES)
    assert verified(db).checked == 13


def test_an_empty_store_round_trips(mnemo, db, tmp_path):
    assert load(tmp_path / "copy.db", export(db)).added == 0


def test_a_later_export_brings_a_copy_up_to_date(source, db):
    load(db, export(source))
    with Mnemo(source) as mnemo:
        mnemo.remember("Note", "Later.", SOURCES)
    assert load(db, export(source)).model_dump() == {"added": 1, "already_there": 12}


def test_two_histories_are_never_merged(source, mnemo, db):
    mnemo.remember("Note", "Ours.", SOURCES)
    with pytest.raises(InvalidInput, match="another history"):
        load(db, export(source))
    assert load(db, export(source), tenant="archive").added == 12
    with pytest.raises(InvalidInput, match="another tenant"):
        load(db, export(source), tenant="again")
    assert (mnemo.stats().entries, verified(db).checked) == (1, 13)


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: lines[:-1],
        lambda lines: lines[:4] + lines[5:],
        lambda lines: [*lines[:4], lines[5], lines[4], *lines[6:]],
        lambda lines: [line.replace("HDMI", "VGA") for line in lines],
        lambda lines: [line.replace('"salt"', '"pepper"') for line in lines],
    ],
    ids=["truncated", "removed", "reordered", "edited", "field missing"],
)
def test_a_damaged_export_imports_nothing(source, db, damage):
    with pytest.raises(ChainBroken):
        load(db, damage(export(source)))
    assert (verified(db).ok, verified(db).checked) == (True, 0)


def test_a_broken_store_is_not_exported(source):
    tamper(source, "DELETE FROM entries WHERE seq = 4")
    with pytest.raises(ChainBroken, match="entry 4"):
        export(source)


def test_the_reference_servers_entities_become_memories_and_its_relations_links(mnemo, db):
    done = load(db, GRAPH)
    assert (done.recorded, done.corrected, done.linked) == (3, 0, 1)
    assert [hit.content for hit in mnemo.list_memories().results] == [
        "Salle Mistral (room)\nAccueille 18 personnes\nL'évier est au fond, près de la fenêtre",
        "Inès Valmorin (trainer)\nTeaches screen printing\n"
        'Prefers "hands-on" groups of ten or fewer',
        "Atelier sérigraphie (workshop)",
    ]
    _, trainer, workshop = mnemo.list_memories().results
    assert [(each.relation, each.title) for each in trainer.links] == [("leads", workshop.title)]
    assert [each.memory_id for each in workshop.linked_from] == [trainer.memory_id]
    assert mnemo.recall("evier").results[0].source_refs == ["server-memory:entity:Salle Mistral"]
    assert {header["actor"] for header in headers(db)} == {"operator"}


def test_a_second_import_corrects_but_never_undoes_an_edit_made_here(mnemo, db):
    load(db, GRAPH)
    room, trainer, *_ = mnemo.list_memories().results
    mnemo.correct(trainer.memory_id, 2, "Has retired.", trainer.source_refs)
    assert load(db, GRAPH).unchanged == 4

    again = load(db, GRAPH.replace("18 personnes", "12 personnes").replace("ten or", "six or"))
    assert (again.recorded, again.corrected, again.left_alone) == (0, 1, [trainer.memory_id])
    assert "12 personnes" in mnemo.get_memory(room.memory_id).content
    assert mnemo.get_memory(trainer.memory_id).content == "Has retired."


def relation(start, name, end):
    return json.dumps({"type": "relation", "from": start, "to": end, "relationType": name})


def test_a_later_file_links_stored_entities_and_no_relation_is_lost(mnemo, db):
    load(db, GRAPH)
    room, trainer, workshop = (hit.memory_id for hit in mnemo.list_memories().results)
    mnemo.correct(trainer, 2, source_refs=SOURCES, links=[])
    lines = [
        relation("Atelier sérigraphie", "is held in", "Salle Mistral"),
        relation("Salle Mistral", "hosts", "Atelier sérigraphie"),
        relation("Salle Mistral", "is next to", "Nowhere"),
        relation("Salle Mistral", "opens on", "Salle Mistral"),
        relation("Inès Valmorin", "likes", "Salle Mistral"),
        relation("Inès Valmorin", "leads", "Atelier sérigraphie"),
    ]
    assert load(db, lines).linked == 2
    assert load(db, lines).unchanged == 6

    hits = mnemo.list_memories().results
    assert [[each.memory_id for each in hit.links] for hit in hits[:3]] == [[workshop], [], [room]]
    assert [hit.content for hit in hits[3:]] == [
        "Salle Mistral is next to Nowhere",
        "Salle Mistral opens on Salle Mistral",
        "Inès Valmorin likes Salle Mistral",
    ]


def test_an_entity_on_two_lines_keeps_both(mnemo, db):
    more = {"type": "entity", "name": "Salle Mistral", "observations": ["Has a piano"]}
    load(db, [GRAPH, json.dumps(more)])
    assert "Accueille 18" in mnemo.recall("piano").results[0].content


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"hello": 1}', "line 1 is neither"),
        ('{"format": "mnemo-ledger", "v": 2}', "upgrade Mnemo"),
        (GRAPH.strip() + '\n{"type": "entity", "name"', "line 5 is not valid JSON"),
        (GRAPH.strip() + '\n{"type": "entity", "observations": []}', "line 5: name"),
        (GRAPH.strip() + '\n{"type": "entity", "name": "x", "observations": [1]}', "line 5: obs"),
        (GRAPH.strip() + '\n{"type": "entity", "name": "\\ud800", "observations": []}', "line 5"),
    ],
    ids=["empty", "unknown", "newer", "cut", "no name", "not text", "surrogate"],
)
def test_a_bad_file_is_refused_by_line_and_imports_nothing(mnemo, db, text, cause):
    with pytest.raises(InvalidInput, match=cause):
        load(db, text)
    assert mnemo.stats().entries == 0
