"""Random weeks of shared rooms, absences, copies, imports and restores, against a diary."""

import pytest

from mnemo.core.writes import gate
from tests.clock import set_time  # noqa: F401
from tests.support import verified
from tests.walks.event_walk import EventWalk
from tests.walks.test_walks import SEEDS, STEPS


@pytest.fixture
def walk(new_db, tmp_path, set_time):  # noqa: F811
    def walk(seed, steps):
        this = EventWalk(new_db, tmp_path, set_time, seed)
        try:
            for _ in range(steps):
                this.step()
            this.assert_lists()
            assert verified(this.db).ok
        finally:
            this.mnemo.close()
        return this.outcomes

    return walk


@pytest.mark.parametrize("seed", SEEDS)
def test_the_plans_agree_with_the_diary(walk, seed):
    outcomes = walk(seed, STEPS)
    assert all(outcomes[each] for each in ("exported", "restored")), outcomes


@pytest.mark.sqlite_only
def test_it_fails_if_the_gate_ignores_other_events(walk, monkeypatch):
    monkeypatch.setattr(gate, "_require_free", lambda *_: None)
    with pytest.raises(AssertionError, match="should have been refused"):
        walk(0, 1000)
