"""No way of writing puts a secret in the file, or gives it back in a reply."""

import json
from base64 import b64encode
from hashlib import sha256

import pytest

from bench.corpus import append_version
from mnemo import MnemoError, Revoked
from mnemo.memories.write_models import Remember
from mnemo.model.entries.memory import Version
from tests.common.test_redaction import API_KEY, NOISE
from tests.support import SOURCES, brief, query, run, stored_bytes, verified

pytestmark = pytest.mark.new_tables
LINK = f"https://tickets.example/list?token={NOISE}"


def assert_nowhere(db, *replies):
    assert NOISE[:12].lower().encode() not in stored_bytes(db).lower()
    for reply in replies:
        assert NOISE[:12] not in reply.model_dump_json()
        assert reply.redacted
        assert "secret" in reply.note


def from_an_earlier_release(mnemo, **fields):
    with mnemo._caller.tenant.write("operator") as log:
        return append_version(log, Version(**fields)).header.subject


def test_every_text_of_every_write_is_cleaned(mnemo, db):
    first = mnemo.remember(f"Key {API_KEY}", {"a": API_KEY}, [LINK], tags=[API_KEY])
    id_ = first.memory_id
    replies = [
        mnemo.correct(id_, 1, {"a": 1, "b": API_KEY}, SOURCES),
        mnemo.correct(id_, 2, source_refs=SOURCES, patch={"api_key": NOISE}),
        mnemo.remember(source_refs=SOURCES, copy_of=id_, patch={API_KEY: "lou"}),
        mnemo.confirm(id_, 3, [LINK]),
        mnemo.record_decision(f"Use {API_KEY}", [mnemo.get_memory(id_)], passed_over=[LINK]),
        mnemo.forget(id_, 3, f"It was {API_KEY}"),
        mnemo.revoke_source(LINK, f"{API_KEY} leaked."),
    ]
    assert (first.redacted, replies[-1].total_memories) == (["api_key", "token"], 1)
    assert json.loads(mnemo.get_memory(id_, 3).content)["api_key"] == "[redacted API key]"
    with pytest.raises(Revoked):
        mnemo.remember("Again", "Text.", [LINK])
    assert "secret" in run("store", "reinstate", LINK, "--reason", API_KEY, "--db", db).stdout
    assert_nowhere(db, first, *replies)
    assert verified(db).ok


def test_the_operators_reasons_are_cleaned(mnemo, db):
    held, erased = (mnemo.remember("Keys", "At reception.", SOURCES).memory_id for _ in range(2))
    for command in ["hold", held], ["erase", erased, "--yes"]:
        done = run("store", *command, "--reason", f"It had {API_KEY}", "--db", db)
        assert (done.returncode, NOISE in done.stdout) == (0, False)
    assert_nowhere(db)


def test_a_write_without_a_secret_says_nothing(mnemo):
    done = mnemo.remember("Door", "The code is 4821#.", SOURCES)
    assert (done.redacted, done.note) == ([], None)


def test_a_retry_is_recognised_by_a_hash_that_has_no_secret(mnemo, db):
    first, again = (mnemo.remember("K", API_KEY, SOURCES, idempotency_key="k") for _ in range(2))
    cleaned = Remember(
        idempotency_key="k", title="K", content="[redacted API key]", source_refs=SOURCES
    )
    [(salt, kept)] = query(db, "SELECT salt, request_hash FROM bodies, idempotency_keys")
    arguments = f"Remember\n{cleaned.model_dump_json(exclude_defaults=True)}"
    assert (again, kept) == (first, sha256(salt + arguments.encode()).hexdigest())


@pytest.mark.parametrize(
    "arguments",
    [
        {"content": brief(capacity=API_KEY)},
        {"content": brief() | {API_KEY: 1}},
        {"content": json.dumps(brief())[:-1] + f" {API_KEY}"},
        {"title": API_KEY + " x" * 500},
        {"kind": API_KEY},
        {"content": None, "copy_of": API_KEY},
    ],
)
def test_a_refusal_does_not_echo_a_secret(mnemo, arguments):
    with pytest.raises(MnemoError) as refused:
        mnemo.remember(**{"title": "T", "content": "C", "source_refs": SOURCES} | arguments)
    assert NOISE[:6] not in f"{refused.value} {refused.value.details}"


def test_a_secret_stored_earlier_is_not_carried_forward(mnemo):
    content = json.dumps({"key": API_KEY, "seats": 12})
    id_ = from_an_earlier_release(mnemo, title=API_KEY, content=content, source_refs=SOURCES)
    copy = mnemo.remember(source_refs=SOURCES, copy_of=id_)
    done = mnemo.correct(id_, 1, source_refs=SOURCES, patch={"seats": 6})
    assert (len(done.changes), done.redacted) == (1, ["api_key"])
    for shown in done, mnemo.get_memory(id_), mnemo.get_memory(copy.memory_id):
        assert NOISE not in shown.model_dump_json()
    assert mnemo.get_memory(id_, 1).content == content


def test_sources_stored_earlier_with_their_secrets_can_be_revoked(mnemo):
    for link in LINK, LINK + "2":
        id_ = from_an_earlier_release(mnemo, title="T", content="C", source_refs=[link])
        mnemo.revoke_source(link, "Wrong list.")
        assert mnemo.get_memory(id_).status == "revoked"


def test_an_imported_file_is_cleaned_and_is_unchanged_the_second_time(mnemo, db):
    short_key = "AK" + "IA" + NOISE[:16].upper()
    table = f"Title,Minutes,Notes\nDemo of {API_KEY},45,{LINK}\n{short_key},15,\n"
    file = b64encode(table.encode()).decode()
    preview = mnemo.import_file("agenda.csv", base64=file, dry_run=True)
    done, retried = (
        mnemo.import_file("agenda.csv", base64=file, idempotency_key="k") for _ in "12"
    )
    again = mnemo.import_file(
        "agenda.csv", text=table, memory_id=done.memory_id, expected_version=1
    )
    assert (retried.memory_id, again.status) == (done.memory_id, "unchanged")
    assert_nowhere(db, preview, done, again)
    assert NOISE[:8].lower() not in mnemo.get_memory(done.memory_id).content.lower()


def test_an_imported_graph_is_cleaned(db):
    line = json.dumps({"type": "entity", "name": "Tickets", "observations": [API_KEY]})
    first, again = (run("store", "import", "-", "--db", db, stdin=line).stdout for _ in range(2))
    assert "secret" in first
    assert "Unchanged: 1" in again
    assert_nowhere(db)
