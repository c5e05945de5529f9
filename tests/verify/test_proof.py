import gzip
import json
import random
from contextlib import closing

import pytest

from mnemo import ChainBroken, InvalidInput, Mnemo
from mnemo.admin.opening import open_temporary_store
from mnemo.admin.operator import RULE_ACTIONS
from mnemo.audit.explain import Explain, explain
from mnemo.audit.record_decision import RecordDecision, record_decision
from mnemo.core.caller import Caller
from mnemo.core.receipts.local import Receipts
from mnemo.i18n.phrases import catalogue
from mnemo.ledger.note import fingerprint
from mnemo.memories.write import remember
from mnemo.memories.write_models import Remember
from mnemo.model.event.brief import FullBrief
from mnemo.store.db.address import address_of
from mnemo.store.files.keys import public_key_of
from mnemo.store.tenant import Tenant
from mnemo.verify import proof_page
from mnemo.verify.proof import verify_proof
from tests.proofs import add_notes, cli, decide, erase, proof_and_defects, proof_in, rests_on
from tests.support import CASES, SOURCES, tamper


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    with Mnemo(tmp_path_factory.mktemp("proof") / "mnemo.db") as mnemo:
        return proof_and_defects(mnemo)


def test_a_proof_holds_the_whole_basis_and_nothing_else(mnemo, db):
    decision_id, _ = decide(mnemo)
    explained = mnemo.explain(decision_id, "html", language="fr")
    page = explained.export_text
    assert explained.filename == f"proof-{decision_id}.html"
    assert '<html lang="fr">' in page
    assert (page.count("400 euros"), page.count("OUTSIDE")) == (1, 0)
    report = verify_proof(page.encode())
    assert (report.ok, report.checked, report.decision_id) == (True, 4, decision_id)
    assert (report.fingerprint, report.key_trusted) == (
        fingerprint(public_key_of(address_of(db))),
        False,
    )


def test_an_erased_text_is_accounted_for_without_the_reason(mnemo, db):
    decision_id, quote = decide(mnemo)
    erase(db, quote.memory_id, 2)
    page = mnemo.explain(decision_id, "html").export_text
    assert ("400 euros" in page, "OUTSIDE" in page) == (False, False)
    assert "Texts erased: 1." in verify_proof(page.encode()).note


def test_every_defect_is_refused(made):
    assert [name for name, page in made[1].items() if verify_proof(page.encode()).ok] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<main>", "<p>The hall is free.</p><main>"),
        ("</html>", "</html><p>The hall is free."),
        ("<!doctype", "The hall is free.<!doctype"),
        (".erased {", ".text { display: none } .erased {"),
        ('element("p.text", text)', 'element("p.text", "The hall is free.")'),
        ('{"v":1,', '{"v":1,"entries":[],'),
        ('{"v":1,', '{"v":1,"x":"</script><p>The hall is free.",'),
    ],
)
def test_a_page_that_could_show_something_else_is_refused(made, old, new):
    assert old in made[0]
    assert not verify_proof(made[0].replace(old, new, 1).encode()).ok


def test_no_character_can_change_unnoticed(made):
    page, chance = made[0], random.Random(0)
    start = page.index('{"v":1')
    inside = range(start, page.index("</script>", start))
    for at in [*chance.sample(range(len(page)), 100), *chance.sample(inside, 400)]:
        changed = page[:at] + chr(ord(page[at]) ^ 1) + page[at + 1 :]
        assert not verify_proof(changed.encode()).ok, page[at - 30 : at + 30]


def test_a_proof_as_people_save_it(made):
    windows = made[0].replace("\n", "\r\n")
    for saved in (windows.encode("utf-8-sig"), windows.encode("utf-16"), made[0][:-1].encode()):
        assert verify_proof(saved).ok
    with pytest.raises(InvalidInput, match="not a Mnemo proof"):
        verify_proof(b"SQLite format 3\0\xff")


def test_the_frame_is_listed_as_published():
    assert proof_page.digest(proof_page.frame()) in proof_page.PUBLISHED_FRAMES


def test_every_field_of_an_event_has_a_label():
    schema = FullBrief.model_json_schema()
    parts = [schema, *(part for name, part in schema["$defs"].items() if name != "ReadWith")]
    fields = {field for part in parts for field in part.get("properties", ())}
    bookkeeping = {"schema", "imported", "read_with"}
    assert fields - catalogue("en")["proof_fields"].keys() == bookkeeping


def test_a_proof_from_the_first_release_that_made_them_is_accepted():
    assert verify_proof(gzip.decompress((CASES / "proof-1.html.gz").read_bytes())).ok


def test_the_command_line(made, tmp_path, capsys):
    page, defects = made
    file = tmp_path / "proof.html"
    file.write_text(page, "utf-8")
    done = cli(capsys, "verify", file)
    assert (done.code, "obtained elsewhere" in done.out) == (0, True)
    trusted = cli(capsys, "verify", file, "--json", "--key", proof_in(page)["key"])
    assert json.loads(trusted.out)["key_trusted"]
    assert cli(capsys, "verify", file, "--key", json.loads(trusted.out)["fingerprint"]).code == 0
    assert cli(capsys, "verify", file, "--key", "0" * 64).code == 1
    assert cli(capsys, "verify", file, "--db", "x.db").code == 2
    assert cli(capsys, "verify", tmp_path / "absent.html").code == 2
    file.write_text(defects["a fact"], "utf-8")
    done = cli(capsys, "verify", file)
    assert (done.code, "version 2, is not the text that was recorded" in done.out) == (1, True)


def test_no_proof_is_made_from_a_tree_that_disagrees_with_the_entries(mnemo, db):
    decision_id, _ = decide(mnemo)
    add_notes(db, 30)
    other = "SELECT hash FROM nodes WHERE seq = 16 AND level = 4"
    tamper(db, f"UPDATE nodes SET hash = ({other}) WHERE seq = 32 AND level = 4")
    with pytest.raises(ChainBroken, match="reindex"):
        mnemo.explain(decision_id, "html")


def test_a_temporary_store_signs_with_a_key_that_is_written_nowhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MNEMO_KEY", str(tmp_path / "real.key"))
    with closing(open_temporary_store(1 << 20)) as database:
        caller = Caller(Tenant(database), Receipts(), actions=RULE_ACTIONS)
        fact = remember(caller, Remember(title="Hall", content="Free.", source_refs=SOURCES))
        request = RecordDecision.parse({"action": "Book it", "based_on": rests_on(fact)})
        asked = Explain(decision_id=record_decision(caller, request).decision_id, format="html")
        page = explain(caller, asked).export_text
    assert "temporary key" in verify_proof(page.encode()).note
    assert list(tmp_path.iterdir()) == []
