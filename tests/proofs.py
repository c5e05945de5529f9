"""What the tests of checkpoints and proofs share: stores, vectors, and edits to a proof."""

import json
import re
import sys
from base64 import b64decode
from contextlib import closing
from typing import NamedTuple
from unittest.mock import patch

from mnemo import Mnemo
from mnemo.admin.opening import open_store
from mnemo.cli import main
from mnemo.model.entries.custody import Erasure
from mnemo.store.tenant import Tenant
from mnemo.store.writer import new_id
from tests.support import SOURCES

# The example of the C2SP signed-note specification, as the notes of the public data quote it.
_EXAMPLE = re.compile(r"```\n(\S+)\n```\s+```\n(.+?\n)```", re.DOTALL)
_JSON = re.compile(r'(?<=id="mnemo-proof">)[^<]*')


def vectors(shared_data, name):
    cases = json.loads((shared_data / "vectors" / f"{name}.json").read_text("utf-8"))
    assert (len(cases), sum(not case["wantErr"] for case in cases)) == (98, 6)
    return cases


def example_note(shared_data):
    """A verifier key, and a note that it signed."""
    return _EXAMPLE.search((shared_data / "vectors" / "SOURCE.md").read_text("utf-8")).groups()


def hashes(encoded):
    return [b64decode(each) for each in encoded or []]


class Done(NamedTuple):
    code: int
    out: str
    err: str


def cli(capsys, *arguments):
    """The command line in this process, which is much quicker than starting another."""
    with patch.object(sys, "argv", ["mnemo", *map(str, arguments)]), patch("logging.basicConfig"):
        try:
            main()
        except SystemExit as ended:
            return Done(ended.code, *capsys.readouterr())
    raise AssertionError("the command did not exit")


def add_notes(db, count, text="Note", **options):
    with Mnemo(db, **options) as mnemo:
        return [mnemo.remember("Note", f"{text} {n}", SOURCES).memory_id for n in range(count)]


def rests_on(*written):
    return [{"memory_id": each.memory_id, "version": each.version} for each in written]


def decide(mnemo):
    """A decision three links deep, among versions and memories that it does not rest on."""
    mnemo.remember("Unrelated", "OUTSIDE the basis", ["call:OUTSIDE"])
    quote = mnemo.remember("Quote", "OUTSIDE, an earlier price", SOURCES)
    quote = mnemo.correct(quote.memory_id, 1, "The hall costs 400 euros.", ["email:venue"])
    budget = mnemo.remember(
        "Budget", "We can afford it.", SOURCES, confidence=0.8, based_on=rests_on(quote)
    )
    advice = mnemo.remember("Advice", "Take the hall.", SOURCES, based_on=rests_on(budget))
    decision = mnemo.record_decision(
        "Book the hall", rests_on(advice, budget), passed_over=["Book the gym"]
    )
    mnemo.correct(advice.memory_id, 1, "OUTSIDE, later advice", ["call:OUTSIDE"], "OUTSIDE")
    return decision.decision_id, quote


def erase(db, memory_id, version):
    """One body alone, where the warden would also take what was derived from it."""
    with closing(open_store(db)) as database, Tenant(database).write("operator") as log:
        entry = log.version(memory_id, version)
        why = Erasure(reason="OUTSIDE, the reason")
        log.append("erasure", new_id("era"), 1, why, [entry.cited_as("erases")])
        log.sql.execute("DELETE FROM bodies WHERE seq = ?", (entry.header.seq,))


def proof_in(page):
    return json.loads(_JSON.search(page)[0])


def edited(page, edit):
    """The page with its proof changed in place by `edit`, and spelt as Mnemo spells it."""
    edit(proof := proof_in(page))
    text = json.dumps(proof, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return _JSON.sub(lambda _: text, page, count=1)


def _replace(holder, key, old, new):
    assert old in holder[key]
    holder[key] = holder[key].replace(old, new, 1)


def _flip(holder, key, at):
    text = holder[key]
    holder[key] = text[:at] + ("0" if text[at] != "0" else "1") + text[at + 1 :]


def defects(other):
    """Edits to the proof of `decide`. `other` is that of another decision of the same log."""
    return {
        "a fact": lambda p: _replace(p["entries"][-1]["body"], "text", "400", "900"),
        "a source": lambda p: _replace(p["entries"][-1]["body"], "text", "venue", "menue"),
        "the action": lambda p: _replace(p["entries"][0]["body"], "text", "hall", "mall"),
        "the actor": lambda p: _replace(p["entries"][0], "header", "local", "mayor"),
        "a salt": lambda p: _flip(p["entries"][1]["body"], "salt", 0),
        "a path": lambda p: _flip(p["entries"][1]["path"], 0, 0),
        "a short path": lambda p: p["entries"][1]["path"].pop(),
        "the deepest fact left out": lambda p: p["entries"].pop(),
        "a text left out": lambda p: p["entries"][-1].update(body=None),
        "a text left out, with a false erasure": lambda p: (
            p["entries"][-1].update(body=None),
            p["erasures"].append(p["entries"][-2]),
        ),
        "a true entry from outside the basis": lambda p: p["entries"].append(other["entries"][1]),
        "a fact twice": lambda p: p["entries"].append(p["entries"][1]),
        "the decision out of place": lambda p: p["entries"].reverse(),
        "the standing": lambda p: _replace(p, "statement", "outdated", "current"),
        "the standing of another decision": lambda p: p.update(statement=other["statement"]),
        "the signature": lambda p: _flip(p, "checkpoint", -10),
        "words in a second signature": lambda p: p.update(
            checkpoint=p["checkpoint"] + "— Approved_by_the_mayor AAAAAAAA\n"
        ),
        "the key": lambda p: _flip(p, "key", -5),
    }


def proof_and_defects(mnemo):
    decision_id, _ = decide(mnemo)
    other = mnemo.record_decision("Other", rests_on(mnemo.remember("Other", "Other", SOURCES)))
    page = mnemo.explain(decision_id, "html").export_text
    edits = defects(proof_in(mnemo.explain(other.decision_id, "html").export_text))
    assert edited(page, lambda _: None) == page
    return page, {name: edited(page, edit) for name, edit in edits.items()}
