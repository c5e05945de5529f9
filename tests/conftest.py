import os
from pathlib import Path

import pytest
from hypothesis import settings

from mnemo import Mnemo

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _never_the_users_store_or_models(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MNEMO_DB", str(tmp_path_factory.mktemp("default") / "mnemo.db"))
        patch.setenv("MNEMO_MODEL", "none")
        patch.delenv("MNEMO_RERANKER", raising=False)
        yield


@pytest.fixture(scope="session")
def shared_data():
    """Public data whose licences keep it out of this repository."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public test data is not in ../shared/data")
    return folder


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def db(tmp_path):
    return tmp_path / "mnemo.db"


@pytest.fixture
def mnemo(db):
    with Mnemo(db) as opened:
        yield opened


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything that the tests need, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


def pytest_make_parametrize_id(val, argname):
    """An archive holds the time when it was made, and parallel workers must agree on every id."""
    return argname if isinstance(val, bytes) else None
