import pytest

from tests.support import ROOT
from tests.tiers import ESSENTIAL, ON_POSTGRESQL, SAMPLES, SLOW, is_quick, lies_in


def exists(place):
    name, _, function = place.partition("::")
    path = ROOT / "tests" / name
    return path.exists() and (not function or f"def {function}(" in path.read_text("utf-8"))


def test_every_place_exists():
    """Or a renamed test would change tier unnoticed."""
    places = (*SLOW, *ESSENTIAL, *ON_POSTGRESQL, *SAMPLES)
    assert [place for place in places if not exists(place)] == []


def test_a_place_is_not_matched_by_the_start_of_its_name():
    assert lies_in("store/test_keys.py::test_a", ["store"])
    assert not lies_in("stores/test_keys.py::test_a", ["store"])
    assert not lies_in("store/test_keys.py::test_all", ["store/test_keys.py::test_a"])


@pytest.mark.parametrize("folder", ["core", "promises"])
def test_a_new_test_is_quick(folder):
    assert is_quick(f"{folder}/test_new.py::test_it", {}, uses_postgresql=False)
