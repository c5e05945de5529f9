"""A slice of `make crashes`, and the faults that it must be able to find."""

from random import Random

import pytest

from mnemo.store.files.scratch import scratch_in
from tests.e2e.crashes import mutants
from tests.e2e.crashes.kills import Killer


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("server: writes", "committed"),
        ("server: exports", "created"),
        ("import: a ledger, catching up", "committing"),
        ("upgrade: format 1, restored", "copied"),
        ("upgrade: Mnemo 1.2", "committing"),
        ("backup: the store", "os.rename"),
        ("restore: over a damaged file", "os.rename"),
        ("restore: after an erasure", "copying"),
        ("erase", "os.rename"),
        ("backup: sealed", "os.rename"),
        ("shred", "os.rename"),
        ("webhooks", "committing"),
    ],
)
def test_a_kill_leaves_the_work_whole_or_absent(name, step, tmp_path):
    killer = Killer(name, tmp_path)
    killer.kill(fatal_step=killer.numbers_of(step)[-1])
    assert killer.tally["inside"] == 1


@pytest.mark.parametrize("name", ["server: import_file", "restore: over a store"])
def test_so_does_a_kill_at_any_instant(name, tmp_path):
    killer = Killer(name, tmp_path)
    killer.at_random(Random(name))
    assert killer.tally["inside"] == 1


@pytest.mark.parametrize(
    ("mutant", "name", "step", "complaint"),
    [
        (mutants.acknowledge_before_the_commit, "server: writes", "committing", "write is lost"),
        (mutants.commit_the_key_apart, "server: writes", "committed", "exactly once"),
        (mutants.commit_each_entry, "import: a ledger, catching up", "committed", "half done"),
        (mutants.back_up_under_the_final_name, "backup: the store", "copying", "no checksum"),
    ],
)
def test_a_kill_finds_a_planted_fault(mutant, name, step, complaint, tmp_path):
    killer = Killer(name, tmp_path, mutant)
    with pytest.raises(AssertionError, match=complaint):
        killer.kill(fatal_step=killer.numbers_of(step)[0])


def test_only_abandoned_scratch_folders_are_removed(tmp_path):
    abandoned, own = tmp_path / ".mnemo-scratch-old", tmp_path / ".mnemo-notes"
    for folder in (abandoned, own):
        folder.mkdir()
        (folder / "copy.db").touch()
    (link := tmp_path / ".mnemo-scratch-link").symlink_to(own)
    with scratch_in(tmp_path) as in_use, scratch_in(tmp_path) as other:
        assert set(tmp_path.iterdir()) == {own, link, in_use, other}
    assert (own / "copy.db").exists()
