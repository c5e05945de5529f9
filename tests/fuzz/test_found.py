"""The right answer to each kind of input that the fuzzers or `bench.growth` once tripped on."""

import io
import json
import unicodedata
from contextlib import closing
from random import Random

import pytest

from mnemo import ChainBroken, InvalidInput
from mnemo.admin.import_jsonl import read_import
from mnemo.admin.transfer import export_ledger
from mnemo.common.normal_forms import normalize
from mnemo.exports.formats.registry import FORMATS
from mnemo.mirror.markdown import front_matter
from mnemo.mirror.markdown.text import edited
from mnemo.model.patch import apply_patch
from mnemo.verify.checkpoint_files import find_verifiers, read_checkpoints
from tests.fuzz import samples
from tests.fuzz.mutations import nested, resealed
from tests.fuzz.trials import Store, named
from tests.histories import stored_unchecked
from tests.support import SOURCES, brief


@pytest.mark.parametrize("patch", [{"a": "\ud83d"}, '{"a": "\ud83d"}', {"\ud83d": 1}])
def test_half_an_emoji_in_a_patch_is_refused(mnemo, patch):
    stored = mnemo.remember("Hall", {"a": 1}, SOURCES)
    with pytest.raises(InvalidInput, match="patch is"):
        mnemo.correct(stored.memory_id, 1, source_refs=SOURCES, patch=patch)


def test_half_an_emoji_in_a_columns_name_is_spelt_out_in_the_refusal(mnemo):
    with pytest.raises(InvalidInput, match=r"columns\.\\ud800 is"):
        mnemo.import_file(text="Name\nIris Bellamy\n", columns={"\ud800": "Clay"})


def test_front_matter_joins_an_emojis_escaped_halves_and_refuses_one_alone():
    assert front_matter.read(r'title: "\ud83d\ude42"')["title"].value == "🙂"
    with pytest.raises(InvalidInput, match="half a character"):
        front_matter.read(r'id: "\ud83d"')


@pytest.mark.parametrize("zone", ["Pacific/Honolulu", "Pacific/Auckland"])
@pytest.mark.parametrize("day", ["0001-01-01", "0001-06-01", "9999-12-31"])
def test_a_date_too_far_for_a_calendar_is_refused_and_releases_nothing(mnemo, day, zone):
    stored = stored_unchecked(mnemo, brief(event_date=day, timezone=zone))
    with pytest.raises(InvalidInput, match="event_date"):
        mnemo.export_workshop(mnemo.prepare_workshop(stored, 1).plan_id, format="ics")
    assert not mnemo.check_plans(include_finished=True).plans


def test_a_time_before_the_first_day_in_utc_is_refused_in_any_format(mnemo):
    early = stored_unchecked(mnemo, brief(event_date="0001-01-01", timezone="Pacific/Auckland"))
    for format in FORMATS:
        with pytest.raises(InvalidInput, match="event_date"):
            mnemo.export_workshop(mnemo.prepare_workshop(early, 1).plan_id, format=format)
    assert not mnemo.check_plans(include_finished=True).plans


def test_a_patch_from_python_means_what_its_json_means(mnemo):
    stored = mnemo.remember("Hall", {"seats": {"1": [1, 2]}}, SOURCES)
    mnemo.correct(stored.memory_id, 1, source_refs=SOURCES, patch={"seats": {1: {"add": (3, 4)}}})
    assert json.loads(mnemo.get_memory(stored.memory_id).content) == {"seats": {"1": [1, 2, 3, 4]}}


def test_one_patch_removes_by_value_and_by_different_fields():
    items = [1, [2], {"a": 1, "b": [2]}, {"a": 2}, {"a": 2, "b": 3}, {"a": 3}, {}, {"c": 1}]
    edit = {"remove": [[2], {"b": [2]}, {"a": 2}, {"a": 2}, {}], "add": [{"c": 1}, [2], 1]}
    assert apply_patch(items, edit) == [1, {"a": 3}, {"c": 1}, [2]]


def test_a_deeply_nested_change_is_told_as_text(mnemo):
    stored = mnemo.remember("Hall", {"a": [[1]]}, SOURCES)
    [change] = mnemo.correct(stored.memory_id, 1, {"a": nested(198)}, SOURCES).changes
    assert (change.before, change.after) == ([[1]], json.dumps(nested(198)))


def test_a_refusal_names_the_first_faults_of_many(mnemo):
    with pytest.raises(InvalidInput) as refused:
        mnemo.remember("Brief", brief(capacity=0) | {f"x{n}": 1 for n in range(500)}, SOURCES)
    fields = [problem["field"] for problem in refused.value.details["problems"]]
    assert fields == ["capacity", *(f"x{n}" for n in range(11))]


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
def test_long_runs_of_marks_are_normalised_as_the_standard_says(form):
    random = Random(form)
    for _ in range(20):
        letters = random.sample("\u0301\u0323\u0344\u0345\u0f73\u0e38\uff9e\u1161éᄀ가ﷺか", 5)
        text = "e" + "".join(random.choices(letters, k=400)) + "a\u0301"
        assert normalize(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize(
    ("seq", "part", "old", "new"),
    [
        (1, "header", "2026-10-05", "2026-13-05"),
        (1, "header", "+00:00", ""),
        (1, "body", '"title"', '"confidence":NaN,"title"'),
        (2, "body", "10:45", ":45"),
        (2, "body", "Europe/Paris", "Europe/Pari"),
        (2, "body", '"single"', '"fastest"'),
        (2, "body", '"brief":"mem_', '"brief":"mem_0'),
        (2, "header", '"basis"', '"repeats"'),
        (2, "header", '"kind":"release"', '"kind":"confirmation"'),
        (2, "header", '"kind":"release"', '"kind":"hold"'),
        (3, "body", "editor", "author"),
        (3, "body", "actor.role", "actor.rank"),
        (3, "header", '"subject":"rules"', '"subject":"mem_1"'),
    ],
)
def test_an_export_with_true_hashes_and_impossible_values_is_refused(
    store, tmp_path, seq, part, old, new
):
    plan_id = store.call("prepare_workshop", **named(store.remember(brief())))["plan_id"]
    store.call("export_workshop", plan_id=plan_id)
    store.obey(samples.RULES)
    lines = [*map(json.loads, export_ledger(store.tenant))]
    lines[seq][part] = lines[seq][part].replace(old, new)
    file = io.BytesIO("\n".join(map(json.dumps, resealed(lines))).encode())
    with closing(Store(tmp_path / "copy.db")) as copy:
        with pytest.raises(ChainBroken, match=f"entry {seq} .* that is not"):
            read_import(file)(copy.tenant)
        assert copy.call("stats")["versions"] == 0


def test_a_key_typed_in_another_encoding_is_refused():
    with pytest.raises(InvalidInput, match="not a whole Ed25519 verifier key"):
        find_verifiers([f"mnemo/\udce9+1a2b3c4d+{'A' * 44}"])


def test_a_large_file_beside_the_checkpoints_is_not_one_of_them():
    with pytest.raises(InvalidInput, match="a line is over"):
        read_checkpoints(io.BytesIO(b"x" * 300_000))


def test_an_edit_all_through_a_long_page_keeps_the_lines_that_it_did_not_touch():
    content = "".join(f"Room {n}  \r\nSeats {n}\r\n" for n in range(20_000))
    typed = content.replace("  \r", "").replace("\r", "").replace("Seats", "Has")
    assert edited(content, typed, 1) == content.replace("Seats", "Has")
