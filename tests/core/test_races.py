"""Real processes on one file."""

from collections import Counter

from mnemo import Mnemo, VersionConflict
from tests.racing import race, wait_for_the_others
from tests.support import PATIENCE_SECONDS, SOURCES, brief, headers, verified

ROUNDS = 60


def _take_part(role, db, memory_id):
    """Each round, everyone reads the same version, then all act on it at once."""
    outcomes = []
    with Mnemo(db, busy_timeout=PATIENCE_SECONDS) as mnemo:
        for version in range(1, ROUNDS + 1):
            plan_id = mnemo.prepare_workshop(memory_id, version, role or "split").plan_id
            wait_for_the_others()
            try:
                if role:
                    mnemo.export_workshop(plan_id)
                else:
                    mnemo.correct(memory_id, version, brief(capacity=6 + version % 5), SOURCES)
                outcomes.append("done")
            except VersionConflict:
                outcomes.append("refused")
            wait_for_the_others()
    return outcomes


def test_exporters_race_correctors(mnemo, db):
    memory_id = mnemo.remember("Brief", brief(capacity=6), SOURCES).memory_id
    roles = ["split", "limit", None, None]
    outcomes = race(_take_part, roles, db, memory_id)
    exports, corrections = Counter(outcomes[0] + outcomes[1]), zip(*outcomes[2:], strict=True)

    assert all(sorted(pair) == ["done", "refused"] for pair in corrections)
    superseded, decisions = set(), 0
    for header in headers(db):
        cited = {relation: seq for relation, seq, _ in header["deps"]}
        if header["kind"] == "release":
            assert cited["basis"] not in superseded
            decisions += 1
        else:
            superseded.add(cited.get("supersedes"))
    assert decisions == exports["done"]
    assert exports["done"] > 0, "no export ever won, so there was no race"
    assert exports["refused"] > 0, "no correction ever won, so there was no race"
    assert verified(db).ok
