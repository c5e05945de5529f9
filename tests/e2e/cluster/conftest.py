from contextlib import ExitStack

import pytest

from mnemo.teams.tokens import add_token
from tests.e2e.cluster.processes import Cluster


@pytest.fixture(scope="module")
def cluster():
    """On a PostgreSQL server of its own, since a test crashes it."""
    launcher = pytest.importorskip("bench.postgres", reason="psycopg is not installed")
    try:
        launcher.find_programs()
    except launcher.CannotRun as error:
        pytest.skip(str(error))
    with launcher.temporary() as postgres, ExitStack() as stack:
        yield Cluster(postgres, stack)


@pytest.fixture
def tenant(cluster):
    return cluster.new_tenant()


@pytest.fixture
def token(tenant):
    return add_token(tenant, "Ada", "editor")[0]
