import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from mnemo import Mnemo
from tests.events import Event
from tests.postgres import new_postgres_db, postgres, postgres_db  # noqa: F401
from tests.tiers import ON_BOTH_DATABASES, ON_SQLITE_ALONE, is_quick, lies_in

TESTS = Path(__file__).parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(10_000)  # as the command does


@pytest.fixture(autouse=True, scope="session")
def _never_the_users_store_or_models(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MNEMO_DB", str(tmp_path_factory.mktemp("default") / "mnemo.db"))
        patch.setenv("MNEMO_MODEL", "none")
        patch.delenv("MNEMO_RERANKER", raising=False)
        patch.delenv("MNEMO_SMTP", raising=False)
        patch.delenv("MNEMO_REGION", raising=False)
        patch.delenv("MNEMO_BACKUP_KEYS", raising=False)
        patch.delenv("MNEMO_LLM_KEY", raising=False)
        for name in [name for name in os.environ if name.startswith("MNEMO_WEBHOOK_")]:
            patch.delenv(name)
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


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: about the file itself, or turns a store back")
    config.addinivalue_line("markers", "postgres_only: about the PostgreSQL server itself")
    config.addinivalue_line("markers", "new_tables: no earlier test's bytes may lie in its tables")
    config.addinivalue_line("markers", "thorough: left to `make thorough` by tests/tiers.py")


def pytest_itemcollected(item):
    test = f"{item.path.relative_to(TESTS).as_posix()}::{item.originalname}"
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    on_postgresql = parameters.get("database_kind") == "postgres" or "postgres" in item.fixturenames
    if not is_quick(test, parameters, uses_postgresql=on_postgresql):
        item.add_marker("thorough")


def pytest_collection_finish():
    """Or each full collection of garbage would walk every module and every collected test."""
    gc.freeze()


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    if "database_kind" not in metafunc.fixturenames or test.get_closest_marker("sqlite_only"):
        return
    file = test.path.relative_to(TESTS).as_posix()
    if test.get_closest_marker("postgres_only"):
        metafunc.parametrize("database_kind", ["postgres"])
    elif lies_in(file, ON_BOTH_DATABASES) and not lies_in(file, ON_SQLITE_ALONE):
        metafunc.parametrize("database_kind", ["sqlite", "postgres"])


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def new_db(database_kind, tmp_path, request):
    """Makes the address of a store that does not exist yet: a path, or a URL."""
    if database_kind == "sqlite":
        return lambda name: tmp_path / f"{name}.db"
    new_schema = request.getfixturevalue("new_postgres_db")
    # The fixture `mnemo` would make the tables at once anyway.
    reuse = "mnemo" in request.fixturenames and not request.node.get_closest_marker("new_tables")
    return lambda name: new_schema(tables=reuse and name == "mnemo")


@pytest.fixture
def db(new_db):
    return new_db("mnemo")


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


@pytest.fixture(params=["inline", "linked"])
def event(request, mnemo):
    """Store a brief, with its resources and roster inline or as memories of their own."""
    return lambda brief: Event(mnemo, brief, linked=request.param == "linked")
